import { expect, test } from 'vitest';
import { verdictOn } from '../../../../app/workshop/training/verdict.js';

const bare = { name: '', speed: 0, flung: false };
const reaching = (goals, speed) => ({
  ...bare,
  speed,
  goalSeconds: Array.from({ length: 16 }, (_, goal) => (goal < goals ? 9 : null)),
});

const ADVICE = 'This body did not learn to walk. Add a pair of limbs.';

test('a playable creature is told so, with its figures before and after', () => {
  expect(verdictOn({ before: bare, after: reaching(14, 2) })).toBe(
    'It walks and steers: 14 of 16 goals (was 0), and 2.00 m/s unsteered (was 0.00).',
  );
});

test('one that did not learn is told what to change, unless its training was stopped', () => {
  const result = { before: bare, after: reaching(3, 0.1), advice: ADVICE };
  expect(verdictOn(result)).toMatch(/^This body did not learn to walk. Add a pair of limbs. .* 3 of 16 goals/);
  expect(verdictOn(result, true)).toMatch(/^Training was stopped early, at 3 of 16 goals/);
  expect(verdictOn(result, true)).not.toContain('body');
});
