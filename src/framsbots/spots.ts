import { cos, hypot, sin } from '@packhunt/core/math';
import type { Spot } from '../creatures/ground.js';

export const MIDDLE: Readonly<Spot> = { x: 0, z: 0 };

/** A walk of less than this in a second shows no heading, m. */
export const SHORTEST_WALK = 0.3;

/** Seen from above, m. */
export const groundDistance = (a: Spot, b: Spot): number => hypot(a.x - b.x, a.z - b.z);

export const offsetBetween = (from: Spot, to: Spot): Spot => ({ x: to.x - from.x, z: to.z - from.z });

export const dot = (a: Spot, b: Spot): number => a.x * b.x + a.z * b.z;

/** The unit vector from one spot to another; +x if they are the same. */
export function direction(from: Spot, to: Spot): Spot {
  const { x, z } = offsetBetween(from, to);
  const length = hypot(x, z);
  return length > 0 ? { x: x / length, z: z / length } : { x: 1, z: 0 };
}

/** `from` plus `vector` times `scale`. With a unit vector, `scale` is in metres. */
export const pointAlong = (from: Spot, vector: Spot, scale: number): Spot => ({
  x: from.x + vector.x * scale,
  z: from.z + vector.z * scale,
});

/** Unit vectors evenly round the circle, from +x toward +z. */
export const evenDirections = (count: number): readonly Spot[] =>
  Array.from({ length: count }, (_, index) => ({
    x: cos((2 * Math.PI * index) / count),
    z: sin((2 * Math.PI * index) / count),
  }));
