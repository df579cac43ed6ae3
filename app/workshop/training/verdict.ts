import { GOAL_COUNT, goalsReached, isPlayable, type TrainingResult } from '../../../src/creatures/internal.js';

/** What a training came to, in words and figures. One that the user stopped says nothing about the body. */
export function verdictOn({ before, after, advice }: Omit<TrainingResult, 'creature'>, wasStopped = false): string {
  const goals = `${goalsReached(after)} of ${GOAL_COUNT} goals (was ${goalsReached(before)})`;
  const figures = `${goals}, and ${after.speed.toFixed(2)} m/s unsteered (was ${before.speed.toFixed(2)}).`;
  if (isPlayable(after)) return `It walks and steers: ${figures}`;
  if (wasStopped) return `Training was stopped early, at ${figures} Train again to go on.`;
  return `${advice} It got to ${figures}`;
}
