// Sight's commit, a viewer at a time. A viewer is begun only if there is room for all that may happen to it. Otherwise
// the commit stops there, and JavaScript tells the news so far, makes room, and has it go on.
import { nextFlagged } from '../agents/flags.js';
import { byteLengthOf, bytesOf, intsOf } from '../blocks.js';
import { SKIPS_LOOK } from '../layout/agents.js';
import {
  AGENT_FLAGS,
  AGENT_SLOTS,
  FACT_TAGS,
  FACTS,
  HAS_RIVAL,
  IS_UNDECIDED,
  LEDGER,
  NEW_PAIRS,
  NEWS,
  NONE,
  STEADY_FLAGS,
  WATCHERS,
} from '../layout/heap.js';
import {
  CALM_TIME,
  COMMITTED,
  FACT_COUNT,
  FACT_DOUBLES,
  FACTS_PER_CHANGE,
  HAS_METER,
  NEWS_COUNT,
  NEWS_INTS,
  NEWS_PER_CHANGE,
  NO_CONTACT,
  ROWS_AT_ONCE,
  RUN_LENGTH,
  RUN_START,
  RUN_WATCHED,
  SEEN,
  TALLY_END,
  TALLY_INTS,
  TALLY_MISSING,
  TALLY_STEADY,
  TALLY_VIEWER,
  TO_NEAREST,
  TO_TARGET,
  WANTED_CHANGES,
  WATCHES,
} from '../layout/knowledge.js';
import {
  PAIR_NOTE,
  SIGHTING_GAIN,
  SIGHTING_INTS,
  SIGHTING_NOTE,
  SIGHTING_PAIR,
  SIGHTING_SQUARED_DISTANCE,
  SIGHTING_SUBJECT,
  SIGHTING_ZONES,
  WITHIN_LOSE_RANGE,
} from '../layout/sight.js';
import { bytes, countBits, doubles, type int, ints, lowestBit, oneIf, smaller } from '../memory.js';
import { hide, show } from './contacts.js';
import { secondsSinceLook } from './gain.js';
import { FAR, isRival, keepsTarget, squaredDistanceInGrace, targetOf } from './rivals.js';
import { addContact, findFromHint, hasMeters, reserveContacts, runOf, tagAt, tuningsOf } from './runs.js';
import { ageMarks, drainMeters } from './tags.js';
import { prefetchRuns, sightingAt, tallyAt } from './tallies.js';

const FETCHED_VIEWERS = 16;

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
  const isLooking = looks(viewer);
  const drains = isLooking && hasMeters();
  const seconds = secondsSinceLook(viewer);
  let drain: number = Infinity;
  if (drains) {
    const calmTime = doubles[tuningsOf(viewer) + CALM_TIME];
    if (calmTime > 0) drain = seconds / calmTime;
  }
  let watched = 0;
  let lingers = false;
  for (let first = ints[run + RUN_START], end = first + ints[run + RUN_LENGTH]; first < end; first += ROWS_AT_ONCE) {
    const drained = drains ? drainMeters(first, end, drain) : 0;
    const rows = ageMarks(first, end);
    let hidden = (rows >>> ROWS_AT_ONCE) & ~drained;
    watched += countBits(rows & ((1 << ROWS_AT_ONCE) - 1));
    for (; hidden !== 0; hidden &= hidden - 1) {
      const contact = first + lowestBit(hidden);
      if (hide(viewer, contact, isLooking, seconds, drain)) lingers = true;
      watched -= oneIf((ints[tagAt(contact)] & (SEEN | HAS_METER)) === 0);
    }
  }
  ints[run + RUN_WATCHED] = watched;
  return lingers;
}

