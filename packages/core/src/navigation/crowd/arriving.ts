// When a walk is over, and when it has to be taken up again.

import { hypot } from '../../math/scalar.js';
import { driftOf, isDisplaced, setOut, settle, sharesGoal, stayHere } from './orders.js';
import type { Tick } from './tick.js';
import { GOING, LONG_CALM, RESTING, STOPPING, TO_END } from './walkers.js';

/** Metres from the end of its route within which a walker is there. */
const THERE = 1e-4;
/** The same in radii, for one whom the game moves, and for one whom others keep from the very spot. */
const NEARLY_THERE = 0.5;
/** The gap, in radii, at which it has reached whoever stands in its way. */
const TOUCHING = 0.6;
/** Seconds for which it tries to get nearer to a goal that others have gathered round. */
const PATIENCE = 1;
/** Seconds after it last gave way at which it goes back to its spot. */
const RETURN_AFTER = 0.6;
/** Metres a second under which it has stopped. */
const STILL = 0.02;

/**
 * Whether it stands behind someone who has taken its goal: an agent that will not step off it or, once it is held up,
 * a walker who came to rest there before it.
 */
function isKeptOff({ walkers, bodies, contacts }: Tick, row: number, isHeld: boolean): boolean {
  const { columns } = walkers;
  const { phase, since, goalX, goalZ, radius, isGathered } = columns;
  const isResting = phase[row] === RESTING;
  for (let contact = contacts.first[row]; contact >= 0; contact = contacts.next[contact]) {
    if (!isResting && contacts.gap[contact] > TOUCHING * radius[row]) continue;
    const other = contacts.other[contact];
    if (bodies.isFixed[other]) {
      const fromGoal = hypot(bodies.x[other] - goalX[row], bodies.z[other] - goalZ[row]);
      if (fromGoal < radius[row] + bodies.radius[other]) return true;
    } else if (isHeld && phase[other] === RESTING && sharesGoal(columns, row, other)) {
      if (!isResting || since[other] < since[row] || !isGathered[other]) return true;
    }
  }
  return false;
}

function tryArriving(tick: Tick, row: number): void {
  const { columns } = tick.walkers;
  const { routeEnd, radius, heldFor, moves, hasGoal, within, velocityX, velocityZ } = columns;
  if (columns.needsPlan[row] || columns.isPaused[row]) return;
  const toEnd = tick.intents.toEnd[row];
  const isHeld = heldFor[row] > PATIENCE && columns.blocker[row] !== 0;
  const isThere = routeEnd[row] === TO_END && toEnd <= (isHeld || !moves[row] ? NEARLY_THERE * radius[row] : THERE);
  if (isThere && (within[row] > 0 || driftOf(columns, row) === 0)) {
    if (toEnd <= THERE && within[row] === 0) velocityX[row] = velocityZ[row] = 0;
  } else if ((isHeld || toEnd < 4 * radius[row]) && isKeptOff(tick, row, isHeld)) {
    columns.isGathered[row] = 1;
    if (!hasGoal[row]) stayHere(columns, row);
  } else return;
  settle(tick, row, RESTING);
  const { intents } = tick;
  intents.speed[row] = intents.wayX[row] = intents.wayZ[row] = intents.headingX[row] = intents.headingZ[row] = 0;
}

export function arriveOrSetOut(tick: Tick): void {
  const { walkers, intents, stances, seconds } = tick;
  const { columns } = walkers;
  const { phase, hasGoal, calmFor, isGathered, velocityX, velocityZ } = columns;
  for (let row = 0; row < walkers.count; row++) {
    calmFor[row] = Math.min(LONG_CALM, calmFor[row] + seconds);
    if (stances[row].polygon < 0) continue;
    if (phase[row] === GOING) tryArriving(tick, row);
    else if (phase[row] === STOPPING) {
      stayHere(columns, row);
      if (Math.abs(velocityX[row]) + Math.abs(velocityZ[row]) < STILL) phase[row] = RESTING;
    } else if (intents.isLooking[row] && calmFor[row] > RETURN_AFTER) {
      // With no goal, it goes back after making way, but not after a shove.
      if (!hasGoal[row] && calmFor[row] === LONG_CALM) stayHere(columns, row);
      else if (isGathered[row] ? !isKeptOff(tick, row, true) : isDisplaced(columns, row)) {
        setOut(tick, row);
        columns.isReturning[row] = 1;
      }
    }
  }
}
