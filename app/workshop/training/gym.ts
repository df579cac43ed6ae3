import {
  type Creature,
  DEFAULT_PACE,
  type TrainingProgress,
  type TrainingResult,
  type TrialResult,
  train,
} from '../../../src/creatures/internal.js';
import { behaviourOf } from '../../store/kept-creatures.js';
import { Value } from '../../store/value.js';
import { messageOf } from '../../ui/toasts.js';
import { draft } from '../draft.js';
import { examine, UNNAMED } from '../examine.js';
import { shelve } from '../shelf.js';
import { Pool, poolSizeFor } from '../workers/pool.js';
import { startRemote } from '../workers/remote.js';

export interface Lesson {
  /** Without one, it trains until it passes. */
  effort?: number;
  /** m/s */
  pace: number;
  keepMuscles: boolean;
  seed: number;
}

export type Round = Omit<TrainingProgress, 'creature' | 'generation'>;

export interface Training {
  /** While `choosing`, the search is over and its finalists are on trial. */
  phase: 'searching' | 'choosing' | 'finished' | 'cut short' | 'failed';
  /** The draft as it was before. */
  original: Creature;
  /** What the draft was last set to. */
  best: Creature;
  rounds: Round[];
  /** Some of the latest round. */
  generation: Creature[];
  /** Once it has `finished`. */
  result?: TrainingResult;
  wasStopped?: boolean;
  failure?: string;
}

export interface Trial {
  /** The `behaviourOf` the creature that was tried. */
  of: string;
  /** Neither is there while it runs. */
  result?: TrialResult;
  failure?: string;
}

/** The draft takes the best so far no more often, ms. It is the most that a reload can lose. */
const SHOWING_TIME = 4000;
const TRIAL_SEED = 1;
/** The gesture that makes a whole training one step to undo. */
const TRAINING = 'training';

/** The brain to start from, which typing may have taken out of the draft. */
function examineLastTrained(): Creature | undefined {
  const { lastTrained } = draft;
  const creature = lastTrained && examine(lastTrained).species?.creature;
  return creature && { ...creature, name: creature.name.trim() || UNNAMED };
}

export const isRunning = (training: Training | undefined): boolean =>
  training?.phase === 'searching' || training?.phase === 'choosing';

/** Trains and tries the draft, one thing at a time. The best so far is the draft, so no mishap loses it. */
export class Gym {
  readonly training = new Value<Training | undefined>(undefined);
  readonly trial = new Value<Trial | undefined>(undefined);
  readonly lesson = new Value<Lesson>({ pace: DEFAULT_PACE, keepMuscles: false, seed: 1 });
  private pool: Pool | undefined;
  private search = new AbortController();
  /** Better than the draft, but not shown yet. */
  private unshown: Creature | undefined;

  /** `instead` takes the place of parts of `lesson`, this once. */
  async train(creature: Creature, instead: Partial<Lesson> = {}): Promise<void> {
    const lesson = { ...this.lesson.get(), ...instead };
    // So that training again is a new try.
    this.lesson.set({ ...this.lesson.get(), seed: lesson.seed + 1 });
    const pool = this.newPool();
    const startFrom = lesson.effort === undefined ? examineLastTrained() : undefined;
    shelve(draft.creature, 'Before training');
    draft.endGesture();
    this.search = new AbortController();
    this.training.set({ phase: 'searching', original: creature, best: creature, rounds: [], generation: [] });
    let shownAt = Number.NEGATIVE_INFINITY;
    const onProgress = ({ creature: best, generation, ...round }: TrainingProgress): void => {
      const training = this.training.get();
      if (pool !== this.pool || !training || round.stage === 'trial') return;
      this.note({ rounds: [...training.rounds, round], generation, ...(round.done > 0.9999 && { phase: 'choosing' }) });
      this.unshown = best;
      if (performance.now() - shownAt < SHOWING_TIME) return;
      shownAt = performance.now();
      this.show();
    };
    try {
      const { signal } = this.search;
      const result = await train(creature, {
        ...lesson,
        startFrom,
        runJob: (job) => pool.run(job),
        onProgress,
        signal,
      });
      if (pool !== this.pool) return;
      this.unshown = result.creature;
      this.trial.set({ of: behaviourOf(result.creature), result: result.after });
      this.finish({ phase: 'finished', result });
    } catch (error) {
      if (pool === this.pool) this.finish({ phase: 'failed', failure: messageOf(error) });
    }
  }

  /** Ends the search. Its best are still tried, and the winner becomes the draft. */
  stop(): void {
    this.search.abort();
    this.note({ phase: 'choosing', wasStopped: true });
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
    const best = this.unshown;
    this.unshown = undefined;
    if (!best) return;
    this.note({ best });
    const { genotype, bend, distanceWeight, smoothing } = best;
    draft.edit({ genotype, bend, distanceWeight, smoothing }, { by: 'training', gesture: TRAINING });
  }

  private finish(ending: Partial<Training>): void {
    this.endPool();
    this.show();
    draft.endGesture();
    this.note(ending);
  }
}
