// What an obstacle is to a walker: something solid, a door, or nothing at all.

import type { Entry } from '../../geometry/obstacle-index.js';
import { placementOf, solidData } from '../../geometry/shape-data.js';
import { Triangles } from '../../geometry/triangles.js';
import { hypot } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import type { Outline } from './outline.js';
import { snap } from './scenery.js';
import { boxFaces, loopOf, place } from './solids.js';

/** Metres. What dims sight is a pane of glass if it is thinner than this, and smoke or foliage if not. */
const THICKEST_PANE = 0.5;

/** The narrowest of a few upright boxes round an obstacle. */
interface Slab {
  /** The unit vector along it, and its least and most metres along that, across it and up. */
  alongX: number;
  alongZ: number;
  along: number[];
  across: number[];
  up: number[];
}

function pointsOf({ shape, material, contents }: Entry): { points: Outline; axes: number[] } {
  if (contents instanceof Triangles) {
    const axes = placementOf(material);
    return { points: place(axes, contents.corners()), axes };
  }
  const { numbers } = solidData(shape, material);
  const axes = [...numbers.slice(3, 12), ...numbers.slice(0, 3)];
  return { points: place(axes, boxFaces(numbers[12], numbers[13], numbers[14]).flat()), axes };
}

function rangeOf(points: Outline, x: number, y: number, z: number): number[] {
  const range = [Infinity, -Infinity];
  for (let i = 0; i < points.length; i += 3) {
    const metres = x * points[i] + y * points[i + 1] + z * points[i + 2];
    range[0] = Math.min(range[0], metres);
    range[1] = Math.max(range[1], metres);
  }
  return range;
}

const sizeOf = ([low, high]: number[]): number => high - low;

function farthestFrom(points: Outline, from: number): number {
  const gapTo = (at: number): number => hypot(points[at] - points[from], points[at + 2] - points[from + 2]);
  let farthest = from;
  for (let i = 0; i < points.length; i += 3) if (gapTo(i) > gapTo(farthest)) farthest = i;
  return farthest;
}

function slabOf(obstacle: Entry): Slab | undefined {
  const { points, axes } = pointsOf(obstacle);
  const one = farthestFrom(points, 0);
  const other = farthestFrom(points, one);
  const directions = [0, 3, 6].map((at) => [axes[at], axes[at + 2]]);
  directions.push([points[other] - points[one], points[other + 2] - points[one + 2]]);
  const slabs = directions
    .filter(([x, z]) => hypot(x, z) > 1e-9)
    .map(([x, z]) => {
      const [alongX, alongZ] = [x / hypot(x, z), z / hypot(x, z)];
      const [along, across] = [rangeOf(points, alongX, 0, alongZ), rangeOf(points, -alongZ, 0, alongX)];
      return { alongX, alongZ, along, across, up: rangeOf(points, 0, 1, 0) };
    });
  return points.length > 0 ? slabs.sort((a, b) => sizeOf(a.across) - sizeOf(b.across))[0] : undefined;
}

function isBulky(obstacle: Entry, isFlat: boolean): boolean {
  const { shape, contents } = obstacle;
  if (shape === 'tiles') return true;
  if (isFlat && contents instanceof Triangles && !loopOf(contents.corners())) return false;
  const slab = slabOf(obstacle);
  return !slab || Math.min(sizeOf(slab.across), sizeOf(slab.up)) >= THICKEST_PANE;
}

/** Whether it is smoke or foliage by its looks. */
export function isSoft(obstacle: Entry, isFlat: boolean): boolean {
  const { passes, depth } = obstacle.material;
  return !!depth || (passes !== 0 && passes !== 1 && isBulky(obstacle, isFlat));
}

export function roleOf(obstacle: Entry, wanted: number, isFlat: boolean): 'solid' | 'door' | undefined {
  const { owner, layers, blocksWalking, door } = obstacle.material;
  if (owner || ((layers as number) & wanted) === 0) return undefined;
  if (door) return 'door';
  return (blocksWalking ?? !isSoft(obstacle, isFlat)) ? 'solid' : undefined;
}

/** The line along the foot of a door. One that is about square may be passed either way, and so takes its diagonal. */
export function thresholdOf(obstacle: Entry, isFlat: boolean): { from: Vector; to: Vector } | undefined {
  const slab = slabOf(obstacle);
  if (!slab || sizeOf(slab.along) < 0.001) return undefined;
  const { alongX, alongZ, along, across, up } = slab;
  const isSquare = sizeOf(along) < 1.5 * sizeOf(across);
  const [from, to] = [0, 1].map((end) => {
    const aside = isSquare ? across[end] : (across[0] + across[1]) / 2;
    const [x, z] = [along[end] * alongX - aside * alongZ, along[end] * alongZ + aside * alongX];
    return { x: snap(x), y: isFlat ? 0 : snap(up[0]), z: snap(z) };
  });
  return { from, to };
}
