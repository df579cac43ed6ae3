// What can happen to one contact. Each of these needs room for one change, and leaves its events in `NEWS`.

import { INSTANT } from '../../math/instant.js';
import { attitudeOf } from '../agents/attitudes.js';
import { agentTagsOf } from '../agents/rows.js';
import { bytesOf, doublesOf, intsOf } from '../blocks.js';
import { DETECTS, SIGHT_BLOCK, TEAM } from '../layout/agents.js';
import {
  AWAITS_GRACE_END,
  FACT_TAGS,
  LEDGER,
  METER_CLUES,
  METER_LEVELS,
  NEWS,
  STEP_TIME,
  TARGETS,
  WATCHERS,
} from '../layout/heap.js';
import {
  CALMED,
  FACT_TIME,
  GLIMPSE_TIME,
  HAS_METER,
  HELD,
  KNOWN,
  LIVE,
  LOST,
  LOST_AT,
  NEARLY,
  NEVER_STEADY,
  NEWS_COUNT,
  NEWS_INTS,
  NO_FACT,
  OTHER_SOURCE,
  RUN_WATCHED,
  SEEN,
  SHOWED,
  SHOWS,
  SIGHT_SOURCE,
  SOURCE_BITS,
  SPOTTED,
  SUPERSEDED,
  SUSPECTED,
  SUSPICIOUS,
  SUSPICIOUS_AT,
  TARGET_DOUBLES,
  TARGET_SLOT,
  WATCHES,
} from '../layout/knowledge.js';
import { LOSE_TIME } from '../layout/sight.js';
import { bytes, doubles, type int, ints } from '../memory.js';
import { draftTruth, factAt, holdDraft, holdGlimpse, release, review, setFact, writeGlimpse } from './facts.js';
import { memoryAt, runOf, subjectIn, tagAt, tuningsOf } from './runs.js';

/** @inline */
function tell(kind: int, viewer: int, subject: int): void {
  const ledger = intsOf(LEDGER);
  const at = intsOf(NEWS) + NEWS_INTS * ints[ledger + NEWS_COUNT];
  ints[ledger + NEWS_COUNT] = ints[ledger + NEWS_COUNT] + 1;
  ints[at] = kind;
  ints[at + 1] = viewer;
  ints[at + 2] = subject;
}

/** The index in `ints` of the word that holds a meter's clue. @inline */
function clueAt(contact: int): int {
  return intsOf(METER_CLUES) + contact;
}

/** The time until which a `HELD` meter does not drain. @inline */
function heldUntil(contact: int): number {
  return doubles[factAt(ints[clueAt(contact)]) + FACT_TIME];
}

/** Gives a contact an empty meter if it has none. */
export function openMeter(viewer: int, contact: int): void {
  const at = tagAt(contact);
  if ((ints[at] & HAS_METER) !== 0) return;
  ints[at] = ints[at] | HAS_METER;
  doubles[doublesOf(METER_LEVELS) + contact] = 0;
  ints[clueAt(contact)] = NO_FACT;
  ints[runOf(viewer) + RUN_WATCHED] = ints[runOf(viewer) + RUN_WATCHED] + 1;
  bytes[bytesOf(WATCHERS) + viewer] = bytes[bytesOf(WATCHERS) + viewer] | WATCHES;
}

/** Follows a rise in a meter's level: caps it, tells of any new suspicion, and says whether it is full. @inline */
export function checkMeter(viewer: int, contact: int): boolean {
  const at = tagAt(contact);
  const level = doublesOf(METER_LEVELS) + contact;
  if (doubles[level] > 1 - NEARLY) doubles[level] = 1;
  if ((ints[at] & SUSPICIOUS) === 0 && doubles[level] >= doubles[tuningsOf(viewer) + SUSPICIOUS_AT]) {
    ints[at] = ints[at] | SUSPICIOUS;
    tell(SUSPECTED, viewer, subjectIn(ints[at]));
  }
  return doubles[level] === 1;
}

export function dropMeter(viewer: int, contact: int): void {
  const at = tagAt(contact);
  const tag = ints[at];
  if ((tag & HAS_METER) === 0) return;
  if ((tag & SUSPICIOUS) !== 0) tell(CALMED, viewer, subjectIn(tag));
  release(clueAt(contact), subjectIn(tag));
  ints[at] = tag & ~(HAS_METER | SUSPICIOUS | HELD | ((tag & SEEN) === 0 ? SHOWED : 0));
}

/** Makes the draft a meter's clue. */
export function setClue(contact: int): void {
  const at = tagAt(contact);
  ints[at] = ints[at] & ~SHOWED;
  release(clueAt(contact), subjectIn(ints[at]));
  ints[clueAt(contact)] = holdDraft(SIGHT_SOURCE);
}

