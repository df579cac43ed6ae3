import type { Vector } from './vector.js';

type Numbers = Float64Array | Float32Array | Int32Array | Uint8Array;

/** The array itself if it has `length` items, or else a longer copy with room to spare. */
export function ensureCapacity<T extends Numbers>(array: T, length: number): T {
  if (length <= array.length) return array;
  const grown = new (array.constructor as new (length: number) => T)(Math.ceil(length * 1.125) + 64);
  grown.set(array);
  return grown;
}

export const readVector = (array: ArrayLike<number>, at: number): Vector => ({
  x: array[at],
  y: array[at + 1],
  z: array[at + 2],
});

export function writeVector(array: Float64Array, at: number, { x, y, z }: Vector): void {
  array[at] = x;
  array[at + 1] = y;
  array[at + 2] = z;
}
