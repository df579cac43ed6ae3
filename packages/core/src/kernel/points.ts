import type { Point } from '../math/frame.js';
import { doubles, type int, larger } from './memory.js';

/** @inline */
export function readPoint(point: Point, at: int): Point {
  return point.set(doubles[at], doubles[at + 1], doubles[at + 2]);
}

/** The largest of a vector's coordinates, whatever its sign. @inline */
export function magnitude(x: number, y: number, z: number): number {
  return larger(larger(Math.abs(x), Math.abs(y)), Math.abs(z));
}

/** @inline */
export function writePoint(at: int, point: Point): void {
  doubles[at] = point.x;
  doubles[at + 1] = point.y;
  doubles[at + 2] = point.z;
}

/** Between the points at two indexes in `doubles`. @inline */
export function squaredDistanceBetween(a: int, b: int): number {
  const x = doubles[a] - doubles[b];
  const y = doubles[a + 1] - doubles[b + 1];
  const z = doubles[a + 2] - doubles[b + 2];
  return x * x + y * y + z * z;
}
