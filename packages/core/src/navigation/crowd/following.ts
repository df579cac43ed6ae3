// From a route to the way and the speed that a walker would go at if it were alone.

import { HEADING, POSE_DOUBLES } from '../../kernel/layout/agents.js';
import type { Footing } from '../floor/mesh.js';
import { connects } from '../floor/walk.js';
import type { Tick } from './tick.js';
import { GOING, LONG_CALM, ROUTE_POINTS, TO_LINK, UNFINISHED, type WalkerColumns } from './walkers.js';

/** Seconds between a walker's looks about it. They are staggered, so two never dodge each other at the same moment. */
export const LOOK_EVERY = 0.16;
/** Looks at which it takes on trust that it still has a straight walk to its next corner. */
const LOOKS_BETWEEN_CHECKS = 2;
/** The same while nobody has turned it from its route. */
const UNDISTURBED_LOOKS = 6;
/** How wide it takes a corner, in radii, and at most as a share of the distance to it. */
const BERTH = 0.6;
const MOST_BERTH = 0.3;
/** Radii within which it goes back to a corner, when it has lost sight of the next. */
const NEAR_CORNER = 6;
/** The share of its acceleration that it plans to brake with. */
export const BRAKING = 0.5;
/** The share of its speed at which it sets off while it still faces the other way. */
const BACKWARD_PACE = 0.4;

/** Routes keep no polygons, so this has a number that matches none, nor the -1 of a failed walk. */
const corner: Footing = { x: 0.5, y: 0.5, z: 0.5, polygon: -2 };

/** The number of the last point that it walks to. After the start of a link comes the link's far end. */
export const lastPointOf = ({ routeLength, routeEnd }: WalkerColumns, row: number): number =>
  routeLength[row] - (routeEnd[row] === TO_LINK ? 2 : 1);

export function takeTurnsToLook({ walkers, intents, seconds }: Tick): void {
  const { lookIn } = walkers.columns;
  intents.reserve(walkers.count);
  for (let row = 0; row < walkers.count; row++) {
    lookIn[row] -= seconds;
    intents.isLooking[row] = +(lookIn[row] <= 0);
    if (lookIn[row] <= 0) lookIn[row] += LOOK_EVERY;
  }
}

function canWalkTo({ walkers, stances }: Tick, row: number, point: number): boolean {
  const { route } = walkers.columns;
  const at = 3 * (ROUTE_POINTS * row + point);
  corner.x = route[at];
  corner.y = route[at + 1];
  corner.z = route[at + 2];
  return connects(stances[row].terrain.mesh, stances[row], corner, stances[row].terrain.locked);
}

/** Which way a route turns at a corner, as 1, -1 or 0, for one who comes from (x, z). */
function bendAt(route: Float64Array, at: number, x: number, z: number): number {
  return Math.sign(
    (route[at] - x) * (route[at + 5] - route[at + 2]) - (route[at + 2] - z) * (route[at + 3] - route[at]),
  );
}

/** A corner is behind a walker once the route no longer bends the same way there as seen from where it stands. */
function passCorners(tick: Tick, row: number): boolean {
  const { columns } = tick.walkers;
  const { route, cursor, x, z } = columns;
  const first = cursor[row];
  for (const last = lastPointOf(columns, row); cursor[row] < last; cursor[row]++) {
    const at = 3 * (ROUTE_POINTS * row + cursor[row]);
    if (Math.abs(route[at] - x[row]) + Math.abs(route[at + 2] - z[row]) < 0.01) continue;
    if (bendAt(route, at, route[at - 3], route[at - 1]) * bendAt(route, at, x[row], z[row]) > 0) break;
    if (!canWalkTo(tick, row, cursor[row] + 1)) break;
  }
  return cursor[row] > first;
}

/** Whether it has been pushed back round a corner that it had passed. */
function isBehind({ route, x, z, radius }: WalkerColumns, row: number, point: number): boolean {
  const at = 3 * (ROUTE_POINTS * row + point);
  const isNear = Math.abs(route[at] - x[row]) + Math.abs(route[at + 2] - z[row]) < NEAR_CORNER * radius[row];
  return isNear && bendAt(route, at, route[at - 3], route[at - 1]) * bendAt(route, at, x[row], z[row]) > 0;
}

