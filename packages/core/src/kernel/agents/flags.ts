// A flag in a column of bytes stands in for a list of who has something to do. It holds nobody twice, rolls back as
// any column does, and is in the order of memory. Those who have nothing to do are passed over many at a time.
import { AGENT_SLOTS, NONE } from '../layout/heap.js';
import { bytes, bytesWithout, type int, ints } from '../memory.js';

/** The first slot from `slot` on that has a flag in the column at the byte `column`, or `NONE`. @inline */
export function nextFlagged(column: int, flag: int, slot: int): int {
  const end = column + ints[AGENT_SLOTS];
  let at = column + slot;
  while (at < end && (bytes[at] & flag) === 0) at += bytesWithout(at, flag);
  return at < end ? at - column : NONE;
}
