import { intsOf } from '../blocks.js';
import { EVEN_PAIRS, NEW_PAIRS, ODD_PAIRS, PAIR_COUNT, SUBJECTS, WATCH_LISTS } from '../layout/heap.js';
import { PAIR_WORDS, SUBJECT_WORDS, WATCH_WORDS } from '../layout/sight.js';
import { type int, ints } from '../memory.js';

/** The index of an agent's row of `SUBJECTS` in `ints` and `floats`. Half that is its index in `doubles`. @inline */
export function subjectOf(slot: int): int {
  return intsOf(SUBJECTS) + SUBJECT_WORDS * slot;
}

/** The same for `WATCH_LISTS`. @inline */
export function listsOf(slot: int): int {
  return intsOf(WATCH_LISTS) + WATCH_WORDS * slot;
}

/** The index in `ints` of the last step's pairs. @inline */
export function oldPairs(): int {
  return intsOf(EVEN_PAIRS + ODD_PAIRS - ints[NEW_PAIRS]);
}

/** The index in `ints` at which the next of this step's pairs goes. @inline */
export function nextPair(): int {
  return intsOf(ints[NEW_PAIRS]) + PAIR_WORDS * ints[PAIR_COUNT];
}
