// Sight's query. It reads flat tables and writes who shows to whom. It raises no event, writes no memory and picks no
// target, and what it carries from one step to the next changes no answer.

import { nextFlagged } from '../agents/flags.js';
import { viewersNear } from '../agents/neighbours.js';
import { nodeBoxOf, nodeTagsOf } from '../agents/rows.js';
import { slotsOf } from '../agents/tree-refit.js';
import { byteLengthOf, bytesOf, intsOf } from '../blocks.js';
import {
  AGENT_COUNT,
  KEEPS_LIST,
  LEAF_COUNT,
  LEAF_LEEWAY,
  LEAF_STRIDE,
  LEAF_WANTED_BITS,
  LEAF_WATCHERS,
  MAX_SIGHT,
  SKIPS_LOOK,
  WANTED_BITS,
} from '../layout/agents.js';
import {
  AGENT_FLAGS,
  AGENT_SLOTS,
  AGENT_TREE_SIZE,
  FULL_TABLE,
  IS_EVERYONE_READY,
  NEW_PAIRS,
  NONE,
  PAIR_COUNT,
  SIGHTING_COUNT,
  SIGHTINGS,
  WORKSPACE,
  WORLD_PACE,
} from '../layout/heap.js';
import {
  LIST_END,
  LIST_START,
  MAX_LEEWAY,
  OLD_LIST,
  PAIR_SUBJECT,
  PAIR_WORDS,
  SIGHTING_INTS,
} from '../layout/sight.js';
import {
  bytes,
  countBits,
  doubles,
  floats,
  type int,
  ints,
  larger,
  lowestBit,
  oneIf,
  smaller,
  toInt,
} from '../memory.js';
import { candidateAt, cull, gatherCandidates } from './cull.js';
import { District } from './district.js';
import { Looking } from './looking.js';
import { prefetchAgents, prefetchLists, prefetchOldLists } from './prefetch.js';
import { listsOf, nextPair, oldPairs } from './rows.js';
import { ROUNDING, readyAgent, readyLeaf, readySubject } from './strides.js';
import { Viewer } from './viewer.js';
import { chooseLeeways, keepList, LIST_STEPS, makeList } from './watch-list.js';

// Each query sets all that it reads of these, and calls nothing outside the kernel, so none can see another's values.
const viewer = new Viewer();
const looking = new Looking();
const district = new District();

/** The world's pace stands in for that of a leaf's neighbours only if leeways would last so many steps at it. */
const FEWEST_STEPS = 4;
const FETCHED_SLOTS = 32;
/** In place of a mask of viewers: a table ran out of room. */
const NO_ROOM = -1;
/** Pairs are carried four at a time. */
const OVERRUN = 3;

/** For so many more sightings and pairs. If not, `FULL_TABLE` says which. @inline */
function hasRoomFor(rows: int): boolean {
  const fitsSightings = SIGHTING_INTS * (ints[SIGHTING_COUNT] + rows) <= byteLengthOf(SIGHTINGS) >> 2;
  if (fitsSightings && PAIR_WORDS * (ints[PAIR_COUNT] + rows + OVERRUN) <= byteLengthOf(ints[NEW_PAIRS]) >> 2)
    return true;
  ints[FULL_TABLE] = fitsSightings ? ints[NEW_PAIRS] : SIGHTINGS;
  return false;
}

/** The search from the smaller side: with few candidates, it is cheaper to ask who is near each of them. @inline */
function viewersNearAny(leaf: int, candidates: int): int {
  let mask = 0;
  for (let i = 0; i < candidates; i++) mask |= viewersNear(leaf, candidateAt(i));
  return mask;
}

/** @inline */
function skipsLook(slot: int): boolean {
  return (bytes[bytesOf(AGENT_FLAGS) + slot] & SKIPS_LOOK) !== 0;
}

