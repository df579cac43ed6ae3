// Measures how far agents have moved since the last step, which says how much of what sight found then still holds.
import { agentTagsOf, nodeBoxOf, nodeTagsOf, poseOf } from '../agents/rows.js';
import { slotsOf } from '../agents/tree-refit.js';
import { bytesOf, doublesOf, intsOf } from '../blocks.js';
import {
  AGENT_COUNT,
  AGENT_OWNER,
  BODY_REACH,
  BOX_LOW,
  GLIMPSED,
  HEADING,
  LEAF_STEP,
  LEAF_STRIDE,
  LEAF_X,
  LEAF_Y,
  LEAF_Z,
  UP_BLOCK,
} from '../layout/agents.js';
import { AGENT_FLAGS, IS_EVERYONE_READY, LAST_POSES, SIGHT_STEP, WATCH_LISTS } from '../layout/heap.js';
import { NO_OWNER } from '../layout/obstacles.js';
import {
  LAST_POSE_WORDS,
  LEEWAY,
  LIST_END,
  LIST_START,
  NEW_LIST,
  OLD_LIST,
  POSE_STAMP,
  ROUGH_REACH,
  STRIDE,
  TURN,
  TURN_LEEWAY,
  TURNING_RADIUS,
  WATCH_WORDS,
} from '../layout/sight.js';
import { bytes, copyPoint, doubles, floats, type int, ints, larger, oneIf, smaller } from '../memory.js';
import { magnitude } from '../points.js';
import { alongAxis } from '../rays/segment.js';
import { hasGear } from './body.js';
import { prefetchAgents } from './prefetch.js';

/** A stride is lengthened, and a clearance shortened, by more than their rounding to 32 bits. */
export const ROUNDING = 1e-6;

/** The index of an agent's last pose in `ints` and `floats`. @inline */
export function lastPoseOf(slot: int): int {
  return intsOf(LAST_POSES) + LAST_POSE_WORDS * slot;
}

/** The index of an agent's row of `WATCH_LISTS` in `ints` and `floats`. @inline */
export function listsOf(slot: int): int {
  return intsOf(WATCH_LISTS) + WATCH_WORDS * slot;
}

/** No less than how far the tip of a heading has moved, once it is of length 1. @inline */
function measureTurn(pose: int, last: int): number {
  const x = doubles[pose + HEADING];
  const y = doubles[pose + HEADING + 1];
  const z = doubles[pose + HEADING + 2];
  const lastX = doubles[last + HEADING];
  const lastY = doubles[last + HEADING + 1];
  const lastZ = doubles[last + HEADING + 2];
  const dx = x - lastX;
  const dy = y - lastY;
  const dz = z - lastZ;
  if (Math.abs(dx) + Math.abs(dy) + Math.abs(dz) === 0) return 0;
  const shorter = smaller(x * x + y * y + z * z, lastX * lastX + lastY * lastY + lastZ * lastZ);
  return shorter > 1e-200 ? Math.sqrt((dx * dx + dy * dy + dz * dz) / shorter) * (1 + ROUNDING) + 1e-12 : 2;
}

/** No less than how far the tip of a level unit vector has moved as the heading changed. @inline */
function turnOf(slot: int, pose: int, last: int): number {
  const x = doubles[pose + HEADING];
  const y = doubles[pose + HEADING + 1];
  const z = doubles[pose + HEADING + 2];
  const dx = x - doubles[last + HEADING];
  const dy = y - doubles[last + HEADING + 1];
  const dz = z - doubles[last + HEADING + 2];
  if (magnitude(dx, dy, dz) === 0) return 0;
  const upward = alongAxis(doublesOf(ints[agentTagsOf(slot) + UP_BLOCK]), x, y, z);
  // A heading that is nearly upright, or too short to square, may have swung the body right round.
  const level = 0.999 * (x * x + y * y + z * z) - upward * upward;
  return level > 1e-200 ? 2 * Math.sqrt((dx * dx + dy * dy + dz * dz) / level) + 1e-12 : 2;
}

/** @inline */
function measureStride(slot: int, pose: int, last: int): number {
  const x = doubles[pose];
  const y = doubles[pose + 1];
  const z = doubles[pose + 2];
  const dx = x - doubles[last];
  const dy = y - doubles[last + 1];
  const dz = z - doubles[last + 2];
  const radius = floats[2 * last + TURNING_RADIUS];
  const swing: number = radius === 0 ? 0 : radius * turnOf(slot, pose, last);
  if (Math.abs(dx) + Math.abs(dy) + Math.abs(dz) + swing === 0) return 0;
  return (Math.sqrt(dx * dx + dy * dy + dz * dz) + swing) * (1 + ROUNDING) + 1e-14 * magnitude(x, y, z) + 1e-30;
}

