// Walkers see a meeting coming and bear off early. Each takes the heading that brings it nearest to a point some way
// along its route before it would touch anyone, as people do (Moussaïd, Helbing and Theraulaz, 2011).

import { cos, sin } from '../../math/portable.js';
import { RADIANS_PER_DEGREE } from '../../math/scalar.js';
import type { Footing } from '../floor/mesh.js';
import { type Aim, raycastTo } from '../floor/walk.js';
import { skirtGathering } from './gathering.js';
import { ELBOW_ROOM, holdsGoal, sharesGoal } from './orders.js';
import { lookForPlug } from './plugs.js';
import type { Tick } from './tick.js';
import { RESTING, SWERVES } from './walkers.js';

/** The headings that it tries, in degrees from its route. Of two that are as good, everyone takes the same side. */
const DEGREES = [0, 8, -8, 17, -17, 28, -28, 42, -42, 60, -60, 80, -80];
const COSINES = /* @__PURE__ */ Float64Array.from(DEGREES, (degrees) => cos(degrees * RADIANS_PER_DEGREE));
const SINES = /* @__PURE__ */ Float64Array.from(DEGREES, (degrees) => sin(degrees * RADIANS_PER_DEGREE));
/** How far ahead it looks, in radii. */
const HORIZON = 12;
/** What it counts against changing sides, as a share of the worst heading's cost. */
const DITHERING = 0.06;
/** With so many contacts it is in a throng, and minds only those who will not make way. */
const THRONG = 6;
/** It does the same once it has been held up for so many seconds. */
const IMPATIENT = 0.4;

const MOST_IN_VIEW = 16;
/** For each body in view: where it is from the walker, its velocity, and the distance at which they would touch. */
const STRIDE = 5;
const inView = new Float64Array(STRIDE * MOST_IN_VIEW);
let countInView = 0;
const probe: Footing = { x: 0.5, y: 0.5, z: 0.5, polygon: 0 };
const aim: Aim = new Float64Array(2);
/** What `freeRun` is asked and answers. They lie in an array because V8 would box them as arguments. */
const trial = new Float64Array(4);
const [VELOCITY_X, VELOCITY_Z, SECONDS] = [0, 1, 2];

function notice({ walkers, bodies, intents }: Tick, row: number, other: number): void {
  const { wayX, wayZ, speed } = intents;
  const dx = bodies.x[other] - bodies.x[row];
  const dz = bodies.z[other] - bodies.z[row];
  let velocityX = bodies.velocityX[other];
  let velocityZ = bodies.velocityZ[other];
  if (other < walkers.count && wayX[row] * wayX[other] + wayZ[row] * wayZ[other] > 0.7) {
    // It queues behind one who is held up, and overtakes only one who is slower by nature, or has stopped short of their goal.
    const isGathering =
      walkers.columns.heldFor[other] > 0 && intents.toEnd[other] < Infinity && sharesGoal(walkers.columns, row, other);
    if (speed[other] > 0.85 * speed[row] && !isGathering) return;
    velocityX = isGathering ? 0 : wayX[other] * speed[other];
    velocityZ = isGathering ? 0 : wayZ[other] * speed[other];
  }
  let slot = countInView;
  if (slot < MOST_IN_VIEW) countInView++;
  else {
    let farthest = dx * dx + dz * dz;
    for (let i = 0; i < MOST_IN_VIEW; i++) {
      const squared = inView[STRIDE * i] * inView[STRIDE * i] + inView[STRIDE * i + 1] * inView[STRIDE * i + 1];
      if (squared <= farthest) continue;
      farthest = squared;
      slot = i;
    }
    if (slot === MOST_IN_VIEW) return;
  }
  inView[STRIDE * slot] = dx;
  inView[STRIDE * slot + 1] = dz;
  inView[STRIDE * slot + 2] = velocityX;
  inView[STRIDE * slot + 3] = velocityZ;
  inView[STRIDE * slot + 4] = (1 + ELBOW_ROOM) * bodies.radius[row] + bodies.radius[other];
}

function noticeThoseWhoStay(tick: Tick, row: number): void {
  const { walkers, bodies, contacts, intents } = tick;
  const { phase, heldFor } = walkers.columns;
  for (let contact = contacts.first[row]; contact >= 0; contact = contacts.next[contact]) {
    const other = contacts.other[contact];
    const stays =
      bodies.isFixed[other] ||
      ((phase[other] === RESTING || heldFor[other] > 0) &&
        sharesGoal(walkers.columns, row, other) &&
        intents.toEnd[row] < Infinity);
    if (stays && !holdsGoal(tick, row, other)) notice(tick, row, other);
  }
}

function noticeThoseAhead(tick: Tick, row: number): void {
  const { bodies, intents } = tick;
  const { x, z, low, high, radius, square, runs, sorted } = bodies;
  const reach = 0.65 * HORIZON * radius[row];
  const centerX = x[row] + 0.8 * reach * intents.wayX[row];
  const centerZ = z[row] + 0.8 * reach * intents.wayZ[row];
  square[0] = centerX;
  square[1] = centerZ;
  square[2] = reach;
  for (let run = 0, length = bodies.findRuns(); run < length; run += 2) {
    for (let at = runs[run], end = runs[run + 1]; at < end; at++) {
      const other = sorted[at];
      const dx = x[other] - centerX;
      const dz = z[other] - centerZ;
      const range = reach + radius[other];
      if (dx * dx + dz * dz > range * range || other === row) continue;
      if (low[other] >= high[row] || low[row] >= high[other]) continue;
      if (intents.toEnd[row] === Infinity || !holdsGoal(tick, row, other)) notice(tick, row, other);
    }
  }
}

