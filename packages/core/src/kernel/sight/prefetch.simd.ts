// Neighbours' rows lie far apart, and a read that misses the cache takes as long as a ray. WebAssembly cannot ask for a
// prefetch, but the reads of a short loop are all under way at once.

import { byteLengthOf, bytesOf, intsOf } from '../blocks.js';
import { AGENT_INTS, POSE_DOUBLES } from '../layout/agents.js';
import {
  AGENT_FLAGS,
  AGENT_TAGS,
  CONTACT_TAGS,
  LAST_POSES,
  METER_LEVELS,
  METER_TUNINGS,
  PAIR_SPANS,
  POSES,
  PREFETCH_SINK,
  SIGHTINGS,
  TARGETS,
} from '../layout/heap.js';
import { TARGET_DOUBLES, TUNING_DOUBLES } from '../layout/knowledge.js';
import {
  LAST_POSE_WORDS,
  PAIR_SUBJECT,
  SIGHTING_INTS,
  SIGHTING_NOTE,
  SIGHTING_VIEWER,
  SPAN_INTS,
} from '../layout/sight.js';
import { ints } from '../memory.js';

/** @inline */
export function prefetchAgents(first: i32, end: i32): void {
  const poses = bytesOf(POSES);
  const lastPoses = bytesOf(LAST_POSES);
  const tags = bytesOf(AGENT_TAGS);
  const spans = bytesOf(PAIR_SPANS);
  const flags = bytesOf(AGENT_FLAGS);
  let sink = 0;
  for (let at = first; at < end; at++) {
    const slot = ints[at];
    sink ^= load<u8>(flags + slot);
    sink ^= load<i32>(poses + 8 * POSE_DOUBLES * slot) ^ load<i32>(lastPoses + 4 * LAST_POSE_WORDS * slot);
    sink ^= load<i32>(tags + 4 * AGENT_INTS * slot) ^ load<i32>(spans + 4 * SPAN_INTS * slot);
  }
  ints[PREFETCH_SINK] = sink;
}

/** Those of a list of pairs. @inline */
export function prefetchSubjects(first: i32, end: i32): void {
  const poses = bytesOf(POSES);
  const tags = bytesOf(AGENT_TAGS);
  let sink = 0;
  for (let at = first; at < end; at++) {
    const slot = ints[ints[at] + PAIR_SUBJECT];
    sink ^= load<i32>(poses + 8 * POSE_DOUBLES * slot) ^ load<i32>(tags + 4 * AGENT_INTS * slot);
  }
  ints[PREFETCH_SINK] = sink;
}

/** What the commit will read for the first `count` sightings. @inline */
export function prefetchContacts(count: i32): void {
  const tags = bytesOf(CONTACT_TAGS);
  const targets = bytesOf(TARGETS);
  const levels = bytesOf(METER_LEVELS);
  const tunings = bytesOf(METER_TUNINGS);
  const meters = byteLengthOf(METER_LEVELS) >> 3;
  let sink = 0;
  for (let at = intsOf(SIGHTINGS), end = at + SIGHTING_INTS * count; at < end; at += SIGHTING_INTS) {
    const contact = ints[at + SIGHTING_NOTE];
    const viewer = ints[at + SIGHTING_VIEWER];
    const target = targets + 8 * TARGET_DOUBLES * viewer;
    sink ^= load<i32>(tags + 4 * contact) ^ load<i32>(target) ^ load<i32>(target, 8 * TARGET_DOUBLES - 4);
    if (contact < meters) sink ^= load<i32>(levels + 8 * contact) ^ load<i32>(tunings + 8 * TUNING_DOUBLES * viewer);
  }
  ints[PREFETCH_SINK] = sink;
}
