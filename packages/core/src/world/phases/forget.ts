import { INSTANT } from '../../math/time.js';
import { NONE } from '../../targeting/chains.js';
import { FACTS, TIME } from '../../targeting/memories.js';
import { forgetRecord } from '../knowledge.js';
import type { State } from '../state.js';
import { EXPIRY, NUMBERS } from '../traits.js';

/** Drops the memories that have outlived their span. */
export function forget(state: State): void {
  const { memories, poses, traits } = state;
  const now = state.time + INSTANT;
  for (let slot = 0; slot < poses.slotCount; slot++) {
    if (traits.numbers[NUMBERS * slot + EXPIRY] > now || !poses.used[slot]) continue;
    const { span } = state.bySlot[slot].settings.memory;
    let soonest = Infinity;
    for (let record = memories.firstUnseen(slot), next = NONE; record !== NONE; record = next) {
      next = memories.next(record);
      const expiry = memories.facts[FACTS * record + TIME] + span;
      if (expiry <= now) forgetRecord(state, record);
      else if (expiry < soonest) soonest = expiry;
    }
    traits.numbers[NUMBERS * slot + EXPIRY] = soonest;
  }
}
