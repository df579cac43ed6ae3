// A viewer does not search for others in every step. It lists all who are in view or near it, and looks only at them
// until somebody may have crossed that leeway.
import { attitudeOf } from '../agents/attitudes.js';
import { agentTagsOf } from '../agents/rows.js';
import { intsOf } from '../blocks.js';
import { DETECTS, LAST_TEAM_BIT, TEAM } from '../layout/agents.js';
import { VERDICT_CLEARANCE, VERDICT_STOPPED } from '../layout/bundles.js';
import { NEW_PAIRS, PAIR_COUNT } from '../layout/heap.js';
import {
  LAST_PAIR,
  LEEWAY,
  LIST_END,
  LIST_START,
  MAX_LEEWAY,
  NEW_LIST,
  OLD_LIST,
  PAIR_NOTE,
  PAIR_SUBJECT,
  PAIR_VERDICT,
  PAIR_WORDS,
  SIGHT_REACH,
  SUBJECT_TEAM,
  TURN,
  TURN_LEEWAY,
} from '../layout/sight.js';
import { doubles, floats, type int, ints, smaller } from '../memory.js';
import { listsOf, nextPair, oldPairs, subjectOf } from './rows.js';
import { isReady, ROUNDING, readyAgent, strideOf } from './strides.js';
import type { Viewer } from './viewer.js';

/** Lists are made anew every so many steps, a power of two. Those that last longer have more on them. */
export const LIST_STEPS = 8;
const MAX_TURN_LEEWAY = 0.3;

/** Gives a viewer's new list so many words at `nextPair`, and returns that. @inline */
export function takePairs(slot: int, words: int): int {
  const start = PAIR_WORDS * ints[PAIR_COUNT];
  ints[listsOf(slot) + NEW_LIST + LIST_START] = start;
  ints[listsOf(slot) + NEW_LIST + LIST_END] = start + words;
  ints[PAIR_COUNT] = (start + words) >> 2;
  return intsOf(ints[NEW_PAIRS]) + start;
}

/** Takes a viewer's list into this step, unless it no longer holds. Nobody near it has moved more than `pace`. @inline */
export function keepList(slot: int, pace: number): boolean {
  const lists = listsOf(slot);
  if (floats[lists + NEW_LIST + LEEWAY] < 0 && !isReady(slot)) return false;
  readyAgent(slot);
  const leeway = floats[lists + OLD_LIST + LEEWAY] * (1 - ROUNDING) - pace;
  if (!(smaller(leeway, floats[lists + OLD_LIST + TURN_LEEWAY]) >= 0)) return false;
  // A query that is run again may have made it a list already.
  ints[lists + NEW_LIST + LIST_END] = 0;
  floats[lists + NEW_LIST + LEEWAY] = leeway;
  floats[lists + NEW_LIST + TURN_LEEWAY] = floats[lists + OLD_LIST + TURN_LEEWAY];
  return true;
}

/** Gives a viewer's new list the leeways to last at this pace; or none, if the most would last only a step or two. */
export function chooseLeeways(viewer: Viewer, pace: number): void {
  const lists = listsOf(viewer.slot);
  const move = strideOf(viewer.slot) + pace;
  const turn = floats[lists + TURN];
  const most = MAX_LEEWAY * doubles[viewer.settings + SIGHT_REACH] * (1 - ROUNDING);
  const isWorthIt = 2 * move < most && 2 * turn < MAX_TURN_LEEWAY;
  floats[lists + NEW_LIST + LEEWAY] = isWorthIt ? smaller(LIST_STEPS * move, most) : 0;
  floats[lists + NEW_LIST + TURN_LEEWAY] = isWorthIt ? smaller(LIST_STEPS * turn, MAX_TURN_LEEWAY) : 0;
}

/**
 * Writes a pair at `nextPair` for each of the `count` slots at `found` in `ints`, which is the last step's if there
 * was one. Returns where they end.
 */
export function makeList(viewer: int, found: int, count: int): int {
  const tags = agentTagsOf(viewer);
  const oldTable = oldPairs();
  const oldStart = ints[listsOf(viewer) + OLD_LIST + LIST_START];
  const oldEnd = ints[listsOf(viewer) + OLD_LIST + LIST_END];
  for (let old = oldStart; old < oldEnd; old += PAIR_WORDS) {
    ints[subjectOf(ints[oldTable + old + PAIR_SUBJECT]) + LAST_PAIR] = old;
  }
  let pair = nextPair();
  for (let at = found; at < found + count; at++) {
    const subject = ints[at];
    const team = ints[subjectOf(subject) + SUBJECT_TEAM];
    if (subject === viewer) continue;
    if (team >= LAST_TEAM_BIT && (attitudeOf(ints[tags + TEAM], team) & ints[tags + DETECTS]) === 0) continue;
    const place = ints[subjectOf(subject) + LAST_PAIR];
    const old = oldTable + place;
    const isOld =
      place >= oldStart && place < oldEnd && ints[old + PAIR_SUBJECT] === subject && strideOf(subject) < Infinity;
    ints[pair + PAIR_SUBJECT] = subject;
    floats[pair + PAIR_VERDICT + VERDICT_CLEARANCE] = isOld ? floats[old + PAIR_VERDICT + VERDICT_CLEARANCE] : -1;
    ints[pair + PAIR_VERDICT + VERDICT_STOPPED] = isOld ? ints[old + PAIR_VERDICT + VERDICT_STOPPED] : -1;
    ints[pair + PAIR_NOTE] = isOld ? ints[old + PAIR_NOTE] : 0;
    pair += PAIR_WORDS;
  }
  return pair;
}
