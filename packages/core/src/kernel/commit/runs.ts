// Each agent's contacts are a small hash table of their own, so that all it knows lies in a few cache lines. A row stays
// where it is, even when vacant, until its run is rebuilt at the end of the table or the runs are packed.
import { byteLengthOf, doublesOf, intsOf } from '../blocks.js';
import { AGENT_SLOTS, CONTACTS, FIRST_OWNERS, LEDGER, METER_CLUES, METER_LEVELS, NONE, RUNS } from '../layout/heap.js';
import {
  CONTACT_FACT,
  CONTACT_FLAGS,
  CONTACT_INTS,
  CONTACT_LIMIT,
  NEXT_OWNER,
  NO_CONTACT,
  PREVIOUS_OWNER,
  RUN_INTS,
  RUN_LENGTH,
  RUN_START,
  RUN_USED,
  SUBJECT_SHIFT,
  WANTED_ROWS,
  WASTED_CONTACTS,
} from '../layout/knowledge.js';
import { copyDoubles, doubles, type int, ints, oneIf, toInt } from '../memory.js';

/** A run of up to so many rows may fill up, since searching all of it is quick. */
const SHORT_RUN = 32;
/** The tag of a row whose subject has left the world. It is in no list, and a search goes on past it. */
const DEPARTED = ~CONTACT_FLAGS;

/** The index of an agent's row of `RUNS` in `ints`. @inline */
export function runOf(owner: int): int {
  return intsOf(RUNS) + RUN_INTS * owner;
}

