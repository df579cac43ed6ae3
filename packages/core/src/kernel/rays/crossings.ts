// What a ray crosses is listed, and multiplied only once sorted: a product's last bit depends on its order, and the
// order in which a tree offers obstacles is not part of the answer. The list has the first half of `CROSSINGS`.
import { byteLengthOf, doublesOf } from '../blocks.js';
import { CROSSINGS, CROSSINGS_OVERFLOWED } from '../layout/heap.js';
import { doubles, ints } from '../memory.js';
import { sortPairs } from '../sort-pairs.js';
import type { Trace } from './trace.js';

/** Stands in for the place of a share that simply multiplies. */
const ANYWHERE = -1;
/** Surfaces this near each other, as a fraction of the segment, are one: the two triangles at a seam, say. */
export const SAME_PLACE = 1e-6;

function list(trace: Trace, fraction: number, value: number): void {
  if (32 * (trace.crossingCount + 1) > byteLengthOf(CROSSINGS)) {
    ints[CROSSINGS_OVERFLOWED] = 1;
    return;
  }
  const at = doublesOf(CROSSINGS) + 2 * trace.crossingCount++;
  doubles[at] = fraction;
  doubles[at + 1] = value;
}

/** Notes something that lets `passes` through. */
export function addFilter(trace: Trace, passes: number): void {
  list(trace, ANYWHERE, passes);
}

/** Notes the triangle in `trace.hit` as one face of a wall, for a mesh that pairs all its faces. */
export function addWallFace(trace: Trace): void {
  list(trace, trace.hit.fraction, trace.hit.facing * trace.passes);
}

/** The share that gets through all that is listed. A face and the next, if that faces the other way, are one wall. */
export function multiplyCrossings(trace: Trace): number {
  const first = doublesOf(CROSSINGS);
  const end = first + 2 * trace.crossingCount;
  sortPairs(first, trace.crossingCount);
  let product: number = 1;
  let at = first;
  for (; at < end && doubles[at] === ANYWHERE; at += 2) product *= doubles[at + 1];
  // The face by which the ray entered the wall that it is in, or 0 in the open.
  let entered: number = 0;
  while (at < end) {
    const place = doubles[at];
    let front: number = 0;
    let back: number = 0;
    for (; at < end && doubles[at] - place <= SAME_PLACE; at += 2) {
      const face = doubles[at + 1];
      if (face > 0 && (front === 0 || face < front)) front = face;
      if (face < 0 && (back === 0 || face > back)) back = face;
    }
    if (front !== 0 && back !== 0) {
      // Faces back to back are a two-sided sheet in the open, or the joint between two blocks inside a wall.
      if (entered === 0) product *= Math.min(front, -back);
      else if (front !== -back) {
        entered = entered > 0 ? front : back;
        product *= Math.abs(entered);
      }
    } else if (front + back === -entered) {
      entered = 0;
    } else {
      entered = front + back;
      product *= Math.abs(entered);
    }
  }
  return product;
}

/** e to the power of minus `depth`, by arithmetic alone, since engines disagree on `Math.exp`. */
export function decay(depth: number): number {
  let halvings = 0;
  let x = Math.min(depth, 700);
  for (; x > 0.03125; x /= 2) halvings++;
  let result: number = 1;
  for (let term: number = 8; term > 0; term--) result = 1 - (result * x) / term;
  for (; halvings > 0; halvings--) result *= result;
  return result;
}
