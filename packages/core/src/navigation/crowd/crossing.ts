// Doors and links: a walker comes up to one, the game hears of it, and the walker goes on unless it has been paused.

import { readVector } from '../../math/arrays.js';
import { hypot } from '../../math/scalar.js';
import type { Footing } from '../floor/mesh.js';
import { type Aim, raycastTo } from '../floor/walk.js';
import { BRAKING, lastPointOf } from './following.js';
import { settle } from './orders.js';
import type { Tick } from './tick.js';
import { CROSSING, GOING, ROUTE_POINTS, STOPPING, TO_LINK, type WalkerColumns } from './walkers.js';

/** In radii: how far from a shut door it stands to open it, and how near to that, or to a link, is near enough. */
const ARMS_LENGTH = 1.3;
const NEAR_ENOUGH = 0.5;
/** Metres by which the game may take it off its link before it gives the link up. */
const MOST_ASTRAY = 1;

const aim: Aim = new Float64Array(2);
const probe: Footing = { x: 0.5, y: 0.5, z: 0.5, polygon: 0 };

/** Looks along its route as far as it needs to stop, and slows it for a shut door there. */
function approachDoor(
  { walkers, intents, stances, reached, doorsToOpen }: Tick,
  row: number,
  wasAtDoor: boolean,
): void {
  const { columns } = walkers;
  const { route, cursor, radius, acceleration, isAtDoor } = columns;
  const stance = stances[row];
  const { mesh, shut, locked, space } = stance.terrain;
  const speed = intents.speed[row];
  const reach = (ARMS_LENGTH + NEAR_ENOUGH) * radius[row] + (speed * speed) / (2 * BRAKING * acceleration[row]);
  probe.x = stance.x;
  probe.z = stance.z;
  probe.polygon = stance.polygon;
  for (let point = cursor[row], walked = 0; point <= lastPointOf(columns, row) && walked < reach; point++) {
    const at = 3 * (ROUTE_POINTS * row + point);
    const leg = hypot(route[at] - probe.x, route[at + 2] - probe.z);
    const isWhole = leg <= reach - walked;
    aim[0] = isWhole ? route[at] : probe.x + ((route[at] - probe.x) * (reach - walked)) / leg;
    aim[1] = isWhole ? route[at + 2] : probe.z + ((route[at + 2] - probe.z) * (reach - walked)) / leg;
    const { side, share, polygon } = raycastTo(mesh, probe, aim, shut);
    walked += share * (isWhole ? leg : reach - walked);
    if (side >= 0) {
      if (mesh.twin[side] < 0 || locked[mesh.gate[side]] === Infinity) return;
      const room = Math.max(0, walked - ARMS_LENGTH * radius[row]);
      intents.speed[row] = Math.min(speed, Math.sqrt(BRAKING * acceleration[row] * room));
      if (walked > (ARMS_LENGTH + NEAR_ENOUGH) * radius[row]) return;
      const door = space.doors.doorsAt(mesh.gate[side]).find((index) => !space.doors.open[index]) as number;
      if (wasAtDoor) doorsToOpen.push(space.doors.handles[door]);
      else reached.push({ member: walkers.members[row], door: space.doors.handles[door] });
      isAtDoor[row] = +!wasAtDoor;
      return;
    }
    if (!isWhole) return;
    probe.x = aim[0];
    probe.z = aim[1];
    probe.polygon = polygon;
  }
}

/** Where in `route` the far end of its link is. The near end is the point before. */
const landingOf = ({ routeLength }: WalkerColumns, row: number): number =>
  3 * (ROUTE_POINTS * row + routeLength[row] - 1);

/** Someone on the link who comes the other way, or has not yet left room to follow; or -1. */
function userOfLink({ walkers }: Tick, row: number): number {
  const { columns } = walkers;
  const { phase, link, route, x, y, z, radius } = columns;
  const own = landingOf(columns, row);
  for (let other = 0; other < walkers.count; other++) {
    if (phase[other] !== CROSSING || link[other] !== link[row]) continue;
    const theirs = landingOf(columns, other);
    if (route[own] !== route[theirs] || route[own + 1] !== route[theirs + 1] || route[own + 2] !== route[theirs + 2])
      return other;
    const apart = hypot(hypot(x[other] - x[row], z[other] - z[row]), (y[other] - y[row]) / 2.5);
    if (apart < 1.2 * (radius[row] + radius[other])) return other;
  }
  return -1;
}

