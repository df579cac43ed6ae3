import { optional } from '../../fields/checks.js';
import type { ColumnsOf } from '../../fields/columns.js';
import { inKernel, packed, scratch } from '../../fields/layouts.js';
import { time } from '../../fields/units.js';
import { HAS_RIVAL, LOOKED_AT, STEADY_FLAGS } from '../../kernel/layout/heap.js';
import type { State } from '../state.js';
import type { SightSettings } from './settings.js';

const AGENTS = {
  lookedAt: inKernel(LOOKED_AT, packed({ lookedAt: optional(time) })),
  steadyFlags: inKernel(STEADY_FLAGS, scratch(Uint8Array)),
  hasRival: inKernel(HAS_RIVAL, scratch(Uint8Array)),
};

/** What sight keeps of each agent, by slot. */
export class Viewers {
  /** Its sight, if that is switched on. */
  readonly settings: (SightSettings | undefined)[] = [];
  readonly columns: ColumnsOf<typeof AGENTS>;
  /** How many look at an interval. */
  timedCount = 0;

  constructor(state: State) {
    this.columns = state.agents.declare(AGENTS);
  }
}
