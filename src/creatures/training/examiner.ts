import type { Creature } from '../species.js';
import { GOAL_DISTANCE, GOAL_TIME_LIMIT, goalRing, isPlayable, type TrialResult } from '../trial.js';
import type { Session } from './session.js';

/** Goals are tried in batches, and a miss ends the check, so that a poor creature costs little. */
const BATCHES = [2, 4, 10];
/** What a good walker needs to set off and turn about, s. */
const TURNING_SECONDS = 3;

export interface Graduate {
  creature: Creature;
  after: TrialResult;
}

/** Decides when a creature is good enough for its training to stop. */
export class Examiner {
  /** The first creature that passed. */
  graduate: Graduate | undefined;
  /** A goal may take this many times as long as it would at the pace aimed for. */
  leniency = 1;

  constructor(private readonly session: Session) {}

  /**
   * To pass, it must reach every goal in good time and then be playable in the trial. That is stricter than the trial
   * alone, because among many checks a poor creature would sooner or later be lucky in one.
   */
  async check(creature: Creature): Promise<void> {
    const { session } = this;
    if (this.graduate || creature.bend === undefined) return;
    const seconds = Math.min(GOAL_TIME_LIMIT, this.leniency * (TURNING_SECONDS + GOAL_DISTANCE / session.pace));
    for (const count of BATCHES) {
      if (session.stopped) return;
      const runs = await Promise.all(
        goalRing(session.random.index(2 ** 32), count).map(({ goal, seed }) =>
          session.runOne({ kind: 'goal', creature, seed, errand: { goal, seconds } }),
        ),
      );
      if (runs.some((run) => run.seconds === null || run.flung)) return;
    }
    const after = await session.trial(creature);
    if (isPlayable(after)) this.graduate = { creature, after };
  }
}
