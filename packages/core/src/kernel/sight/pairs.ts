// Most agents move little in a step, and what hid them or left them in plain view still does. So each viewer and
// subject carry their verdict on to the next step, less of its clearance by how far they have moved.
import { agentTagsOf, nodeBoxOf, nodeTagsOf, poseOf } from '../agents/rows.js';
import { slotsOf } from '../agents/tree-refit.js';
import { bytesOf, doublesOf, intsOf } from '../blocks.js';
import {
  AGENT_COUNT,
  AGENT_OWNER,
  BOX_LOW,
  GLIMPSED,
  HEADING,
  LEAF_STEP,
  LEAF_X,
  LEAF_Y,
  LEAF_Z,
  UP_BLOCK,
} from '../layout/agents.js';
import { VERDICT_CLEARANCE, VERDICT_STOPPED } from '../layout/bundles.js';
import {
  AGENT_FLAGS,
  EVEN_PAIRS,
  LAST_POSES,
  NEW_PAIRS,
  ODD_PAIRS,
  PAIR_COUNT,
  PAIR_SPANS,
  SIGHT_STEP,
} from '../layout/heap.js';
import { NO_OWNER } from '../layout/obstacles.js';
import {
  LAST_PAIR,
  LAST_POSE_WORDS,
  NEW_SPAN,
  OLD_SPAN,
  PAIR_NOTE,
  PAIR_SUBJECT,
  PAIR_VERDICT,
  PAIR_WORDS,
  POSE_STAMP,
  SPAN_INTS,
  STRIDE,
  TURNING_RADIUS,
} from '../layout/sight.js';
import { bytes, copyPoint, doubles, floats, type int, ints, larger, oneIf } from '../memory.js';
import { magnitude } from '../points.js';
import { alongAxis } from '../rays/segment.js';
import { hasGear } from './body.js';
import { prefetchAgents } from './prefetch.js';

/** A stride is lengthened, and a clearance shortened, by more than their rounding to 32 bits. */
const ROUNDING = 1e-6;

