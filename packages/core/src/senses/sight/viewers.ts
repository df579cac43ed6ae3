import { optional } from '../../fields/checks.js';
import type { ColumnsOf } from '../../fields/columns.js';
import { inKernel, packed, scratch } from '../../fields/layouts.js';
import { LazyColumns } from '../../fields/lazy-columns.js';
import { time } from '../../fields/units.js';
import { HAS_RIVAL, LOOKED_AT, STEADY_FLAGS } from '../../kernel/layout/heap.js';
import { ensureCapacity } from '../../math/arrays.js';
import type { State } from '../state.js';

const TIMED = { lookedAt: inKernel(LOOKED_AT, packed({ lookedAt: optional(time) })) };

const AGENTS = {
  steadyFlags: inKernel(STEADY_FLAGS, scratch(Uint8Array)),
  hasRival: inKernel(HAS_RIVAL, scratch(Uint8Array)),
};

/** What sight keeps of each agent, by slot. */
export class Viewers {
  readonly columns: ColumnsOf<typeof AGENTS>;
  readonly timed: LazyColumns<typeof TIMED>;
  /** How many look at an interval. */
  timedCount = 0;
  /** As far as the last who has had one. */
  #intervals = new Float64Array(0);

  constructor(state: State) {
    this.columns = state.agents.declare(AGENTS);
    this.timed = new LazyColumns(state.agents, TIMED);
  }

  /** 0 for one who looks in every step, or never. */
  intervalOf(slot: number): number {
    return slot < this.#intervals.length ? this.#intervals[slot] : 0;
  }

  setInterval(slot: number, interval: number): void {
    if (interval === this.intervalOf(slot)) return;
    this.timedCount += +!!interval - +!!this.intervalOf(slot);
    this.#intervals = ensureCapacity(this.#intervals, slot + 1);
    this.#intervals[slot] = interval;
  }
}
