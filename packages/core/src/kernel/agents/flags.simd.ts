import { AGENT_SLOTS, NONE } from '../layout/heap.js';
import { bytes, ints } from '../memory.js';

/** A block starts on a multiple of 64 bytes and is padded to one, so no read leaves it. @inline */
export function nextFlagged(column: i32, flag: i32, slot: i32): i32 {
  const end = ints[AGENT_SLOTS];
  if (slot < end && (bytes[column + slot] & flag) !== 0) return slot;
  const flags = i8x16.splat(<i8>flag);
  for (let first = slot & ~15, wanted = -1 << (slot & 15); first < end; first += 16, wanted = -1) {
    const found = wanted & i8x16.bitmask(i8x16.eq(v128.and(v128.load(column + first), flags), flags));
    if (found !== 0) return first + ctz(found) < end ? first + ctz(found) : NONE;
  }
  return NONE;
}
