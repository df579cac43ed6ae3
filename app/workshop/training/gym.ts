import type { Creature } from '../../../src/creatures/species.js';
import { DEFAULT_PACE, type TrainingProgress } from '../../../src/creatures/training/session.js';
import { train } from '../../../src/creatures/training/train.js';
import type { TrialResult } from '../../../src/creatures/trial.js';
import { Value } from '../../store/value.js';
import { messageOf } from '../../ui/toasts.js';
import { draft, editDraft, shelve } from '../draft.js';
import { behaviourOf } from '../examine.js';
import { Pool, poolSizeFor } from '../workers/pool.js';
import { startRemote } from '../workers/remote.js';

export interface Lesson {
  effort: number;
  /** m/s */
  pace: number;
  keepMuscles: boolean;
  seed: number;
}

export type Round = Omit<TrainingProgress, 'creature'>;

export interface Training {
  /** While `choosing`, the search is over and its finalists are on trial. */
  phase: 'searching' | 'choosing' | 'finished' | 'cut short' | 'failed';
  /** The draft as it was before. */
  original: Creature;
  /** What the draft was last set to. */
  best: Creature;
  rounds: Round[];
  /** Once it has `finished`. */
  trials?: { before: TrialResult; after: TrialResult };
  failure?: string;
}

export interface Trial {
  /** The `behaviourOf` the creature that was tried. */
  of: string;
  /** Neither is there while it runs. */
  result?: TrialResult;
  failure?: string;
}

/** The draft takes the best so far no more often, so that each can be seen to walk, ms. */
const SHOWING_TIME = 4000;
const TRIAL_SEED = 1;

export const isRunning = (training: Training | undefined): boolean =>
  training?.phase === 'searching' || training?.phase === 'choosing';

/** Trains and tries the draft, one thing at a time. The best so far is the draft, so no mishap loses it. */
export class Gym {
  readonly training = new Value<Training | undefined>(undefined);
  readonly trial = new Value<Trial | undefined>(undefined);
  private pool: Pool | undefined;
  private search = new AbortController();
  /** Better than the draft, but not shown yet. */
  private unshown: Creature | undefined;

  async train(creature: Creature, lesson: Lesson): Promise<void> {
    const pool = this.newPool();
    const original = draft.get().creature;
    shelve(original, 'Before training');
    this.search = new AbortController();
    this.training.set({ phase: 'searching', original, best: original, rounds: [] });
    let shownAt = Number.NEGATIVE_INFINITY;
    const onProgress = ({ creature: best, ...round }: TrainingProgress): void => {
      const training = this.training.get();
      if (pool !== this.pool || !training || round.stage === 'trial') return;
      this.note({ rounds: [...training.rounds, round], ...(round.done > 0.9999 && { phase: 'choosing' }) });
      this.unshown = best;
      if (performance.now() - shownAt < SHOWING_TIME) return;
      shownAt = performance.now();
      this.show();
    };
    try {
      const { signal } = this.search;
      const result = await train(creature, { ...lesson, runJob: (job) => pool.run(job), onProgress, signal });
      if (pool !== this.pool) return;
      this.unshown = result.creature;
      this.trial.set({ of: behaviourOf(result.creature), result: result.after });
      this.finish({ phase: 'finished', trials: result });
    } catch (error) {
      if (pool === this.pool) this.finish({ phase: 'failed', failure: messageOf(error) });
    }
  }

  /** Ends the search. Its best are still tried, and the winner becomes the draft. */
  stop(): void {
    this.search.abort();
    this.note({ phase: 'choosing' });
  }

  /** Ends whatever runs, at once. The draft is left as the best so far. */
  halt(): void {
    if (isRunning(this.training.get())) this.finish({ phase: 'cut short' });
    const trial = this.trial.get();
    if (trial && !trial.result) this.trial.set(undefined);
    this.endPool();
  }

  async runTrial(creature: Creature): Promise<void> {
    const pool = this.newPool();
    const of = behaviourOf(creature);
    this.trial.set({ of });
    const outcome = await pool.run({ kind: 'trial', creature, seed: TRIAL_SEED, pace: DEFAULT_PACE }).then(
      (result) => ({ result: result as TrialResult }),
      (error) => ({ failure: messageOf(error) }),
    );
    if (pool !== this.pool) return;
    this.endPool();
    this.trial.set({ of, ...outcome });
  }

  private newPool(): Pool {
    this.halt();
    this.pool = new Pool(poolSizeFor(navigator.hardwareConcurrency), () => startRemote('trainer'));
    return this.pool;
  }

  private endPool(): void {
    this.pool?.end();
    this.pool = undefined;
  }

  private note(change: Partial<Training>): void {
    const training = this.training.get();
    if (training) this.training.set({ ...training, ...change });
  }

  private show(): void {
    const [best, training, { creature }] = [this.unshown, this.training.get(), draft.get()];
    this.unshown = undefined;
    if (!best || !training) return;
    // Only another tab can have changed it meanwhile.
    if (behaviourOf(creature) !== behaviourOf(training.best)) shelve(creature, 'Set aside');
    this.note({ best });
    editDraft({
      genotype: best.genotype,
      bend: best.bend,
      distanceWeight: best.distanceWeight,
      smoothing: best.smoothing,
    });
  }

  private finish(ending: Partial<Training>): void {
    this.endPool();
    this.show();
    this.note(ending);
  }
}
