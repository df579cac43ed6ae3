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
  LEAF_REACHES,
  LEAF_TEAM_BITS,
  LEAF_X,
  LEAF_Y,
  LEAF_Z,
  MAX_BODY_REACH,
  MAX_HEARING,
  MAX_SIGHT,
  PARENT,
  POSE_DOUBLES,
  SIGHT_BLOCK,
  TEAM_BIT,
  TEAM_BITS,
  WANTED_BITS,
} from '../layout/agents.js';
import { AGENT_TREE_LEAVES, AGENT_TREE_SIZE, HEARING_RANGES, NONE, POSES } from '../layout/heap.js';
import { SIGHT_REACH } from '../layout/sight.js';
import { doubles, floats, type int, ints, larger, smaller } from '../memory.js';
import { wantedBitsOf } from './attitudes.js';
import { agentTagsOf, nodeBoxOf, nodeTagsOf, poseOf } from './rows.js';

/** The tree is built anew once its leaves cover this many times the area that they were built with. */
const MAX_SPRAWL = 1.7;

/** The index in `ints` of a leaf's slots, which start its row. @inline */
export function slotsOf(leaf: int): int {
  return intsOf(AGENT_TREE_LEAVES) + AGENT_LEAF_WORDS * ints[nodeTagsOf(leaf) + FIRST_LEAF];
}

/** @inline */
export function secondChildOf(node: int): int {
  return node + 2 * ints[nodeTagsOf(node + 1) + LEAF_COUNT];
}

/** Fits a leaf's box to its agents, and returns the sum of the box's edges. */
export function fitLeaf(leaf: int): number {
  let lowX: number = Infinity;
  let lowY: number = Infinity;
  let lowZ: number = Infinity;
  let highX: number = -Infinity;
  let highY: number = -Infinity;
  let highZ: number = -Infinity;
  const poses = doublesOf(POSES);
  const first = slotsOf(leaf);
  const end = first + ints[nodeTagsOf(leaf) + AGENT_COUNT];
  for (let at = first; at < end; at++) {
    const pose = poses + POSE_DOUBLES * ints[at];
    lowX = smaller(lowX, doubles[pose]);
    lowY = smaller(lowY, doubles[pose + 1]);
    lowZ = smaller(lowZ, doubles[pose + 2]);
    highX = larger(highX, doubles[pose]);
    highY = larger(highY, doubles[pose + 1]);
    highZ = larger(highZ, doubles[pose + 2]);
  }
  for (let at = first; at < end; at++) {
    const pose = poses + POSE_DOUBLES * ints[at];
    floats[at + LEAF_X] = doubles[pose] - lowX;
    floats[at + LEAF_Y] = doubles[pose + 1] - lowY;
    floats[at + LEAF_Z] = doubles[pose + 2] - lowZ;
  }
  const box = nodeBoxOf(leaf);
  doubles[box + BOX_LOW] = lowX;
  doubles[box + BOX_LOW + 1] = lowY;
  doubles[box + BOX_LOW + 2] = lowZ;
  doubles[box + BOX_HIGH] = highX;
  doubles[box + BOX_HIGH + 1] = highY;
  doubles[box + BOX_HIGH + 2] = highZ;
  return larger(0, highX - lowX + (highY - lowY) + (highZ - lowZ));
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
    if (ints[tags + DETECTS] === 0) continue;
    wanted |= wantedBitsOf(tags);
    sight = larger(sight, doubles[doublesOf(ints[tags + SIGHT_BLOCK]) + SIGHT_REACH]);
  }
  ints[nodeTagsOf(leaf) + TEAM_BITS] = teams;
  ints[nodeTagsOf(leaf) + WANTED_BITS] = wanted;
  doubles[nodeBoxOf(leaf) + MAX_BODY_REACH] = bodyReach;
  doubles[nodeBoxOf(leaf) + MAX_HEARING] = hearing;
  doubles[nodeBoxOf(leaf) + MAX_SIGHT] = sight;
}

/** Makes an inner node hold all that its children do. */
export function mergeChildren(node: int): void {
  const second = secondChildOf(node);
  const box = nodeBoxOf(node);
  const a = nodeBoxOf(node + 1);
  const b = nodeBoxOf(second);
  for (let i = BOX_LOW; i < BOX_HIGH; i++) doubles[box + i] = smaller(doubles[a + i], doubles[b + i]);
  for (let i = BOX_HIGH; i <= MAX_SIGHT; i++) doubles[box + i] = larger(doubles[a + i], doubles[b + i]);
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

/** Fits every node to where the agents stand now. Returns whether the tree is still worth keeping. */
export function refitAgentTree(summarizes: boolean): boolean {
  const leaves: number = (ints[AGENT_TREE_SIZE] + 1) >> 1;
  let sprawl: number = 0;
  for (let node = ints[AGENT_TREE_SIZE] - 1; node >= 0; node--) {
    if (ints[nodeTagsOf(node) + LEAF_COUNT] > 1) {
      mergeChildren(node);
      continue;
    }
    const growth = fitLeaf(node) / (doubles[nodeBoxOf(node) + BUILT_SIZE] + 1e-100);
    // At worst a leaf is in the way of every search.
    sprawl += smaller(growth * growth, leaves);
    if (summarizes) summarizeLeaf(node);
  }
  return sprawl <= MAX_SPRAWL * leaves;
}
