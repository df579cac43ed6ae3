// Neighbours' rows lie far apart, and a read that misses the cache takes as long as a ray. WebAssembly cannot ask for a
// prefetch, but the reads of a short loop are all under way at once.

import { bytesOf } from '../blocks.js';
import { AGENT_INTS, POSE_DOUBLES } from '../layout/agents.js';
import { AGENT_FLAGS, AGENT_TAGS, LAST_POSES, POSES, PREFETCH_SINK, WATCH_LISTS } from '../layout/heap.js';
import { LAST_POSE_WORDS, WATCH_WORDS } from '../layout/sight.js';
import { ints } from '../memory.js';

/** @inline */
export function prefetchAgents(first: i32, end: i32): void {
  const poses = bytesOf(POSES);
  const lastPoses = bytesOf(LAST_POSES);
  const tags = bytesOf(AGENT_TAGS);
  const lists = bytesOf(WATCH_LISTS);
  const flags = bytesOf(AGENT_FLAGS);
  let sink = 0;
  for (let at = first; at < end; at++) {
    const slot = ints[at];
    sink ^= load<u8>(flags + slot);
    sink ^= load<i32>(poses + 8 * POSE_DOUBLES * slot) ^ load<i32>(lastPoses + 4 * LAST_POSE_WORDS * slot);
    sink ^= load<i32>(tags + 4 * AGENT_INTS * slot) ^ load<i32>(lists + 4 * WATCH_WORDS * slot);
  }
  ints[PREFETCH_SINK] = sink;
}
