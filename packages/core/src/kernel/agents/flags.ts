// A flag in a column of bytes stands in for a list of who has something to do. It holds nobody twice, rolls back as
// any column does, and is in the order of memory. In WebAssembly, sixteen who lack it are passed over at a time.
import { AGENT_SLOTS, NONE } from '../layout/heap.js';
import { bytes, type int, ints } from '../memory.js';

/** The first slot from `slot` on that has a flag in the column at the byte `column`, or `NONE`. */
export function nextFlagged(column: int, flag: int, slot: int): int {
  for (let next = slot, end = ints[AGENT_SLOTS]; next < end; next++)
    if ((bytes[column + next] & flag) !== 0) return next;
  return NONE;
}