/** The index of an agent's last pose in `ints` and `floats`. @inline */
function lastPoseOf(slot: int): int {
  return intsOf(LAST_POSES) + LAST_POSE_WORDS * slot;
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

/** Must come before a step's first `querySight`. This step's pairs become the last. */
export function startPairs(): void {
  ints[NEW_PAIRS] = ints[NEW_PAIRS] === EVEN_PAIRS ? ODD_PAIRS : EVEN_PAIRS;
  ints[PAIR_COUNT] = 0;
  ints[SIGHT_STEP] = ints[SIGHT_STEP] + 1;
}

/** Must come before any agent of a leaf is looked at. Those far from all who would look cost nothing. @inline */
export function readyLeaf(leaf: int): void {
  if (ints[nodeTagsOf(leaf) + LEAF_STEP] !== ints[SIGHT_STEP]) readySubjects(leaf);
}

function readySubjects(leaf: int): void {
  const first = slotsOf(leaf);
  const end = first + ints[nodeTagsOf(leaf) + AGENT_COUNT];
  const box = nodeBoxOf(leaf);
  const flags = bytesOf(AGENT_FLAGS);
  ints[nodeTagsOf(leaf) + LEAF_STEP] = ints[SIGHT_STEP];
  prefetchAgents(first, end);
  for (let at = first; at < end; at++) {
    const slot = ints[at];
    const pose = poseOf(slot);
    floats[at + LEAF_X] = doubles[pose] - doubles[box + BOX_LOW];
    floats[at + LEAF_Y] = doubles[pose + 1] - doubles[box + BOX_LOW + 1];
    floats[at + LEAF_Z] = doubles[pose + 2] - doubles[box + BOX_LOW + 2];
    bytes[flags + slot] = bytes[flags + slot] | GLIMPSED;
    readyAgent(slot);
  }
}

/** Must come before an agent looks or is looked at. @inline */
export function readyAgent(slot: int): void {
  const stamp = ints[SIGHT_STEP] << 1;
  const last = lastPoseOf(slot);
  if ((ints[last + POSE_STAMP] & ~1) === stamp) return;
  const pose = poseOf(slot);
  const span = intsOf(PAIR_SPANS) + SPAN_INTS * slot;
  const owner = ints[agentTagsOf(slot) + AGENT_OWNER];
  // Rays end at their target's gear, which can move on its own.
  const isGeared = owner !== NO_OWNER && hasGear(owner);
  const isFresh = ints[last + POSE_STAMP] === stamp - 2 && !isGeared;
  ints[span + OLD_SPAN] = ints[span + NEW_SPAN];
  ints[span + OLD_SPAN + 1] = isFresh ? ints[span + NEW_SPAN + 1] : 0;
  ints[span + NEW_SPAN + 1] = 0;
  floats[last + STRIDE] = isFresh ? measureStride(slot, pose, last >> 1) : Infinity;
  copyPoint(pose, last >> 1);
  copyPoint(pose + HEADING, (last >> 1) + HEADING);
  ints[last + POSE_STAMP] = stamp | oneIf(isGeared);
}

/** No less than how far either end of a ray between two agents has moved since the last step. @inline */
export function strideBetween(viewer: int, subject: int): number {
  return larger(floats[lastPoseOf(viewer) + STRIDE], floats[lastPoseOf(subject) + STRIDE]);
}

/**
 * Gives a viewer a pair for each of the `count` slots at `list` in `ints`, with what is left of its last verdict. In
 * their place it lists the indexes of the pairs whose subjects are not known to be hidden, and returns how many.
 */
export function carryPairs(viewer: int, list: int, count: int): int {
  const span = intsOf(PAIR_SPANS) + SPAN_INTS * viewer;
  const lastPoses = intsOf(LAST_POSES);
  const oldTable = intsOf(EVEN_PAIRS + ODD_PAIRS - ints[NEW_PAIRS]);
  const newTable = intsOf(ints[NEW_PAIRS]);
  const oldStart = ints[span + OLD_SPAN];
  const oldEnd = ints[span + OLD_SPAN + 1];
  for (let old = oldStart; old < oldEnd; old += PAIR_WORDS) {
    const last = lastPoses + LAST_POSE_WORDS * ints[oldTable + old + PAIR_SUBJECT];
    ints[last + LAST_PAIR] = old;
  }
  const ownStride = floats[lastPoseOf(viewer) + STRIDE];
  let pair = newTable + PAIR_WORDS * ints[PAIR_COUNT];
  let listed = 0;
  ints[span + NEW_SPAN] = pair - newTable;
  for (let at = list; at < list + count; at++) {
    const subject = ints[at];
    if (subject === viewer) continue;
    const last = lastPoses + LAST_POSE_WORDS * subject;
    const place = ints[last + LAST_PAIR];
    const old = oldTable + place;
    const stride = larger(ownStride, floats[last + STRIDE]);
    let clearance: number = -1;
    let stopped = -1;
    let note = 0;
    if (place >= oldStart && place < oldEnd && ints[old + PAIR_SUBJECT] === subject && stride < Infinity) {
      clearance = floats[old + PAIR_VERDICT + VERDICT_CLEARANCE] * (1 - ROUNDING) - stride;
      stopped = ints[old + PAIR_VERDICT + VERDICT_STOPPED];
      note = ints[old + PAIR_NOTE];
    }
    ints[pair + PAIR_SUBJECT] = subject;
    floats[pair + PAIR_VERDICT + VERDICT_CLEARANCE] = clearance;
    ints[pair + PAIR_VERDICT + VERDICT_STOPPED] = stopped;
    ints[pair + PAIR_NOTE] = note;
    ints[list + listed] = pair;
    listed += 1 - (oneIf(clearance >= 0) & oneIf(stopped >= 0));
    pair += PAIR_WORDS;
  }
  ints[span + NEW_SPAN + 1] = pair - newTable;
  ints[PAIR_COUNT] = (pair - newTable) >> 2;
  return listed;
}
