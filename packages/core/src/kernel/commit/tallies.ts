// What comes before a batch of sightings is committed. Each stage is a short loop with hardly a branch, so that the
// processor works on many rows at once, and waits for them together.
import { poseOf } from '../agents/rows.js';
import { bytesOf, intsOf } from '../blocks.js';
import {
  METER_CLUES,
  METER_LEVELS,
  NEW_PAIRS,
  NONE,
  PREFETCH_SINK,
  SIGHTINGS,
  STEADY_FLAGS,
  WORKSPACE,
} from '../layout/heap.js';
import {
  CONTACT_FLAGS,
  HAS_METER,
  LIVE,
  LOST_AT,
  RUN_INTS,
  RUN_LENGTH,
  RUN_START,
  RUN_TARGET,
  SEEN,
  SHOWED,
  SUSPICIOUS,
  TALLY_END,
  TALLY_INTS,
  TALLY_MISSING,
  TALLY_STEADY,
  TALLY_VIEWER,
  TARGET_DOUBLES,
  TO_NEAREST,
  TO_TARGET,
} from '../layout/knowledge.js';
import {
  PAIR_NOTE,
  SIGHTING_INTS,
  SIGHTING_LIST,
  SIGHTING_NOTE,
  SIGHTING_PAIR,
  SIGHTING_SQUARED_DISTANCE,
  SIGHTING_SUBJECT,
  SIGHTING_VIEWER,
  SIGHTING_ZONES,
  WITHIN_LOSE_RANGE,
} from '../layout/sight.js';
import { bytes, doubles, type int, ints, oneIf, smaller } from '../memory.js';
import { factAt } from './facts.js';
import { measureAngle, measureGain } from './gain.js';
import { FAR, targetAt, targetOf } from './rivals.js';
import { findFromHint, hasMeters, memoryAt, runOf, tagAt } from './runs.js';

/** The index of a sighting in `ints`. @inline */
export function sightingAt(index: int): int {
  return intsOf(SIGHTINGS) + SIGHTING_INTS * index;
}

/** The index of a tally in `ints`. @inline */
export function tallyAt(index: int): int {
  return intsOf(WORKSPACE) + TALLY_INTS * index;
}

/** Gives each viewer a tally, and returns how many. @inline */
function listViewers(count: int): int {
  const runs = runOf(0);
  const targets = 2 * targetAt(0);
  let tally = tallyAt(-1);
  let sink = 0;
  for (let i = 0, at = sightingAt(0), last = NONE; i < count; at += SIGHTING_INTS) {
    const viewer = ints[at + SIGHTING_VIEWER];
    sink ^= ints[runs + RUN_INTS * viewer] ^ ints[targets + 2 * TARGET_DOUBLES * viewer];
    tally += TALLY_INTS * oneIf(viewer !== last);
    ints[tally + TALLY_VIEWER] = viewer;
    ints[tally + TALLY_END] = ++i;
    last = viewer;
  }
  ints[PREFETCH_SINK] = sink;
  return (tally - tallyAt(-1)) / TALLY_INTS;
}

/** Brings into the cache the ends of each tally's run, which is all of a usual one, and then any target's fact. */
export function prefetchRuns(viewers: int): void {
  const withMeters = hasMeters();
  const end = tallyAt(viewers);
  let sink = 0;
  for (let tally = tallyAt(0); tally < end; tally += TALLY_INTS) {
    const run = runOf(ints[tally + TALLY_VIEWER]);
    const first = ints[run + RUN_START];
    const last = first + ints[run + RUN_LENGTH];
    sink ^= ints[tagAt(first)] ^ ints[tagAt(last)] ^ ints[memoryAt(first)] ^ ints[memoryAt(last)];
    sink ^= ints[2 * poseOf(ints[tally + TALLY_VIEWER])];
    if (!withMeters) continue;
    sink ^= ints[intsOf(METER_CLUES) + first] ^ ints[intsOf(METER_CLUES) + last];
    const levels = intsOf(METER_LEVELS);
    sink ^= ints[levels + 2 * first] ^ ints[levels + first + last] ^ ints[levels + 2 * last];
  }
  for (let tally = tallyAt(0); tally < end; tally += TALLY_INTS) {
    const viewer = ints[tally + TALLY_VIEWER];
    const run = runOf(viewer);
    const place = ints[run + RUN_TARGET] - ints[run + RUN_START];
    const isInRun = oneIf(place >= 0) & oneIf(place < ints[run + RUN_LENGTH]);
    const contact = ints[run + RUN_TARGET] * (isInRun & oneIf(doubles[targetAt(viewer) + LOST_AT] >= 0));
    const fact = 2 * factAt(ints[memoryAt(contact)]);
    sink ^= ints[fact] ^ ints[fact + 5];
  }
  ints[PREFETCH_SINK] = sink;
}

