import { Value, type Watchable } from '../../store/value.js';
import { prefersReducedMotion } from '../../ui/motion.js';
import type { Training } from '../training/gym.js';
import { startRemote } from '../workers/remote.js';
import { HEAT_SECONDS, type Run } from './heat.js';

/** More would be too small to see. */
const LANES = 4;
/** The finish is held this long before the next heat, s. */
const REST_SECONDS = 0.6;

export interface Heat {
  /** Of the training, counted from 1. */
  round: number;
  runs: Run[];
  /** By `performance.now`. */
  startedAt: number;
}

/** Evenly from the best to the worst. */
function spread<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, lane) => items[Math.round((lane * (items.length - 1)) / (count - 1))]);
}

/** How far into a heat it is now, s. Under reduced motion only its finish is shown. */
export const secondsInto = ({ startedAt }: Heat): number =>
  prefersReducedMotion() ? HEAT_SECONDS : Math.min(HEAT_SECONDS, (performance.now() - startedAt) / 1000);

/** Runs heat after heat while a creature trains, each among the latest generation, until `dispose`. */
export class Race {
  readonly heat = new Value<Heat | undefined>(undefined);
  private readonly remote = startRemote('race');
  private readonly stopWatching: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isBusy = false;

  constructor(private readonly training: Watchable<Training | undefined>) {
    this.stopWatching = training.watch(() => this.startNext());
    this.startNext();
  }

  dispose(): void {
    this.stopWatching();
    clearTimeout(this.timer);
    this.remote.end();
  }

  private async startNext(): Promise<void> {
    const { rounds = [], generation = [] } = this.training.get() ?? {};
    if (this.isBusy || generation.length === 0 || rounds.length === this.heat.get()?.round) return;
    this.isBusy = true;
    const race = { runners: spread(generation, LANES), areSteered: rounds.at(-1)?.stage === 'steering' };
    // The race is only a view. If its worker ends, the last heat stays on show and training goes on.
    const runs = await this.remote.ask<Run[]>({ race }).catch(() => undefined);
    if (!runs) return;
    this.heat.set({ round: rounds.length, runs, startedAt: performance.now() });
    const rested = (): void => {
      this.isBusy = false;
      this.startNext();
    };
    this.timer = setTimeout(rested, 1000 * (HEAT_SECONDS + REST_SECONDS));
  }
}
