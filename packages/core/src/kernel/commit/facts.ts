// Those who lose sight of somebody in the same step, or hear the same sound, know the same thing and share one row.
// A fact is drafted first, and takes a row only if it differs from the last about its subject.
import { poseOf } from '../agents/rows.js';
import { bytesOf, doublesOf, intsOf } from '../blocks.js';
import { GLIMPSE_DOUBLES, MOTION_DOUBLES, VELOCITY } from '../layout/agents.js';
import {
  EXPIRIES,
  FACT_TAGS,
  FACTS,
  GLIMPSES,
  IS_UNDECIDED,
  LAST_FACTS,
  LEDGER,
  MOTIONS,
  STEP_TIME,
} from '../layout/heap.js';
import {
  CONTACT_FACT,
  EXPIRY,
  EXPIRY_DOUBLES,
  FACT_COUNT,
  FACT_DOUBLES,
  FACT_LIMIT,
  FACT_TIME,
  FACT_VELOCITY,
  FIRST_EXPIRY,
  FIRST_FREE_FACT,
  GLIMPSE_TIME,
  KNOWN,
  MEMORY_SPAN,
  NO_FACT,
  ONE_HOLDER,
  OTHER_SOURCE,
  SOURCE_BITS,
} from '../layout/knowledge.js';
import { bytes, copyDoubles, copyPoint, doubles, type int, ints, smaller } from '../memory.js';
import { contactAt, subjectIn } from './runs.js';

/** The index of a fact in `doubles`. @inline */
export function factAt(fact: int): int {
  return doublesOf(FACTS) + FACT_DOUBLES * fact;
}

/** @inline */
export function draftGlimpse(subject: int): void {
  const glimpse = doublesOf(GLIMPSES) + GLIMPSE_DOUBLES * subject;
  const draft = factAt(NO_FACT);
  copyPoint(glimpse, draft);
  copyPoint(glimpse + FACT_VELOCITY, draft + FACT_VELOCITY);
  doubles[draft + FACT_TIME] = doubles[doublesOf(LEDGER) + GLIMPSE_TIME];
}

/** Where somebody truly is at `STEP_TIME`, and how fast it goes. */
export function draftTruth(subject: int): void {
  const draft = factAt(NO_FACT);
  copyPoint(poseOf(subject), draft);
  copyPoint(doublesOf(MOTIONS) + MOTION_DOUBLES * subject + VELOCITY, draft + FACT_VELOCITY);
  doubles[draft + FACT_TIME] = doubles[STEP_TIME];
}

/** Bit for bit, which tells 0 from -0. @inline */
function isAsDrafted(fact: int): boolean {
  const draft = 2 * factAt(NO_FACT);
  const at = 2 * factAt(fact);
  let differences = 0;
  for (let i = 0; i < 2 * FACT_DOUBLES; i++) differences |= ints[draft + i] ^ ints[at + i];
  return differences === 0;
}

/** Returns a fact that is as drafted, for the caller to hold. */
export function holdDraft(subject: int, source: int): int {
  const ledger = intsOf(LEDGER);
  const tags = intsOf(FACT_TAGS);
  let fact = ints[intsOf(LAST_FACTS) + subject];
  const tag = ints[tags + fact];
  if (tag > 0 && (tag & SOURCE_BITS) === source && source !== OTHER_SOURCE && isAsDrafted(fact)) {
    ints[tags + fact] = tag + ONE_HOLDER;
    return fact;
  }
  fact = ints[ledger + FIRST_FREE_FACT];
  if (fact === NO_FACT) {
    fact = ints[ledger + FACT_LIMIT];
    ints[ledger + FACT_LIMIT] = fact + 1;
  } else {
    ints[ledger + FIRST_FREE_FACT] = -ints[tags + fact];
  }
  ints[ledger + FACT_COUNT] = ints[ledger + FACT_COUNT] + 1;
  ints[tags + fact] = ONE_HOLDER | source;
  ints[intsOf(LAST_FACTS) + subject] = fact;
  copyDoubles(factAt(NO_FACT), factAt(fact), FACT_DOUBLES);
  return fact;
}

/** Lets go of the fact that a word of `ints` holds, if it holds one. @inline */
export function release(holder: int): void {
  const fact = ints[holder];
  if (fact === NO_FACT) return;
  const ledger = intsOf(LEDGER);
  const tag = intsOf(FACT_TAGS) + fact;
  ints[holder] = NO_FACT;
  ints[tag] = ints[tag] - ONE_HOLDER;
  if (ints[tag] >= ONE_HOLDER) return;
  ints[tag] = -ints[ledger + FIRST_FREE_FACT];
  ints[ledger + FIRST_FREE_FACT] = fact;
  ints[ledger + FACT_COUNT] = ints[ledger + FACT_COUNT] - 1;
}

export function dropFact(contact: int): void {
  release(contactAt(contact) + CONTACT_FACT);
}

/** Makes the draft a contact's memory. */
export function setFact(contact: int, source: int): void {
  const at = contactAt(contact);
  release(at + CONTACT_FACT);
  ints[at + CONTACT_FACT] = holdDraft(subjectIn(ints[at]), source);
}

/** The memory of someone who is not seen is now as of `time`, so its owner's expiry and target may have changed. @inline */
export function review(owner: int, time: number): void {
  const row = doublesOf(EXPIRIES) + EXPIRY_DOUBLES * owner;
  const ledger = doublesOf(LEDGER);
  const expiry = time + doubles[row + MEMORY_SPAN];
  doubles[row + EXPIRY] = smaller(doubles[row + EXPIRY], expiry);
  doubles[ledger + FIRST_EXPIRY] = smaller(doubles[ledger + FIRST_EXPIRY], expiry);
  bytes[bytesOf(IS_UNDECIDED) + owner] = 1;
}

/** Makes the draft the memory of someone who is not seen. */
export function remember(owner: int, contact: int, source: int): void {
  setFact(contact, source);
  ints[contactAt(contact)] = ints[contactAt(contact)] | KNOWN;
  review(owner, doubles[factAt(NO_FACT) + FACT_TIME]);
}