/** Finds each sighting's contact, and fills in the tallies. @inline */
function sumUp(count: int): void {
  const notes = intsOf(ints[NEW_PAIRS]) + PAIR_NOTE;
  let tally = tallyAt(-1);
  let steady = 0;
  let missing = 0;
  let toNearest = FAR;
  let toTarget = FAR;
  for (let at = sightingAt(0), end = sightingAt(count), last = NONE; at < end; at += SIGHTING_INTS) {
    const viewer = ints[at + SIGHTING_VIEWER];
    const subject = ints[at + SIGHTING_SUBJECT];
    const contact = findFromHint(viewer, subject, ints[at + SIGHTING_NOTE]);
    ints[at + SIGHTING_NOTE] = contact;
    ints[notes + ints[at + SIGHTING_PAIR]] = contact;
    const tag = ints[tagAt(contact)];
    const steadyTag = SHOWED | bytes[bytesOf(STEADY_FLAGS) + viewer];
    const isFirst = oneIf(viewer !== last);
    const squared = doubles[(at >> 1) + SIGHTING_SQUARED_DISTANCE];
    steady = (steady & (isFirst - 1)) + oneIf((tag & (SHOWED | SEEN | LIVE | HAS_METER | SUSPICIOUS)) === steadyTag);
    missing &= isFirst - 1;
    missing += oneIf((tag & CONTACT_FLAGS) === 0) & oneIf(ints[at + SIGHTING_ZONES] !== WITHIN_LOSE_RANGE);
    toNearest = smaller(toNearest + FAR * isFirst, squared);
    toTarget = smaller(toTarget + FAR * isFirst, squared + FAR * oneIf(subject !== targetOf(viewer)));
    tally += TALLY_INTS * isFirst;
    ints[tally + TALLY_STEADY] = steady;
    ints[tally + TALLY_MISSING] = missing;
    doubles[(tally >> 1) + TO_NEAREST] = toNearest;
    doubles[(tally >> 1) + TO_TARGET] = toTarget;
    last = viewer;
  }
}

/** @inline */
function measureGains(count: int, isDark: boolean): void {
  const first = sightingAt(0);
  let listed = first;
  for (let at = first, end = sightingAt(count); at < end; at += SIGHTING_INTS) {
    const keepsMeters = oneIf((bytes[bytesOf(STEADY_FLAGS) + ints[at + SIGHTING_VIEWER]] & HAS_METER) !== 0);
    ints[listed + SIGHTING_LIST] = at >> 1;
    listed += SIGHTING_INTS * (keepsMeters & oneIf((ints[tagAt(ints[at + SIGHTING_NOTE])] & SEEN) === 0));
  }
  for (let at = first; at < listed; at += SIGHTING_INTS) measureAngle(ints[at + SIGHTING_LIST]);
  for (let at = first; at < listed; at += SIGHTING_INTS) measureGain(ints[at + SIGHTING_LIST], isDark);
}

/** Returns how many viewers the first `count` sightings have. */
export function tallySightings(count: int, isDark: boolean): int {
  const viewers = listViewers(count);
  prefetchRuns(viewers);
  sumUp(count);
  if (hasMeters()) measureGains(count, isDark);
  return viewers;
}
