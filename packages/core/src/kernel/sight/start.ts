import { bytesOf } from '../blocks.js';
import { GLIMPSED, IN_USE, KEEPS_LIST, SKIPS_LOOK } from '../layout/agents.js';
import {
  AGENT_FLAGS,
  AGENT_SLOTS,
  EVEN_PAIRS,
  IS_EVERYONE_READY,
  NEW_PAIRS,
  ODD_PAIRS,
  PAIR_COUNT,
  PENDING_PACE,
  SIGHT_STEP,
  WORLD_PACE,
} from '../layout/heap.js';
import { bytes, doubles, ints, oneIf } from '../memory.js';
import { spendAllowance } from './drift.js';
import { takeStride } from './strides.js';
import { keepList } from './watch-list.js';

/** When most have somebody near, one pass in the order of memory is cheaper than readying each as it is met. */
function readyEveryone(): void {
  const flags = bytesOf(AGENT_FLAGS);
  const pace = doubles[WORLD_PACE];
  for (let slot = 0; slot < ints[AGENT_SLOTS]; slot++) {
    const old = bytes[flags + slot];
    if ((old & IN_USE) === 0) continue;
    takeStride(slot);
    const keeps = (old & SKIPS_LOOK) === 0 && keepList(slot, pace);
    bytes[flags + slot] = (old & ~KEEPS_LIST) | GLIMPSED | (KEEPS_LIST * oneIf(keeps));
  }
}

/** Must come before a step's first `querySight`. This step's pairs become the last. */
export function startSight(): void {
  ints[NEW_PAIRS] = ints[NEW_PAIRS] === EVEN_PAIRS ? ODD_PAIRS : EVEN_PAIRS;
  ints[SIGHT_STEP] = ints[SIGHT_STEP] + 1;
  doubles[WORLD_PACE] = doubles[PENDING_PACE];
  doubles[PENDING_PACE] = 0;
  spendAllowance();
  ints[IS_EVERYONE_READY] = oneIf(2 * ints[PAIR_COUNT] > ints[AGENT_SLOTS]);
  ints[PAIR_COUNT] = 0;
  if (ints[IS_EVERYONE_READY] !== 0) readyEveryone();
}
