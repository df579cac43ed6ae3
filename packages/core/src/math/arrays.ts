import type { Vector } from './vector.js';

export type NumberArray = Float64Array | Float32Array | Int32Array | Uint16Array | Uint8Array;

/** A little more than `length`, so that growing by one item at a time copies each only a few times. */
export const capacityFor = (length: number): number => Math.ceil(length * 1.0625) + 16;

/** The length to which a full array grows, where time counts for more than memory. */
export const roomFor = (count: number): number => 16 + count + (count >> 1);

/** A copy of another length. What is added is 0. */
export function resized<T extends NumberArray>(array: T, length: number): T {
  const copy = new (array.constructor as new (length: number) => T)(length);
  copy.set(length < array.length ? array.subarray(0, length) : array);
  return copy;
}

/** The array itself if it has `length` items, or else a longer copy. */
export const ensureCapacity = <T extends NumberArray>(array: T, length: number): T =>
  length <= array.length ? array : resized(array, capacityFor(length));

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

export function copyVector(from: Float64Array, start: number, to: Float64Array, at: number): void {
  to[at] = from[start];
  to[at + 1] = from[start + 1];
  to[at + 2] = from[start + 2];
}
