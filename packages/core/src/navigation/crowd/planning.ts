// Gives walkers their routes, as far as a counted budget goes. Nothing here outlasts a tick, so a crowd that was loaded
// or rolled back spends its budget just as the first did.

import { hypot } from '../../math/scalar.js';
import type { Footing } from '../floor/mesh.js';
import type { PathSearch, SearchOptions } from '../floor/search.js';
import { connects, slide, wallsNear } from '../floor/walk.js';
import { driftOf, metresLeft, STALE_DRIFT, setOut, settle } from './orders.js';
import { cutBy, isPluggedBetween, plugsBefore } from './plugs.js';
import { rejoinRoute } from './rejoining.js';
import type { Stance, Terrain } from './terrain.js';
import type { Plug, Tick } from './tick.js';
import { GOING, RESTING, ROUTE_POINTS, TO_END, TO_LINK, UNFINISHED, type WalkerColumns } from './walkers.js';

/** Search nodes that a crowd may expand in a second, and the most seconds' worth that it can save up. */
const BUDGET = 300_000;
const MOST_SAVED = 1 / 30;
/** What a route costs besides its search, and what it costs to find the nearest point that can be reached. */
const ROUTE_WORK = 3;
const NEAREST_WORK = 1000;
/** Seconds after which one who has no way to its goal looks for one again. */
const RETRY_AFTER = 0.5;
/** One search outward from a goal is cheaper than a search for each, from so many walkers up. */
const LEAST_SHARERS = 12;
/** Walkers head for another's goal while their own is within this share of the distance from it. */
const NEAR_GOAL = 0.75 * STALE_DRIFT;
/** When a shared search runs anyway, it also serves those whose routes are this stale. */
const EARLY_DRIFT = 0.7 * STALE_DRIFT;
/** With so few legs left of its last route, a walker's own search is too cheap to be worth sharing with those. */
const FEW_LEGS = 4;

const sides = new Int32Array(8);

/** A copy of a point, moved so that a body there is not in a locked door. */
function backedOffDoors({ terrain: { mesh, locked }, radius }: Stance, { polygon, x, z }: Footing): Footing {
  const spot = mesh.footing(polygon, x, z);
  const door = sides.subarray(0, wallsNear(mesh, spot, radius, locked, sides)).find((side) => mesh.twin[side] >= 0);
  if (door === undefined) return spot;
  const end = mesh.next[door];
  const share = (1.2 * radius - mesh.depthIn(door, x, z)) / mesh.lengthOf(door);
  slide(mesh, spot, x - (mesh.z[end] - mesh.z[door]) * share, z + (mesh.x[end] - mesh.x[door]) * share, locked);
  return spot;
}

/** Where the last goal that was asked about lies on the floor. Those who share it are served from here. */
class Target {
  readonly goal = { x: 0.5, y: 0.5, z: 0.5 };
  terrain: Terrain | undefined;
  own: Footing | undefined;
  nearest: Footing | undefined;

  /** The goal's own footing if the walker can get there, or else the nearest to it. */
  for({ walkers: { columns }, stances, facts }: Tick, row: number): Footing {
    const { goal } = this;
    const stance = stances[row];
    const { space, locked } = stance.terrain;
    if (this.terrain !== stance.terrain || !this.isGoalOf(columns, row)) {
      this.terrain = stance.terrain;
      goal.x = columns.goalX[row];
      goal.y = columns.goalY[row];
      goal.z = columns.goalZ[row];
      this.own = space.locate(goal);
      this.nearest = undefined;
    }
    if (this.own && space.canReach(stance, this.own, locked)) return this.own;
    const { nearest } = this;
    if (nearest && space.canReach(stance, nearest, locked) && space.canReach(nearest, stance, locked)) return nearest;
    facts.credit -= NEAREST_WORK;
    this.nearest = backedOffDoors(stance, space.nearestReachable(stance, goal, locked));
    return this.nearest;
  }

  isGoalOf({ goalX, goalY, goalZ }: WalkerColumns, row: number): boolean {
    return goalX[row] === this.goal.x && goalY[row] === this.goal.y && goalZ[row] === this.goal.z;
  }
}

const target = new Target();
const neighbouringTarget = new Target();
const searchOptions: SearchOptions = { toward: undefined, isReversed: true, isCut: undefined };
const sharers: number[] = [];

