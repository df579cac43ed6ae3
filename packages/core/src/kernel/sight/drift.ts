// Obstacles that move mostly move little, so a ray that is well clear of them need not be tested in every step.
import type { Point } from '../../math/frame.js';
import { ALLOWANCE_STEP, DRIFT_ALLOWANCE, PENDING_DRIFT, SIGHT_STEP } from '../layout/heap.js';
import { doubles, ints } from '../memory.js';

/** An allowance is for so many steps at the present drift. */
const STEPS = 8;
/** A ray is not widened by more than this share of its length, since it would meet too much. */
const MOST_WIDENING = 0.1;

/** Must come as sight begins. */
export function spendAllowance(): void {
  const drift = doubles[PENDING_DRIFT];
  doubles[PENDING_DRIFT] = 0;
  doubles[DRIFT_ALLOWANCE] -= drift;
  // One that is far more than the drift needs keeps rays from counting as clear.
  const isStale = doubles[DRIFT_ALLOWANCE] > 2 * STEPS * drift && (ints[SIGHT_STEP] & (STEPS - 1)) === 0;
  if (doubles[DRIFT_ALLOWANCE] >= 0 && !isStale) return;
  doubles[DRIFT_ALLOWANCE] = drift < Infinity ? STEPS * drift : 0;
  doubles[ALLOWANCE_STEP] = ints[SIGHT_STEP];
}

/** If so, no ray is known to be clear of movers. @inline */
export function isAllowanceNew(): boolean {
  return doubles[ALLOWANCE_STEP] === ints[SIGHT_STEP];
}

/** Beside the length of a ray. @inline */
export function isAllowanceSmall(from: Point, to: Point): boolean {
  const least = doubles[DRIFT_ALLOWANCE] / MOST_WIDENING;
  return least * least <= from.squaredDistanceTo(to);
}
