// Passages that are filled by someone who will not make way. Once a walker has waited at one, routes go round it.

import { POSE_DOUBLES, POSITION } from '../../kernel/layout/agents.js';
import { hypot } from '../../math/scalar.js';
import type { Footing, NavMesh } from '../floor/mesh.js';
import type { PathSearch } from '../floor/search.js';
import { connects, slide, wallsNear } from '../floor/walk.js';
import { lastPointOf } from './following.js';
import { holdsGoal } from './orders.js';
import type { Terrain } from './terrain.js';
import { type Filler, MOST_PLUGS, type Plug, type Tick } from './tick.js';
import { GOING, ROUTE_POINTS } from './walkers.js';

/** Seconds that a walker waits first. It gives a paused walker longer, since that may only be opening the door. */
const WAIT = 0.7;
const WAIT_FOR_PAUSED = 4;
/** Seconds after which one who found no way round looks again. */
const RETRY_AFTER = 2;
/** How far from the agent the passage's walls may be, in distances at which the two touch. Others may fill the rest. */
const WIDEST = 4;
/** In the same: how much of the passage an agent fills to each side, and how far it may move and still do so. */
const SQUEEZE = 1.1;
const STIRRING = 0.4;
/** Walls face each other if the cosine between them is under this. */
const FACING = -0.5;
/** Metres by which a line may miss the end of a plug and still cross it, since routes graze walls. */
const GRAZE = 0.01;

const sides = new Int32Array(64);

/** The shortest and nearest line from wall to wall that passes within `touching` of a spot. */
function narrowsAt({ mesh, locked }: Terrain, spot: Footing, touching: number): [Footing, Footing] | undefined {
  const walls = Array.from(sides.subarray(0, wallsNear(mesh, spot, WIDEST * touching, locked, sides)), (side) => {
    const along = Math.min(1, Math.max(0, mesh.fractionAlong(side, spot.x, spot.z)));
    const [end, length] = [mesh.next[side], mesh.lengthOf(side)];
    return {
      point: mesh.footing(mesh.owner[side], mesh.xAlong(side, along), mesh.zAlong(side, along)),
      inX: (mesh.z[side] - mesh.z[end]) / length,
      inZ: (mesh.x[end] - mesh.x[side]) / length,
    };
  });
  // Sides are numbered by the floor's past, which must not break a tie.
  walls.sort((a, b) => a.point.x - b.point.x || a.point.z - b.point.z);
  let narrows: [Footing, Footing] | undefined;
  let least = Infinity;
  for (const [i, a] of walls.entries()) {
    for (const b of walls.slice(i + 1)) {
      const [dx, dz] = [b.point.x - a.point.x, b.point.z - a.point.z];
      const width = hypot(dx, dz);
      const isFacing = a.inX * b.inX + a.inZ * b.inZ < FACING && dx * (a.inX - b.inX) + dz * (a.inZ - b.inZ) > width;
      const off = Math.abs(dx * (spot.z - a.point.z) - dz * (spot.x - a.point.x)) / width;
      if (!isFacing || width + off >= least || off > touching) continue;
      narrows = [a.point, b.point];
      least = width + off;
    }
  }
  return narrows;
}

/** The share of the way from one point to another at which it crosses a plug, seen from above; or -1. */
function crossingOf({ fromX, fromZ, toX, toZ }: Plug, ax: number, az: number, bx: number, bz: number): number {
  const dx = toX - fromX;
  const dz = toZ - fromZ;
  const before = dx * (az - fromZ) - dz * (ax - fromX);
  const after = dx * (bz - fromZ) - dz * (bx - fromX);
  if (before > 0 === after > 0) return -1;
  const share = before / (before - after);
  const width = hypot(dx, dz);
  const along = (dx * (ax + (bx - ax) * share - fromX) + dz * (az + (bz - az) * share - fromZ)) / width;
  return along >= -GRAZE && along <= width + GRAZE ? share : -1;
}

const start: Footing = { x: 0.5, y: 0.5, z: 0.5, polygon: 0 };

/** Whether a straight walk from `start` to (x, z) crosses one of the plugs, on its own storey. */
function crossesAny(mesh: NavMesh, plugs: readonly Plug[], x: number, z: number): boolean {
  for (const plug of plugs) {
    const share = crossingOf(plug, start.x, start.z, x, z);
    if (share < 0) continue;
    const at = { x: start.x + (x - start.x) * share, y: plug.y, z: start.z + (z - start.z) * share, polygon: -2 };
    if (connects(mesh, start, at)) return true;
  }
  return false;
}

/** The plugs on the way to a goal. One who stands on the goal is what walkers are coming for, and no reason to go round. */
export function plugsBefore({ facts }: Tick, { radius }: Terrain, goal: Footing): readonly Plug[] {
  if (facts.plugs.length === 0) return facts.plugs;
  return facts.plugs.filter(
    (plug) => plug.radius === radius && plug.fillers.every(({ x, z, reach }) => hypot(goal.x - x, goal.z - z) > reach),
  );
}

export function isPluggedBetween(mesh: NavMesh, plugs: readonly Plug[], from: Footing, to: Footing): boolean {
  if (plugs.length === 0) return false;
  start.x = from.x;
  start.z = from.z;
  start.polygon = from.polygon;
  return crossesAny(mesh, plugs, to.x, to.z);
}