/** Takes sight's mark off a contact that showed in the last step, and leaves its meter with that glimpse. @inline */
function keepClue(contact: int): void {
  const tag = ints[tagAt(contact)];
  ints[tagAt(contact)] = tag & ~SHOWED;
  if ((tag & (SHOWED | HAS_METER)) !== (SHOWED | HAS_METER)) return;
  if ((tag & HELD) === 0) {
    ints[clueAt(contact)] = holdGlimpse(subjectIn(tag));
    return;
  }
  writeGlimpse(subjectIn(tag), NO_FACT);
  doubles[factAt(NO_FACT) + FACT_TIME] = heldUntil(contact);
  setClue(contact);
}

/** Leaves a live contact's memory with the last glimpse. Returns the time of its memory. @inline */
function freeze(contact: int): number {
  const tag = ints[tagAt(contact)];
  if ((tag & LIVE) === 0) return doubles[factAt(ints[memoryAt(contact)]) + FACT_TIME];
  ints[memoryAt(contact)] = holdGlimpse(subjectIn(tag));
  ints[tagAt(contact)] = tag & ~LIVE;
  return doubles[doublesOf(LEDGER) + GLIMPSE_TIME];
}

/** @inline */
export function loseSight(viewer: int, contact: int): void {
  const at = tagAt(contact);
  const subject = subjectIn(ints[at]);
  const target = doublesOf(TARGETS) + TARGET_DOUBLES * viewer;
  review(viewer, freeze(contact));
  keepClue(contact);
  ints[at] = ints[at] & ~SEEN;
  tell(LOST, viewer, subject);
  if (doubles[target + TARGET_SLOT] !== subject) return;
  doubles[target + LOST_AT] = doubles[STEP_TIME];
  bytes[bytesOf(AWAITS_GRACE_END) + viewer] = 1;
}

/** A contact's subject shows, and would fill a meter by `gain`. @inline */
export function show(viewer: int, contact: int, steadyFlags: int, gain: number): void {
  const at = tagAt(contact);
  const tag = ints[at];
  ints[at] = tag | SHOWS;
  if (((tag | steadyFlags) & HAS_METER) !== 0) {
    const level = doublesOf(METER_LEVELS) + contact;
    if ((tag & HAS_METER) === 0) openMeter(viewer, contact);
    else if ((tag & (SHOWED | HELD)) === 0) release(clueAt(contact), subjectIn(tag));
    doubles[level] += (tag & SEEN) === 0 && (steadyFlags & HAS_METER) !== 0 ? gain : 1;
    if (!checkMeter(viewer, contact)) return;
  }
  if ((tag & SEEN) === 0) {
    const fact = ints[memoryAt(contact)];
    if ((ints[intsOf(FACT_TAGS) + fact] & SOURCE_BITS) === OTHER_SOURCE) tell(SUPERSEDED, viewer, fact);
    tell(SPOTTED, viewer, subjectIn(tag));
  }
  if ((steadyFlags & NEVER_STEADY) === 0) {
    release(memoryAt(contact), subjectIn(tag));
    ints[at] = ints[at] | SEEN | KNOWN | LIVE;
  } else {
    draftTruth(subjectIn(tag));
    setFact(contact, SIGHT_SOURCE);
    ints[at] = (ints[at] | SEEN | KNOWN) & ~LIVE;
  }
}

/** Whether a subject that is hidden still counts as seen. Those whom the viewer has stopped caring about do not. @inline */
function lingers(viewer: int, contact: int): boolean {
  const tags = agentTagsOf(viewer);
  if (ints[tags + DETECTS] === 0) return false;
  const loseTime = doubles[doublesOf(ints[tags + SIGHT_BLOCK]) + LOSE_TIME];
  if (loseTime === 0) return false;
  const at = tagAt(contact);
  const team = ints[agentTagsOf(subjectIn(ints[at])) + TEAM];
  if ((attitudeOf(ints[tags + TEAM], team) & ints[tags + DETECTS]) === 0) return false;
  return doubles[STEP_TIME] - freeze(contact) < loseTime - INSTANT;
}

/**
 * A contact's subject does not show. If the viewer `looks`, its meter has had `seconds` in which to fall by `drain`.
 * Returns whether the subject lingers. @inline
 */
export function hide(viewer: int, contact: int, looks: boolean, seconds: number, drain: number): boolean {
  const tag = ints[tagAt(contact)];
  keepClue(contact);
  if (!looks) return false;
  if ((tag & SEEN) !== 0) {
    if (lingers(viewer, contact)) return true;
    loseSight(viewer, contact);
  }
  if ((tag & HAS_METER) === 0) return false;
  if ((tag & HELD) !== 0 && doubles[STEP_TIME] - seconds <= heldUntil(contact) + INSTANT) return false;
  const level = doublesOf(METER_LEVELS) + contact;
  doubles[level] -= drain;
  if (doubles[level] < NEARLY) dropMeter(viewer, contact);
  return false;
}
