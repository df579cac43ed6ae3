// Neighbours' rows lie far apart, and a read that misses the cache takes as long as a ray. WebAssembly cannot ask for a
// prefetch, but the reads of a short loop are all under way at once.

import { bytesOf } from '../blocks.js';
import { AGENT_INTS, KEEPS_LIST, POSE_DOUBLES } from '../layout/agents.js';
import { AGENT_FLAGS, AGENT_TAGS, POSES, PREFETCH_SINK, SUBJECTS, WATCH_LISTS } from '../layout/heap.js';
import {
  LIST_END,
  LIST_START,
  OLD_LIST,
  PAIR_SUBJECT,
  PAIR_WORDS,
  SUBJECT_WORDS,
  WATCH_WORDS,
} from '../layout/sight.js';
import { bytes, ints } from '../memory.js';
import { listsOf, oldPairs } from './rows.js';

/** @inline */
export function prefetchAgents(first: i32, end: i32): void {
  const poses = bytesOf(POSES);
  const subjects = bytesOf(SUBJECTS);
  const tags = bytesOf(AGENT_TAGS);
  const lists = bytesOf(WATCH_LISTS);
  const flags = bytesOf(AGENT_FLAGS);
  let sink = 0;
  for (let at = first; at < end; at++) {
    const slot = ints[at];
    sink ^= load<u8>(flags + slot);
    sink ^= load<i32>(poses + 8 * POSE_DOUBLES * slot) ^ load<i32>(subjects + 4 * SUBJECT_WORDS * slot);
    sink ^= load<i32>(tags + 4 * AGENT_INTS * slot) ^ load<i32>(lists + 4 * WATCH_WORDS * slot);
  }
  ints[PREFETCH_SINK] = sink;
}

/** @inline */
export function prefetchLists(first: i32, end: i32): void {
  const flags = bytesOf(AGENT_FLAGS);
  const subjects = bytesOf(SUBJECTS);
  const pairs = oldPairs();
  let sink = 0;
  for (let slot = first; slot < end; slot++) {
    sink ^= touchOldList(slot);
  }
  for (let slot = first; slot < end; slot++) {
    if ((bytes[flags + slot] & KEEPS_LIST) === 0) continue;
    const last = pairs + ints[listsOf(slot) + OLD_LIST + LIST_END] - PAIR_WORDS;
    // Eight at a time, which is all of most lists, so that few branches are guessed wrong.
    for (let pair = pairs + ints[listsOf(slot) + OLD_LIST + LIST_START]; pair <= last; pair += 8 * PAIR_WORDS) {
      sink ^= touchFour(subjects, pair, last) ^ touchFour(subjects, pair + 4 * PAIR_WORDS, last);
    }
  }
  ints[PREFETCH_SINK] = sink;
}

/** @inline */
function touchSubject(subjects: usize, pair: i32, last: i32): i32 {
  return load<i32>(subjects + 4 * SUBJECT_WORDS * ints[min(pair, last) + PAIR_SUBJECT]);
}

/** @inline */
function touchFour(subjects: usize, pair: i32, last: i32): i32 {
  const front = touchSubject(subjects, pair, last) ^ touchSubject(subjects, pair + PAIR_WORDS, last);
  return (
    front ^ touchSubject(subjects, pair + 2 * PAIR_WORDS, last) ^ touchSubject(subjects, pair + 3 * PAIR_WORDS, last)
  );
}

/** @inline */
function touchOldList(slot: i32): i32 {
  const end = ints[listsOf(slot) + OLD_LIST + LIST_END];
  // An empty list has no start that can be trusted.
  const start = min(ints[listsOf(slot) + OLD_LIST + LIST_START], end);
  return ints[oldPairs() + start] ^ ints[oldPairs() + ((start + end) >> 1)] ^ ints[oldPairs() + end - 1];
}

/** @inline */
export function prefetchOldLists(first: i32, end: i32): void {
  let sink = 0;
  for (let at = first; at < end; at++) sink ^= touchOldList(ints[at]);
  ints[PREFETCH_SINK] = sink;
}
