// Work on `ROWS_AT_ONCE` contacts in a row. An answer has a bit for each.
import { doublesOf, intsOf } from '../blocks.js';
import { CONTACT_TAGS, METER_LEVELS } from '../layout/heap.js';
import { HAS_METER, HELD, NEARLY, ROWS_AT_ONCE, SEEN, SHOWED, SHOWS, SUBJECT_SHIFT } from '../layout/knowledge.js';
import { doubles, type int, ints, oneIf } from '../memory.js';

/** Those from `first` on that are about a subject. They may be vacant, or in other runs. */
export function rowsAbout(first: int, subject: int): int {
  const tags = intsOf(CONTACT_TAGS) + first;
  let rows = 0;
  for (let i = 0; i < ROWS_AT_ONCE; i++) rows |= oneIf(ints[tags + i] >>> SUBJECT_SHIFT === subject + 1) << i;
  return rows;
}

/**
 * Makes this step's marks the last's, up to `end`. Returns those that are seen or have a meter, and above them
 * those of these that do not show.
 */
export function ageMarks(first: int, end: int): int {
  const tags = intsOf(CONTACT_TAGS) + first;
  let rows = 0;
  for (let i = 0; i < ROWS_AT_ONCE && first + i < end; i++) {
    const tag = ints[tags + i];
    ints[tags + i] = (tag & ~SHOWS) | ((tag & SHOWS) << 1);
    if ((tag & (SEEN | HAS_METER)) !== 0) rows |= (1 | (oneIf((tag & SHOWS) === 0) << ROWS_AT_ONCE)) << i;
  }
  return rows;
}

/** Must come before `ageMarks`. Drains the meters to which nothing else happens, and returns them. */
export function drainMeters(first: int, end: int, drain: number): int {
  const tags = intsOf(CONTACT_TAGS) + first;
  const levels = doublesOf(METER_LEVELS) + first;
  let rows = 0;
  for (let i = 0; i < ROWS_AT_ONCE && first + i < end; i++) {
    const level = doubles[levels + i] - drain;
    if ((ints[tags + i] & (SHOWS | SHOWED | SEEN | HELD | HAS_METER)) !== HAS_METER || !(level >= NEARLY)) continue;
    doubles[levels + i] = level;
    rows |= 1 << i;
  }
  return rows;
}
