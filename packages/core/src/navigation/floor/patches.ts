import type { NavMesh } from './mesh.js';
import { isThinnerThan, type Outline } from './outline.js';
import type { Relief } from './relief.js';

/** A polygon that is yet to be added to a mesh. */
export interface Patch {
  outline: Outline;
  relief: Relief;
  /** x and z of both ends of each side on which a wall of no thickness stands. */
  walls?: number[] | undefined;
}

const hashOf = (outline: Outline): number => outline.reduce((hash, value) => 1.618 * hash + value, 0);

const numbersOf = ({ level, slopeX, slopeZ, triangles }: Relief): number[] => [
  level,
  slopeX,
  slopeZ,
  ...(triangles ?? []),
];

const areEqual = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((value, i) => value === b[i]);

const isSame = (mesh: NavMesh, polygon: number, { outline, relief, walls }: Patch): boolean =>
  areEqual(mesh.outlineOf(polygon), outline) &&
  areEqual(numbersOf(mesh.relief[polygon]), numbersOf(relief)) &&
  mesh.isAsNew(polygon, walls);

/** For each patch, the polygon that is just the same and so can stay, or -1; and the polygons that cannot. */
export function matchPatches(
  mesh: NavMesh,
  polygons: readonly number[],
  patches: readonly Patch[],
): { twins: number[]; gone: readonly number[] } {
  const unmatched = { twins: patches.map(() => -1), gone: polygons };
  if (polygons.length === 0) return unmatched;
  const byHash = new Map(
    polygons.map((polygon) => [hashOf(mesh.outlineOf(polygon)) + mesh.relief[polygon].level, polygon]),
  );
  const left = new Set(polygons);
  const twins = patches.map((patch) => {
    const polygon = byHash.get(hashOf(patch.outline) + patch.relief.level);
    return polygon !== undefined && isSame(mesh, polygon, patch) && left.delete(polygon) ? polygon : -1;
  });
  // Its neighbours are joined over a sliver that is not there, so they must be stitched again when one comes or goes.
  const isSliver = (outline: Outline): boolean => isThinnerThan(outline, 2 * mesh.seam);
  const gone = [...left];
  const hasSliver =
    gone.some((polygon) => isSliver(mesh.outlineOf(polygon))) ||
    patches.some(({ outline }, i) => twins[i] < 0 && isSliver(outline));
  return hasSliver ? unmatched : { twins, gone };
}
