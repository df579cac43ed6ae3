// Points and segments as seen from above.

import { readVector } from '../../math/arrays.js';
import { clamp, hypot } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';

export const pointAt = (points: ArrayLike<number>, index: number): Vector => readVector(points, 3 * index);

export const raised = ({ x, y, z }: Vector, height: number): Vector => ({ x, y: y + height, z });

export const mix = (a: Vector, b: Vector, t: number): Vector => ({
  x: a.x + (b.x - a.x) * t,
  y: a.y + (b.y - a.y) * t,
  z: a.z + (b.z - a.z) * t,
});

export const flatDistance = (a: Vector, b: Vector): number => hypot(a.x - b.x, a.z - b.z);

/** Twice the signed area of a triangle: its sign says on which side of the line from `a` to `b` the point lies. */
export const sideOf = (a: Vector, b: Vector, point: Vector): number =>
  (b.x - a.x) * (point.z - a.z) - (b.z - a.z) * (point.x - a.x);

/** Where a point lies along the line from `a` (0) to `b` (1). */
export function fractionAlong(a: Vector, b: Vector, point: Vector): number {
  const dx = b.x - a.x;
  const dz = b.z - a.z;
  return ((point.x - a.x) * dx + (point.z - a.z) * dz) / (dx * dx + dz * dz || 1);
}

export const closestOnSegment = (a: Vector, b: Vector, point: Vector): Vector =>
  mix(a, b, clamp(fractionAlong(a, b, point), 0, 1));

const gapTo = (a: Vector, b: Vector, point: Vector): number => flatDistance(closestOnSegment(a, b, point), point);

export function segmentGap(a: Vector, b: Vector, c: Vector, d: Vector): number {
  if (sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0) return 0;
  return Math.min(gapTo(a, b, c), gapTo(a, b, d), gapTo(c, d, a), gapTo(c, d, b));
}
