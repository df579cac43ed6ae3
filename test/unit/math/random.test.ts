import { Random } from '@packhunt/core/math';
import { expect, test } from 'vitest';

const draw = (random, count = 5) => Array.from({ length: count }, () => random.next());

test('a seed repeats, and other seeds and streams differ', () => {
  expect(draw(new Random(1))).toEqual(draw(new Random(1)));
  const firsts = [new Random(1), new Random(2), new Random(1, 1), new Random(2 ** 32 + 1)].map((r) => r.next());
  expect(new Set(firsts).size).toBe(4);
});

test('seeds that differ only in their fractions differ', () => {
  expect(new Set([0, 0.1, 0.9, -0.1].map((seed) => new Random(seed).next())).size).toBe(4);
});

test('a saved state resumes the sequence', () => {
  const original = new Random(7);
  draw(original);
  const resumed = Object.assign(new Random(0), { state: original.state });
  expect(draw(resumed)).toEqual(draw(original));
});

test('normal values have mean 0 and deviation 1', () => {
  const random = new Random(3);
  const values = Array.from({ length: 20_000 }, () => random.normal());
  expect(values.reduce((sum, x) => sum + x, 0) / values.length).toBeCloseTo(0, 1);
  expect(values.reduce((sum, x) => sum + x * x, 0) / values.length).toBeCloseTo(1, 1);
});