/** What a search takes as its `isCut`. */
export function cutBy(search: PathSearch, plugs: readonly Plug[]): (root: number, x: number, z: number) => boolean {
  return (root, x, z) => {
    start.x = search.views.x[root];
    start.z = search.views.z[root];
    start.polygon = search.views.polygon[root];
    return crossesAny(search.space.mesh, plugs, x, z);
  };
}

function replanThoseBoundFor({ walkers, stances }: Tick, plug: Plug): void {
  const { columns } = walkers;
  const { phase, route, cursor, needsPlan } = columns;
  for (let row = 0; row < walkers.count; row++) {
    if (phase[row] !== GOING || stances[row].terrain.radius !== plug.radius) continue;
    for (let point = cursor[row]; point <= lastPointOf(columns, row); point++) {
      const at = 3 * (ROUTE_POINTS * row + point);
      if (crossingOf(plug, route[at - 3], route[at - 1], route[at], route[at + 2]) >= 0) needsPlan[row] = 1;
    }
  }
}

/** Those who will not make way on a line, `body` among them, if they leave a walker no gap in it. */
function fillersOf({ bodies }: Tick, row: number, body: number, [from, to]: [Footing, Footing]): Filler[] | undefined {
  const { id, x, z, radius, low, high, isFixed, isAway } = bodies;
  const width = hypot(to.x - from.x, to.z - from.z);
  const [dx, dz] = [(to.x - from.x) / width, (to.z - from.z) / width];
  const spans = [];
  for (let other = 0; other < bodies.count; other++) {
    if (!isFixed[other] || isAway[other] || low[other] >= high[row] || low[row] >= high[other]) continue;
    const reach = radius[row] + radius[other];
    const along = dx * (x[other] - from.x) + dz * (z[other] - from.z);
    const off = Math.abs(dx * (z[other] - from.z) - dz * (x[other] - from.x));
    if (other !== body && (off > reach || along < -reach || along > width + reach)) continue;
    const filler = { agent: id[other], x: x[other], z: z[other], reach };
    spans.push({ start: along - SQUEEZE * reach, end: along + SQUEEZE * reach, filler });
  }
  let filled = 0;
  for (const { start, end } of spans.sort((a, b) => a.start - b.start))
    if (start <= filled) filled = Math.max(filled, end);
  return filled >= width ? spans.map(({ filler }) => filler) : undefined;
}

function notePlug(tick: Tick, row: number, body: number): void {
  const { bodies, facts, stances } = tick;
  const { needsPlan, plannedAt } = tick.walkers.columns;
  const { terrain, polygon } = stances[row];
  if (
    facts.plugs.some(
      (plug) => plug.radius === terrain.radius && plug.fillers.some(({ agent }) => agent === bodies.id[body]),
    )
  ) {
    if (facts.time - plannedAt[row] > RETRY_AFTER) needsPlan[row] = 1;
    return;
  }
  const spot = terrain.mesh.footing(polygon, stances[row].x, stances[row].z);
  slide(terrain.mesh, spot, bodies.x[body], bodies.z[body], terrain.locked);
  const narrows = narrowsAt(terrain, spot, bodies.radius[row] + bodies.radius[body]);
  const fillers = narrows && fillersOf(tick, row, body, narrows);
  if (!narrows || !fillers) return;
  const [{ x: fromX, z: fromZ }, { x: toX, z: toZ }] = narrows;
  const plug = { fillers, radius: terrain.radius, y: spot.y, fromX, fromZ, toX, toZ };
  facts.plugs = [...facts.plugs, plug].slice(-MOST_PLUGS);
  replanThoseBoundFor(tick, plug);
  needsPlan[row] = 1;
}

function isStillThere({ state, walkers, facts }: Tick, { agent, x, z, reach }: Filler): boolean {
  const member = state.members.get(agent);
  if (!member) return false;
  const row = walkers.rowOf(member);
  const { isPaused, speed } = walkers.columns;
  if (row >= 0 ? !isPaused[row] && speed[row] > 0 : facts.ignoredTeams.includes(member.settings.team)) return false;
  const poses = state.poses.rows.values;
  const at = POSE_DOUBLES * member.slot + POSITION;
  return hypot(poses[at] - x, poses[at + 2] - z) < STIRRING * reach;
}

export function forgetOpenedPlugs(tick: Tick): void {
  const { facts } = tick;
  if (facts.plugs.length > 0)
    facts.plugs = facts.plugs.filter(({ fillers }) => fillers.every((filler) => isStillThere(tick, filler)));
}

/** For a walker who is held up: notes a plug if it has waited long enough behind someone in a narrow place. */
export function lookForPlug(tick: Tick, row: number): void {
  const { walkers, bodies, contacts, intents } = tick;
  const { heldFor, radius, isPaused } = walkers.columns;
  if (heldFor[row] < WAIT) return;
  for (let contact = contacts.first[row]; contact >= 0; contact = contacts.next[contact]) {
    const other = contacts.other[contact];
    if (!bodies.isFixed[other] || contacts.gap[contact] > radius[row] || holdsGoal(tick, row, other)) continue;
    if (other < walkers.count && isPaused[other] && heldFor[row] < WAIT_FOR_PAUSED) continue;
    const ahead = contacts.towardX[contact] * intents.wayX[row] + contacts.towardZ[contact] * intents.wayZ[row];
    if (ahead > 0) notePlug(tick, row, other);
  }
}
