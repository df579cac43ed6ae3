import type { Vector } from '@packhunt/core/math';

// Genotypes and MuJoCo have z up. Everything outside src/creatures and src/genetics has y up.

export const toZUp = ({ x, y, z }: Vector): Vector => ({ x, y: -z, z: y });

export const toYUp = ({ x, y, z }: Vector): Vector => ({ x, y: z, z: -y });

/** `toYUp` between flat arrays. */
export function copyToYUp(source: Float64Array, from: number, target: Float64Array | Float32Array, to: number): void {
  target[to] = source[from];
  target[to + 1] = source[from + 2];
  target[to + 2] = -source[from + 1];
}