/** Returns false if a table has no room. With `isWorldPace`, nobody near has gone or changed. @inline */
function lookAtOldList(slot: int, isWorldPace: boolean): boolean {
  const first = oldPairs() + ints[listsOf(slot) + OLD_LIST + LIST_START];
  const end = oldPairs() + ints[listsOf(slot) + OLD_LIST + LIST_END];
  if (first >= end) return true;
  if (!hasRoomFor((end - first) >> 2)) return false;
  if (isWorldPace && ints[IS_EVERYONE_READY] === 0) {
    for (let pair = first; pair < end; pair += PAIR_WORDS) readySubject(ints[pair + PAIR_SUBJECT]);
  }
  viewer.setReady(slot);
  looking.look(viewer, first, end, isWorldPace);
  return true;
}

/** Has a mask of a leaf's viewers look down their old lists, and returns those whose lists no longer hold. */
function lookAtOldLists(leaf: int, viewers: int, pace: number, isWorldPace: boolean): int {
  let waiting = 0;
  for (; viewers !== 0; viewers &= viewers - 1) {
    const slot = ints[slotsOf(leaf) + lowestBit(viewers)];
    if (skipsLook(slot)) continue;
    if (!keepList(slot, pace)) waiting |= viewers & -viewers;
    else if (!lookAtOldList(slot, isWorldPace)) return NO_ROOM;
  }
  return waiting;
}

/** Of a mask of a leaf's viewers, those who are due to look and have kept no list. @inline */
function viewersWithoutLists(leaf: int, viewers: int): int {
  const slots = slotsOf(leaf);
  let mask = 0;
  for (let i = 0, count = ints[nodeTagsOf(leaf) + AGENT_COUNT]; i < count; i++) {
    mask |= oneIf((bytes[bytesOf(AGENT_FLAGS) + ints[slots + i]] & (KEEPS_LIST | SKIPS_LOOK)) === 0) << i;
  }
  return viewers & mask;
}

/** @inline */
function takeOver(leaf: int, viewers: int): void {
  for (; viewers !== 0; viewers &= viewers - 1) {
    const flags = bytesOf(AGENT_FLAGS) + ints[slotsOf(leaf) + lowestBit(viewers)];
    bytes[flags] = bytes[flags] & ~KEEPS_LIST;
  }
}

/** Returns false if a table has no room. @inline */
function lookAtNewList(slot: int, leaf: int, candidates: int, pace: number): boolean {
  readyAgent(slot);
  viewer.setReady(slot);
  chooseLeeways(viewer, pace);
  const kept = cull(leaf, candidates, viewer);
  if (!hasRoomFor(kept)) return false;
  const end = makeList(slot, intsOf(WORKSPACE), kept);
  if (end > nextPair()) looking.look(viewer, nextPair(), end, true);
  return true;
}

/**
 * Searches for a mask of a leaf's viewers, and returns those who have nobody near. Their lists are kept if `keepsLists`,
 * and new ones allow for no less than `leastPace`. Viewers who want the same teams share their candidates.
 */
function searchFor(leaf: int, viewers: int, keepsLists: boolean, leastPace: number): int {
  if (ints[IS_EVERYONE_READY] !== 0) takeOver(leaf, viewers);
  const leafCount = district.search(leaf);
  if (leafCount === 0) return viewers;
  const leaves = district.found();
  let pace: number = 0;
  for (let i = 0; i < leafCount; i++) {
    readyLeaf(ints[leaves + i]);
    pace = larger(pace, floats[nodeTagsOf(ints[leaves + i]) + LEAF_STRIDE]);
  }
  const slots = slotsOf(leaf);
  const count = ints[nodeTagsOf(leaf) + AGENT_COUNT];
  if (leafCount > 1) prefetchAgents(slots, slots + count);
  if (ints[IS_EVERYONE_READY] !== 0) prefetchOldLists(slots, slots + count);
  let waiting = keepsLists ? lookAtOldLists(leaf, viewers, pace, false) : viewers;
  if (waiting === NO_ROOM) return NO_ROOM;
  let alone = 0;
  while (waiting !== 0) {
    const wanted = ints[slots + lowestBit(waiting) + LEAF_WANTED_BITS];
    let group = 0;
    for (let i = 0; i < count; i++) group |= oneIf(ints[slots + i + LEAF_WANTED_BITS] === wanted) << i;
    group &= waiting;
    waiting &= ~group;
    const candidates = wanted === 0 ? 0 : gatherCandidates(leaf, leaves, leafCount, wanted);
    if (candidates < countBits(group)) alone |= group & ~viewersNearAny(leaf, candidates);
    for (group &= ~alone; group !== 0; group &= group - 1) {
      const slot = ints[slots + lowestBit(group)];
      if (!(skipsLook(slot) || lookAtNewList(slot, leaf, candidates, larger(pace, leastPace)))) return NO_ROOM;
    }
  }
  return alone;
}

