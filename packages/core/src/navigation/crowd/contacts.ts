import { ensureCapacity } from '../../math/arrays.js';
import { cos, sin } from '../../math/portable.js';
import type { Bodies } from './bodies.js';

/** Bodies are in contact while the gap between them is under so many radii of the larger. */
export const CONTACT_RADII = 2;
/** The most contacts that a body of the usual size finds, which bounds the work in a heap of them. */
const MOST_FOUND = 24;
/** Radians. Its multiples never point the same way twice. */
const GOLDEN_ANGLE = 2.399963229728653;

/**
 * The pairs of bodies that are about to touch. A pair is two contacts, numbered `2n` and `2n + 1`: one as each of the
 * two finds it. So `contact ^ 1` is the same from the other side.
 */
export class Contacts {
  count = 0;
  /** By body: its first contact, or -1. */
  first = new Int32Array(0);
  /** By contact: its body's next one, or -1. */
  next = new Int32Array(0);
  other = new Int32Array(0);
  /** Of length 1, toward the other. */
  towardX = new Float64Array(0);
  towardZ = new Float64Array(0);
  /** Metres between their skins, negative if they overlap. */
  gap = new Float64Array(0);
  /** The share of keeping apart that falls to this side. */
  duty = new Float64Array(0);

  /** The larger of two finds the pair, so that one giant does not widen everybody's search. */
  find(bodies: Bodies, walkerCount: number): void {
    const { x, z, low, high, radius, isAway, isPassive, density, square, runs, sorted } = bodies;
    this.count = 0;
    this.first = ensureCapacity(this.first, bodies.count).fill(-1);
    let leastRadius = radius[0];
    for (let row = 0; row < walkerCount; row++) leastRadius = Math.min(leastRadius, radius[row]);
    for (let body = 0; body < bodies.count; body++) {
      const own = radius[body];
      const isWalker = body < walkerCount;
      if (isAway[body] || (isPassive[body] && own <= leastRadius)) continue;
      const ownX = x[body];
      const ownZ = z[body];
      const reach = (2 + CONTACT_RADII) * own;
      const most = this.count + 2 * MOST_FOUND * Math.max(1, reach * reach * density * density);
      square[0] = ownX;
      square[1] = ownZ;
      square[2] = reach;
      for (let run = 0, length = bodies.findRuns(); run < length; run += 2) {
        for (let at = runs[run], end = runs[run + 1]; at < end; at++) {
          const other = sorted[at];
          const dx = x[other] - ownX;
          const dz = z[other] - ownZ;
          const range = reach - own + radius[other];
          if (dx * dx + dz * dz >= range * range || radius[other] > own) continue;
          const findsItToo = radius[other] === own && !(isPassive[other] && own <= leastRadius);
          if ((findsItToo && other <= body) || (!isWalker && other >= walkerCount)) continue;
          if (this.count >= most) break;
          if (low[other] < high[body] && low[body] < high[other]) this.#add(bodies, body, other);
        }
      }
    }
  }

  countOf(body: number): number {
    let count = 0;
    for (let contact = this.first[body]; contact >= 0; contact = this.next[contact]) count++;
    return count;
  }

  #add({ x, z, radius }: Bodies, a: number, b: number): void {
    const contact = this.count;
    this.count += 2;
    if (this.count > this.next.length) this.#grow();
    const { first, next, other, towardX, towardZ, gap } = this;
    const dx = x[b] - x[a];
    const dz = z[b] - z[a];
    const distance = Math.sqrt(dx * dx + dz * dz);
    // Two on one spot part in a direction of their own.
    towardX[contact] = distance > 1e-9 ? dx / distance : cos(GOLDEN_ANGLE * (a + b));
    towardZ[contact] = distance > 1e-9 ? dz / distance : sin(GOLDEN_ANGLE * (a + b));
    towardX[contact + 1] = -towardX[contact];
    towardZ[contact + 1] = -towardZ[contact];
    gap[contact] = gap[contact + 1] = distance - radius[a] - radius[b];
    other[contact] = b;
    other[contact + 1] = a;
    next[contact] = first[a];
    next[contact + 1] = first[b];
    first[a] = contact;
    first[b] = contact + 1;
  }

  #grow(): void {
    const length = 2 * this.count;
    this.next = ensureCapacity(this.next, length);
    this.other = ensureCapacity(this.other, length);
    for (const key of ['towardX', 'towardZ', 'gap', 'duty'] as const) this[key] = ensureCapacity(this[key], length);
  }
}