/** Shows a tally's sightings, from the one numbered `first`, and leaves it with the distances of those who are seen. @inline */
function showAll(tally: int, first: int): void {
  const viewer = ints[tally + TALLY_VIEWER];
  const steadyFlags = bytes[bytesOf(STEADY_FLAGS) + viewer];
  const target = targetOf(viewer);
  let toNearest = FAR;
  let toTarget = FAR;
  for (let at = sightingAt(first), end = sightingAt(ints[tally + TALLY_END]); at < end; at += SIGHTING_INTS) {
    const subject = ints[at + SIGHTING_SUBJECT];
    // Runs may have moved since it was noted, and a vacant row may have been taken.
    let contact = findFromHint(viewer, subject, ints[at + SIGHTING_NOTE]);
    if (ints[at + SIGHTING_ZONES] === WITHIN_LOSE_RANGE && (ints[tagAt(contact)] & SEEN) === 0) continue;
    if (contact === NO_CONTACT) {
      contact = addContact(viewer, subject);
      ints[intsOf(ints[NEW_PAIRS]) + ints[at + SIGHTING_PAIR] + PAIR_NOTE] = contact;
    }
    show(viewer, contact, steadyFlags, doubles[(at >> 1) + SIGHTING_GAIN]);
    const isUnseen = oneIf((ints[tagAt(contact)] & SEEN) === 0);
    const squared = doubles[(at >> 1) + SIGHTING_SQUARED_DISTANCE] + FAR * isUnseen;
    toNearest = smaller(toNearest, squared);
    toTarget = smaller(toTarget, squared + FAR * oneIf(subject !== target));
  }
  doubles[(tally >> 1) + TO_NEAREST] = toNearest;
  doubles[(tally >> 1) + TO_TARGET] = toTarget;
}

/** Ends a viewer's step, given how far it sees its target and the nearest of all. Those distances are squared. @inline */
function finishViewer(viewer: int, hasChanges: boolean, toNearest: number, toTarget: number): void {
  let hasRival = false;
  if (toNearest !== toTarget) {
    if (toTarget === FAR) toTarget = squaredDistanceInGrace(viewer);
    hasRival = isRival(viewer, toNearest, toTarget);
  }
  const isUndecided = bytesOf(IS_UNDECIDED) + viewer;
  if (hasChanges && hideTheRest(viewer)) {
    hasRival = true;
  } else if ((hasRival || bytes[isUndecided] !== 0) && looks(viewer)) {
    if (keepsTarget(viewer, toNearest, toTarget === FAR ? squaredDistanceInGrace(viewer) : toTarget)) {
      hasRival = false;
      bytes[isUndecided] = 0;
    }
  }
  if (hasRival) bytes[bytesOf(HAS_RIVAL) + viewer] = 1;
}

/** Commits the tallies from `first` on. Returns `count`, or else the one at which it ran out of room. */
export function commitTallies(first: int, count: int): int {
  for (let i = first; i < count; i++) {
    const tally = tallyAt(i);
    const viewer = ints[tally + TALLY_VIEWER];
    const start = i > 0 ? ints[tally - TALLY_INTS + TALLY_END] : 0;
    const watched = ints[runOf(viewer) + RUN_WATCHED];
    const changes = ints[tally + TALLY_END] - start + watched - 2 * ints[tally + TALLY_STEADY];
    if (changes > 0) {
      const missing = ints[tally + TALLY_MISSING];
      if (!hasRoomFor(changes) || (missing > 0 && !reserveContacts(viewer, missing))) return i;
      showAll(tally, start);
    }
    finishViewer(viewer, changes > 0, doubles[(tally >> 1) + TO_NEAREST], doubles[(tally >> 1) + TO_TARGET]);
    bytes[bytesOf(WATCHERS) + viewer] = WATCHES | COMMITTED;
  }
  return count;
}

/** For the next few from a slot on who had no sightings. Returns the slot after them. */
function prefetchRest(first: int): int {
  const watchers = bytesOf(WATCHERS);
  let count = 0;
  let slot = first;
  for (; slot !== NONE && count < FETCHED_VIEWERS; slot = nextFlagged(watchers, WATCHES, slot + 1)) {
    ints[tallyAt(count) + TALLY_VIEWER] = slot;
    count += oneIf((bytes[watchers + slot] & COMMITTED) === 0);
  }
  prefetchRuns(count);
  return slot === NONE ? ints[AGENT_SLOTS] : slot;
}

/** Ends a step for the viewers from a slot on. Returns `NONE`, or else the one at which it ran out of room. */
export function commitTheRest(first: int): int {
  const watchers = bytesOf(WATCHERS);
  let fetched = 0;
  for (
    let slot = nextFlagged(watchers, WATCHES, first);
    slot !== NONE;
    slot = nextFlagged(watchers, WATCHES, slot + 1)
  ) {
    if ((bytes[watchers + slot] & COMMITTED) === 0) {
      if (slot >= fetched) fetched = prefetchRest(slot);
      if (!hasRoomFor(ints[runOf(slot) + RUN_WATCHED])) return slot;
      finishViewer(slot, true, FAR, FAR);
    }
    bytes[watchers + slot] = WATCHES * oneIf(ints[runOf(slot) + RUN_WATCHED] > 0);
  }
  return NONE;
}
