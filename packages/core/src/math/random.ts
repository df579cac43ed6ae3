import { log } from './portable.js';

/** Spreads every bit of a 32-bit integer over all the others. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Seeded random numbers: a scrambled counter. */
export class Random {
  /** The whole state, a 32-bit unsigned integer. Save it and set it back to resume. */
  state: number;

  /** Different `stream`s of one seed are unrelated, so one use of chance does not disturb another. */
  constructor(seed: number, stream = 0) {
    const mixed = scramble(seed) + scramble(Math.floor(seed / 2 ** 32)) + scramble((seed % 1) * 2 ** 32);
    this.state = scramble(mixed + Math.imul(stream, 0x632be5ab));
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    return scramble(this.state) / 2 ** 32;
  }

  /** An integer from 0 to `count - 1`. */
  index(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** From `low` up to, but not including, `high`. */
  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** Mean 0, deviation 1. */
  normal(): number {
    for (;;) {
      const u = this.between(-1, 1);
      const v = this.between(-1, 1);
      const square = u * u + v * v;
      if (square > 0 && square < 1) return u * Math.sqrt((-2 * log(square)) / square);
    }
  }
}
