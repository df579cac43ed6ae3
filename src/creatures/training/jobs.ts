import type { Engine } from '../engine.js';
import type { Spot } from '../ground.js';
import { type Creature, speciesOf } from '../species.js';
import { type GoalRun, runToGoal, type TrialResult, trial } from '../trial.js';
import { type Mark, walkCourse, walkStraight } from './exercises.js';

export interface Outcomes {
  straight: Mark;
  course: number;
  trial: TrialResult;
  goal: GoalRun;
}

/** One independent piece of training. It and its outcome are plain data, so both can cross to a worker. */
export interface TrainingJob<Kind extends keyof Outcomes = keyof Outcomes> {
  kind: Kind;
  creature: Creature;
  seed: number;
  pace: number;
  /** Only in a `goal` job: where to go, and the seconds allowed. */
  errand?: { goal: Spot; seconds: number };
}

export function runTrainingJob(engine: Engine, { kind, creature, seed, pace, errand }: TrainingJob): unknown {
  if (errand) return runToGoal(engine, speciesOf(creature), seed, errand.goal, errand.seconds);
  if (kind === 'trial') return trial(engine, creature, { seed });
  return (kind === 'straight' ? walkStraight : walkCourse)(engine, speciesOf(creature), seed, pace);
}
