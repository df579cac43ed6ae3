// Between the world and the crowd: where agents are as a tick starts, and where its walkers are when it ends.

import { MOTION_DOUBLES, POSE_DOUBLES, POSITION, VELOCITY } from '../../kernel/layout/agents.js';
import { hypot } from '../../math/scalar.js';
import { noteMove } from '../../state/roster.js';
import { FLUSH } from '../floor/stitch.js';
import { slide, wallsNear } from '../floor/walk.js';
import { CONTACT_RADII } from './contacts.js';
import { setOut, settle, stayHere } from './orders.js';
import { radiusOfBody } from './settings.js';
import { Stance } from './terrain.js';
import type { Tick } from './tick.js';
import { CROSSING, GOING, LONG_CALM, RESTING, STOPPING } from './walkers.js';

/** Metres of height that a walker takes up, as far as meeting others goes. It is less than any storey. */
const TALL = 1.5;
/** Metres that the position of another agent may lie above its feet, and below them. */
const MOST_LIFT = 1.9;
const MOST_SUNK = 1;
/** Metres up or down past which a move by the game may have been to another storey. */
const SAME_STOREY = 0.6;

const point = { x: 0.5, y: 0.5, z: 0.5 };

/** Finds the polygon under a walker's own columns, which a rollback or a change of the floor may have made stale. */
export function findStance({ walkers: { columns, members }, stances, terrains }: Tick, row: number): Stance {
  const { x, y, z, radius, lift, phase } = columns;
  const team = terrains.keyOf(members[row]);
  if (row >= stances.length || stances[row].radius !== radius[row] || stances[row].terrain.team !== team)
    stances[row] = new Stance(terrains.for(radius[row], team), radius[row]);
  const stance = stances[row];
  const { version, space } = stance.terrain;
  const isAsLeft = stance.x === x[row] && stance.y === y[row] && stance.z === z[row] && stance.version === version;
  // On an edge it takes the polygon that it would take after a load, and not the one that it came through.
  const wasFound = stance.foundX === stance.x && stance.foundZ === stance.z;
  if (isAsLeft && (wasFound || stance.polygon < 0)) return stance;
  stance.foundX = x[row];
  stance.foundZ = z[row];
  if (isAsLeft && !space.mesh.isShared(stance)) return stance;
  stance.version = version;
  stance.x = x[row];
  stance.y = y[row];
  stance.z = z[row];
  stance.room = 0;
  stance.polygon = -1;
  const footing = phase[row] === CROSSING || Number.isNaN(lift[row]) ? undefined : space.locate(stance);
  if (footing && footing.x === x[row] && footing.z === z[row]) stance.polygon = footing.polygon;
  return stance;
}

/** Puts a walker where its agent is, `point`. What is left between that and the floor is its offset. */
function followAgent(tick: Tick, row: number, stance: Stance): void {
  const { columns } = tick.walkers;
  const { x, y, z, offsetX, offsetZ, lift, radius } = columns;
  const { mesh, space, shut } = stance.terrain;
  if (!Number.isNaN(lift[row])) point.y -= lift[row];
  stance.room = 0;
  if (stance.polygon >= 0) slide(mesh, stance, point.x, point.z, shut);
  const isNear =
    hypot(point.x - stance.x, point.z - stance.z) <= radius[row] && Math.abs(point.y - stance.y) < SAME_STOREY;
  if (stance.polygon < 0 || !isNear) {
    const footing = columns.phase[row] === CROSSING ? undefined : space.locate(point);
    stance.moveTo(footing ?? { x: point.x, y: point.y, z: point.z, polygon: -1 });
    if (footing && Number.isNaN(lift[row])) lift[row] = point.y - footing.y;
    if (columns.phase[row] === GOING) columns.needsPlan[row] = 1;
    else if (columns.phase[row] === RESTING && columns.hasGoal[row] && footing) setOut(tick, row);
  }
  x[row] = stance.x;
  y[row] = stance.y;
  z[row] = stance.z;
  offsetX[row] = point.x - stance.x;
  offsetZ[row] = point.z - stance.z;
  if (!columns.hasGoal[row] && columns.phase[row] !== CROSSING) {
    stayHere(columns, row);
    if (columns.phase[row] === GOING) settle(tick, row, STOPPING);
  }
}

/** Takes up whatever the game has done to a walker, or to the floor under it. */
export function readPose(tick: Tick, row: number): void {
  const { members, columns } = tick.walkers;
  const { x, y, z, offsetX, offsetZ, lift } = columns;
  const stance = findStance(tick, row);
  const poses = tick.state.poses.rows.values;
  const at = POSE_DOUBLES * members[row].slot + POSITION;
  const isAsLeft =
    poses[at] === x[row] + offsetX[row] &&
    poses[at + 1] === y[row] + lift[row] &&
    poses[at + 2] === z[row] + offsetZ[row];
  if (isAsLeft && (stance.polygon >= 0 || columns.phase[row] === CROSSING)) return;
  point.x = poses[at];
  point.y = poses[at + 1];
  point.z = poses[at + 2];
  followAgent(tick, row, stance);
  columns.isOffFloor[row] = +(stance.polygon < 0 && columns.phase[row] !== CROSSING);
}

