import { type Column, inKernel, scratch } from '../fields/layouts.js';
import { SharedBlocks } from '../geometry/shared-blocks.js';
import { TUNING_BLOCKS } from '../kernel/layout/heap.js';
import { CALM_TIME, GRACE_TIME, MEMORY_SPAN, SUSPICIOUS_AT, TARGET_MARGIN } from '../kernel/layout/knowledge.js';
import { calmTimeOf, suspiciousAtOf } from './awareness/settings.js';
import type { KnowledgeSettings } from './settings.js';
import type { State } from './state.js';

type Tuning = readonly number[];

/** So many of the latest are searched for one that a newcomer can share. */
const RECENT = 16;

function tuningOf(settings: KnowledgeSettings): Tuning {
  const tuning = [];
  tuning[SUSPICIOUS_AT] = suspiciousAtOf(settings);
  tuning[CALM_TIME] = calmTimeOf(settings);
  tuning[MEMORY_SPAN] = settings.memory.span;
  tuning[TARGET_MARGIN] = settings.targeting.margin;
  tuning[GRACE_TIME] = settings.targeting.graceTime;
  return tuning;
}

/** The settings of meters, memory and targeting that the kernel reads. A crowd shares one block of them. */
export class Tunings {
  readonly #handles: Column<Int32Array>;
  readonly #blocks: SharedBlocks<Tuning>;
  readonly #byHandle: Tuning[] = [];
  readonly #recent: Tuning[] = [];

  constructor(state: State) {
    this.#handles = state.agents.declare({ handles: inKernel(TUNING_BLOCKS, scratch(Int32Array)) }).handles;
    this.#blocks = new SharedBlocks(state.heap, (tuning) => tuning);
  }

  /** `kernel/layout/knowledge.ts` names its numbers. */
  of(slot: number): Tuning {
    return this.#byHandle[this.#handles.values[slot]];
  }

  /** With no settings, the agent leaves. */
  set(slot: number, settings: KnowledgeSettings | undefined): void {
    const tuning = settings && this.#share(tuningOf(settings));
    const handle = this.#blocks.swap(this.of(slot), tuning);
    if (tuning) this.#byHandle[handle] = tuning;
    this.#handles.values[slot] = handle;
  }

  #share(tuning: Tuning): Tuning {
    const equal = this.#recent.findLast((other) => other.every((value, i) => value === tuning[i]));
    if (!equal && this.#recent.push(tuning) > RECENT) this.#recent.shift();
    return equal ?? tuning;
  }
}
