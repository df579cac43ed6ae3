// Most news changes no target. These tests tell when it may, and JavaScript then makes the choice.
import { INSTANT } from '../../math/instant.js';
import { attitudeOf } from '../agents/attitudes.js';
import { nextFlagged } from '../agents/flags.js';
import { agentTagsOf, poseOf } from '../agents/rows.js';
import { bytesOf, doublesOf } from '../blocks.js';
import { FOE, TEAM } from '../layout/agents.js';
import { AWAITS_GRACE_END, IS_UNDECIDED, NONE, STEP_TIME, TARGETS } from '../layout/heap.js';
import {
  GRACE_TIME,
  KNOWN,
  LOST_AT,
  RUN_TARGET,
  SEEN,
  TARGET_DOUBLES,
  TARGET_MARGIN,
  TARGET_SLOT,
} from '../layout/knowledge.js';
import { bytes, doubles, type int, ints, smaller, toInt } from '../memory.js';
import { factAt } from './facts.js';
import { findFromHint, memoryAt, runOf, tagAt, tuningsOf } from './runs.js';

/** More than any squared distance. Adding it takes the place of a branch. */
export const FAR: number = 1e300;

/** @inline */
export function targetAt(viewer: int): int {
  return doublesOf(TARGETS) + TARGET_DOUBLES * viewer;
}

/** @inline */
export function targetOf(viewer: int): int {
  return toInt(doubles[targetAt(viewer) + TARGET_SLOT]);
}

/** To where a target that is hidden but in its grace was last known to be; for any other, `FAR`. */
export function squaredDistanceInGrace(viewer: int): number {
  const waited = doubles[STEP_TIME] - doubles[targetAt(viewer) + LOST_AT];
  if (!(waited < doubles[tuningsOf(viewer) + GRACE_TIME] - INSTANT)) return FAR;
  const contact = findFromHint(viewer, targetOf(viewer), ints[runOf(viewer) + RUN_TARGET]);
  ints[runOf(viewer) + RUN_TARGET] = contact;
  if ((ints[tagAt(contact)] & (KNOWN | SEEN)) !== KNOWN) return FAR;
  const fact = factAt(ints[memoryAt(contact)]);
  const x = doubles[fact] - doubles[poseOf(viewer)];
  const y = doubles[fact + 1] - doubles[poseOf(viewer) + 1];
  const z = doubles[fact + 2] - doubles[poseOf(viewer) + 2];
  return x * x + y * y + z * z;
}

/** Whether, by the default score, someone in sight may outscore the target. Both distances are squared. @inline */
export function isRival(viewer: int, toRival: number, toTarget: number): boolean {
  const limit: number = (1 + Math.sqrt(toTarget)) / (1 + doubles[tuningsOf(viewer) + TARGET_MARGIN]) - 0.999;
  return toRival < smaller(toTarget, limit * Math.abs(limit));
}

/** Whether a target that is seen or in its grace is sure to stay, given the nearest of all who are seen. @inline */
export function keepsTarget(viewer: int, toNearest: number, toTarget: number): boolean {
  if (toTarget === FAR || isRival(viewer, toNearest, toTarget)) return false;
  return attitudeOf(ints[agentTagsOf(viewer) + TEAM], ints[agentTagsOf(targetOf(viewer)) + TEAM]) === FOE;
}

/** No event marks the end of a grace. */
export function endGraces(): void {
  const awaits = bytesOf(AWAITS_GRACE_END);
  for (let slot = nextFlagged(awaits, 1, 0); slot !== NONE; slot = nextFlagged(awaits, 1, slot + 1)) {
    const target = targetAt(slot);
    const waited = doubles[STEP_TIME] - doubles[target + LOST_AT];
    const graceTime = doubles[tuningsOf(slot) + GRACE_TIME] - INSTANT;
    if (waited < graceTime) continue;
    bytes[awaits + slot] = 0;
    if (!(waited >= graceTime)) continue;
    doubles[target + LOST_AT] = NaN;
    bytes[bytesOf(IS_UNDECIDED) + slot] = 1;
  }
}
