import { DIRECTORY, FIRST_FREE_HANDLE, TABLE_ADDRESSES } from './layout/heap.js';
import { type int, ints } from './memory.js';

/** A block's index in `bytes`. @inline */
export function bytesOf(handle: int): int {
  return ints[handle < FIRST_FREE_HANDLE ? TABLE_ADDRESSES + handle : ints[DIRECTORY] + 2 * handle];
}

/** A block's index in `ints` and `floats`. @inline */
export function intsOf(handle: int): int {
  return bytesOf(handle) >> 2;
}

/** A block's index in `doubles`. @inline */
export function doublesOf(handle: int): int {
  return bytesOf(handle) >> 3;
}

/** @inline */
export function byteLengthOf(handle: int): int {
  return ints[ints[DIRECTORY] + 2 * handle + 1];
}
