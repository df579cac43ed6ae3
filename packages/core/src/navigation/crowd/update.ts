import { arriveOrSetOut } from './arriving.js';
import { approachCrossings, crossLinks } from './crossing.js';
import { followRoutes, takeTurnsToLook } from './following.js';
import { leaveDeadEnds } from './making-way.js';
import { accelerate, keepMoves, partOverlaps, stride } from './moving.js';
import { planRoutes } from './planning.js';
import { forgetOpenedPlugs } from './plugs.js';
import { gatherBodies, placeAgents, readPoses, stepOffShutDoors } from './poses.js';
import { giveWay } from './right-of-way.js';
import { swerveRoundOthers } from './swerving.js';
import type { Tick } from './tick.js';
import { turn } from './turning.js';

/** Seconds. A tick is never longer, nor is it cut shorter than the second for the sake of a fast walker. */
const LONGEST_TICK = 1 / 24;
const SHORTEST_TICK = 1 / 240;
/** The longest stride in a tick, in radii. */
const LONGEST_STRIDE = 1;
/** Seconds past which the rest of an update is dropped, as when a tab has been asleep. */
export const LONGEST_UPDATE = 10;
/** Seconds under which an update is too short to measure a velocity in. */
const SHORTEST_UPDATE = 1e-7;

function runTick(tick: Tick): void {
  tick.facts.time += tick.seconds;
  takeTurnsToLook(tick);
  crossLinks(tick);
  forgetOpenedPlugs(tick);
  planRoutes(tick);
  followRoutes(tick);
  approachCrossings(tick);
  gatherBodies(tick);
  tick.contacts.find(tick.bodies, tick.walkers.count);
  arriveOrSetOut(tick);
  swerveRoundOthers(tick);
  leaveDeadEnds(tick);
  giveWay(tick);
  accelerate(tick);
  stride(tick);
  partOverlaps(tick);
  keepMoves(tick);
  turn(tick);
}

function ticksIn({ walkers }: Tick, seconds: number): number {
  const { radius, speed, pace } = walkers.columns;
  let longest = LONGEST_TICK;
  for (let row = 0; row < walkers.count; row++)
    longest = Math.min(longest, (LONGEST_STRIDE * radius[row]) / (speed[row] * pace[row]));
  return Math.ceil(seconds / Math.max(longest, SHORTEST_TICK) - 1e-9);
}

/** The wanted velocities hold where the walkers started, until `measureWanted` turns them into what they are. */
function markStarts({ walkers }: Tick): void {
  const { x, y, z, wantedX, wantedY, wantedZ } = walkers.columns;
  wantedX.set(x);
  wantedY.set(y);
  wantedZ.set(z);
}

function measureWanted({ walkers, seconds }: Tick, ticks: number): void {
  const { x, y, z, wantedX, wantedY, wantedZ } = walkers.columns;
  for (let row = 0; row < walkers.count; row++) {
    wantedX[row] = (x[row] - wantedX[row]) / (ticks * seconds);
    wantedY[row] = (y[row] - wantedY[row]) / (ticks * seconds);
    wantedZ[row] = (z[row] - wantedZ[row]) / (ticks * seconds);
  }
}

/** Walks for so many seconds, or until someone comes to a door or a link. Returns the seconds that are left. */
export function walkFor(tick: Tick, seconds: number): number {
  tick.walkers.dropThoseGone();
  if (tick.walkers.count === 0 || seconds < SHORTEST_UPDATE) return 0;
  readPoses(tick);
  const ticks = Math.max(1, ticksIn(tick, seconds));
  tick.seconds = seconds / ticks;
  markStarts(tick);
  let done = 0;
  for (; done < ticks && tick.reached.length + tick.doorsToOpen.length === 0; done++) runTick(tick);
  measureWanted(tick, done);
  stepOffShutDoors(tick);
  placeAgents(tick);
  for (let door = tick.doorsToOpen.pop(); door; door = tick.doorsToOpen.pop()) door.open = true;
  return (ticks - done) * tick.seconds;
}
