// Agents are kept in a tree of boxes, not a grid, so that no scale, range or clustering is a bad case for it.

import { doublesOf, intsOf } from '../blocks.js';
import {
  AGENT_COUNT,
  AGENT_LEAF_WORDS,
  BODY_REACH,
  BOX_HIGH,
  BOX_LOW,
  BUILT_SIZE,
  DETECTS,
  FIRST_LEAF,
  LEAF_CAPACITY,
  LEAF_COUNT,
  LEAF_LEEWAY,
  LEAF_REACHES,
  LEAF_TEAM_BITS,
  LEAF_WANTED_BITS,
  MAX_BODY_REACH,
  MAX_HEARING,
  MAX_SIGHT,
  PARENT,
  SIGHT_BLOCK,
  TEAM_BIT,
  TEAM_BITS,
  WANTED_BITS,
} from '../layout/agents.js';
import { AGENT_TREE_LEAVES, AGENT_TREE_SIZE, HEARING_RANGES, NONE, PENDING_PACE, SIGHT_STEP } from '../layout/heap.js';
import { SIGHT_REACH } from '../layout/sight.js';
import { doubles, floats, type int, ints, larger, smaller } from '../memory.js';
import { wantedBitsOf } from './attitudes.js';
import { boundAgents, growBox, joinBoxes } from './bounds.js';
import { agentTagsOf, nodeBoxOf, nodeTagsOf, poseOf } from './rows.js';

/** The tree is built anew once its leaves cover this many times the area that they were built with. */
const MAX_SPRAWL = 1.7;
/** While agents move little, leaves take turns to be fitted, once in so many steps. Between, their boxes just widen. */
const FIT_STEPS = 16;
/** The most by which a box widens in a step, as a share of its `BUILT_SIZE`. */
const MAX_LOOSENING = 0.002;

/** The index in `ints` of a leaf's slots, which start its row. @inline */
export function slotsOf(leaf: int): int {
  return intsOf(AGENT_TREE_LEAVES) + AGENT_LEAF_WORDS * ints[nodeTagsOf(leaf) + FIRST_LEAF];
}

/** @inline */
export function secondChildOf(node: int): int {
  return node + 2 * ints[nodeTagsOf(node + 1) + LEAF_COUNT];
}

/** Fits a leaf's box to its agents, and returns the sum of the box's edges. @inline */
export function fitLeaf(leaf: int): number {
  const box = nodeBoxOf(leaf);
  const first = slotsOf(leaf);
  boundAgents(box, first, first + ints[nodeTagsOf(leaf) + AGENT_COUNT]);
  return sizeOf(box);
}

/** Widens a leaf's box to hold its agents after any move of up to `pace`, and returns the same. @inline */
function loosenLeaf(leaf: int, pace: number): number {
  growBox(nodeBoxOf(leaf), pace);
  return sizeOf(nodeBoxOf(leaf));
}

/** @inline */
function sizeOf(box: int): number {
  const x = doubles[box + BOX_HIGH] - doubles[box + BOX_LOW];
  const y = doubles[box + BOX_HIGH + 1] - doubles[box + BOX_LOW + 1];
  const z = doubles[box + BOX_HIGH + 2] - doubles[box + BOX_LOW + 2];
  return larger(0, x + y + z);
}

/** Sums up the teams and settings of a leaf's agents, by which a search can pass over it. */
export function summarizeLeaf(leaf: int): void {
  let teams = 0;
  let wanted = 0;
  let bodyReach: number = 0;
  let hearing: number = -1;
  let sight: number = 0;
  const first = slotsOf(leaf);
  const end = first + ints[nodeTagsOf(leaf) + AGENT_COUNT];
  for (let at = end; at < first + LEAF_CAPACITY; at++) ints[at + LEAF_TEAM_BITS] = 0;
  for (let at = first; at < end; at++) {
    const slot = ints[at];
    const tags = agentTagsOf(slot);
    ints[at + LEAF_TEAM_BITS] = ints[tags + TEAM_BIT];
    floats[at + LEAF_REACHES] = doubles[poseOf(slot) + BODY_REACH];
    teams |= ints[tags + TEAM_BIT];
    bodyReach = larger(bodyReach, doubles[poseOf(slot) + BODY_REACH]);
    hearing = larger(hearing, doubles[doublesOf(HEARING_RANGES) + slot]);
    ints[at + LEAF_WANTED_BITS] = wantedBitsOf(tags);
    if (ints[tags + DETECTS] === 0) continue;
    wanted |= ints[at + LEAF_WANTED_BITS];
    sight = larger(sight, doubles[doublesOf(ints[tags + SIGHT_BLOCK]) + SIGHT_REACH]);
  }
  floats[nodeTagsOf(leaf) + LEAF_LEEWAY] = -1;
  ints[nodeTagsOf(leaf) + TEAM_BITS] = teams;
  ints[nodeTagsOf(leaf) + WANTED_BITS] = wanted;
  doubles[nodeBoxOf(leaf) + MAX_BODY_REACH] = bodyReach;
  doubles[nodeBoxOf(leaf) + MAX_HEARING] = hearing;
  doubles[nodeBoxOf(leaf) + MAX_SIGHT] = sight;
}

/** Makes an inner node hold all that its children do. */
export function mergeChildren(node: int): void {
  const second = secondChildOf(node);
  joinBoxes(nodeBoxOf(node), nodeBoxOf(node + 1), nodeBoxOf(second));
  const tags = nodeTagsOf(node);
  ints[tags + AGENT_COUNT] = ints[nodeTagsOf(node + 1) + AGENT_COUNT] + ints[nodeTagsOf(second) + AGENT_COUNT];
  ints[tags + TEAM_BITS] = ints[nodeTagsOf(node + 1) + TEAM_BITS] | ints[nodeTagsOf(second) + TEAM_BITS];
  ints[tags + WANTED_BITS] = ints[nodeTagsOf(node + 1) + WANTED_BITS] | ints[nodeTagsOf(second) + WANTED_BITS];
}

export function mergeAncestors(node: int): void {
  for (let above = ints[nodeTagsOf(node) + PARENT]; above !== NONE; above = ints[nodeTagsOf(above) + PARENT]) {
    mergeChildren(above);
  }
}

/**
 * Makes every node hold its agents where they stand now. Returns whether the tree is still worth keeping.
 * If `isPaceKnown`, nobody has moved more than `PENDING_PACE` since the boxes last held them.
 */
export function refitAgentTree(summarizes: boolean, isPaceKnown: boolean): boolean {
  const pace: number = isPaceKnown ? doubles[PENDING_PACE] : Infinity;
  const leaves: number = (ints[AGENT_TREE_SIZE] + 1) >> 1;
  let sprawl: number = 0;
  for (let node = ints[AGENT_TREE_SIZE] - 1; node >= 0; node--) {
    if (ints[nodeTagsOf(node) + LEAF_COUNT] > 1) {
      mergeChildren(node);
      continue;
    }
    const built = doubles[nodeBoxOf(node) + BUILT_SIZE];
    const isDue = ((ints[SIGHT_STEP] + ints[nodeTagsOf(node) + FIRST_LEAF]) & (FIT_STEPS - 1)) === 0;
    const size = isDue || !(pace <= MAX_LOOSENING * built) ? fitLeaf(node) : loosenLeaf(node, pace);
    const growth = size / (built + 1e-100);
    // At worst a leaf is in the way of every search.
    sprawl += smaller(growth * growth, leaves);
    if (summarizes) summarizeLeaf(node);
  }
  return sprawl <= MAX_SPRAWL * leaves;
}
