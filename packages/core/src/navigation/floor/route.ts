import { clamp } from '../../math/scalar.js';
import { distance, type Vector } from '../../math/vector.js';
import type { Tolls } from './doors.js';
import { copyFooting, type Footing, type NavMesh } from './mesh.js';
import { flatDistance, fractionAlong, mix } from './plane.js';
import { creasesAlong } from './relief.js';
import { PathSearch } from './search.js';
import type { Space } from './space.js';
import type { Views } from './views.js';
import { walk } from './walk.js';

/** Metres by which a route may float over, or sink into, a slope between two of its points. */
const SLOPE_ERROR = 0.15;
/** Metres within which two points of a route are one. */
const SAME_SPOT = 1e-6;
/** A leg that is this many times longer than it looks from above goes up or down a step. */
const STEEPEST = 3;

/** A door, on whose threshold `points[at]` lies; or a link, which leads from there to the next point and counts as `metres`. */
export interface Crossing {
  at: number;
  door?: number;
  link?: number;
  metres?: number;
}

export interface Route {
  points: Footing[];
  metres: number;
  /** In order. */
  crossings: Crossing[];
  /** The points between the ends at which it turns a corner, or starts or ends a link. The rest follow slopes or mark doors. */
  turns: number[];
}

export function measured(route: Route): Route {
  const { points, crossings } = route;
  route.metres = 0;
  for (let i = 1; i < points.length; i++) route.metres += distance(points[i - 1], points[i]);
  for (const { at, metres } of crossings) if (metres) route.metres += metres - distance(points[at], points[at + 1]);
  return route;
}

/** Adds the marks at which the slope changes, by Douglas and Peucker's rule. */
function addBends(points: Footing[], from: Vector, marks: Footing[], to: Vector): void {
  let worst = -1;
  let worstError = SLOPE_ERROR;
  for (let i = 0; i < marks.length; i++) {
    const error = Math.abs(marks[i].y - from.y - (to.y - from.y) * fractionAlong(from, to, marks[i]));
    if (error <= worstError || Math.min(flatDistance(from, marks[i]), flatDistance(marks[i], to)) <= SAME_SPOT)
      continue;
    worst = i;
    worstError = error;
  }
  if (worst < 0) return;
  addBends(points, from, marks.slice(0, worst), marks[worst]);
  points.push(marks[worst]);
  addBends(points, marks[worst], marks.slice(worst + 1), to);
}

/** Goes straight on to a point, over ground whose height may change at `marks`. */
function extend({ points }: Route, marks: Footing[], to: Footing): void {
  const from = points[points.length - 1];
  if (flatDistance(from, to) <= SAME_SPOT) return;
  addBends(points, from, marks, to);
  points.push(to);
}

function fractionAt(mesh: NavMesh, side: number, from: Vector, to: Vector): number {
  const before = mesh.depthIn(side, from.x, from.z);
  return clamp(before / (before - mesh.depthIn(side, to.x, to.z)) || 0, 0, 1);
}

/** The polygon in which a straight leg starts, and the side by which it leaves each one on its way. */
export interface Passage {
  polygon: number;
  exits: number[];
}

/** From a view back to its root. */
export function passageOf({ polygon, entry, parent }: Views, view: number): Passage {
  const exits = [];
  for (let node = view; entry[node] >= 0; node = parent[node]) exits.push(entry[node]);
  return { polygon: polygon[view], exits };
}

/** Whether all the ground on the way is level at one height, with no door. */
function isPlain({ relief, gate, owner, twin }: NavMesh, { polygon, exits }: Passage, height: number): boolean {
  for (let i = 0; i <= exits.length; i++) {
    const { level, slopeX, slopeZ, triangles } = relief[i === 0 ? polygon : owner[twin[exits[i - 1]]]];
    if (level !== height || slopeX !== 0 || slopeZ !== 0 || triangles || (i > 0 && gate[exits[i - 1]])) return false;
  }
  return true;
}

export function addLeg(route: Route, { mesh, doors }: Space, passage: Passage, from: Footing, to: Footing): void {
  if (isPlain(mesh, passage, from.y)) {
    extend(route, [], to);
    return;
  }
  const markAt = (polygon: number, fraction: number): Footing =>
    mesh.footing(polygon, from.x + (to.x - from.x) * fraction, from.z + (to.z - from.z) * fraction);
  let marks: Footing[] = [];
  // A step is taken as a ramp of 45° on its lower side. This is the share of the leg for one that was just come down.
  let ramp = 0;
  for (let i = 0, start = 0, { polygon } = passage; ; i++) {
    const side = i < passage.exits.length ? passage.exits[i] : -1;
    const end = side < 0 || mesh.gapTo(side, to.x, to.z) <= SAME_SPOT ? 1 : fractionAt(mesh, side, from, to);
    const { triangles } = mesh.relief[polygon];
    if (triangles) {
      for (const fraction of creasesAlong(triangles, from.x, from.z, to.x - from.x, to.z - from.z))
        if (fraction > start && fraction < end) marks.push(markAt(polygon, fraction));
    } else if (ramp > 0 && start + ramp < end) marks.push(markAt(polygon, start + ramp));
    if (side < 0) break;
    const entered = start + ramp;
    start = Math.max(start, end);
    const mark = markAt(polygon, start);
    const beyond = markAt(mesh.owner[mesh.twin[side]], start);
    const step = Math.abs(beyond.y - mark.y) > SLOPE_ERROR ? (beyond.y - mark.y) / flatDistance(from, to) : 0;
    if (step > 0 && !triangles && start - step > entered) marks.push(markAt(polygon, start - step));
    ramp = Math.max(0, -step);
    marks.push(beyond.y > mark.y ? beyond : mark);
    polygon = beyond.polygon;
    if (mesh.gate[side] === 0) continue;
    extend(route, marks, marks[marks.length - 1]);
    for (const door of doors.doorsAt(mesh.gate[side])) route.crossings.push({ at: route.points.length - 1, door });
    marks = [];
  }
  extend(route, marks, to);
}