/** Whether its route is one straight walk from here on. */
const hasEndInSight = ({ routeEnd, hasNoWay, cursor, routeLength }: WalkerColumns, row: number): boolean =>
  routeEnd[row] === TO_END && !hasNoWay[row] && cursor[row] === routeLength[row] - 1;

function wantsPlan({ walkers: { columns }, stances, intents, facts }: Tick, row: number): boolean {
  const { phase, needsPlan, plannedAt, hasNoWay } = columns;
  if (stances[row].polygon < 0) return false;
  if (hasNoWay[row] && facts.time - plannedAt[row] > RETRY_AFTER) return true;
  if (phase[row] !== GOING) return false;
  if (needsPlan[row]) return true;
  const drift = driftOf(columns, row);
  if (drift === 0) return false;
  return (
    (hasEndInSight(columns, row) && intents.isLooking[row] === 1) || drift > STALE_DRIFT * metresLeft(columns, row)
  );
}

function addPoint({ route, routeLength }: WalkerColumns, row: number, { x, y, z }: Footing): void {
  const at = 3 * (ROUTE_POINTS * row + routeLength[row]++);
  route[at] = x;
  route[at + 1] = y;
  route[at + 2] = z;
}

function startRoute({ walkers: { columns }, stances, facts }: Tick, row: number, end: Footing): void {
  facts.credit -= ROUTE_WORK;
  columns.plannedAt[row] = facts.time;
  columns.plannedX[row] = target.goal.x;
  columns.plannedY[row] = target.goal.y;
  columns.plannedZ[row] = target.goal.z;
  columns.endX[row] = end.x;
  columns.endZ[row] = end.z;
  columns.routeEnd[row] = TO_END;
  columns.hasNoWay[row] = +(end !== target.own);
  columns.needsPlan[row] = columns.needsDetour[row] = columns.routeLength[row] = 0;
  columns.checkIn[row] = 2;
  columns.cursor[row] = 1;
  addPoint(columns, row, stances[row]);
}

const corner: Footing = { x: 0.5, y: 0.5, z: 0.5, polygon: 0 };

/** Copies the corners from a search that started at the goal, up to the first link. Its far end comes last. */
function copyCorners(columns: WalkerColumns, row: number, search: PathSearch, node: number): void {
  const { mesh, survey } = search.space;
  for (let view = node; view >= 0; ) {
    if (columns.routeLength[row] === ROUTE_POINTS - 1) {
      columns.routeEnd[row] = UNFINISHED;
      return;
    }
    const root = search.rootOf(view);
    corner.x = search.views.x[root];
    corner.z = search.views.z[root];
    corner.y = mesh.heightAt(search.views.polygon[root], corner.x, corner.z);
    addPoint(columns, row, corner);
    if (search.jumpOf(root) >= 0) {
      const { link, to, metres } = survey.jumps[search.jumpOf(root)];
      columns.routeEnd[row] = TO_LINK;
      columns.link[row] = link;
      columns.linkMetres[row] = metres;
      addPoint(columns, row, to);
      return;
    }
    view = search.views.parent[root];
  }
}

/** Lists those whom one search from the target would serve. Those who asked for a route come first. */
function listSharers(tick: Tick, terrain: Terrain, end: Footing, areWaiting: boolean): number {
  const { walkers, stances } = tick;
  const { columns } = walkers;
  const { goalX, goalY, goalZ, phase } = columns;
  const { goal } = target;
  let count = 0;
  for (let row = 0; row < walkers.count; row++) {
    // With its end in sight a ray will most likely serve it, for much less.
    if (phase[row] !== GOING || hasEndInSight(columns, row)) continue;
    if (stances[row].terrain !== terrain || stances[row].polygon < 0) continue;
    const left = metresLeft(columns, row);
    const dx = goalX[row] - goal.x;
    const dy = goalY[row] - goal.y;
    const dz = goalZ[row] - goal.z;
    const apart = Math.sqrt(dx * dx + dy * dy + dz * dz);
    if (apart > (end === target.own ? NEAR_GOAL * left : 0)) continue;
    if (areWaiting ? wantsPlan(tick, row) : driftOf(columns, row) > apart + EARLY_DRIFT * left) sharers[count++] = row;
  }
  return count;
}

/** Whether a route to the target is a good start for a walker. */
function isServedBy(tick: Tick, row: number, end: Footing): boolean {
  const stance = tick.stances[row];
  const { space, mesh, locked } = stance.terrain;
  if (target.isGoalOf(tick.walkers.columns, row)) return target.for(tick, row) === end;
  const own = neighbouringTarget.for(tick, row);
  return own === neighbouringTarget.own && space.canReach(stance, end, locked) && connects(mesh, end, own, locked);
}

