import { goalsReached, isPlayable } from '../../../src/creatures/training/train.js';
import { GOAL_COUNT, type TrialResult } from '../../../src/creatures/trial.js';

/** Slower than this, m/s, a creature is not walking. */
const SLOWEST_WALK = 0.25;

function adviceFor({ flung, speed, goalSeconds }: TrialResult): string {
  if (flung) return 'It throws itself into the air; try a lower pace, or shorter limbs.';
  if (!goalSeconds) return 'It has no muscle to steer with; give it more sticks, or let training add muscles.';
  if (speed < SLOWEST_WALK) return 'It hardly moves; train it for longer, or give it limbs to push with.';
  return 'It moves but steers badly; train it for longer, or widen its stance.';
}

/** What a training came to, in words and figures. */
export function verdictOn(before: TrialResult, after: TrialResult): string {
  const figures = (result: TrialResult): string =>
    `${goalsReached(result)} of ${GOAL_COUNT} goals at ${result.speed.toFixed(2)} m/s`;
  const change = `${figures(after)}, from ${figures(before)}.`;
  if (isPlayable(after)) return `It walks and steers: ${change}`;
  return `It did not learn enough to play well: ${change} ${adviceFor(after)}`;
}
