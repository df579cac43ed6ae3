// Sight's commit, a viewer at a time. A viewer is begun only if there is room for all that may happen to it. Otherwise
// the commit stops there, and JavaScript tells the news so far, makes room, and has it go on.
import { nextFlagged } from '../agents/flags.js';
import { byteLengthOf, bytesOf, doublesOf, intsOf } from '../blocks.js';
import { SKIPS_LOOK } from '../layout/agents.js';
import {
  AGENT_FLAGS,
  FACT_TAGS,
  FACTS,
  HAS_RIVAL,
  IS_UNDECIDED,
  LEDGER,
  METER_LEVELS,
  METER_TUNINGS,
  NEW_PAIRS,
  NEWS,
  NONE,
  PREFETCH_SINK,
  SIGHTINGS,
  SPARE_DOUBLE,
  STEADY_FLAGS,
  TARGETS,
  WATCHERS,
} from '../layout/heap.js';
import {
  CALM_TIME,
  COMMITTED,
  CONTACT_FLAGS,
  CONTACT_INTS,
  FACT_COUNT,
  FACT_DOUBLES,
  FACTS_PER_CHANGE,
  HAS_METER,
  HELD,
  LIVE,
  NEARLY,
  NEWS_COUNT,
  NEWS_INTS,
  NEWS_PER_CHANGE,
  NO_CONTACT,
  RUN_LENGTH,
  RUN_START,
  RUN_WATCHED,
  SEEN,
  SHOWED,
  SHOWS,
  SUSPICIOUS,
  TARGET_DOUBLES,
  TUNING_DOUBLES,
  WANTED_CHANGES,
  WATCHES,
} from '../layout/knowledge.js';
import {
  PAIR_NOTE,
  SIGHTING_GAIN,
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
import { hide, show } from './contacts.js';
import { measureAngle, measureGain, secondsSinceLook } from './gain.js';
import { FAR, isRival, keepsTarget, squaredDistanceInGrace, targetOf } from './rivals.js';
import { addContact, contactAt, findContact, hasMeters, reserveContacts, runOf, subjectIn } from './runs.js';

/** The index of a sighting in `ints`. @inline */
function sightingAt(index: int): int {
  return intsOf(SIGHTINGS) + SIGHTING_INTS * index;
}

/** Finds a sighting's contact, and notes it there. @inline */
function contactOf(sighting: int): int {
  const viewer = ints[sighting + SIGHTING_VIEWER];
  const subject = ints[sighting + SIGHTING_SUBJECT];
  const start = ints[runOf(viewer) + RUN_START];
  let contact = ints[sighting + SIGHTING_NOTE];
  const isInRun = contact >= start && contact < start + ints[runOf(viewer) + RUN_LENGTH];
  if (!isInRun || subjectIn(ints[contactAt(contact)]) !== subject) contact = findContact(viewer, subject);
  ints[sighting + SIGHTING_NOTE] = contact;
  return contact;
}

/** Reads the ends and the middle of a run, which is all of a usual one, so that they come into the cache. @inline */
function touchRun(viewer: int, withMeters: boolean): int {
  const start = ints[runOf(viewer) + RUN_START];
  const length = ints[runOf(viewer) + RUN_LENGTH];
  const at = contactAt(start);
  const sink = ints[at] ^ ints[at + length] ^ ints[at + 2 * length] ^ ints[at + 3 * length] ^ ints[at + 4 * length - 1];
  if (!withMeters) return sink;
  const levels = intsOf(METER_LEVELS) + 2 * start;
  return (
    sink ^ ints[levels] ^ ints[levels + 2 * length - 1] ^ ints[intsOf(METER_TUNINGS) + 2 * TUNING_DOUBLES * viewer]
  );
}

/**
 * Must come before `commitSightings`. Each stage is a short loop of its own, so that the processor works on many rows
 * at once.
 */
export function measureSightings(count: int, isDark: boolean): void {
  const first = sightingAt(0);
  const end = sightingAt(count);
  const withMeters = hasMeters();
  let sink = 0;
  let listed = first;
  for (let at = first, last = NONE; at < end; at += SIGHTING_INTS) {
    const viewer = ints[at + SIGHTING_VIEWER];
    sink ^= ints[runOf(viewer)] ^ ints[intsOf(TARGETS) + 2 * TARGET_DOUBLES * viewer];
    ints[listed + SIGHTING_LIST] = viewer;
    listed += SIGHTING_INTS * oneIf(viewer !== last);
    last = viewer;
  }
  for (let at = first; at < listed; at += SIGHTING_INTS) sink ^= touchRun(ints[at + SIGHTING_LIST], withMeters);
  ints[PREFETCH_SINK] = sink;
  if (!withMeters) return;
  listed = first;
  for (let at = first; at < end; at += SIGHTING_INTS) {
    if ((bytes[bytesOf(STEADY_FLAGS) + ints[at + SIGHTING_VIEWER]] & HAS_METER) === 0) continue;
    ints[listed + SIGHTING_LIST] = at >> 1;
    listed += SIGHTING_INTS * oneIf((ints[contactAt(contactOf(at))] & SEEN) === 0);
  }
  for (let at = first; at < listed; at += SIGHTING_INTS) measureAngle(ints[at + SIGHTING_LIST]);
  for (let at = first; at < listed; at += SIGHTING_INTS) measureGain(ints[at + SIGHTING_LIST], isDark);
}

/** @inline */
function hasRoomFor(changes: int): boolean {
  const ledger = intsOf(LEDGER);
  const facts = ints[ledger + FACT_COUNT] + FACTS_PER_CHANGE * changes;
  ints[ledger + WANTED_CHANGES] = changes;
  return (
    facts < byteLengthOf(FACT_TAGS) >> 2 &&
    FACT_DOUBLES * (facts + 1) <= byteLengthOf(FACTS) >> 3 &&
    NEWS_INTS * (ints[ledger + NEWS_COUNT] + NEWS_PER_CHANGE * changes) <= byteLengthOf(NEWS) >> 2
  );
}

/** @inline */
function looks(viewer: int): boolean {
  return (bytes[bytesOf(AGENT_FLAGS) + viewer] & SKIPS_LOOK) === 0;
}

/** This step's marks become the last's, and the contacts that have none are hidden. Returns whether any lingers. */
function hideTheRest(viewer: int): boolean {
  const run = runOf(viewer);
  const contacts = contactAt(0);
  const levels = doublesOf(METER_LEVELS);
  const isLooking = looks(viewer);
  const drains = isLooking && hasMeters();
  const seconds = secondsSinceLook(viewer);
  let drain: number = Infinity;
  if (drains) {
    const calmTime = doubles[doublesOf(METER_TUNINGS) + TUNING_DOUBLES * viewer + CALM_TIME];
    if (calmTime > 0) drain = seconds / calmTime;
  }
  let watched = 0;
  let lingers = false;
  for (let contact = ints[run + RUN_START], end = contact + ints[run + RUN_LENGTH]; contact < end; contact++) {
    const at = contacts + CONTACT_INTS * contact;
    const tag = ints[at];
    const isWatched = oneIf((tag & (SEEN | HAS_METER)) !== 0);
    let isLeft = isWatched & oneIf((tag & SHOWS) === 0);
    ints[at] = (tag & ~SHOWS) | ((tag & SHOWS) << 1);
    watched += isWatched;
    if (drains) {
      // Writing to a spare place takes the place of a branch, which would often be guessed wrong.
      const level = doubles[levels + contact] - drain;
      const isIdle = oneIf((tag & (SHOWS | SHOWED | SEEN | HELD | HAS_METER)) === HAS_METER);
      const isDrained = isIdle & oneIf(level >= NEARLY);
      doubles[SPARE_DOUBLE + (levels + contact - SPARE_DOUBLE) * isDrained] = level;
      isLeft -= isDrained;
    }
    if (isLeft === 0) continue;
    if (hide(viewer, contact, isLooking, seconds, drain)) lingers = true;
    watched -= oneIf((ints[at] & (SEEN | HAS_METER)) === 0);
  }
  ints[run + RUN_WATCHED] = watched;
  return lingers;
}

/** Commits a viewer's sightings, which lie in a range of `ints`. Returns false if it lacks room. */
function commitViewer(viewer: int, first: int, end: int): boolean {
  const steadyFlags = bytes[bytesOf(STEADY_FLAGS) + viewer];
  let steady = 0;
  let missing = 0;
  for (let at = first; at < end; at += SIGHTING_INTS) {
    const tag = ints[contactAt(contactOf(at))];
    steady += oneIf((tag & (SHOWED | SEEN | LIVE | HAS_METER | SUSPICIOUS)) === (SHOWED | steadyFlags));
    missing += oneIf((tag & CONTACT_FLAGS) === 0) & oneIf(ints[at + SIGHTING_ZONES] !== WITHIN_LOSE_RANGE);
  }
  const watched = ints[runOf(viewer) + RUN_WATCHED];
  const changes = (end - first) / SIGHTING_INTS + watched - 2 * steady;
  if (changes > 0 && !(hasRoomFor(changes) && (missing === 0 || reserveContacts(viewer, missing)))) return false;

  const target = targetOf(viewer);
  const notes = intsOf(ints[NEW_PAIRS]) + PAIR_NOTE;
  let toNearest = FAR;
  let toTarget = FAR;
  for (let at = first; at < end; at += SIGHTING_INTS) {
    const subject = ints[at + SIGHTING_SUBJECT];
    let contact = missing === 0 ? ints[at + SIGHTING_NOTE] : contactOf(at);
    if (changes > 0) {
      if (ints[at + SIGHTING_ZONES] === WITHIN_LOSE_RANGE && (ints[contactAt(contact)] & SEEN) === 0) continue;
      if (contact === NO_CONTACT) contact = addContact(viewer, subject);
      show(viewer, contact, steadyFlags, doubles[(at >> 1) + SIGHTING_GAIN]);
    }
    ints[notes + ints[at + SIGHTING_PAIR]] = contact;
    const isUnseen = oneIf((ints[contactAt(contact)] & SEEN) === 0);
    const squared = doubles[(at >> 1) + SIGHTING_SQUARED_DISTANCE] + FAR * isUnseen;
    toNearest = smaller(toNearest, squared);
    toTarget = smaller(toTarget, squared + FAR * oneIf(subject !== target));
  }

  let hasRival = false;
  if (toNearest !== toTarget) {
    if (toTarget === FAR) toTarget = squaredDistanceInGrace(viewer);
    hasRival = isRival(viewer, toNearest, toTarget);
  }
  const isUndecided = bytesOf(IS_UNDECIDED) + viewer;
  if (changes > 0 && hideTheRest(viewer)) {
    hasRival = true;
  } else if ((hasRival || bytes[isUndecided] !== 0) && looks(viewer)) {
    if (keepsTarget(viewer, toNearest, toTarget === FAR ? squaredDistanceInGrace(viewer) : toTarget)) {
      hasRival = false;
      bytes[isUndecided] = 0;
    }
  }
  if (hasRival) bytes[bytesOf(HAS_RIVAL) + viewer] = 1;
  return true;
}

/** Commits the sightings from `first` on. Returns `count`, or else the one at which it ran out of room. */
export function commitSightings(first: int, count: int): int {
  for (let next = first; first < count; first = next) {
    const viewer = ints[sightingAt(first) + SIGHTING_VIEWER];
    while (next < count && ints[sightingAt(next) + SIGHTING_VIEWER] === viewer) next++;
    if (!commitViewer(viewer, sightingAt(first), sightingAt(next))) break;
    bytes[bytesOf(WATCHERS) + viewer] = WATCHES | COMMITTED;
  }
  return first;
}

/** Ends a step for the viewers from a slot on. Returns `NONE`, or else the one at which it ran out of room. */
export function commitTheRest(first: int): int {
  const watchers = bytesOf(WATCHERS);
  for (
    let slot = nextFlagged(watchers, WATCHES, first);
    slot !== NONE;
    slot = nextFlagged(watchers, WATCHES, slot + 1)
  ) {
    if ((bytes[watchers + slot] & COMMITTED) === 0 && !commitViewer(slot, 0, 0)) return slot;
    bytes[watchers + slot] = WATCHES * oneIf(ints[runOf(slot) + RUN_WATCHED] > 0);
  }
  return NONE;
}
