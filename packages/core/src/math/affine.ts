import { readVector } from './arrays.js';
import { add, cross, dot, type Vector } from './vector.js';

/** A turn. Those of three.js, Babylon and Rapier fit as they are. */
export interface Quaternion {
  /** A part of its axis, times the sine of half its angle. */
  x: number;
  /** A part of its axis, times the sine of half its angle. */
  y: number;
  /** A part of its axis, times the sine of half its angle. */
  z: number;
  /** The cosine of half its angle. */
  w: number;
}

/** Twelve numbers: where the x, y and z axes go, then the origin. */
export type Affine = number[];

export function flatten(...vectors: Vector[]): number[] {
  const numbers = [];
  for (const { x, y, z } of vectors) numbers.push(x, y, z);
  return numbers;
}

export function compose(position: Vector, { x, y, z, w }: Quaternion, size: Vector): Affine {
  const s = 2 / (x * x + y * y + z * z + w * w);
  return [
    (1 - s * (y * y + z * z)) * size.x,
    s * (x * y + z * w) * size.x,
    s * (x * z - y * w) * size.x,
    s * (x * y - z * w) * size.y,
    (1 - s * (x * x + z * z)) * size.y,
    s * (y * z + x * w) * size.y,
    s * (x * z + y * w) * size.z,
    s * (y * z - x * w) * size.z,
    (1 - s * (x * x + y * y)) * size.z,
    position.x,
    position.y,
    position.z,
  ];
}

export const transform = (m: Affine, { x, y, z }: Vector): Vector =>
  add(
    { x: m[0] * x + m[3] * y + m[6] * z, y: m[1] * x + m[4] * y + m[7] * z, z: m[2] * x + m[5] * y + m[8] * z },
    readVector(m, 9),
  );

/** Of the 3 × 3 part. It is negative if that mirrors space. */
export const determinantOf = (m: Affine): number => dot(readVector(m, 0), cross(readVector(m, 3), readVector(m, 6)));

/** The rows of the inverse of the 3 × 3 part; not finite if that flattens space. */
export function inverseRows(m: Affine): number[] {
  const [a, b, c] = [readVector(m, 0), readVector(m, 3), readVector(m, 6)];
  const determinant = determinantOf(m);
  return flatten(cross(b, c), cross(c, a), cross(a, b)).map((value) => value / determinant);
}
