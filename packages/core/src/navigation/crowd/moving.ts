// From what walkers mean to do to where they end up: braking, speeding up, sliding along walls and parting overlaps.

import { ensureCapacity } from '../../math/arrays.js';
import type { Aim } from '../floor/walk.js';
import { BRAKING } from './following.js';
import type { Tick } from './tick.js';
import { RESTING } from './walkers.js';

/** Seconds that it takes to close a gap to someone, and the share of their speed that it counts on meanwhile. */
const HEADWAY = 0.25;
const TRUST = 0.9;
/** The share of its speed with which one who has the right of way edges forward against others. */
const NUDGE = 0.2;
/** The overlap, in radii, at which it stops doing so. */
const MOST_SQUEEZE = 0.15;
/** The gap that it leaves to those whom it waits for, in radii. */
const PERSONAL_SPACE = 0.2;
/** Seconds in which its velocity eases toward the one that it wants. */
const EASING = 0.08;
const PARTING_ROUNDS = 4;
/** Metres of overlap that are let be. */
const SLOP = 0.002;
/** How much faster than its own speed it may be pushed. */
const MOST_PUSHED = 1.2;
/** The share of its speed at which it steps on to the floor. */
const STEPPING_ON = 0.8;
/** It is held up while it gains less than this share of its speed. */
const CRAWL = 0.15;
/** Once it gets going, it counts at most so many seconds of that, and forgets them so many times as fast. */
const LONG_HELD = 2;
const FORGETTING = 3;
/** Metres a second under which one who wants to stand does. */
const STILL = 0.01;

const aim: Aim = new Float64Array(2);
let pushed = new Int32Array(0);

/** Changes each velocity toward the one that is wanted, less whatever would run into someone. */
export function accelerate({ walkers, intents, contacts, bodies, seconds }: Tick): void {
  const { velocityX, velocityZ, acceleration, radius, blocker, isGivingWay, heldFor } = walkers.columns;
  const { first, next, other, towardX, towardZ, gap, duty } = contacts;
  for (let row = 0; row < walkers.count; row++) {
    if (bodies.isAway[row]) continue;
    if (intents.speed[row] === 0 && velocityX[row] === 0 && velocityZ[row] === 0) continue;
    const toEnd = intents.toEnd[row];
    const stoppable =
      toEnd === Infinity ? toEnd : Math.min(Math.sqrt(2 * BRAKING * acceleration[row] * toEnd), toEnd / seconds);
    const speed = Math.min(intents.speed[row], stoppable);
    let wantedX = intents.headingX[row] * speed;
    let wantedZ = intents.headingZ[row] * speed;
    let worst = 0;
    if (!isGivingWay[row] && heldFor[row] === 0) blocker[row] = 0;
    for (let round = 0; speed > 0 && round < 2 && (round === 0 || worst > 0); round++) {
      for (let contact = first[row]; contact >= 0; contact = next[contact]) {
        const closing = wantedX * towardX[contact] + wantedZ * towardZ[contact];
        if (closing <= 0) continue;
        const body = other[contact];
        const leaving = bodies.velocityX[body] * towardX[contact] + bodies.velocityZ[body] * towardZ[contact];
        const leads = duty[contact] < 0.5;
        const room = Math.max(0, gap[contact] - (leads || isGivingWay[row] ? 0 : PERSONAL_SPACE * radius[row]));
        const overlap = Math.max(0, -gap[contact] / (MOST_SQUEEZE * radius[row]));
        const nudge = leads && overlap < 1 ? NUDGE * speed * (1 - overlap) : 0;
        const excess = closing - room / HEADWAY - TRUST * Math.max(0, leaving) * Math.max(0, 1 - overlap / 2) - nudge;
        if (excess <= 0) continue;
        // It slips past, unless it is being squeezed: then a wall is in the way of that, and it brakes.
        const squeeze = Math.min(1, overlap);
        wantedX -= excess * ((1 - squeeze) * towardX[contact] + (squeeze * wantedX) / closing);
        wantedZ -= excess * ((1 - squeeze) * towardZ[contact] + (squeeze * wantedZ) / closing);
        if (excess <= worst) continue;
        worst = excess;
        if (!isGivingWay[row]) blocker[row] = bodies.id[body];
      }
    }
    if (wantedX * intents.headingX[row] + wantedZ * intents.headingZ[row] < 0) wantedX = wantedZ = 0;

    const changeX = wantedX - velocityX[row];
    const changeZ = wantedZ - velocityZ[row];
    const change = Math.sqrt(changeX * changeX + changeZ * changeZ);
    const isStopping = speed === 0 && change < STILL;
    const share = isStopping ? 1 : Math.min(seconds / (EASING + seconds / 2), (acceleration[row] * seconds) / change);
    velocityX[row] += changeX * share;
    velocityZ[row] += changeZ * share;
    if (bodies.isFixed[row]) velocityX[row] = velocityZ[row] = 0;
    if (toEnd === Infinity) continue;

    // Easing lags, so the last stretch is braked for outright, and the last stride lands on the spot.
    const now = Math.sqrt(velocityX[row] * velocityX[row] + velocityZ[row] * velocityZ[row]);
    if (worst === 0 && toEnd > 0 && toEnd <= Math.max(now, STILL) * seconds) {
      velocityX[row] = (intents.wayX[row] * toEnd) / seconds;
      velocityZ[row] = (intents.wayZ[row] * toEnd) / seconds;
    } else if (now > stoppable) {
      const slowed = Math.max(stoppable, now - acceleration[row] * seconds) / now;
      velocityX[row] *= slowed;
      velocityZ[row] *= slowed;
    }
  }
}

