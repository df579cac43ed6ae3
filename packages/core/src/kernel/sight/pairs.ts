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
  PAIR_OF_SUBJECT,
  PAIR_SPANS,
  SIGHT_STEP,
  STRIDES,
} from '../layout/heap.js';
import { NO_OWNER } from '../layout/obstacles.js';
import {
  LAST_POSE_DOUBLES,
  NEW_SPAN,
  OLD_SPAN,
  PAIR_NOTE,
  PAIR_SUBJECT,
  PAIR_VERDICT,
  PAIR_WORDS,
  POSE_STEP,
  SPAN_INTS,
  TURNING_RADIUS,
} from '../layout/sight.js';
import { bytes, copyPoint, doubles, floats, type int, ints, larger } from '../memory.js';
import { magnitude } from '../points.js';
import { alongAxis } from '../rays/segment.js';
import { hasGear } from './body.js';
import { prefetchAgents } from './prefetch.js';

/** A stride is lengthened, and a clearance shortened, by more than their rounding to 32 bits. */
const ROUNDING = 1e-6;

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
  const radius = doubles[last + TURNING_RADIUS];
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
  const step = ints[SIGHT_STEP];
  const last = doublesOf(LAST_POSES) + LAST_POSE_DOUBLES * slot;
  if (Math.abs(doubles[last + POSE_STEP]) === step) return;
  const pose = poseOf(slot);
  const span = intsOf(PAIR_SPANS) + SPAN_INTS * slot;
  const owner = ints[agentTagsOf(slot) + AGENT_OWNER];
  // Rays end at their target's gear, which can move on its own.
  const isGeared = owner !== NO_OWNER && hasGear(owner);
  const isFresh = doubles[last + POSE_STEP] === step - 1 && !isGeared;
  ints[span + OLD_SPAN] = ints[span + NEW_SPAN];
  ints[span + OLD_SPAN + 1] = isFresh ? ints[span + NEW_SPAN + 1] : 0;
  ints[span + NEW_SPAN + 1] = 0;
  floats[intsOf(STRIDES) + slot] = isFresh ? measureStride(slot, pose, last) : Infinity;
  copyPoint(pose, last);
  copyPoint(pose + HEADING, last + HEADING);
  doubles[last + POSE_STEP] = isGeared ? -step : step;
}

/** The pairs of one viewer at a time. Places in the two tables are counted in words. */
export class Pairs {
  // Of the pair that was last carried.
  /** Whether its verdict still holds. */
  holds: boolean = false;
  /** Its `VERDICT_STOPPED`, even if that no longer holds. */
  stopped: int = 0;
  /** What the commit noted in the last step. */
  note: int = 0;

  private span: int = 0;
  private oldTable: int = 0;
  private newTable: int = 0;
  private oldStart: int = 0;
  private oldEnd: int = 0;
  private next: int = 0;
  private stride: number = 0.5;

  /** @inline */
  open(viewer: int): void {
    this.span = intsOf(PAIR_SPANS) + SPAN_INTS * viewer;
    this.oldTable = intsOf(EVEN_PAIRS + ODD_PAIRS - ints[NEW_PAIRS]);
    this.newTable = intsOf(ints[NEW_PAIRS]);
    this.oldStart = ints[this.span + OLD_SPAN];
    this.oldEnd = ints[this.span + OLD_SPAN + 1];
    this.next = PAIR_WORDS * ints[PAIR_COUNT];
    this.stride = floats[intsOf(STRIDES) + viewer];
    ints[this.span + NEW_SPAN] = this.next;
    const pairOf = intsOf(PAIR_OF_SUBJECT);
    for (let old = this.oldStart; old < this.oldEnd; old += PAIR_WORDS) {
      ints[pairOf + ints[this.oldTable + old + PAIR_SUBJECT]] = old;
    }
  }

  /** @inline */
  strideWith(subject: int): number {
    return larger(this.stride, floats[intsOf(STRIDES) + subject]);
  }

  /** Adds a pair, with what is left of its last verdict, and returns its index in `ints`. @inline */
  carry(subject: int): int {
    const pair = this.newTable + this.next;
    this.next += PAIR_WORDS;
    ints[pair + PAIR_SUBJECT] = subject;
    const place = ints[intsOf(PAIR_OF_SUBJECT) + subject];
    const old = this.oldTable + place;
    const stride = this.strideWith(subject);
    let clearance: number = -1;
    let stopped = -1;
    let word = 0;
    if (place >= this.oldStart && place < this.oldEnd && ints[old + PAIR_SUBJECT] === subject && stride < Infinity) {
      clearance = floats[old + PAIR_VERDICT + VERDICT_CLEARANCE] * (1 - ROUNDING) - stride;
      stopped = ints[old + PAIR_VERDICT + VERDICT_STOPPED];
      word = ints[old + PAIR_NOTE];
    }
    // All ones if the word is the commit's note, and 0 if it is the blocker's leaf.
    const noteMask = stopped >> 31;
    floats[pair + PAIR_VERDICT + VERDICT_CLEARANCE] = clearance;
    ints[pair + PAIR_VERDICT + VERDICT_STOPPED] = stopped;
    ints[pair + PAIR_NOTE] = word & ~noteMask;
    this.holds = clearance >= 0;
    this.stopped = stopped;
    this.note = word & noteMask;
    return pair;
  }

  /** @inline */
  close(): void {
    ints[this.span + NEW_SPAN + 1] = this.next;
    ints[PAIR_COUNT] = this.next >> 2;
  }
}
