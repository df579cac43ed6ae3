// The part of sight's commit in which nothing happens that anyone must be told of: those who are seen stay so, and
// meters fill and drain between their marks. All else is left for JavaScript. Each stage is a short loop of its own,
// so that the processor works on many rows at once.
import { byteLengthOf, bytesOf, doublesOf, intsOf } from '../blocks.js';
import {
  CONTACT_TAGS,
  METER_CALM_TIMES,
  METER_LEVELS,
  METER_TUNINGS,
  NEW_PAIRS,
  SIGHTINGS,
  SPARE_DOUBLE,
  STEADY_FLAGS,
  STEP_SECONDS,
} from '../layout/heap.js';
import {
  CONTACT_FLAGS,
  HAS_METER,
  HELD,
  NEARLY,
  SEEN,
  SHOWED,
  SHOWS,
  SUSPICIOUS,
  SUSPICIOUS_AT,
  TUNING_DOUBLES,
} from '../layout/knowledge.js';
import {
  PAIR_NOTE,
  SIGHTING_DOUBLES,
  SIGHTING_GAIN,
  SIGHTING_INTS,
  SIGHTING_LIST,
  SIGHTING_NOTE,
  SIGHTING_PAIR,
  SIGHTING_VIEWER,
  SIGHTING_ZONES,
  WITHIN_LOSE_RANGE,
} from '../layout/sight.js';
import { bytes, doubles, type int, ints, oneIf } from '../memory.js';
import { prefetchContacts } from '../sight/prefetch.js';
import { measureAngle, measureGain } from './gain.js';

/** The index in `ints` of an entry of the list of sightings. @inline */
function entryAt(index: int): int {
  return intsOf(SIGHTINGS) + SIGHTING_INTS * index + SIGHTING_LIST;
}

/** The index in `doubles` of the sighting that an entry names. @inline */
function listedAt(index: int): int {
  return doublesOf(SIGHTINGS) + SIGHTING_DOUBLES * ints[entryAt(index)];
}

/** @inline */
function steadyFlagsOf(row: int): int {
  return bytes[bytesOf(STEADY_FLAGS) + ints[2 * row + SIGHTING_VIEWER]];
}

/** If `shows` is 1, marks a sighting's contact and notes it for the next step. @inline */
function mark(row: int, shows: int): void {
  const contact = ints[2 * row + SIGHTING_NOTE];
  const tag = intsOf(CONTACT_TAGS) + contact;
  ints[tag] = ints[tag] | (SHOWS * shows);
  ints[intsOf(ints[NEW_PAIRS]) + ints[2 * row + SIGHTING_PAIR] + PAIR_NOTE] = contact * shows;
}

/** Lists the sightings of those who have not long been seen, and returns how many. */
function passSteady(count: int): int {
  let listed = 0;
  for (let i = 0; i < count; i++) {
    const row = doublesOf(SIGHTINGS) + SIGHTING_DOUBLES * i;
    // A contact that has gone since it was noted has lost its mark, even if its row is in use again.
    const flags = ints[intsOf(CONTACT_TAGS) + ints[2 * row + SIGHTING_NOTE]] & (SHOWED | CONTACT_FLAGS);
    const isSteady = oneIf(flags === (SHOWED | steadyFlagsOf(row)));
    mark(row, isSteady);
    ints[entryAt(listed)] = i;
    listed += 1 - isSteady;
  }
  return listed;
}

/** Adds a sighting's gain to its meter, unless that would make news. Returns whether it did. @inline */
function fillQuietly(row: int): boolean {
  const contact = ints[2 * row + SIGHTING_NOTE];
  const tag = ints[intsOf(CONTACT_TAGS) + contact];
  if ((tag & (SHOWED | SEEN | HAS_METER)) !== (SHOWED | HAS_METER)) return false;
  const level = doubles[doublesOf(METER_LEVELS) + contact] + doubles[row + SIGHTING_GAIN];
  const tuning = doublesOf(METER_TUNINGS) + TUNING_DOUBLES * ints[2 * row + SIGHTING_VIEWER];
  const growsSuspicious = oneIf((tag & SUSPICIOUS) === 0) & oneIf(level >= doubles[tuning + SUSPICIOUS_AT]);
  const isTooFar = oneIf(ints[2 * row + SIGHTING_ZONES] === WITHIN_LOSE_RANGE);
  if ((growsSuspicious | isTooFar | oneIf(level > 1 - NEARLY)) !== 0) return false;
  doubles[doublesOf(METER_LEVELS) + contact] = level;
  mark(row, 1);
  return true;
}

/** Commits what it can of the first `count` sightings. Lists the rest, each with its gain, and returns how many. */
export function commitQuietly(count: int, isDark: boolean): int {
  prefetchContacts(count);
  const listed = passSteady(count);
  for (let i = 0; i < listed; i++) if ((steadyFlagsOf(listedAt(i)) & HAS_METER) !== 0) measureAngle(listedAt(i));
  for (let i = 0; i < listed; i++) {
    const row = listedAt(i);
    if ((steadyFlagsOf(row) & HAS_METER) !== 0) measureGain(row, isDark);
    else doubles[row + SIGHTING_GAIN] = 1;
  }
  let left = 0;
  for (let i = 0; i < listed; i++) if (!fillQuietly(listedAt(i))) ints[entryAt(left++)] = ints[entryAt(i)];
  return left;
}

/**
 * Ends a step for the contacts from `first` on, as they lie in memory: this step's marks become the last's, and meters
 * drain if `drains`. It stops after one that does not show and needs more than that, and returns it; or else `end`.
 */
export function nextHidden(first: int, end: int, drains: boolean): int {
  const tags = intsOf(CONTACT_TAGS);
  const levels = doublesOf(METER_LEVELS);
  const calmTimes = doublesOf(METER_CALM_TIMES);
  const seconds = doubles[STEP_SECONDS];
  const hasMeters = drains && byteLengthOf(METER_LEVELS) > 0;
  for (let contact = first; contact < end; contact++) {
    const tag = ints[tags + contact];
    ints[tags + contact] = (tag & ~SHOWS) | ((tag & SHOWS) << 1);
    let isDone = oneIf((tag & SHOWS) !== 0) | oneIf(tag === 0);
    if (hasMeters) {
      // Reading row 0 and writing to a spare place take the place of branches, which would often be guessed wrong.
      const isIdle = oneIf((tag & (SHOWS | SHOWED | SEEN | HELD | HAS_METER)) === HAS_METER);
      const level = doubles[levels + contact * isIdle] - seconds / doubles[calmTimes + contact * isIdle];
      const isDrained = isIdle & oneIf(level >= NEARLY);
      doubles[SPARE_DOUBLE + (levels + contact - SPARE_DOUBLE) * isDrained] = level;
      isDone |= isDrained;
    }
    if (isDone === 0) return contact;
  }
  return end;
}
