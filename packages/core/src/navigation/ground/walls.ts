import { hypot } from '../../math/scalar.js';
import { type Outline, overlap, padded, type Rectangle, rectangleRound } from './outline.js';

/** A convex polygon that one can stand on. */
export interface GroundPolygon {
  corners: Outline;
  /** For each side, from its corner to the next: whether a wall stands on it. */
  walls?: boolean[];
}

/** A wall of no thickness, as seen from above. */
export interface Wall extends Rectangle {
  ends: Outline;
}

/** Metres from a side within which a wall stands on it. */
const ON_SIDE = 1e-6;
/** Metres. A side is not split into less than this. */
const SHORTEST = 1e-5;

/** The line that an upright outline makes, unless it is a mere point. */
export function wallOf(outline: Outline): Wall | undefined {
  if (outline.length < 9) return undefined;
  const { minX, minZ, maxX, maxZ } = rectangleRound(outline);
  const axis = maxX - minX >= maxZ - minZ ? 0 : 2;
  let [first, last] = [0, 0];
  for (let i = 3; i < outline.length; i += 3) {
    if (outline[i + axis] < outline[first + axis]) first = i;
    if (outline[i + axis] > outline[last + axis]) last = i;
  }
  if (outline[last + axis] - outline[first + axis] < SHORTEST) return undefined;
  return { minX, minZ, maxX, maxZ, ends: [outline[first], 0, outline[first + 2], outline[last], 0, outline[last + 2]] };
}

/** The stretches of a side that walls stand on, in metres from its start, in order and apart. */
function stretchesOf(x: number, z: number, alongX: number, alongZ: number, length: number, walls: Wall[]): number[] {
  const found: [number, number][] = [];
  for (const { ends } of walls) {
    const from = (ends[0] - x) * alongX + (ends[2] - z) * alongZ;
    const to = (ends[3] - x) * alongX + (ends[5] - z) * alongZ;
    const start = Math.max(0, Math.min(from, to));
    const end = Math.min(length, Math.max(from, to));
    if (end - start < Math.min(SHORTEST, length / 2)) continue;
    const out = (ends[0] - x) * alongZ - (ends[2] - z) * alongX;
    const drift = ((ends[3] - x) * alongZ - (ends[5] - z) * alongX - out) / (to - from);
    if (Math.abs(out + drift * (start - from)) > ON_SIDE || Math.abs(out + drift * (end - from)) > ON_SIDE) continue;
    found.push([start < SHORTEST ? 0 : start, end > length - SHORTEST ? length : end]);
  }
  const stretches: number[] = [];
  for (const [start, end] of found.sort((a, b) => a[0] - b[0])) {
    const last = stretches.length - 1;
    if (last > 0 && start < stretches[last] + SHORTEST) stretches[last] = Math.max(stretches[last], end);
    else stretches.push(start, end);
  }
  return stretches;
}

/** Marks the sides of a polygon that walls stand on, with a new corner wherever one starts or ends. */
export function withWalls(outline: Outline, all: readonly Wall[]): GroundPolygon {
  const round = padded(rectangleRound(outline), ON_SIDE);
  const near = all.filter((wall) => overlap(wall, round));
  if (near.length === 0) return { corners: outline };
  const corners: Outline = [];
  const walls: boolean[] = [];
  for (let from = 0; from < outline.length; from += 3) {
    const to = (from + 3) % outline.length;
    const [x, y, z] = [outline[from], outline[from + 1], outline[from + 2]];
    const [dx, dy, dz] = [outline[to] - x, outline[to + 1] - y, outline[to + 2] - z];
    const length = hypot(dx, dz);
    const stretches = stretchesOf(x, z, dx / length, dz / length, length, near);
    corners.push(x, y, z);
    walls.push(stretches[0] === 0);
    stretches.forEach((metres, i) => {
      if (metres === 0 || metres === length) return;
      corners.push(x + (dx * metres) / length, y + (dy * metres) / length, z + (dz * metres) / length);
      walls.push(i % 2 === 0);
    });
  }
  return { corners, walls };
}
