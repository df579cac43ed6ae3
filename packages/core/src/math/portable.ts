// JavaScript engines disagree in the last bits of Math's transcendental functions, and agree on arithmetic and
// square roots. These versions use only the latter, so a simulation gives the same bits everywhere.

import { atan2, oddReciprocalSeries } from './arctangent.js';

export { atan2 };

// Constants split in two, so that a multiple of the first half is exact.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_LOW = 6.077100506506192e-11;
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

const LOWEST_POWER = -1074;
const POWERS_OF_TWO = /* @__PURE__ */ powersOfTwo();

function powersOfTwo(): Float64Array {
  const powers = new Float64Array(2098);
  for (let i = 0, power = Number.MIN_VALUE; i < powers.length; i++, power *= 2) powers[i] = power;
  return powers;
}

function sinNearZero(x: number): number {
  const s = x * x;
  const tail = 1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800 - s / 1307674368000));
  return x - x * s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail)));
}

function cosNearZero(x: number): number {
  const s = x * x;
  const tail = 1 / 3628800 - s * (1 / 479001600 - s * (1 / 87178291200 - s / 20922789888000));
  return 1 - s * (1 / 2 - s * (1 / 24 - s * (1 / 720 - s * (1 / 40320 - s * tail))));
}

function sinShifted(radians: number, quarterTurns: number): number {
  const quarters = Math.round(radians * (2 / Math.PI));
  const rest = radians - quarters * HALF_PI_HIGH - quarters * HALF_PI_LOW;
  const quadrant = (quarters + quarterTurns) & 3;
  const value = quadrant & 1 ? cosNearZero(rest) : sinNearZero(rest);
  return quadrant & 2 ? -value : value;
}

/** The sine, with the same bits in every engine. */
export const sin = (radians: number): number => sinShifted(radians, 0);

/** The cosine, with the same bits in every engine. */
export const cos = (radians: number): number => sinShifted(radians, 1);

/** As `Math.asin`, with the same bits in every engine. Rounding may push a sine past ±1; that counts as ±1. */
export const asin = (x: number): number => atan2(x, Math.sqrt(Math.max(0, (1 - x) * (1 + x))));

/** As `Math.exp`, with the same bits in every engine. */
export function exp(x: number): number {
  if (x > 709) return Number.POSITIVE_INFINITY;
  if (x < -744) return 0;
  const doublings = Math.round(x * Math.LOG2E);
  const r = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  const high = 1 / 362880 + r * (1 / 3628800 + r * (1 / 39916800 + r * (1 / 479001600)));
  const middle = 1 / 120 + r * (1 / 720 + r * (1 / 5040 + r * (1 / 40320 + r * high)));
  const series = 1 + r * (1 + r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * middle))));
  return series * POWERS_OF_TWO[doublings - LOWEST_POWER];
}

/** The natural logarithm, with the same bits in every engine. */
export function log(x: number): number {
  if (x === 0) return Number.NEGATIVE_INFINITY;
  if (!(x > 0)) return Number.NaN;
  if (x === Number.POSITIVE_INFINITY) return x;
  let mantissa = x;
  let doublings = 0;
  for (; mantissa > Math.SQRT2; mantissa /= 2) doublings++;
  for (; mantissa < Math.SQRT1_2; mantissa *= 2) doublings--;
  const ratio = (mantissa - 1) / (mantissa + 1);
  return doublings * LN2_HIGH + (2 * ratio * oddReciprocalSeries(ratio * ratio) + doublings * LN2_LOW);
}

/** The hyperbolic tangent, with the same bits in every engine. */
export function tanh(x: number): number {
  if (x > 20) return 1;
  if (x < -20) return -1;
  const grown = exp(2 * x);
  return (grown - 1) / (grown + 1);
}
