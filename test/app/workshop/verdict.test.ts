import { expect, test } from 'vitest';
import { verdictOn } from '../../../app/workshop/training/verdict.js';

const bare = { name: '', speed: 0, flung: false };
const reaching = (goals, speed) => ({
  ...bare,
  speed,
  goalSeconds: Array.from({ length: 16 }, (_, goal) => (goal < goals ? 9 : null)),
});

test('a playable creature is told so, with its figures before and after', () => {
  expect(verdictOn(bare, reaching(14, 2))).toBe(
    'It walks and steers: 14 of 16 goals (was 0), and 2.00 m/s unsteered (was 0.00).',
  );
});

test.each([
  [reaching(13, 2), 'steers badly'],
  [reaching(9, 0.1), 'steers badly'],
  [reaching(0, 0.1), 'hardly moves'],
  [{ ...reaching(16, 3), flung: true }, 'into the air'],
  [bare, 'no muscle to steer with'],
])('one that did not learn is told why: %#', (after, why) => {
  expect(verdictOn(bare, after)).toMatch(new RegExp(`^It did not learn.* of 16 goals.*${why}`));
});
