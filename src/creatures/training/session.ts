import { Random } from '@packhunt/core/math';
import { InputError } from '../../input/input-error.js';
import type { Creature } from '../species.js';
import type { Outcomes, TrainingJob } from './jobs.js';

export interface TrainingProgress {
  stage: 'gait' | 'steering' | 'trial';
  /** Rises from 0 to 1. Without an `effort` the length is not known, so it may leap to 1 at any time. */
  done: number;
  /** The best of the last round, up to 1. Each stage has its own scale. */
  score: number;
  /** The best so far. */
  creature: Creature;
  /** Up to six of the last round, its best first and its worst last, to show side by side. */
  generation: Creature[];
}

export interface TrainingOptions {
  /** Hands a job to `runTrainingJob`, here or in a worker, and gives back its outcome. It is called many at a time. */
  runJob: (job: TrainingJob) => unknown;
  seed?: number;
  /** Multiplies the length of the search. Without it, the search ends as soon as the creature passes. */
  effort?: number;
  /**
   * A trained creature with nearly the same body, whose gait is the place to start. Without an `effort`, it defaults to
   * the creature itself. One that has no gait to hand on is ignored.
   */
  startFrom?: Creature;
  /** The speed to aim for, m/s. */
  pace?: number;
  /** Use only the muscles that the genotype already has. */
  keepMuscles?: boolean;
  onProgress?: (progress: TrainingProgress) => void;
  /** Ends the search after the current round. The best so far is still tried and returned. */
  signal?: AbortSignal;
}

export const DEFAULT_PACE = 2.5;
/** The least and the most of each. */
export const TRAINING_LIMITS = { effort: [0.001, 100], pace: [0.1, 20] } as const;

/** What the stages of one training share: its source of chance, and its way to run jobs. */
export class Session {
  readonly random: Random;

  constructor(readonly options: TrainingOptions) {
    if (typeof options?.runJob !== 'function') throw new TypeError('options.runJob must be a function');
    for (const name of ['effort', 'pace'] as const) {
      const [least, most] = TRAINING_LIMITS[name];
      const value = options[name] ?? least;
      if (!(value >= least && value <= most)) throw new InputError(`${name}: it must be from ${least} to ${most}`);
    }
    this.random = new Random(options.seed ?? 1, 2);
  }

  get pace(): number {
    return this.options.pace ?? DEFAULT_PACE;
  }

  get stopped(): boolean {
    return this.options.signal?.aborted ?? false;
  }

  /** All get the same seed, so that luck does not rank them. Outcomes keep the order, whoever finishes first. */
  run<Kind extends keyof Outcomes>(
    kind: Kind,
    creatures: readonly Creature[],
    seed = this.random.index(2 ** 32),
  ): Promise<Outcomes[Kind][]> {
    return Promise.all(creatures.map((creature) => this.runOne({ kind, creature, seed })));
  }

  /** The trial that is reported: the one that `trial` gives on the training's own seed. */
  trial(creature: Creature): Promise<Outcomes['trial']> {
    return this.runOne({ kind: 'trial', creature, seed: this.options.seed ?? 1 });
  }

  async runOne<Kind extends keyof Outcomes>(job: Omit<TrainingJob<Kind>, 'pace'>): Promise<Outcomes[Kind]> {
    const { runJob } = this.options;
    return (await runJob({ ...job, pace: this.pace })) as Outcomes[Kind];
  }
}

export const indexOfBest = (scores: readonly number[]): number => scores.indexOf(Math.max(...scores));