function checkRoute(tick: Tick, row: number): void {
  const { columns } = tick.walkers;
  const { checkIn, swerve, heldFor, calmFor, skirtSide } = columns;
  if (swerve[row] !== 0 || heldFor[row] > 0 || calmFor[row] < LONG_CALM || skirtSide[row] !== 0)
    checkIn[row] = Math.min(checkIn[row], LOOKS_BETWEEN_CHECKS - 1);
  if (checkIn[row]-- > 0) return;
  checkIn[row] = UNDISTURBED_LOOKS;
  let point = columns.cursor[row];
  for (; !canWalkTo(tick, row, point); point--) {
    if (point > 1 && isBehind(columns, row, point - 1)) continue;
    columns.needsDetour[row] = 1;
    return;
  }
  columns.cursor[row] = point;
}

function aim({ state, walkers, intents }: Tick, row: number): void {
  const { columns } = walkers;
  const { route, cursor, x, z, radius, within, heldFor } = columns;
  const at = 3 * (ROUTE_POINTS * row + cursor[row]);
  const dx = route[at] - x[row];
  const dz = route[at + 2] - z[row];
  const distance = Math.sqrt(dx * dx + dz * dz);
  const isLast = cursor[row] === lastPointOf(columns, row);
  intents.toCorner[row] = distance;
  if (isLast) intents.toEnd[row] = Math.max(0, distance - (columns.routeEnd[row] === TO_LINK ? 0 : within[row]));
  if (distance === 0) return;
  const bend = isLast || heldFor[row] > 0.5 ? 0 : bendAt(route, at, route[at - 3], route[at - 1]);
  const berth = bend * Math.min(MOST_BERTH, (BERTH * radius[row]) / distance);
  const length = distance * Math.sqrt(1 + berth * berth);
  const wayX = (dx + dz * berth) / length;
  const wayZ = (dz - dx * berth) / length;
  intents.wayX[row] = intents.headingX[row] = wayX;
  intents.wayZ[row] = intents.headingZ[row] = wayZ;

  let speed = columns.speed[row] * columns.pace[row];
  if (Number.isNaN(columns.faceX[row]) && columns.moves[row] && columns.turnRate[row] > 0) {
    const poses = state.poses.rows.values;
    const heading = POSE_DOUBLES * walkers.members[row].slot + HEADING;
    const ahead = poses[heading] * wayX + poses[heading + 2] * wayZ;
    if (ahead < 0) speed *= Math.max(BACKWARD_PACE, 1 + ahead);
  }
  intents.speed[row] = speed;
}

export function followRoutes(tick: Tick): void {
  const { walkers, intents, stances } = tick;
  const { columns } = walkers;
  const { phase, routeLength, routeEnd, cursor, needsPlan, isPaused, moves, offsetX, offsetZ, waitFor } = columns;
  for (let row = 0; row < walkers.count; row++) {
    intents.wayX[row] = intents.wayZ[row] = intents.headingX[row] = intents.headingZ[row] = 0;
    intents.speed[row] = intents.toCorner[row] = 0;
    intents.toEnd[row] = Infinity;
    if (waitFor[row] > 0) waitFor[row] = Math.max(0, waitFor[row] - tick.seconds);
    if (waitFor[row] > 0) continue;
    if (phase[row] !== GOING || routeLength[row] < 2 || stances[row].polygon < 0 || isPaused[row]) continue;
    if (moves[row] && Math.abs(offsetX[row]) + Math.abs(offsetZ[row]) > 0) continue;
    if (!passCorners(tick, row) && intents.isLooking[row]) checkRoute(tick, row);
    if (routeEnd[row] === UNFINISHED && cursor[row] >= routeLength[row] - 3) needsPlan[row] = 1;
    aim(tick, row);
  }
}