function approachLink(tick: Tick, row: number): void {
  const { walkers, intents, stances, reached } = tick;
  const { phase, radius, link, heldFor, velocityX, velocityZ, needsPlan, route } = walkers.columns;
  if (intents.toEnd[row] > (heldFor[row] > 0.5 ? 2.5 : NEAR_ENOUGH) * radius[row] || needsPlan[row]) return;
  if (userOfLink(tick, row) >= 0) return;
  phase[row] = CROSSING;
  velocityX[row] = velocityZ[row] = intents.speed[row] = heldFor[row] = 0;
  stances[row].polygon = -1;
  const at = landingOf(walkers.columns, row);
  const [from, to] = [readVector(route, at - 3), readVector(route, at)];
  reached.push({ member: walkers.members[row], link: link[row], from, to });
}

export function approachCrossings(tick: Tick): void {
  const { walkers, intents, stances } = tick;
  const { routeEnd, routeLength, phase, isPaused, isAtDoor } = walkers.columns;
  for (let row = 0; row < walkers.count; row++) {
    if (phase[row] !== GOING || routeLength[row] < 2 || stances[row].polygon < 0 || isPaused[row]) continue;
    const wasAtDoor = isAtDoor[row] === 1;
    isAtDoor[row] = 0;
    if (routeEnd[row] === TO_LINK) approachLink(tick, row);
    if (stances[row].terrain.hasDoorsToOpen && intents.speed[row] > 0) approachDoor(tick, row, wasAtDoor);
  }
}

function leaveLink(tick: Tick, row: number): void {
  const { columns } = tick.walkers;
  const stance = tick.stances[row];
  columns.phase[row] = GOING;
  columns.routeLength[row] = 0;
  columns.needsPlan[row] = 1;
  if (!columns.hasGoal[row]) settle(tick, row, STOPPING);
  const footing = stance.terrain.space.locate(stance);
  if (!footing) return;
  columns.offsetX[row] += stance.x - footing.x;
  columns.offsetZ[row] += stance.z - footing.z;
  stance.moveTo(footing);
}

/** Carries walkers along their links, in the time that it would take them to walk the metres that the link counts as. */
export function crossLinks(tick: Tick): void {
  const { walkers, stances, seconds } = tick;
  const { columns } = walkers;
  const { phase, route, x, y, z, isPaused, moves, radius, velocityX, velocityZ } = columns;
  for (let row = 0; row < walkers.count; row++) {
    if (phase[row] !== CROSSING || isPaused[row]) continue;
    const at = landingOf(columns, row);
    const stance = stances[row];
    const length = hypot(
      hypot(route[at] - route[at - 3], route[at + 2] - route[at - 1]),
      route[at + 1] - route[at - 2],
    );
    const left = hypot(hypot(route[at] - x[row], route[at + 2] - z[row]), route[at + 1] - y[row]);
    const speed = columns.speed[row] * columns.pace[row] * (length > 0 ? length / columns.linkMetres[row] : 1);
    const isAstray = left > length + 2.5 * radius[row] + MOST_ASTRAY;
    const share = isAstray ? 0 : left <= speed * seconds ? 1 : (speed * seconds) / left;
    stance.x = share === 1 ? route[at] : x[row] + (route[at] - x[row]) * share;
    stance.y = share === 1 ? route[at + 1] : y[row] + (route[at + 1] - y[row]) * share;
    stance.z = share === 1 ? route[at + 2] : z[row] + (route[at + 2] - z[row]) * share;
    velocityX[row] = (stance.x - x[row]) / seconds;
    velocityZ[row] = (stance.z - z[row]) / seconds;
    if (isAstray || share === 1 || (!moves[row] && left < radius[row])) leaveLink(tick, row);
    x[row] = stance.x;
    y[row] = stance.y;
    z[row] = stance.z;
  }
}
