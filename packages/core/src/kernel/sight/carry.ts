import { intsOf } from '../blocks.js';
import { WORKSPACE } from '../layout/heap.js';
import { PAIR_SUBJECT, PAIR_WORDS } from '../layout/sight.js';
import { copyDoubles, type int, ints } from '../memory.js';
import { isReady, strideOf } from './strides.js';
import type { Viewer } from './viewer.js';

/**
 * Copies a viewer's pairs, from `first` to `end` in `ints`, to `to`. At the start of `WORKSPACE` it lists the indexes of
 * those whose subjects may show, and returns how many. The twin makes no verdicts, so it has none to wear down.
 *
 * If the list is an old one, a subject with no known stride is struck off. It may be gone or of another team, and were it
 * near and still wanted, the list would not have held.
 */
export function carryPairs(viewer: Viewer, first: int, end: int, to: int, isNewList: boolean, _isDark: boolean): int {
  let listed = 0;
  copyDoubles(first >> 1, to >> 1, (end - first) >> 1);
  for (let pair = to; pair < to + end - first; pair += PAIR_WORDS) {
    const subject = ints[pair + PAIR_SUBJECT];
    if (!(isNewList || (isReady(subject) && strideOf(subject) < Infinity))) ints[pair + PAIR_SUBJECT] = viewer.slot;
    else if (subject !== viewer.slot) ints[intsOf(WORKSPACE) + listed++] = pair;
  }
  return listed;
}
