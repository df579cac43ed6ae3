import { goalsReached, isPlayable } from '../../../src/creatures/training/train.js';
import { GOAL_COUNT, type TrialResult } from '../../../src/creatures/trial.js';

/** Slower than this, m/s, a creature is not walking. */
const SLOWEST_WALK = 0.25;

function adviceFor(result: TrialResult): string {
  if (result.flung) return 'It throws itself into the air; try a lower pace, or shorter limbs.';
  if (!result.goalSeconds) return 'It has no muscle to steer with; give it more sticks, or let training add muscles.';
  // One that circles while unsteered is slow too, but reaches goals.
  if (result.speed < SLOWEST_WALK && goalsReached(result) === 0) {
    return 'It hardly moves; train it for longer, or give it limbs to push with.';
  }
  return 'It moves but steers badly; train it for longer, or widen its stance.';
}

/** What a training came to, in words and figures. */
export function verdictOn(before: TrialResult, after: TrialResult): string {
  const goals = `${goalsReached(after)} of ${GOAL_COUNT} goals (was ${goalsReached(before)})`;
  const figures = `${goals}, and ${after.speed.toFixed(2)} m/s unsteered (was ${before.speed.toFixed(2)}).`;
  if (isPlayable(after)) return `It walks and steers: ${figures}`;
  return `It did not learn enough to play well: ${figures} ${adviceFor(after)}`;
}
