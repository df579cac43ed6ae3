// An obstacle's rough shape, from its corners. Those are x, y and z for each.

import type { Affine } from '../math/affine.js';
import { hypot } from '../math/scalar.js';
import { BOX_FACES } from './box-faces.js';
import type { Entry } from './obstacle-index.js';
import { placementOf, solidData } from './shape-data.js';
import { Triangles } from './triangles.js';

export function place(m: Affine, corners: number[]): number[] {
  for (let i = 0; i < corners.length; i += 3) {
    const x = corners[i];
    const y = corners[i + 1];
    const z = corners[i + 2];
    for (let axis = 0; axis < 3; axis++)
      corners[i + axis] = m[axis] * x + m[axis + 3] * y + m[axis + 6] * z + m[axis + 9];
  }
  return corners;
}

/** The faces of a convex solid about the origin, wound anticlockwise as seen from outside. */
export function boxFaces(x: number, y: number, z: number): number[][] {
  return BOX_FACES.map((face) => {
    const corners: number[] = [];
    for (const i of face) corners.push(i & 1 ? x : -x, i & 2 ? y : -y, i & 4 ? z : -z);
    return corners;
  });
}

/** The line along the foot of a 2D wall's triangles, if it ends where it began. */
export function loopOf(corners: number[]): number[] | undefined {
  const feet: number[] = [];
  for (let at = 0; at < corners.length; at += 9) if (corners[at + 1] === corners[at + 4]) feet.push(at);
  const isClosed = feet.every((at, i) => {
    const next = feet[(i + 1) % feet.length];
    return corners[at + 3] === corners[next] && corners[at + 5] === corners[next + 2];
  });
  return isClosed && feet.length > 2 ? feet.flatMap((at) => corners.slice(at, at + 3)) : undefined;
}

/** The narrowest of a few upright boxes round an obstacle. */
interface Slab {
  /** The unit vector along it, and its least and most metres along that, across it and up. */
  alongX: number;
  alongZ: number;
  along: number[];
  across: number[];
  up: number[];
}

function pointsOf({ shape, material, contents }: Entry): { points: number[]; axes: number[] } {
  if (contents instanceof Triangles) {
    const axes = placementOf(material);
    return { points: place(axes, contents.corners()), axes };
  }
  const { numbers } = solidData(shape, material);
  const axes = [...numbers.slice(3, 12), ...numbers.slice(0, 3)];
  return { points: place(axes, boxFaces(numbers[12], numbers[13], numbers[14]).flat()), axes };
}

function rangeOf(points: number[], x: number, y: number, z: number): number[] {
  const range = [Infinity, -Infinity];
  for (let i = 0; i < points.length; i += 3) {
    const metres = x * points[i] + y * points[i + 1] + z * points[i + 2];
    range[0] = Math.min(range[0], metres);
    range[1] = Math.max(range[1], metres);
  }
  return range;
}

export const sizeOf = ([low, high]: number[]): number => high - low;

function farthestFrom(points: number[], from: number): number {
  const gapTo = (at: number): number => hypot(points[at] - points[from], points[at + 2] - points[from + 2]);
  let farthest = from;
  for (let i = 0; i < points.length; i += 3) if (gapTo(i) > gapTo(farthest)) farthest = i;
  return farthest;
}

export function slabOf(obstacle: Entry): Slab | undefined {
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
