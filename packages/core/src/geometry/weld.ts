// Models repeat a vertex wherever its normal changes, and a seam's two sides differ by rounding.

import type { Vector } from '../math/vector.js';

/** Corners are one if they are the same to this share of the mesh's size. */
const WELD = 2 ** -18;

/** For each triple of numbers, the first that is exactly the same. */
export function firstAlike(triples: Int32Array | Float64Array): Int32Array {
  const count = triples.length / 3;
  const firsts = new Int32Array(count);
  const table = new Int32Array(2 << (32 - Math.clz32(count))).fill(-1);
  const mask = table.length - 1;
  for (let i = 0; i < count; i++) {
    const a = triples[3 * i];
    const b = triples[3 * i + 1];
    const c = triples[3 * i + 2];
    // The factor keeps fractions apart.
    const hash = Math.imul(4099 * a, 73856093) ^ Math.imul(4099 * b, 19349663) ^ Math.imul(4099 * c, 83492791);
    let slot = (hash ^ (hash >>> 15)) & mask;
    let met = table[slot];
    while (met >= 0 && (triples[3 * met] !== a || triples[3 * met + 1] !== b || triples[3 * met + 2] !== c)) {
      slot = (slot + 1) & mask;
      met = table[slot];
    }
    if (met < 0) table[slot] = i;
    firsts[i] = met < 0 ? i : met;
  }
  return firsts;
}

/** For each vertex of a mesh, the first in about the same place. `middle` and `half` are of the box round it. */
export function weld(positions: ArrayLike<number>, { middle, half }: { middle: Vector; half: Vector }): Int32Array {
  const origin = [middle.x, middle.y, middle.z];
  const grain = WELD * Math.max(half.x, half.y, half.z) || 1;
  const points = new Int32Array(positions.length);
  for (let i = 0; i < points.length; i++) points[i] = Math.round((positions[i] - origin[i % 3]) / grain);
  return firstAlike(points);
}
