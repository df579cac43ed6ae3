import { bytesOf, doublesOf, intsOf } from '../blocks.js';
import {
  AGENT_COUNT,
  BOX_HIGH,
  BOX_LOW,
  BUILT_SIZE,
  FIRST_LEAF,
  IN_USE,
  LEAF_CAPACITY,
  LEAF_COUNT,
  PARENT,
  TREE_LEAF,
} from '../layout/agents.js';
import { AGENT_FLAGS, AGENT_SLOTS, AGENT_TREE_SIZE, CHANGED_AGENTS, NONE, WORKSPACE } from '../layout/heap.js';
import { bytes, doubles, type int, ints, larger, smaller, toInt } from '../memory.js';
import { isWithin, widenBox } from './bounds.js';
import { agentTagsOf, nodeBoxOf, nodeTagsOf, poseOf } from './rows.js';
import { fitLeaf, mergeAncestors, mergeChildren, secondChildOf, slotsOf, summarizeLeaf } from './tree-refit.js';

/** While a part of the tree is built, its agents lie in `WORKSPACE` as x, y, z and slot. */
const ITEM = 4;
/** Agents a leaf, on average, past which the whole tree is too full. Smaller parts of it may be fuller. */
const ROOT_CAPACITY = 14;

/** @inline */
function itemAt(index: int): int {
  return doublesOf(WORKSPACE) + ITEM * index;
}

function putItem(index: int, slot: int): void {
  for (let axis = 0; axis < 3; axis++) doubles[itemAt(index) + axis] = doubles[poseOf(slot) + axis];
  doubles[itemAt(index) + 3] = slot;
}

/** The axis along which the items spread farthest. */
function widestAxis(start: int, end: int): int {
  let widest = 0;
  let width: number = 0;
  for (let axis = 0; axis < 3; axis++) {
    let low: number = Infinity;
    let high: number = -Infinity;
    for (let at = itemAt(start) + axis, last = itemAt(end); at < last; at += ITEM) {
      low = smaller(low, doubles[at]);
      high = larger(high, doubles[at]);
    }
    if (high - low > width) {
      width = high - low;
      widest = axis;
    }
  }
  return widest;
}

/** Reorders items so that none before `middle` lies farther along an axis than any after (Hoare's selection). */
function partition(start: int, middle: int, end: int, axis: int): void {
  const goal = itemAt(middle);
  let low = itemAt(start);
  let high = itemAt(end - 1);
  while (low < high) {
    const pivot = doubles[goal + axis];
    let left = low;
    let right = high;
    while (left <= right) {
      while (doubles[left + axis] < pivot) left += ITEM;
      while (doubles[right + axis] > pivot) right -= ITEM;
      if (left > right) break;
      for (let i = 0; i < ITEM; i++) {
        const value = doubles[left + i];
        doubles[left + i] = doubles[right + i];
        doubles[right + i] = value;
      }
      left += ITEM;
      right -= ITEM;
    }
    if (right < goal) low = left;
    if (goal < left) high = right;
  }
}

/** Shares the items from `start` to `end` evenly among a node's leaves. */
function build(node: int, parent: int, firstLeaf: int, leaves: int, start: int, end: int): void {
  const tags = nodeTagsOf(node);
  ints[tags + PARENT] = parent;
  ints[tags + FIRST_LEAF] = firstLeaf;
  ints[tags + LEAF_COUNT] = leaves;
  if (leaves === 1) {
    ints[tags + AGENT_COUNT] = end - start;
    for (let i = start; i < end; i++) {
      const slot = toInt(doubles[itemAt(i) + 3]);
      ints[slotsOf(node) + i - start] = slot;
      ints[agentTagsOf(slot) + TREE_LEAF] = node;
    }
    doubles[nodeBoxOf(node) + BUILT_SIZE] = fitLeaf(node);
    summarizeLeaf(node);
    return;
  }
  const half = leaves >> 1;
  const count: number = end - start;
  const middle = start + toInt((count * half) / leaves);
  partition(start, middle, end, widestAxis(start, end));
  build(node + 1, node, firstLeaf, half, start, middle);
  build(node + 2 * half, node, firstLeaf + half, leaves - half, middle, end);
  mergeChildren(node);
}

/** The tree's tables must have room for so many leaves, and those for every agent. */
export function buildAgentTree(leaves: int): void {
  let count = 0;
  for (let slot = 0; slot < ints[AGENT_SLOTS]; slot++) {
    if ((bytes[bytesOf(AGENT_FLAGS) + slot] & IN_USE) !== 0) putItem(count++, slot);
  }
  ints[AGENT_TREE_SIZE] = 2 * leaves - 1;
  build(0, NONE, 0, leaves, 0, count);
}

