// Each agent's contacts are a small hash table of their own, so that all it knows lies in a few cache lines. A row stays
// where it is, even when vacant, until its run is rebuilt at the end of the table or the runs are packed.
import { byteLengthOf, doublesOf, intsOf } from '../blocks.js';
import {
  CONTACT_FACTS,
  CONTACT_TAGS,
  DIRECTORY,
  LEDGER,
  METER_CLUES,
  METER_LEVELS,
  RUNS,
  TUNING_BLOCKS,
} from '../layout/heap.js';
import {
  CONTACT_FLAGS,
  CONTACT_LIMIT,
  NO_CONTACT,
  NO_FACT,
  ROWS_AT_ONCE,
  RUN_INTS,
  RUN_LENGTH,
  RUN_START,
  SUBJECT_SHIFT,
  WANTED_ROWS,
  WASTED_CONTACTS,
} from '../layout/knowledge.js';
import { doubles, type int, ints, lowestBit, oneIf, toInt } from '../memory.js';
import { rowsAbout } from './tags.js';

/** The index of an agent's row of `RUNS` in `ints`. @inline */
export function runOf(owner: int): int {
  return intsOf(RUNS) + RUN_INTS * owner;
}

/** The index in `doubles` of an agent's tunings. @inline */
export function tuningsOf(owner: int): int {
  return ints[ints[DIRECTORY] + 2 * ints[intsOf(TUNING_BLOCKS) + owner]] >> 3;
}

/** The index of a contact's tag in `ints`. @inline */
export function tagAt(contact: int): int {
  return intsOf(CONTACT_TAGS) + contact;
}

/** The index in `ints` of the word that holds a contact's memory. @inline */
export function memoryAt(contact: int): int {
  return intsOf(CONTACT_FACTS) + contact;
}

/** @inline */
export function subjectIn(tag: int): int {
  return (tag >>> SUBJECT_SHIFT) - 1;
}

/** @inline */
export function hasMeters(): boolean {
  return byteLengthOf(METER_LEVELS) > 0;
}

/** Where in a run the search for a subject starts, by Fibonacci hashing. JavaScript's product stays exact. @inline */
function homeOf(subject: int, length: int): int {
  const scattered: number = (subject * 0x278dde6d) & 0x3fffffff;
  return toInt((scattered * length) / 0x40000000);
}

function findInLongRun(start: int, length: int, subject: int): int {
  for (let left = length, place = homeOf(subject, length); left > 0; left--) {
    const tag = ints[tagAt(start + place)];
    if (subjectIn(tag) === subject) return start + place;
    if (tag === 0) break;
    place = (place + 1) * oneIf(place + 1 < length);
  }
  return NO_CONTACT;
}

/** The row may be vacant. @inline */
export function findContact(owner: int, subject: int): int {
  const start = ints[runOf(owner) + RUN_START];
  const length = ints[runOf(owner) + RUN_LENGTH];
  if (length > ROWS_AT_ONCE) return findInLongRun(start, length, subject);
  const rows = rowsAbout(start, subject) & ((1 << length) - 1);
  return rows === 0 ? NO_CONTACT : start + lowestBit(rows);
}

/** The same, given a guess. @inline */
export function findFromHint(owner: int, subject: int, hint: int): int {
  const start = ints[runOf(owner) + RUN_START];
  const isInRun = hint >= start && hint < start + ints[runOf(owner) + RUN_LENGTH];
  return isInRun && subjectIn(ints[tagAt(hint)]) === subject ? hint : findContact(owner, subject);
}

/** The first row of any run, from `first` on, that is about a subject; or `NO_CONTACT`. It may be vacant. */
export function nextAbout(subject: int, first: int): int {
  const limit = ints[intsOf(LEDGER) + CONTACT_LIMIT];
  for (let start = first; start < limit; start += ROWS_AT_ONCE) {
    const rows = rowsAbout(start, subject);
    if (rows !== 0) return start + lowestBit(rows) < limit ? start + lowestBit(rows) : NO_CONTACT;
  }
  return NO_CONTACT;
}

/** The run must have one. @inline */
function findVacancy(start: int, length: int, subject: int): int {
  let place = homeOf(subject, length);
  while ((ints[tagAt(start + place)] & CONTACT_FLAGS) !== 0) place = (place + 1) * oneIf(place + 1 < length);
  return start + place;
}

