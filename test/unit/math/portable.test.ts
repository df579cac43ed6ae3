import { asin, atan2, cos, exp, log, sin, tanh } from '@packhunt/core/math';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const portable = { asin, cos, exp, log, sin, tanh };
const between = (min, max) => fc.integer({ min: 0, max: 2 ** 30 }).map((n) => min + ((max - min) * n) / 2 ** 30);

test.each([
  ['sin', -1000, 1000],
  ['cos', -1000, 1000],
  ['asin', -1, 1],
  ['exp', -700, 700],
  ['log', 1e-9, 1e6],
  ['tanh', -25, 25],
])('%s agrees with Math from %d to %d', (name, min, max) => {
  fc.assert(
    fc.property(between(min, max), (x) => {
      const expected = Math[name](x);
      expect(Math.abs(portable[name](x) - expected)).toBeLessThan(1e-14 * Math.max(1, Math.abs(expected)));
    }),
    { numRuns: 1000 },
  );
});

test('atan2 agrees with Math in every quadrant, and is 0 at the origin', () => {
  fc.assert(
    fc.property(between(-9, 9), between(-9, 9), (y, x) => {
      expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 14);
    }),
    { numRuns: 1000 },
  );
  expect(atan2(0, 0)).toBe(0);
});