/** Shortens `trial[SECONDS]` to when the walker would first touch anyone in view, at the velocity in `trial`. */
function freeRun(): void {
  for (let at = 0; at < STRIDE * countInView; at += STRIDE) {
    const vx = trial[VELOCITY_X] - inView[at + 2];
    const vz = trial[VELOCITY_Z] - inView[at + 3];
    const closing = vx * inView[at] + vz * inView[at + 1];
    if (closing <= 0) continue;
    const speedSquared = vx * vx + vz * vz;
    const clear = inView[at] * inView[at] + inView[at + 1] * inView[at + 1] - inView[at + 4] * inView[at + 4];
    const discriminant = closing * closing - speedSquared * clear;
    if (discriminant <= 0) continue;
    trial[SECONDS] = Math.min(trial[SECONDS], Math.max(0, (closing - Math.sqrt(discriminant)) / speedSquared));
  }
}

/** Whether there is floor ahead from where the last ray ended, at `aim`. */
function leadsPast({ intents, stances }: Tick, row: number): boolean {
  const { terrain, radius } = stances[row];
  probe.polygon = raycastTo(terrain.mesh, stances[row], aim, terrain.locked).polygon;
  probe.x = aim[0];
  probe.z = aim[1];
  aim[0] += 3 * radius * intents.wayX[row];
  aim[1] += 3 * radius * intents.wayZ[row];
  return raycastTo(terrain.mesh, probe, aim, terrain.locked).side < 0;
}

function chooseSwerve(tick: Tick, row: number): number {
  const { walkers, intents, contacts, stances } = tick;
  const { radius, swerve, heldFor } = walkers.columns;
  let near = 0;
  let isBehindFixed = false;
  for (let contact = contacts.first[row]; contact >= 0; contact = contacts.next[contact]) {
    near++;
    isBehindFixed ||= tick.bodies.isFixed[contacts.other[contact]] === 1;
  }
  countInView = 0;
  if (near >= THRONG || heldFor[row] > IMPATIENT) noticeThoseWhoStay(tick, row);
  else noticeThoseAhead(tick, row);
  if (countInView === 0) return 0;

  const stance = stances[row];
  const speed = intents.speed[row];
  const horizon = Math.min(HORIZON * radius[row], intents.toEnd[row], intents.toCorner[row] + 5 * radius[row]);
  let best = 0;
  let least = Infinity;
  let straight = 0;
  for (let i = 0; i < SWERVES && horizon * horizon * SINES[i] * SINES[i] < least; i++) {
    const headingX = intents.wayX[row] * COSINES[i] - intents.wayZ[row] * SINES[i];
    const headingZ = intents.wayZ[row] * COSINES[i] + intents.wayX[row] * SINES[i];
    trial[VELOCITY_X] = headingX * speed;
    trial[VELOCITY_Z] = headingZ * speed;
    trial[SECONDS] = (horizon * COSINES[i]) / speed;
    freeRun();
    let free = trial[SECONDS] * speed;
    const dithering = SINES[i] * SINES[swerve[row]] < 0 ? DITHERING * horizon * horizon : 0;
    if (i === 0) straight = free;
    else if (horizon * horizon + free * (free - 2 * horizon * COSINES[i]) + dithering < least) {
      // Walls matter only as far as it takes to get past.
      const far = Math.min(free, straight + 3 * radius[row]);
      const { mesh, locked } = stance.terrain;
      aim[0] = stance.x + headingX * far;
      aim[1] = stance.z + headingZ * far;
      const { share } = raycastTo(mesh, stance, aim, locked);
      if (share < 1) free = far * share;
      // Stepping aside is no use if that only puts a wall in its way instead, as beside a doorway.
      else if (straight < radius[row] && isBehindFixed && !leadsPast(tick, row)) continue;
    }
    const cost = horizon * horizon + free * (free - 2 * horizon * COSINES[i]) + dithering;
    if (cost >= least) continue;
    best = i;
    least = cost;
  }
  return best;
}

export function swerveRoundOthers(tick: Tick): void {
  const { walkers, intents } = tick;
  const { wayX, wayZ, headingX, headingZ, speed, isLooking } = intents;
  const { swerve, skirtSide, heldFor } = walkers.columns;
  for (let row = 0; row < walkers.count; row++) {
    if (speed[row] === 0) continue;
    if (isLooking[row] && heldFor[row] > 0) lookForPlug(tick, row);
    if (intents.toEnd[row] === Infinity) skirtSide[row] = 0;
    else if (skirtGathering(tick, row)) continue;
    if (isLooking[row]) swerve[row] = chooseSwerve(tick, row);
    if (swerve[row] === 0) continue;
    headingX[row] = wayX[row] * COSINES[swerve[row]] - wayZ[row] * SINES[swerve[row]];
    headingZ[row] = wayZ[row] * COSINES[swerve[row]] + wayX[row] * SINES[swerve[row]];
  }
}