export function stride({ walkers, intents, bodies, stances, seconds }: Tick): void {
  const { x, z, velocityX, velocityZ } = walkers.columns;
  for (let row = 0; row < walkers.count; row++) {
    intents.startX[row] = x[row];
    intents.startZ[row] = z[row];
    if (bodies.isAway[row] || (velocityX[row] === 0 && velocityZ[row] === 0)) continue;
    const stance = stances[row];
    aim[0] = x[row] + velocityX[row] * seconds;
    aim[1] = z[row] + velocityZ[row] * seconds;
    stance.stepTo(aim);
    bodies.x[row] = stance.x;
    bodies.z[row] = stance.z;
  }
}

/** Adds up how far overlaps push each walker. Lists both of each pair in `pushed`, and returns its length. */
function measureOverlaps({ walkers, intents, contacts, bodies }: Tick): number {
  const { pushX, pushZ } = intents;
  const { other, towardX, towardZ, duty } = contacts;
  const { x, z, radius, isFixed } = bodies;
  pushed = ensureCapacity(pushed, contacts.count);
  let count = 0;
  for (let contact = 0; contact < contacts.count; contact += 2) {
    const a = other[contact + 1];
    const b = other[contact];
    const dx = x[b] - x[a];
    const dz = z[b] - z[a];
    const touching = radius[a] + radius[b] - SLOP;
    if (dx * dx + dz * dz >= touching * touching) continue;
    // They part the way that they met, so that a long stride never carries one through another.
    const depth = touching + SLOP - Math.sqrt(dx * dx + dz * dz);
    pushed[count++] = a;
    pushed[count++] = b;
    if (a < walkers.count && !isFixed[a]) {
      pushX[a] -= towardX[contact] * depth * duty[contact];
      pushZ[a] -= towardZ[contact] * depth * duty[contact];
    }
    if (b < walkers.count && !isFixed[b]) {
      pushX[b] += towardX[contact] * depth * duty[contact + 1];
      pushZ[b] += towardZ[contact] * depth * duty[contact + 1];
    }
  }
  return count;
}

export function partOverlaps(tick: Tick): void {
  const { walkers, intents, bodies, stances, seconds } = tick;
  const { pushX, pushZ, startX, startZ } = intents;
  const { speed, pace, phase, lookIn } = walkers.columns;
  for (let round = 0; round < PARTING_ROUNDS; round++) {
    const overlapping = measureOverlaps(tick);
    if (overlapping === 0) return;
    for (let i = 0; i < overlapping; i++) {
      const row = pushed[i];
      if (row >= walkers.count || (pushX[row] === 0 && pushZ[row] === 0)) continue;
      const stance = stances[row];
      const moveX = stance.x + pushX[row] - startX[row];
      const moveZ = stance.z + pushZ[row] - startZ[row];
      const most = MOST_PUSHED * speed[row] * Math.max(1, pace[row]) * seconds;
      const share = Math.min(1, most / Math.sqrt(moveX * moveX + moveZ * moveZ));
      aim[0] = startX[row] + moveX * share;
      aim[1] = startZ[row] + moveZ * share;
      stance.stepTo(aim);
      bodies.x[row] = stance.x;
      bodies.z[row] = stance.z;
      pushX[row] = pushZ[row] = 0;
      // A shove wakes one who rests.
      if (phase[row] === RESTING) lookIn[row] = 0;
    }
  }
}

/** Keeps where each has got to, and what walls and others have left of its velocity. */
export function keepMoves({ walkers, intents, bodies, stances, seconds }: Tick): void {
  const { x, y, z, velocityX, velocityZ, offsetX, offsetZ, heldFor, speed, moves, isGivingWay } = walkers.columns;
  for (let row = 0; row < walkers.count; row++) {
    if (bodies.isAway[row]) continue;
    const stance = stances[row];
    const movedX = (stance.x - x[row]) / seconds;
    const movedZ = (stance.z - z[row]) / seconds;
    // A push moves it, but gives it no speed to coast on with.
    const kept = velocityX[row] * velocityX[row] + velocityZ[row] * velocityZ[row];
    const moved = movedX * movedX + movedZ * movedZ;
    const share = moved > kept ? Math.sqrt(kept / moved) : 1;
    velocityX[row] = movedX * share;
    velocityZ[row] = movedZ * share;
    x[row] = stance.x;
    y[row] = stance.y;
    z[row] = stance.z;

    const gained = movedX * intents.wayX[row] + movedZ * intents.wayZ[row];
    const isHeld = intents.speed[row] > 0 && !isGivingWay[row] && gained < CRAWL * intents.speed[row];
    heldFor[row] = isHeld
      ? heldFor[row] + seconds
      : Math.max(0, Math.min(heldFor[row], LONG_HELD) - FORGETTING * seconds);

    if ((offsetX[row] === 0 && offsetZ[row] === 0) || !moves[row] || bodies.isFixed[row]) continue;
    // One who was put too near a wall, or beside the floor, steps on to it.
    const offset = Math.sqrt(offsetX[row] * offsetX[row] + offsetZ[row] * offsetZ[row]);
    const left = Math.max(0, 1 - (Math.max(0, STEPPING_ON * speed[row] - Math.sqrt(moved)) * seconds) / offset);
    offsetX[row] *= left;
    offsetZ[row] *= left;
  }
}
