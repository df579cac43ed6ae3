import { capacityFor } from '../../math/arrays.js';

/** What each walker means to do in this tick, by row. Each phase refines what the one before it left. */
export class Intents {
  /** Whether it is this walker's turn to look about it, which it does a few times a second. */
  isLooking = new Uint8Array(0);
  /** Of length 1 along its route, or 0 if it has none to follow. */
  wayX = new Float64Array(0);
  wayZ = new Float64Array(0);
  /** Metres to where its route ends, if that is the next point; or else `Infinity`. */
  toEnd = new Float64Array(0);
  /** Metres to the next point of its route. */
  toCorner = new Float64Array(0);
  /** Of length 1: the way that it goes, after swerving and giving way. */
  headingX = new Float64Array(0);
  headingZ = new Float64Array(0);
  speed = new Float64Array(0);
  /** Who goes first: the lowest. */
  rank = new Int32Array(0);
  /** Where it stood as the tick began to move it. */
  startX = new Float64Array(0);
  startZ = new Float64Array(0);
  /** How far its overlaps push it. */
  pushX = new Float64Array(0);
  pushZ = new Float64Array(0);

  reserve(count: number): void {
    if (count <= this.rank.length) return;
    const length = capacityFor(count);
    this.isLooking = new Uint8Array(length);
    this.rank = new Int32Array(length);
    for (const key of NUMBERS) this[key] = new Float64Array(length);
  }
}

const NUMBERS = [
  'wayX',
  'wayZ',
  'toEnd',
  'toCorner',
  'headingX',
  'headingZ',
  'speed',
  'startX',
  'startZ',
  'pushX',
  'pushZ',
] as const;
