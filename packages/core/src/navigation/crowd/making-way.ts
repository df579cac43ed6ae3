// What a walker does for one who has the right of way: it steps out of the lane, or backs away down it where there is
// no room for that. Backed into a dead end, it asks to be let out.

import type { Footing } from '../floor/mesh.js';
import { type Aim, type Hit, raycastTo, slideTo } from '../floor/walk.js';
import { CONTACT_RADII } from './contacts.js';
import type { Tick } from './tick.js';
import { RESTING, type WalkerColumns } from './walkers.js';

/** In radii of the one who makes way: the room that it leaves, and from how much further off it keeps out of the lane. */
const CLEARANCE = 0.3;
const VERGE = 1;
/** Seconds in which it means to be out of the lane, and the share of its speed that it may use for that. */
const SIDESTEP_SECONDS = 0.15;
const SIDESTEP_PACE = 0.7;
/** Shares of its speed at which it draws back from a leader who touches it: as it steps aside, and when it cannot. */
const FLINCHING = 0.7;
const BACKING = 1.5;
/** How near a leader is when it starts to: 1 is touching. */
const CLOSE = 0.35;
/** Seconds of being held up after which stepping aside has not been enough, and others must back away. */
const INSISTING = 0.5;
/** One who changes places with another walks on past it for so many radii. */
const CLEAR_OF_MOUTH = 5;
/** One who has been backed off its spot waits so many seconds at most, and half as long from so many radii off. */
const LONGEST_WAIT = 6;
const HALF_WAIT = 20;

const aim: Aim = new Float64Array(2);
const probe: Footing = { x: 0.5, y: 0.5, z: 0.5, polygon: 0 };

/** Casts a ray to one side of a walker, across the lane of `leader`, for twice the distance at which they touch. */
function lookAside({ stances, intents, bodies }: Tick, row: number, leader: number, side: number): Readonly<Hit> {
  const stance = stances[row];
  const far = 2 * (bodies.radius[row] + bodies.radius[leader]);
  aim[0] = stance.x - side * far * intents.headingZ[leader];
  aim[1] = stance.z + side * far * intents.headingX[leader];
  return raycastTo(stance.terrain.mesh, stance, aim, stance.terrain.shut);
}

function isCornered({ stances, intents }: Tick, row: number, leader: number): boolean {
  const { x, z, polygon, radius, terrain } = stances[row];
  probe.x = x;
  probe.z = z;
  probe.polygon = polygon;
  aim[0] = x + radius * intents.headingX[leader];
  aim[1] = z + radius * intents.headingZ[leader];
  slideTo(terrain.mesh, probe, aim, terrain.shut);
  return Math.abs(probe.x - x) + Math.abs(probe.z - z) < 0.2 * radius;
}

/** Those whose spots lie deepest in a corridor wait least before they go back, so they file in in the right order. */
function waitToGoBack({ waitFor, endX, endZ, x, z, radius }: WalkerColumns, row: number): void {
  const dx = endX[row] - x[row];
  const dz = endZ[row] - z[row];
  waitFor[row] = LONGEST_WAIT / (1 + Math.sqrt(dx * dx + dz * dz) / (HALF_WAIT * radius[row]));
}

/** Sends the near side of a contact toward the far side, ahead of everyone. */
function headOut({ walkers: { columns }, contacts, intents }: Tick, contact: number): void {
  const row = contacts.other[contact ^ 1];
  // The walls have turned its velocity along the corridor.
  const wayX = contacts.towardX[contact] + (6 * columns.velocityX[row]) / columns.speed[row];
  const wayZ = contacts.towardZ[contact] + (6 * columns.velocityZ[row]) / columns.speed[row];
  const isOnward = wayX * contacts.towardX[contact] + wayZ * contacts.towardZ[contact] > 1;
  const length = Math.sqrt(wayX * wayX + wayZ * wayZ);
  columns.escapeX[row] = isOnward ? wayX / length : contacts.towardX[contact];
  columns.escapeZ[row] = isOnward ? wayZ / length : contacts.towardZ[contact];
  const other = contacts.other[contact];
  if (intents.wayX[other] * contacts.towardX[contact] + intents.wayZ[other] * contacts.towardZ[contact] < -0.5) {
    // Better still is the way that the other came.
    columns.escapeX[row] = -intents.wayX[other];
    columns.escapeZ[row] = -intents.wayZ[other];
  }
  columns.escapeLeft[row] = CLEAR_OF_MOUTH * columns.radius[row];
  columns.escapeLeft[contacts.other[contact]] = 0;
  waitToGoBack(columns, row);
}

/**
 * In single file, two can be in the wrong order for good: when one is backed into a dead end, or past its own goal by
 * one who is about to stop. Then one of them walks the other out to where there is room to pass.
 */
function changePlacesIfNeedBe(tick: Tick, contact: number, first: number): void {
  const { intents, contacts } = tick;
  const { escapeLeft, heldFor, phase, hasGoal, endX, endZ, x, z, radius, isGivingWay } = tick.walkers.columns;
  const leader = contacts.other[contact ^ 1];
  const row = contacts.other[contact];
  if (heldFor[first] > INSISTING && isCornered(tick, row, leader)) {
    headOut(tick, contact ^ 1);
    return;
  }
  const spotAhead =
    (endX[row] - x[leader]) * contacts.towardX[contact] + (endZ[row] - z[leader]) * contacts.towardZ[contact];
  const isNearItsSpot = hasGoal[row] && (phase[row] === RESTING || intents.toEnd[row] < Infinity);
  const stopsInItsWay = intents.toEnd[leader] < radius[leader] && isNearItsSpot && spotAhead < 0;
  if (stopsInItsWay || (escapeLeft[leader] > 0 && !isGivingWay[leader])) headOut(tick, contact);
}

