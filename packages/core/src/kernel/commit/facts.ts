// Those who lose sight of somebody in the same step know the same thing, and share one fact. Any other is drafted
// first, and has one holder.
import { poseOf } from '../agents/rows.js';
import { bytesOf, doublesOf, intsOf } from '../blocks.js';
import { GLIMPSE_DOUBLES, MOTION_DOUBLES, VELOCITY } from '../layout/agents.js';
import {
  EXPIRIES,
  FACT_TAGS,
  FACTS,
  GLIMPSE_FACTS,
  GLIMPSES,
  IS_UNDECIDED,
  LEDGER,
  MOTIONS,
  STEP_TIME,
} from '../layout/heap.js';
import {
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
  SIGHT_SOURCE,
} from '../layout/knowledge.js';
import { bytes, copyDoubles, copyPoint, doubles, type int, ints, oneIf, smaller } from '../memory.js';
import { memoryAt, subjectIn, tagAt, tuningsOf } from './runs.js';

/** The index of a fact in `doubles`. @inline */
export function factAt(fact: int): int {
  return doublesOf(FACTS) + FACT_DOUBLES * fact;
}

/** @inline */
export function writeGlimpse(subject: int, fact: int): void {
  const glimpse = doublesOf(GLIMPSES) + GLIMPSE_DOUBLES * subject;
  const at = factAt(fact);
  copyPoint(glimpse, at);
  copyPoint(glimpse + FACT_VELOCITY, at + FACT_VELOCITY);
  doubles[at + FACT_TIME] = doubles[doublesOf(LEDGER) + GLIMPSE_TIME];
}

/** Where somebody truly is at `STEP_TIME`, and how fast it goes. */
export function draftTruth(subject: int): void {
  const draft = factAt(NO_FACT);
  copyPoint(poseOf(subject), draft);
  copyPoint(doublesOf(MOTIONS) + MOTION_DOUBLES * subject + VELOCITY, draft + FACT_VELOCITY);
  doubles[draft + FACT_TIME] = doubles[STEP_TIME];
}

/** The row that was last freed, or else a new one. @inline */
function takeFact(source: int): int {
  const ledger = intsOf(LEDGER);
  const tags = intsOf(FACT_TAGS);
  let fact = ints[ledger + FIRST_FREE_FACT];
  if (fact === NO_FACT) {
    fact = ints[ledger + FACT_LIMIT];
    ints[ledger + FACT_LIMIT] = fact + 1;
  } else {
    ints[ledger + FIRST_FREE_FACT] = -ints[tags + fact];
  }
  ints[ledger + FACT_COUNT] = ints[ledger + FACT_COUNT] + 1;
  ints[tags + fact] = ONE_HOLDER | source;
  return fact;
}

/** Returns a fact that is as drafted, for the caller to hold. */
export function holdDraft(source: int): int {
  const fact = takeFact(source);
  copyDoubles(factAt(NO_FACT), factAt(fact), FACT_DOUBLES);
  return fact;
}

/** The same, for somebody's glimpse. @inline */
export function holdGlimpse(subject: int): int {
  let fact = ints[intsOf(GLIMPSE_FACTS) + subject];
  if (fact !== NO_FACT) {
    ints[intsOf(FACT_TAGS) + fact] = ints[intsOf(FACT_TAGS) + fact] + ONE_HOLDER;
    return fact;
  }
  fact = takeFact(SIGHT_SOURCE);
  ints[intsOf(GLIMPSE_FACTS) + subject] = fact;
  writeGlimpse(subject, fact);
  return fact;
}

/** Lets go of the fact about a subject that a word of `ints` holds, if it holds one. @inline */
export function release(holder: int, subject: int): void {
  const fact = ints[holder];
  if (fact === NO_FACT) return;
  const ledger = intsOf(LEDGER);
  const tag = intsOf(FACT_TAGS) + fact;
  const glimpsed = intsOf(GLIMPSE_FACTS) + subject;
  ints[holder] = NO_FACT;
  ints[tag] = ints[tag] - ONE_HOLDER;
  if (ints[tag] >= ONE_HOLDER) return;
  ints[tag] = -ints[ledger + FIRST_FREE_FACT];
  ints[ledger + FIRST_FREE_FACT] = fact;
  ints[ledger + FACT_COUNT] = ints[ledger + FACT_COUNT] - 1;
  ints[glimpsed] = ints[glimpsed] * oneIf(ints[glimpsed] !== fact);
}

export function dropFact(contact: int): void {
  release(memoryAt(contact), subjectIn(ints[tagAt(contact)]));
}

/** Makes the draft a contact's memory. */
export function setFact(contact: int, source: int): void {
  dropFact(contact);
  ints[memoryAt(contact)] = holdDraft(source);
}

/** The memory of someone who is not seen is now as of `time`, so its owner's expiry and target may have changed. @inline */
export function review(owner: int, time: number): void {
  const own = doublesOf(EXPIRIES) + owner;
  const ledger = doublesOf(LEDGER);
  const expiry = time + doubles[tuningsOf(owner) + MEMORY_SPAN];
  doubles[own] = smaller(doubles[own], expiry);
  doubles[ledger + FIRST_EXPIRY] = smaller(doubles[ledger + FIRST_EXPIRY], expiry);
  bytes[bytesOf(IS_UNDECIDED) + owner] = 1;
}

/** Makes the draft the memory of someone who is not seen. */
export function remember(owner: int, contact: int, source: int): void {
  setFact(contact, source);
  ints[tagAt(contact)] = ints[tagAt(contact)] | KNOWN;
  review(owner, doubles[factAt(NO_FACT) + FACT_TIME]);
}