function serve(tick: Tick, row: number, end: Footing, limit: number): void {
  const { search } = tick.stances[row].terrain;
  const node = search.reach(tick.stances[row], limit);
  if (node < 0 && (limit < Infinity || searchOptions.isCut)) return;
  startRoute(tick, row, end);
  if (node >= 0) copyCorners(tick.walkers.columns, row, search, node);
  else giveUp(tick, row);
}

/** The search found no way where the floor's islands promised one, as through a crack of no width. */
function giveUp(tick: Tick, row: number): void {
  tick.walkers.columns.hasNoWay[row] = tick.walkers.columns.isGathered[row] = 1;
  settle(tick, row, RESTING);
}

function searchFor(tick: Tick, row: number, stance: Stance, end: Footing, plugs: readonly Plug[]): void {
  const { terrain } = stance;
  const { search, locked } = terrain;
  const waiting = listSharers(tick, terrain, end, true);
  const { routeLength, cursor } = tick.walkers.columns;
  const isShort = routeLength[row] > 0 && routeLength[row] - cursor[row] <= FEW_LEGS;
  const isShared =
    waiting >= LEAST_SHARERS || (!isShort && waiting + listSharers(tick, terrain, end, false) >= LEAST_SHARERS);
  searchOptions.toward = isShared ? undefined : stance;
  searchOptions.isCut = plugs.length > 0 ? cutBy(search, plugs) : undefined;
  search.start(end, locked, searchOptions);
  if (searchOptions.isCut && search.reach(stance) < 0) {
    // With no way round, it goes up to whoever is in the way, and waits.
    tick.facts.credit -= search.work;
    searchOptions.isCut = undefined;
    search.start(end, locked, searchOptions);
  }
  serve(tick, row, end, Infinity);
  let farthest = search.metres;
  for (let round = 0; isShared && round < 2; round++) {
    for (let i = 0, count = listSharers(tick, terrain, end, round === 0); i < count; i++) {
      if (!isServedBy(tick, sharers[i], end)) continue;
      serve(tick, sharers[i], end, round === 0 ? Infinity : 1.5 * farthest);
      if (round === 0) farthest = Math.max(farthest, search.metres);
    }
  }
  tick.facts.credit -= search.work + (tick.walkers.count >> 4);
}

function plan(tick: Tick, row: number): void {
  const { columns } = tick.walkers;
  const stance = tick.stances[row];
  const end = target.for(tick, row);
  if (columns.phase[row] !== GOING) {
    columns.plannedAt[row] = tick.facts.time;
    const isNoNearer = hypot(end.x - columns.endX[row], end.z - columns.endZ[row]) < columns.radius[row];
    if (end !== target.own && isNoNearer) return;
    setOut(tick, row);
  }
  const { mesh, locked } = stance.terrain;
  const plugs = plugsBefore(tick, stance.terrain, end);
  if (connects(mesh, stance, end, locked) && !isPluggedBetween(mesh, plugs, stance, end)) {
    startRoute(tick, row, end);
    addPoint(columns, row, end);
  } else searchFor(tick, row, stance, end, plugs);
}

export function planRoutes(tick: Tick): void {
  const { walkers, facts } = tick;
  const { needsDetour, phase, hasNoWay } = walkers.columns;
  facts.credit = Math.min(facts.credit + BUDGET * tick.seconds, BUDGET * Math.min(MOST_SAVED, 2 * tick.seconds));
  target.terrain = neighbouringTarget.terrain = undefined;
  const last = tick.state.members.get(facts.lastPlanned);
  for (let i = 0, row = last ? walkers.rowOf(last) + 1 : 0; i < walkers.count && facts.credit > 0; i++, row++) {
    if (row >= walkers.count) row = 0;
    if (phase[row] !== GOING && !hasNoWay[row] && !needsDetour[row]) continue;
    if (wantsPlan(tick, row)) plan(tick, row);
    else if (needsDetour[row]) {
      needsDetour[row] = 0;
      if (phase[row] === GOING && tick.stances[row].polygon >= 0 && !rejoinRoute(tick, row)) plan(tick, row);
    } else continue;
    facts.lastPlanned = walkers.members[row].id;
  }
  target.terrain = neighbouringTarget.terrain = searchOptions.toward = searchOptions.isCut = undefined;
}