function refreshLeaf(leaf: int): void {
  fitLeaf(leaf);
  summarizeLeaf(leaf);
  mergeAncestors(leaf);
}

/** How far a position lies outside a node's box; negative inside it. */
function gapTo(node: int, pose: int): number {
  const box = nodeBoxOf(node);
  let outside: number = 0;
  let depth: number = 0;
  for (let axis = 0; axis < 3; axis++) {
    const value = doubles[pose + axis];
    const gap = larger(doubles[box + BOX_LOW + axis] - value, value - doubles[box + BOX_HIGH + axis]);
    outside += larger(gap, 0);
    depth += gap;
  }
  return outside > 0 ? outside : depth;
}

/** Builds a node anew, with one more agent among its own. */
function rebuildWith(node: int, slot: int): void {
  const tags = nodeTagsOf(node);
  let count = 0;
  putItem(count++, slot);
  for (let below = node; below < node + 2 * ints[tags + LEAF_COUNT] - 1; below++) {
    if (ints[nodeTagsOf(below) + LEAF_COUNT] > 1) continue;
    for (let i = 0; i < ints[nodeTagsOf(below) + AGENT_COUNT]; i++) putItem(count++, ints[slotsOf(below) + i]);
  }
  build(node, ints[tags + PARENT], ints[tags + FIRST_LEAF], ints[tags + LEAF_COUNT], 0, count);
  mergeAncestors(node);
}

/**
 * Puts an agent in the nearest leaf. If that is full, the smallest part of the tree with room to spare is built anew.
 * Returns false, having done nothing, if the whole tree is too full.
 */
export function insertAgent(slot: int): boolean {
  let node = 0;
  let depth: number = 0;
  for (; ints[nodeTagsOf(node) + LEAF_COUNT] > 1; depth++) {
    const second = secondChildOf(node);
    node = gapTo(second, poseOf(slot)) < gapTo(node + 1, poseOf(slot)) ? second : node + 1;
  }
  const count = ints[nodeTagsOf(node) + AGENT_COUNT];
  if (count < LEAF_CAPACITY) {
    ints[slotsOf(node) + count] = slot;
    ints[nodeTagsOf(node) + AGENT_COUNT] = count + 1;
    ints[agentTagsOf(slot) + TREE_LEAF] = node;
    refreshLeaf(node);
    return true;
  }
  for (let height: number = 1; height <= depth; height++) {
    node = ints[nodeTagsOf(node) + PARENT];
    const capacity = LEAF_CAPACITY - (height / depth) * (LEAF_CAPACITY - ROOT_CAPACITY);
    if (capacity * ints[nodeTagsOf(node) + LEAF_COUNT] >= ints[nodeTagsOf(node) + AGENT_COUNT] + 1) {
      rebuildWith(node, slot);
      return true;
    }
  }
  return false;
}

export function removeAgent(slot: int): void {
  const leaf = ints[agentTagsOf(slot) + TREE_LEAF];
  if (leaf === NONE) return;
  const count = ints[nodeTagsOf(leaf) + AGENT_COUNT] - 1;
  let at = slotsOf(leaf);
  while (ints[at] !== slot) at++;
  ints[at] = ints[slotsOf(leaf) + count];
  ints[nodeTagsOf(leaf) + AGENT_COUNT] = count;
  ints[agentTagsOf(slot) + TREE_LEAF] = NONE;
  refreshLeaf(leaf);
}

/** Boxes only widen here, and are left for the next refit to tighten. Returns false if the tree must be built anew. @inline */
function followMove(slot: int, leaf: int): boolean {
  const pose = poseOf(slot);
  const box = nodeBoxOf(leaf);
  if (!isWithin(box, pose, pose, doubles[box + BUILT_SIZE] / 16)) {
    removeAgent(slot);
    return insertAgent(slot);
  }
  let node = leaf;
  while (node !== NONE && widenBox(nodeBoxOf(node), pose)) node = ints[nodeTagsOf(node) + PARENT];
  return true;
}

/** Follows the first `count` of `CHANGED_AGENTS`. Returns false if the tree must be built anew. */
export function followChanges(count: int): boolean {
  for (let at = intsOf(CHANGED_AGENTS), end = at + count; at < end; at++) {
    const leaf = ints[agentTagsOf(ints[at]) + TREE_LEAF];
    if (leaf !== NONE && !followMove(ints[at], leaf)) return false;
  }
  return true;
}

export function followRetuning(slot: int): void {
  const leaf = ints[agentTagsOf(slot) + TREE_LEAF];
  if (leaf !== NONE) refreshLeaf(leaf);
}