/** Returns false if a table runs out of room. @inline */
function lookFromLeaf(leaf: int, keepsLists: boolean): boolean {
  const tags = nodeTagsOf(leaf);
  const pace = doubles[WORLD_PACE];
  const fullLeeway = MAX_LEEWAY * doubles[nodeBoxOf(leaf) + MAX_SIGHT] * (1 - ROUNDING);
  const isCalm = 2 * FEWEST_STEPS * pace <= fullLeeway;
  let leeway = floats[tags + LEAF_LEEWAY] * (1 - ROUNDING) - 2 * pace;
  let watchers = ints[tags + LEAF_WATCHERS];
  let waiting = 0;
  district.enter(leaf);
  if (!(isCalm && leeway >= 0) || (district.isDue && (watchers !== 0 || leeway < 2 * LIST_STEPS * pace))) {
    watchers = waiting = (1 << ints[tags + AGENT_COUNT]) - 1;
    leeway = fullLeeway;
  } else if (ints[IS_EVERYONE_READY] !== 0) {
    waiting = viewersWithoutLists(leaf, watchers);
  } else if (watchers !== 0) {
    waiting = lookAtOldLists(leaf, watchers, pace, true);
    if (waiting === NO_ROOM) return false;
  }
  const alone = waiting === 0 ? 0 : searchFor(leaf, waiting, keepsLists && !district.isDue, isCalm ? pace : 0);
  if (alone === NO_ROOM) return false;
  ints[tags + LEAF_WATCHERS] = watchers & ~alone;
  floats[tags + LEAF_LEEWAY] = leeway;
  return true;
}

/** Returns the node at which a table ran out of room, or else the number of nodes. @inline */
function lookFromLeaves(node: int, keepsLists: boolean): int {
  district.leave();
  for (; node < ints[AGENT_TREE_SIZE]; node++) {
    if (ints[nodeTagsOf(node) + WANTED_BITS] === 0 || ints[nodeTagsOf(node) + LEAF_COUNT] > 1) continue;
    const sightings = ints[SIGHTING_COUNT];
    const pairs = ints[PAIR_COUNT];
    if (lookFromLeaf(node, keepsLists)) continue;
    ints[SIGHTING_COUNT] = sightings;
    ints[PAIR_COUNT] = pairs;
    break;
  }
  return node;
}

/** Those who need no search look in the order of memory. Returns the slot at which room ran out, or else `NONE`. */
function lookFromSlots(first: int): int {
  if (ints[IS_EVERYONE_READY] === 0) return NONE;
  const flags = bytesOf(AGENT_FLAGS);
  let fetched = first;
  let slot = nextFlagged(flags, KEEPS_LIST, first);
  for (; slot !== NONE; slot = nextFlagged(flags, KEEPS_LIST, slot + 1)) {
    if (slot >= fetched) {
      fetched = toInt(smaller(slot + FETCHED_SLOTS, ints[AGENT_SLOTS]));
      prefetchLists(slot, fetched);
    }
    if (!lookAtOldList(slot, true)) break;
  }
  return slot;
}

/**
 * Appends to `SIGHTINGS` what viewers see. Without `castsRays`, it lists everyone in range and in view. `keepsLists`
 * must be false if attitudes have changed since the last step. `start` counts the agent tree's nodes, and then slots.
 * Returns `NONE`, or else where to start again once `FULL_TABLE` has room.
 */
export function querySight(start: int, castsRays: boolean, isDark: boolean, keepsLists: boolean): int {
  looking.start(castsRays, isDark);
  const nodes = ints[AGENT_TREE_SIZE];
  let next = lookFromLeaves(start, keepsLists);
  if (next >= nodes) {
    const slot = lookFromSlots(next - nodes);
    next = slot === NONE ? NONE : nodes + slot;
  }
  looking.finish();
  return next;
}