/** The way between a search's source and a point that `node` sees, in the order in which it is walked. */
export function routeOf(search: PathSearch, node: number, point: Footing): Route {
  const { views } = search;
  const { survey } = search.space;
  const route: Route = { points: [copyFooting(point)], metres: 0, crossings: [], turns: [] };
  const { points, crossings, turns } = route;
  const turn = (): void => {
    if (turns[turns.length - 1] !== points.length - 1) turns.push(points.length - 1);
  };
  for (let view = node, from = point; view >= 0; ) {
    const root = search.rootOf(view);
    const to = root === 0 ? copyFooting(search.source) : views.footingOf(root);
    addLeg(route, search.space, passageOf(views, view), from, to);
    from = to;
    view = views.parent[root];
    if (view >= 0) turn();
    else if (points.length > 1 && crossings.at(-1)?.link === undefined) points[points.length - 1] = from;
    if (search.jumpOf(root) < 0) continue;
    const { link, metres } = survey.jumps[search.jumpOf(root)];
    crossings.push({ at: points.length - 1, link, metres });
    from = views.footingOf(view);
    points.push(from);
  }
  route.turns = turns.filter((at) => at > 0 && at < points.length - 1);
  return measured(search.isReversed ? route : reversed(route));
}

/** Turns a route round, in place. */
export function reversed(route: Route): Route {
  const last = route.points.reverse().length - 1;
  const { turns } = route;
  for (let i = 0; i < turns.length; i++) turns[i] = last - turns[i];
  turns.reverse();
  for (const crossing of route.crossings.reverse()) crossing.at = last - crossing.at - +(crossing.link !== undefined);
  return route;
}

/** The memory of a search that took more is let go. */
const MOST_WORK_KEPT = 20_000;
const searches = new WeakMap<Space, PathSearch>();

export function findRoute(space: Space, from: Footing, to: Footing, tolls: Tolls): Route | undefined {
  if (!space.canReach(from, to, tolls)) return undefined;
  let search = searches.get(space);
  if (!search) {
    search = new PathSearch(space);
    searches.set(space, search);
  }
  const node = search.start(from, tolls, { toward: to }).reach(to);
  if (search.work > MOST_WORK_KEPT) searches.delete(space);
  return node < 0 ? undefined : routeOf(search, node, to);
}

/** One route after another. Each starts where the one before it ends. */
export function joined(routes: readonly Route[]): Route {
  const whole: Route = { points: [routes[0].points[0]], metres: 0, crossings: [], turns: [] };
  for (const { points, metres, crossings, turns } of routes) {
    const offset = whole.points.length - 1;
    if (offset > 0 && points.length > 1) whole.turns.push(offset);
    for (const point of points.slice(1)) whole.points.push(point);
    for (const crossing of crossings) whole.crossings.push({ ...crossing, at: crossing.at + offset });
    for (const at of turns) whole.turns.push(at + offset);
    whole.metres += metres;
  }
  return whole;
}

/** A stride is measured on the ground itself, which a leg only roughly follows. */
function strideAlong(mesh: NavMesh, from: Footing, to: Footing, metres: number): Vector {
  const footingAt = (share: number): Vector => {
    const point = mix(from, to, share);
    const polygon = walk(mesh, from, point.x, point.z);
    return polygon < 0 ? point : mesh.footing(polygon, point.x, point.z);
  };
  const share = Math.min(1, metres / flatDistance(from, to));
  const level = footingAt(share);
  return level.y === from.y ? level : footingAt(share * clamp(metres / distance(from, level), 1 / STEEPEST, 1));
}

/** The point so many metres along a route. A link is crossed whole, since there is no floor to stop on halfway. */
export function pointAlong(mesh: NavMesh, { points, crossings }: Route, metres: number): Vector {
  let left = metres;
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const isLink = crossings.some(({ at, link }) => at === i - 1 && link !== undefined);
    // The height of a step counts for little, or a short stride would never get over it.
    const gap = Math.min(distance(from, to), isLink ? Infinity : STEEPEST * flatDistance(from, to));
    if (left === 0 || (isLink && left < gap)) return left === 0 ? from : to;
    if (left < gap) {
      return strideAlong(mesh, from, to, left);
    }
    left -= gap;
  }
  return points[points.length - 1];
}