/** The index of a contact in `ints`, which is that of its tag. @inline */
export function contactAt(contact: int): int {
  return intsOf(CONTACTS) + CONTACT_INTS * contact;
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

/** The row may be vacant. */
export function findContact(owner: int, subject: int): int {
  const start = ints[runOf(owner) + RUN_START];
  const length = ints[runOf(owner) + RUN_LENGTH];
  for (let left = length, place = homeOf(subject, length); left > 0; left--) {
    const tag = ints[contactAt(start + place)];
    if (subjectIn(tag) === subject) return start + place;
    if (tag === 0) break;
    place = (place + 1) * oneIf(place + 1 < length);
  }
  return NO_CONTACT;
}

/** The run must have one. @inline */
function findVacancy(start: int, length: int, subject: int): int {
  let place = homeOf(subject, length);
  while ((ints[contactAt(start + place)] & CONTACT_FLAGS) !== 0) place = (place + 1) * oneIf(place + 1 < length);
  return start + place;
}

/** Makes two owners neighbours in the list about a subject. Either may be `NONE`. */
function link(subject: int, previous: int, next: int): void {
  if (previous === NONE) ints[intsOf(FIRST_OWNERS) + subject] = next;
  else ints[contactAt(findContact(previous, subject)) + NEXT_OWNER] = next;
  if (next !== NONE) ints[contactAt(findContact(next, subject)) + PREVIOUS_OWNER] = previous;
}

function unlink(at: int): void {
  const tag = ints[at];
  if (tag !== 0 && tag !== DEPARTED) link(subjectIn(tag), ints[at + PREVIOUS_OWNER], ints[at + NEXT_OWNER]);
}

/** @inline */
function copyContact(from: int, to: int, withMeter: boolean): void {
  copyDoubles(contactAt(from) >> 1, contactAt(to) >> 1, CONTACT_INTS >> 1);
  if (!withMeter) return;
  doubles[doublesOf(METER_LEVELS) + to] = doubles[doublesOf(METER_LEVELS) + from];
  ints[intsOf(METER_CLUES) + to] = ints[intsOf(METER_CLUES) + from];
}

function countContacts(run: int): int {
  const first = contactAt(ints[run + RUN_START]);
  const end = first + CONTACT_INTS * ints[run + RUN_LENGTH];
  let count = 0;
  for (let at = first; at < end; at += CONTACT_INTS) count += oneIf((ints[at] & CONTACT_FLAGS) !== 0);
  return count;
}

/** Moves an agent's contacts to a new run with room for `count`. Returns false if the table is too short for that. */
function rebuild(run: int, count: int): boolean {
  const ledger = intsOf(LEDGER);
  const snug = count + ((count + 7) >> 3);
  const length = snug <= SHORT_RUN ? snug : 2 * count - (count >> 2);
  const start = ints[ledger + CONTACT_LIMIT];
  if (start + length > byteLengthOf(CONTACTS) >> 4) {
    ints[ledger + WANTED_ROWS] = length;
    return false;
  }
  for (let at = contactAt(start), end = contactAt(start + length); at < end; at++) ints[at] = 0;
  const withMeters = hasMeters();
  let used = 0;
  for (let old = ints[run + RUN_START], end = old + ints[run + RUN_LENGTH]; old < end; old++) {
    const tag = ints[contactAt(old)];
    if ((tag & CONTACT_FLAGS) === 0) unlink(contactAt(old));
    else copyContact(old, findVacancy(start, length, subjectIn(tag)), withMeters);
    used += oneIf((tag & CONTACT_FLAGS) !== 0);
  }
  ints[ledger + CONTACT_LIMIT] = start + length;
  ints[ledger + WASTED_CONTACTS] = ints[ledger + WASTED_CONTACTS] + ints[run + RUN_LENGTH];
  ints[run + RUN_START] = start;
  ints[run + RUN_LENGTH] = length;
  ints[run + RUN_USED] = used;
  return true;
}

/** Makes room in an agent's run for so many more contacts. Returns false if the table is too short for that. */
export function reserveContacts(owner: int, more: int): boolean {
  const run = runOf(owner);
  const length = ints[run + RUN_LENGTH];
  const isShort = length <= SHORT_RUN;
  if (ints[run + RUN_USED] + more <= (isShort ? length : length - (length >> 2))) return true;
  const count = countContacts(run) + more;
  return (isShort && count <= length) || rebuild(run, count);
}

/** Shortens a run that is mostly vacant. Returns false if the table is too short for that. */
export function trimRun(owner: int): boolean {
  const run = runOf(owner);
  const count = countContacts(run);
  return ints[run + RUN_LENGTH] <= 4 + 2 * count || rebuild(run, count);
}

/** For a pair that has no row, in a run that has room. The row is vacant until it is given a flag. */
export function addContact(owner: int, subject: int): int {
  const run = runOf(owner);
  const contact = findVacancy(ints[run + RUN_START], ints[run + RUN_LENGTH], subject);
  const at = contactAt(contact);
  const next = ints[intsOf(FIRST_OWNERS) + subject];
  ints[run + RUN_USED] = ints[run + RUN_USED] + oneIf(ints[at] === 0);
  unlink(at);
  ints[at] = (subject + 1) << SUBJECT_SHIFT;
  ints[at + NEXT_OWNER] = next;
  ints[at + PREVIOUS_OWNER] = NONE;
  ints[intsOf(FIRST_OWNERS) + subject] = owner;
  if (next !== NONE) ints[contactAt(findContact(next, subject)) + PREVIOUS_OWNER] = owner;
  return contact;
}

/** A pair's row, which may be new; or `NO_CONTACT`, if the table is too short. */
export function openContact(owner: int, subject: int): int {
  const contact = findContact(owner, subject);
  if (contact !== NO_CONTACT) return contact;
  return reserveContacts(owner, 1) ? addContact(owner, subject) : NO_CONTACT;
}

/** For an agent who leaves the world. Its rows, and those about it, must hold no facts. */
export function leaveRuns(slot: int): void {
  const run = runOf(slot);
  const start = ints[run + RUN_START];
  const length = ints[run + RUN_LENGTH];
  for (let contact = start; contact < start + length; contact++) unlink(contactAt(contact));
  ints[intsOf(LEDGER) + WASTED_CONTACTS] = ints[intsOf(LEDGER) + WASTED_CONTACTS] + length;
  ints[run + RUN_LENGTH] = 0;
  for (let owner = ints[intsOf(FIRST_OWNERS) + slot]; owner !== NONE; ) {
    const at = contactAt(findContact(owner, slot));
    ints[at] = DEPARTED;
    owner = ints[at + NEXT_OWNER];
  }
}

/** Slides the runs together. Meanwhile the first fact of each changes places with its owner, who is written inverted. */
export function packRuns(): void {
  const ledger = intsOf(LEDGER);
  for (let owner = 0; owner < ints[AGENT_SLOTS]; owner++) {
    const run = runOf(owner);
    const at = contactAt(ints[run + RUN_START]);
    ints[run + RUN_START] = NO_CONTACT;
    if (ints[run + RUN_LENGTH] === 0) continue;
    ints[run + RUN_START] = ints[at + CONTACT_FACT];
    ints[at + CONTACT_FACT] = ~owner;
  }
  const withMeters = hasMeters();
  let to = NO_CONTACT + 1;
  for (let from = to, limit = ints[ledger + CONTACT_LIMIT]; from < limit; ) {
    const owner = ~ints[contactAt(from) + CONTACT_FACT];
    if (owner < 0) {
      from++;
      continue;
    }
    const run = runOf(owner);
    ints[contactAt(from) + CONTACT_FACT] = ints[run + RUN_START];
    ints[run + RUN_START] = to;
    for (let left = ints[run + RUN_LENGTH]; left > 0; left--) copyContact(from++, to++, withMeters);
  }
  ints[ledger + CONTACT_LIMIT] = to;
  ints[ledger + WASTED_CONTACTS] = 0;
}
