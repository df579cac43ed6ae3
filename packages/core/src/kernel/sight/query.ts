// Sight's query. It reads flat tables and writes who shows to whom. It raises no event, writes no memory and picks no
// target, and what it carries from one step to the next changes no answer.
import { findLeavesInSight, narrowLeavesInSight, viewersNear } from '../agents/neighbours.js';
import { nodeTagsOf } from '../agents/rows.js';
import { slotsOf } from '../agents/tree-refit.js';
import { byteLengthOf, bytesOf, intsOf } from '../blocks.js';
import {
  AGENT_COUNT,
  FIRST_LEAF,
  LEAF_COUNT,
  LEAF_STRIDE,
  LEAF_WANTED_BITS,
  SKIPS_LOOK,
  WANTED_BITS,
} from '../layout/agents.js';
import {
  AGENT_FLAGS,
  FOUND,
  FULL_TABLE,
  NEW_PAIRS,
  PAIR_COUNT,
  SIGHT_STEP,
  SIGHTING_COUNT,
  SIGHTINGS,
  WORKSPACE,
} from '../layout/heap.js';
import { LIST_END, LIST_START, OLD_LIST, PAIR_WORDS, SIGHTING_INTS } from '../layout/sight.js';
import { bytes, countBits, floats, type int, ints, larger, lowestBit, oneIf } from '../memory.js';
import { candidateAt, cull, gatherCandidates } from './cull.js';
import { Looking } from './looking.js';
import { prefetchAgents } from './prefetch.js';
import { listsOf, readyAgent, readyLeaf } from './strides.js';
import { Viewer } from './viewer.js';
import { chooseLeeways, keepList, LIST_STEPS, makeList, nextPair, oldPairs } from './watch-list.js';

// Each query sets all that it reads of these, and calls nothing outside the kernel, so none can see another's values.
const viewer = new Viewer();
const looking = new Looking();

/** A part of the tree with up to so many leaves searches for its neighbours once. */
const DISTRICT_LEAVES = 8;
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

/** Returns false if a table has no room. @inline */
function lookAtOldList(slot: int): boolean {
  const first = oldPairs() + ints[listsOf(slot) + OLD_LIST + LIST_START];
  const end = oldPairs() + ints[listsOf(slot) + OLD_LIST + LIST_END];
  if (!hasRoomFor((end - first) >> 2)) return false;
  if (first >= end) return true;
  viewer.set(slot);
  looking.look(viewer, first, end, false);
  return true;
}

/** The same. @inline */
function lookAtNewList(slot: int, leaf: int, candidates: int, pace: number): boolean {
  readyAgent(slot);
  viewer.set(slot);
  chooseLeeways(viewer, pace);
  const kept = cull(leaf, candidates, viewer);
  if (!hasRoomFor(kept)) return false;
  const end = makeList(slot, intsOf(WORKSPACE), kept);
  if (end > nextPair()) looking.look(viewer, nextPair(), end, true);
  return true;
}

/** Returns false if a table runs out of room. Viewers who want the same teams share their candidates. */
function lookFromLeaf(leaf: int, districtCount: int, keepsLists: boolean): boolean {
  const leaves = intsOf(FOUND) + districtCount;
  const leafCount = narrowLeavesInSight(leaf, districtCount);
  if (leafCount === 0) return true;
  let pace: number = 0;
  for (let i = 0; i < leafCount; i++) {
    readyLeaf(ints[leaves + i]);
    pace = larger(pace, floats[nodeTagsOf(ints[leaves + i]) + LEAF_STRIDE]);
  }
  const slots = slotsOf(leaf);
  const count = ints[nodeTagsOf(leaf) + AGENT_COUNT];
  if (leafCount > 1) prefetchAgents(slots, slots + count);
  // A leaf's viewers make their lists in the same step, and leaves take turns.
  const isDue = !keepsLists || ((ints[SIGHT_STEP] + ints[nodeTagsOf(leaf) + FIRST_LEAF]) & (LIST_STEPS - 1)) === 0;
  let waiting = 0;
  for (let i = 0; i < count; i++) {
    const slot = ints[slots + i];
    if (ints[slots + i + LEAF_WANTED_BITS] === 0 || (bytes[bytesOf(AGENT_FLAGS) + slot] & SKIPS_LOOK) !== 0) continue;
    if (isDue || !keepList(slot, pace)) waiting |= 1 << i;
    else if (!lookAtOldList(slot)) return false;
  }
  while (waiting !== 0) {
    const wanted = ints[slots + lowestBit(waiting) + LEAF_WANTED_BITS];
    let group = 0;
    for (let i = 0; i < count; i++) group |= oneIf(ints[slots + i + LEAF_WANTED_BITS] === wanted) << i;
    group &= waiting;
    waiting &= ~group;
    const candidates = gatherCandidates(leaf, leaves, leafCount, wanted);
    if (candidates < countBits(group)) group &= viewersNearAny(leaf, candidates);
    for (; group !== 0; group &= group - 1) {
      if (!lookAtNewList(ints[slots + lowestBit(group)], leaf, candidates, keepsLists ? pace : Infinity)) return false;
    }
  }
  return true;
}

/**
 * Appends to `SIGHTINGS` what the viewers in a range of the agent tree's nodes see. Without `castsRays`, it lists
 * everyone in range and in view. `keepsLists` must be false if attitudes have changed since the last step.
 * Returns `end`, or else the node at which `FULL_TABLE` ran out of room.
 */
export function querySight(start: int, end: int, castsRays: boolean, isDark: boolean, keepsLists: boolean): int {
  looking.start(castsRays, isDark);
  let node = start;
  let districtEnd = start;
  let districtCount = 0;
  for (; node < end; node++) {
    const tags = nodeTagsOf(node);
    const leaves = ints[tags + LEAF_COUNT];
    if (ints[tags + WANTED_BITS] === 0 || leaves > DISTRICT_LEAVES) continue;
    if (node >= districtEnd) {
      districtEnd = node + 2 * leaves - 1;
      districtCount = findLeavesInSight(node);
    }
    if (districtCount === 0) node = districtEnd - 1;
    if (leaves > 1 || districtCount === 0) continue;
    const sightings = ints[SIGHTING_COUNT];
    const pairs = ints[PAIR_COUNT];
    if (lookFromLeaf(node, districtCount, keepsLists)) continue;
    ints[SIGHTING_COUNT] = sightings;
    ints[PAIR_COUNT] = pairs;
    break;
  }
  looking.finish();
  return node;
}
