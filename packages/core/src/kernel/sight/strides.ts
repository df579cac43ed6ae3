// Measures how far agents have moved since the last step, which says how much of what sight found then still holds.
import { Point } from '../../math/frame.js';
import { agentTagsOf, nodeBoxOf, nodeTagsOf, poseOf } from '../agents/rows.js';
import { slotsOf } from '../agents/tree-refit.js';
import { bytesOf, doublesOf } from '../blocks.js';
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
  POINTS_BLOCK,
  TEAM,
  UP_BLOCK,
  VISIBILITY,
} from '../layout/agents.js';
import { AGENT_FLAGS, IS_EVERYONE_READY, SIGHT_STEP } from '../layout/heap.js';
import { NO_OWNER } from '../layout/obstacles.js';
import {
  LEEWAY,
  LIST_END,
  LIST_START,
  NEW_LIST,
  OLD_LIST,
  ROUGH_REACH,
  STRIDE,
  SUBJECT_OWNER,
  SUBJECT_POINTS,
  SUBJECT_STAMP,
  SUBJECT_TEAM,
  SUBJECT_UP,
  SUBJECT_VISIBILITY,
  TURN,
  TURN_LEEWAY,
  TURNING_RADIUS,
} from '../layout/sight.js';
import { bytes, copyPoint, doubles, floats, type int, ints, larger, oneIf } from '../memory.js';
import { magnitude, readPoint, writePoint } from '../points.js';
import { alongAxis } from '../rays/segment.js';
import { hasGear } from './body.js';
import { prefetchAgents } from './prefetch.js';
import { listsOf, subjectOf } from './rows.js';

/** A stride is lengthened, and a clearance shortened, by more than their rounding to 32 bits. */
export const ROUNDING = 1e-6;

const axis = new Point();

/** No less than how far the tip of a level unit vector has moved as the axis of view turned by so much. @inline */
function swingOf(up: int, turn: number): number {
  const upward = alongAxis(up, axis.x, axis.y, axis.z);
  // An axis that is nearly upright may have swung the body right round.
  const level = 0.999 - upward * upward;
  return level > 1e-9 ? (2 * turn) / Math.sqrt(level) : 2;
}

/** No less than the distance from the point at `last` in `doubles` to this one, and 0 only if they are the same. @inline */
function moveFrom(last: int, x: number, y: number, z: number): number {
  const dx = x - doubles[last];
  const dy = y - doubles[last + 1];
  const dz = z - doubles[last + 2];
  if (magnitude(dx, dy, dz) === 0) return 0;
  return Math.sqrt(dx * dx + dy * dy + dz * dz) * (1 + ROUNDING) + 1e-14 * magnitude(x, y, z) + 1e-30;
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
    const pose = subjectOf(slot) >> 1;
    floats[at + LEAF_X] = doubles[pose] - doubles[box + BOX_LOW];
    floats[at + LEAF_Y] = doubles[pose + 1] - doubles[box + BOX_LOW + 1];
    floats[at + LEAF_Z] = doubles[pose + 2] - doubles[box + BOX_LOW + 2];
    longest = larger(longest, strideOf(slot));
  }
  floats[nodeTagsOf(leaf) + LEAF_STRIDE] = longest;
}

/** Whether `readyAgent` has been called for it in this step. @inline */
export function isReady(slot: int): boolean {
  return (ints[subjectOf(slot) + SUBJECT_STAMP] & ~1) === ints[SIGHT_STEP] << 1;
}

/** Must come before an agent looks. @inline */
export function readyAgent(slot: int): void {
  if (!isReady(slot)) takeOneStride(slot);
}

function takeOneStride(slot: int): void {
  takeStride(slot);
}

/** Measures how far an agent has moved and turned, and brings its rows up to date. Its watch list becomes the old one. @inline */
export function takeStride(slot: int): void {
  const stamp = ints[SIGHT_STEP] << 1;
  const subject = subjectOf(slot);
  const pose = poseOf(slot);
  const tags = agentTagsOf(slot);
  const lists = listsOf(slot);
  const owner = ints[tags + AGENT_OWNER];
  readPoint(axis, pose + HEADING).normalize();
  const turn = moveFrom(lists >> 1, axis.x, axis.y, axis.z);
  // Rays end at their target's gear, which can move on its own.
  const ownsGear = owner !== NO_OWNER && hasGear(owner);
  const isFresh = ints[subject + SUBJECT_STAMP] === stamp - 2 && !ownsGear;
  let stride: number = isFresh ? moveFrom(subject >> 1, doubles[pose], doubles[pose + 1], doubles[pose + 2]) : Infinity;
  if (floats[lists + TURNING_RADIUS] > 0 && turn > 0) {
    const swing = floats[lists + TURNING_RADIUS] * swingOf(doublesOf(ints[tags + UP_BLOCK]), turn);
    stride += swing * (1 + ROUNDING) + 1e-14 * magnitude(doubles[pose], doubles[pose + 1], doubles[pose + 2]) + 1e-30;
  }

  copyPoint(pose, subject >> 1);
  doubles[(subject >> 1) + SUBJECT_VISIBILITY] = doubles[pose + VISIBILITY];
  ints[subject + SUBJECT_OWNER] = owner;
  ints[subject + SUBJECT_POINTS] = ints[tags + POINTS_BLOCK];
  ints[subject + SUBJECT_UP] = ints[tags + UP_BLOCK];
  ints[subject + SUBJECT_TEAM] = ints[tags + TEAM];
  ints[subject + SUBJECT_STAMP] = stamp | oneIf(ownsGear);
  floats[subject + STRIDE] = stride;
  floats[subject + ROUGH_REACH] = doubles[pose + BODY_REACH] * (1 + ROUNDING) + 1e-30;

  writePoint(lists >> 1, axis);
  floats[lists + TURN] = turn;
  ints[lists + OLD_LIST + LIST_START] = ints[lists + NEW_LIST + LIST_START];
  ints[lists + OLD_LIST + LIST_END] = isFresh ? ints[lists + NEW_LIST + LIST_END] : 0;
  floats[lists + OLD_LIST + LEEWAY] = floats[lists + NEW_LIST + LEEWAY] * (1 - ROUNDING) - stride;
  floats[lists + OLD_LIST + TURN_LEEWAY] = floats[lists + NEW_LIST + TURN_LEEWAY] * (1 - ROUNDING) - turn;
  ints[lists + NEW_LIST + LIST_END] = 0;
  floats[lists + NEW_LIST + LEEWAY] = -1;
}

/** Infinity if it is not known. @inline */
export function strideOf(slot: int): number {
  return floats[subjectOf(slot) + STRIDE];
}

/** For one who is ready: whether it owns any obstacle but its body. @inline */
export function isGeared(slot: int): boolean {
  return (ints[subjectOf(slot) + SUBJECT_STAMP] & 1) !== 0;
}