/** Must come before an agent is looked at. @inline */
export function readySubject(slot: int): void {
  bytes[bytesOf(AGENT_FLAGS) + slot] = bytes[bytesOf(AGENT_FLAGS) + slot] | GLIMPSED;
  readyAgent(slot);
}

/** Must come before any agent of a leaf is looked at. Those far from all who would look cost nothing. @inline */
export function readyLeaf(leaf: int): void {
  if (ints[nodeTagsOf(leaf) + LEAF_STEP] !== ints[SIGHT_STEP]) readySubjects(leaf);
}

function readySubjects(leaf: int): void {
  const first = slotsOf(leaf);
  const end = first + ints[nodeTagsOf(leaf) + AGENT_COUNT];
  const box = nodeBoxOf(leaf);
  ints[nodeTagsOf(leaf) + LEAF_STEP] = ints[SIGHT_STEP];
  if (ints[IS_EVERYONE_READY] === 0) {
    prefetchAgents(first, end);
    for (let at = first; at < end; at++) readySubject(ints[at]);
  }
  let longest: number = 0;
  for (let at = first; at < end; at++) {
    const slot = ints[at];
    const pose = lastPoseOf(slot) >> 1;
    floats[at + LEAF_X] = doubles[pose] - doubles[box + BOX_LOW];
    floats[at + LEAF_Y] = doubles[pose + 1] - doubles[box + BOX_LOW + 1];
    floats[at + LEAF_Z] = doubles[pose + 2] - doubles[box + BOX_LOW + 2];
    longest = larger(longest, strideOf(slot));
  }
  floats[nodeTagsOf(leaf) + LEAF_STRIDE] = longest;
}

/** Whether `readyAgent` has been called for it in this step. @inline */
export function isReady(slot: int): boolean {
  return (ints[lastPoseOf(slot) + POSE_STAMP] & ~1) === ints[SIGHT_STEP] << 1;
}

/** Must come before an agent looks. @inline */
export function readyAgent(slot: int): void {
  if (!isReady(slot)) takeOneStride(slot);
}

function takeOneStride(slot: int): void {
  takeStride(slot);
}

/** An agent's pose becomes its last, and its watch list the old one. @inline */
export function takeStride(slot: int): void {
  const stamp = ints[SIGHT_STEP] << 1;
  const last = lastPoseOf(slot);
  const pose = poseOf(slot);
  const lists = listsOf(slot);
  const owner = ints[agentTagsOf(slot) + AGENT_OWNER];
  // Rays end at their target's gear, which can move on its own.
  const isGeared = owner !== NO_OWNER && hasGear(owner);
  const isFresh = ints[last + POSE_STAMP] === stamp - 2 && !isGeared;
  const stride: number = isFresh ? measureStride(slot, pose, last >> 1) : Infinity;
  const turn = measureTurn(pose, last >> 1);
  floats[last + STRIDE] = stride;
  floats[last + ROUGH_REACH] = doubles[pose + BODY_REACH];
  floats[lists + TURN] = turn;
  ints[lists + OLD_LIST + LIST_START] = ints[lists + NEW_LIST + LIST_START];
  ints[lists + OLD_LIST + LIST_END] = isFresh ? ints[lists + NEW_LIST + LIST_END] : 0;
  floats[lists + OLD_LIST + LEEWAY] = floats[lists + NEW_LIST + LEEWAY] * (1 - ROUNDING) - stride;
  floats[lists + OLD_LIST + TURN_LEEWAY] = floats[lists + NEW_LIST + TURN_LEEWAY] * (1 - ROUNDING) - turn;
  ints[lists + NEW_LIST + LIST_END] = 0;
  floats[lists + NEW_LIST + LEEWAY] = -1;
  copyPoint(pose, last >> 1);
  copyPoint(pose + HEADING, (last >> 1) + HEADING);
  ints[last + POSE_STAMP] = stamp | oneIf(isGeared);
}

/** Infinity if it is not known. @inline */
export function strideOf(slot: int): number {
  return floats[lastPoseOf(slot) + STRIDE];
}