/** Those who are being let out walk that way, whatever their routes say. */
export function leaveDeadEnds({ walkers, intents, facts, seconds }: Tick): void {
  const { escapeX, escapeZ, escapeLeft, speed, radius, calmFor, since, heldFor, isPaused } = walkers.columns;
  for (let row = 0; row < walkers.count; row++) {
    if (escapeLeft[row] === 0) continue;
    escapeLeft[row] =
      heldFor[row] > 4 * INSISTING || isPaused[row] ? 0 : Math.max(0, escapeLeft[row] - speed[row] * seconds);
    intents.wayX[row] = intents.headingX[row] = escapeX[row];
    intents.wayZ[row] = intents.headingZ[row] = escapeZ[row];
    intents.speed[row] = speed[row];
    intents.toCorner[row] = 2 * radius[row];
    intents.toEnd[row] = Infinity;
    calmFor[row] = 0;
    since[row] = facts.time;
  }
}

/**
 * Has the far side of a contact keep out of the way of the near side, who in the end makes way for `first`. Returns
 * whether that changed what it means to do.
 */
export function makeWay(tick: Tick, contact: number, first: number): boolean {
  const { walkers, intents, contacts, bodies } = tick;
  const { radius, speed, heldFor, calmFor, blocker, pace, isGivingWay, phase, isReturning } = walkers.columns;
  const leader = contacts.other[contact ^ 1];
  const row = contacts.other[contact];
  const laneX = intents.headingX[leader];
  const laneZ = intents.headingZ[leader];
  const touching = radius[row] + radius[leader];
  const distance = contacts.gap[contact] + touching;
  const along = distance * (laneX * contacts.towardX[contact] + laneZ * contacts.towardZ[contact]);
  const across = distance * (laneX * contacts.towardZ[contact] - laneZ * contacts.towardX[contact]);
  const off = Math.abs(across);
  const width = touching + CLEARANCE * radius[row];
  if (along <= 0 || off > width + VERGE * radius[row]) return false;
  const beyond = along - Math.min(intents.toEnd[leader], intents.toCorner[leader] + touching);
  if (beyond > 0 && beyond * beyond + off * off > touching * touching) return false;

  let side = across < 0 ? -1 : 1;
  let isNarrow = false;
  const near = off < touching ? 2 * touching * lookAside(tick, row, leader, side).share : Infinity;
  if (off + near < touching) {
    const far = 2 * touching * lookAside(tick, row, leader, -side).share;
    isNarrow = near + far < 1.05 * touching;
    if (far - off >= touching && off < 0.3 * touching) side = -side;
  }
  const closeness = 1 - contacts.gap[contact] / (0.8 * CONTACT_RADII * Math.max(radius[row], radius[leader]));
  // In single file it heeds only the one next to it, who may need it to back away faster.
  if (isNarrow && closeness < CLOSE) return false;
  if (isNarrow) {
    if (phase[row] === RESTING || isReturning[row]) waitToGoBack(walkers.columns, row);
    changePlacesIfNeedBe(tick, contact, first);
  }

  const top = speed[row] * Math.max(1, pace[row]);
  const ownAlong = intents.speed[row] * (laneX * intents.headingX[row] + laneZ * intents.headingZ[row]);
  const ownAside = side * intents.speed[row] * (laneX * intents.headingZ[row] - laneZ * intents.headingX[row]);
  const mustBack = isNarrow || (off < touching && heldFor[leader] > INSISTING);
  const drawsBack = mustBack || (off < touching && closeness > CLOSE);
  const away = drawsBack ? Math.max(ownAlong, (mustBack ? BACKING : FLINCHING) * top * closeness) : ownAlong;
  // In single file it backs straight down the lane, which then holds for all who are behind it.
  const needed = isNarrow
    ? 0
    : Math.min((mustBack ? 0.3 : SIDESTEP_PACE) * top, (width - side * across) / SIDESTEP_SECONDS);
  if ((isNarrow || ownAside >= needed) && away === ownAlong) return false;

  const aside = isNarrow ? 0 : side * Math.max(ownAside, needed);
  const wanted = Math.sqrt(away * away + aside * aside);
  if (wanted > 0) {
    intents.headingX[row] = (laneX * away - laneZ * aside) / wanted;
    intents.headingZ[row] = (laneZ * away + laneX * aside) / wanted;
  }
  if (isNarrow && away > 0 && laneX * intents.wayX[row] + laneZ * intents.wayZ[row] < -0.7) {
    // The way that it came follows the corridor better than the leader's heading does.
    intents.headingX[row] = -intents.wayX[row];
    intents.headingZ[row] = -intents.wayZ[row];
  }
  intents.speed[row] = Math.min(top, wanted);
  intents.toEnd[row] = Infinity;
  intents.toCorner[row] = mustBack ? touching : 0;
  isGivingWay[row] = 1;
  calmFor[row] = 0;
  blocker[row] = bodies.id[leader];
  return true;
}
