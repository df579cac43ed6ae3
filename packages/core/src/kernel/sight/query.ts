// Sight's query. It reads flat tables and writes who shows to whom. It raises no event, writes no memory and picks no
// target, and what it carries from one step to the next changes no answer.
import { findLeavesInSight, narrowLeavesInSight, viewersNear } from '../agents/neighbours.js';
import { nodeTagsOf } from '../agents/rows.js';
import { slotsOf } from '../agents/tree-refit.js';
import { byteLengthOf, bytesOf, intsOf } from '../blocks.js';
import { AGENT_COUNT, LEAF_COUNT, LEAF_WANTED_BITS, SKIPS_LOOK, WANTED_BITS } from '../layout/agents.js';
import {
  AGENT_FLAGS,
  FOUND,
  FULL_TABLE,
  NEW_PAIRS,
  NO_BLOCK,
  PAIR_COUNT,
  SIGHTING_COUNT,
  SIGHTINGS,
  WORKSPACE,
} from '../layout/heap.js';
import { PAIR_WORDS, SIGHTING_INTS } from '../layout/sight.js';
import { bytes, countBits, type int, ints, lowestBit, oneIf } from '../memory.js';
import { candidateAt, cull, gatherCandidates } from './cull.js';
import { Looking } from './looking.js';
import { readyAgent, readyLeaf } from './pairs.js';
import { prefetchAgents } from './prefetch.js';
import { Viewer } from './viewer.js';

// Each query sets all that it reads of these, and calls nothing outside the kernel, so none can see another's values.
const viewer = new Viewer();
const looking = new Looking();

/** A part of the tree with up to so many leaves searches for its neighbours once. */
const DISTRICT_LEAVES = 8;

/** The table that has no room for so many more rows, or `NO_BLOCK`. @inline */
function tableTooSmallFor(rows: int): int {
  if (SIGHTING_INTS * (ints[SIGHTING_COUNT] + rows) > byteLengthOf(SIGHTINGS) >> 2) return SIGHTINGS;
  return PAIR_WORDS * (ints[PAIR_COUNT] + rows) > byteLengthOf(ints[NEW_PAIRS]) >> 2 ? ints[NEW_PAIRS] : NO_BLOCK;
}

/** The search from the smaller side: with few candidates, it is cheaper to ask who is near each of them. @inline */
function viewersNearAny(leaf: int, candidates: int): int {
  let mask = 0;
  for (let i = 0; i < candidates; i++) mask |= viewersNear(leaf, candidateAt(i));
  return mask;
}

/** Returns false if a table runs out of room. Viewers who want the same teams share their candidates. */
function lookFromLeaf(leaf: int, districtCount: int): boolean {
  const leaves = intsOf(FOUND) + districtCount;
  const leafCount = narrowLeavesInSight(leaf, districtCount);
  if (leafCount === 0) return true;
  for (let i = 0; i < leafCount; i++) readyLeaf(ints[leaves + i]);
  const slots = slotsOf(leaf);
  const count = ints[nodeTagsOf(leaf) + AGENT_COUNT];
  if (leafCount > 1) prefetchAgents(slots, slots + count);
  for (let waiting = (1 << count) - 1; waiting !== 0; ) {
    const wanted = ints[slots + lowestBit(waiting) + LEAF_WANTED_BITS];
    let group = 0;
    for (let i = 0; i < count; i++) group |= oneIf(ints[slots + i + LEAF_WANTED_BITS] === wanted) << i;
    waiting &= ~group;
    const candidates = wanted === 0 ? 0 : gatherCandidates(leaf, leaves, leafCount, wanted);
    if (candidates < countBits(group)) group &= viewersNearAny(leaf, candidates);
    for (; group !== 0; group &= group - 1) {
      const slot = ints[slots + lowestBit(group)];
      if ((bytes[bytesOf(AGENT_FLAGS) + slot] & SKIPS_LOOK) !== 0) continue;
      viewer.set(slot);
      const kept = cull(leaf, candidates, viewer);
      ints[FULL_TABLE] = tableTooSmallFor(kept);
      if (ints[FULL_TABLE] !== NO_BLOCK) return false;
      if (kept === 0) continue;
      readyAgent(slot);
      looking.look(viewer, intsOf(WORKSPACE), kept);
    }
  }
  return true;
}

/**
 * Appends to `SIGHTINGS` what the viewers in a range of the agent tree's nodes see. Without `castsRays`, it lists
 * everyone in range and in view. Returns `end`, or else the node at which `FULL_TABLE` ran out of room.
 */
export function querySight(start: int, end: int, castsRays: boolean, isDark: boolean): int {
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
    if (lookFromLeaf(node, districtCount)) continue;
    ints[SIGHTING_COUNT] = sightings;
    ints[PAIR_COUNT] = pairs;
    break;
  }
  looking.finish();
  return node;
}