export function readPoses(tick: Tick): void {
  tick.terrains.refresh();
  for (let row = 0; row < tick.walkers.count; row++) readPose(tick, row);
}

/** Lists the walkers and the agents that they must go round, and sorts them by where they stand. */
export function gatherBodies({ state, walkers, bodies, stances, intents, facts }: Tick): void {
  const { members, columns, count } = walkers;
  const { x, y, z, velocityX, velocityZ, radius, isPaused, speed, lift, phase, calmFor } = columns;
  bodies.reserve(state.members.size);
  // Either those who rest or the other agents must look for contacts, and it falls to the fewer.
  const areOthersFewer = state.members.size < 2 * count;
  let radii = 0;
  for (let row = 0; row < count; row++) {
    bodies.id[row] = members[row].id;
    bodies.x[row] = x[row];
    bodies.z[row] = z[row];
    bodies.low[row] = y[row];
    bodies.high[row] = y[row] + TALL;
    bodies.velocityX[row] = velocityX[row];
    bodies.velocityZ[row] = velocityZ[row];
    bodies.radius[row] = radius[row];
    bodies.isFixed[row] = isPaused[row] || +(speed[row] === 0);
    bodies.isAway[row] = +(stances[row].polygon < 0 || (speed[row] === 0 && lift[row] > MOST_LIFT));
    const isAtRest =
      phase[row] === RESTING && calmFor[row] === LONG_CALM && velocityX[row] === 0 && velocityZ[row] === 0;
    bodies.isPassive[row] = +(areOthersFewer && isAtRest && !intents.isLooking[row]);
    radii += radius[row];
  }
  bodies.count = count;
  const poses = state.poses.rows.values;
  const motions = state.poses.motions.values;
  const { order, bySlot } = state;
  for (let i = 0; i < state.members.size && count < state.members.size; i++) {
    const member = bySlot[order[i]];
    if (walkers.rowOf(member) >= 0 || facts.ignoredTeams.includes(member.settings.team)) continue;
    const body = bodies.count++;
    const at = POSE_DOUBLES * member.slot + POSITION;
    bodies.id[body] = member.id;
    bodies.x[body] = poses[at];
    bodies.z[body] = poses[at + 2];
    bodies.low[body] = poses[at + 1] - MOST_LIFT + TALL;
    bodies.high[body] = poses[at + 1] + MOST_SUNK;
    bodies.velocityX[body] = motions[MOTION_DOUBLES * member.slot + VELOCITY];
    bodies.velocityZ[body] = motions[MOTION_DOUBLES * member.slot + VELOCITY + 2];
    bodies.radius[body] = radiusOfBody(member.settings);
    bodies.isFixed[body] = 1;
    bodies.isPassive[body] = +!areOthersFewer;
    bodies.isAway[body] = 0;
  }
  bodies.density = count / radii / (2 + CONTACT_RADII);
  bodies.sortIntoCells();
}

const sides = new Int32Array(8);

/** Only its position is kept of a walker, and right on a shut door that would not say which side it is on. */
export function stepOffShutDoors({ walkers, stances }: Tick): void {
  const { x, y, z } = walkers.columns;
  for (let row = 0; row < walkers.count; row++) {
    const stance = stances[row];
    const { mesh, shut, hasShutDoors } = stance.terrain;
    if (!hasShutDoors || stance.polygon < 0 || !mesh.isShared(stance)) continue;
    if (!sides.subarray(0, wallsNear(mesh, stance, FLUSH, shut, sides)).some((side) => mesh.twin[side] >= 0)) continue;
    stance.moveTo(mesh.within(stance.polygon, stance.x, stance.z));
    x[row] = stance.x;
    y[row] = stance.y;
    z[row] = stance.z;
  }
}

export function placeAgents({ state, walkers }: Tick): void {
  const { x, y, z, offsetX, offsetZ, lift, moves, isPaused, speed, isOffFloor } = walkers.columns;
  const poses = state.poses.rows.values;
  for (let row = 0; row < walkers.count; row++) {
    if (!moves[row] || isPaused[row] || speed[row] === 0 || isOffFloor[row]) continue;
    const { slot } = walkers.members[row];
    const at = POSE_DOUBLES * slot + POSITION;
    const toX = x[row] + offsetX[row];
    const toY = y[row] + lift[row];
    const toZ = z[row] + offsetZ[row];
    if (poses[at] === toX && poses[at + 1] === toY && poses[at + 2] === toZ) continue;
    poses[at] = toX;
    poses[at + 1] = toY;
    poses[at + 2] = toZ;
    noteMove(state, slot, false);
  }
}