/** @inline */
function copyContact(from: int, to: int, withMeter: boolean): void {
  ints[tagAt(to)] = ints[tagAt(from)];
  ints[memoryAt(to)] = ints[memoryAt(from)];
  if (!withMeter) return;
  doubles[doublesOf(METER_LEVELS) + to] = doubles[doublesOf(METER_LEVELS) + from];
  ints[intsOf(METER_CLUES) + to] = ints[intsOf(METER_CLUES) + from];
}

function countContacts(run: int): int {
  let count = 0;
  for (let at = tagAt(ints[run + RUN_START]), end = at + ints[run + RUN_LENGTH]; at < end; at++)
    count += oneIf((ints[at] & CONTACT_FLAGS) !== 0);
  return count;
}

/** Its rows must hold no facts, or have been copied. */
export function dropRun(owner: int): void {
  const run = runOf(owner);
  const start = ints[run + RUN_START];
  const length = ints[run + RUN_LENGTH];
  if (length === 0) return;
  for (let contact = start - 1; contact < start + length; contact++) ints[tagAt(contact)] = 0;
  ints[intsOf(LEDGER) + WASTED_CONTACTS] = ints[intsOf(LEDGER) + WASTED_CONTACTS] + length + 1;
  ints[run + RUN_START] = NO_CONTACT;
  ints[run + RUN_LENGTH] = 0;
}

/** A run that is searched all at once may fill up. A longer one needs unused rows, at which a search ends. @inline */
function roomIn(length: int): int {
  return length <= ROWS_AT_ONCE ? length : length - (length >> 3);
}

/** Moves an agent's contacts to a new run with room for `count`. Returns false if the table is too short for that. */
function rebuild(owner: int, count: int): boolean {
  const run = runOf(owner);
  const ledger = intsOf(LEDGER);
  const length = count <= ROWS_AT_ONCE ? count + oneIf(count < ROWS_AT_ONCE) : count + (count >> 1);
  const start = ints[ledger + CONTACT_LIMIT] + 1;
  const rows = start + length + ROWS_AT_ONCE;
  const withMeters = hasMeters();
  if (4 * rows > byteLengthOf(CONTACT_TAGS) || (withMeters && 4 * rows > byteLengthOf(METER_CLUES))) {
    ints[ledger + WANTED_ROWS] = rows - ints[ledger + CONTACT_LIMIT];
    return false;
  }
  for (let contact = start; contact < start + length; contact++) {
    ints[tagAt(contact)] = 0;
    ints[memoryAt(contact)] = NO_FACT;
  }
  for (let old = ints[run + RUN_START], end = old + ints[run + RUN_LENGTH]; old < end; old++) {
    const tag = ints[tagAt(old)];
    if ((tag & CONTACT_FLAGS) !== 0) copyContact(old, findVacancy(start, length, subjectIn(tag)), withMeters);
  }
  ints[tagAt(start - 1)] = ~owner;
  ints[memoryAt(start - 1)] = countContacts(run);
  dropRun(owner);
  ints[ledger + CONTACT_LIMIT] = start + length;
  ints[run + RUN_START] = start;
  ints[run + RUN_LENGTH] = length;
  return true;
}

/** Makes room in an agent's run for so many more contacts. Returns false if the table is too short for that. */
export function reserveContacts(owner: int, more: int): boolean {
  const run = runOf(owner);
  const length = ints[run + RUN_LENGTH];
  if (length > 0 && ints[memoryAt(ints[run + RUN_START] - 1)] + more <= roomIn(length)) return true;
  const count = countContacts(run) + more;
  return (length <= ROWS_AT_ONCE && count <= length) || rebuild(owner, count);
}

/** Shortens a run that is mostly vacant. Returns false if the table is too short for that. */
export function trimRun(owner: int): boolean {
  const count = countContacts(runOf(owner));
  return ints[runOf(owner) + RUN_LENGTH] <= 4 + 2 * count || rebuild(owner, count);
}

/** For a pair that has no row, in a run that has room. The row is vacant until it is given a flag. */
export function addContact(owner: int, subject: int): int {
  const start = ints[runOf(owner) + RUN_START];
  const contact = findVacancy(start, ints[runOf(owner) + RUN_LENGTH], subject);
  ints[memoryAt(start - 1)] = ints[memoryAt(start - 1)] + oneIf(ints[tagAt(contact)] === 0);
  ints[tagAt(contact)] = (subject + 1) << SUBJECT_SHIFT;
  return contact;
}

/** A pair's row, which may be new; or `NO_CONTACT`, if the table is too short. */
export function openContact(owner: int, subject: int): int {
  const contact = findContact(owner, subject);
  if (contact !== NO_CONTACT) return contact;
  return reserveContacts(owner, 1) ? addContact(owner, subject) : NO_CONTACT;
}
