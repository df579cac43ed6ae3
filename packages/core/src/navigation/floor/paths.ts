import { distance, type Vector } from '../../math/vector.js';
import type { Flood } from './flood.js';
import type { FloorGraph, Spot } from './graph.js';
import { SQUEEZE } from './narrow.js';
import { OFF_MESH } from './network.js';
import { closestOnSegment, flatDistance, fractionAlong, mix } from './plane.js';
import type { Footing } from './surface.js';

/** Metres by which a path may float over, or sink into, a slope between two of its points. */
const SLOPE_ERROR = 0.15;
/** Metres from a step within which a point lies on it. */
const ON_THE_WAY = 1e-6;

export interface Path {
  points: Vector[];
  metres: number;
  /** Which of the points are the far ends of links. */
  landings: number[];
}

export interface Walker {
  /** What a metre costs at a point: 1 or more. */
  cost?: ((point: Vector) => number) | undefined;
  isSound?: boolean;
}

export const lengthOf = (points: readonly Vector[]): number =>
  points.reduce((sum, point, i) => sum + distance(point, points[Math.max(0, i - 1)]), 0);

/** The sum of `value` over a line through the points, for each metre, taken about every `step` metres. */
export function integrate(points: readonly Vector[], step: number, value: (point: Vector) => number): number {
  let sum = 0;
  for (let i = 1; i < points.length; i++) {
    const metres = distance(points[i - 1], points[i]);
    const steps = Math.ceil(metres / step);
    for (let k = 0; k < steps; k++) sum += (value(mix(points[i - 1], points[i], (k + 0.5) / steps)) * metres) / steps;
  }
  return sum;
}

/** Keeps the crossings at which the slope changes, by Douglas and Peucker's rule. The result ends with `to`. */
function bendsOf(from: Vector, crossings: Vector[], to: Vector): Vector[] {
  let worst = -1;
  let worstError = SLOPE_ERROR;
  crossings.forEach((point, i) => {
    const error = Math.abs(point.y - mix(from, to, fractionAlong(from, to, point)).y);
    if (error > worstError) [worst, worstError] = [i, error];
  });
  if (worst < 0) return [{ x: to.x, y: to.y, z: to.z }];
  return [
    ...bendsOf(from, crossings.slice(0, worst), crossings[worst]),
    ...bendsOf(crossings[worst], crossings.slice(worst + 1), to),
  ];
}

/** A straight walk as points that follow the ground, ends included. */
function drape({ surface }: FloorGraph, from: Footing, to: Footing): Vector[] {
  const crossings: Vector[] = [];
  surface.walk(from, to.x, to.z, crossings);
  return [from, ...bendsOf(from, crossings, to)];
}

function canCut(graph: FloorGraph, from: Footing, to: Footing, isSound: boolean): boolean {
  const { surface, doors } = graph;
  if (!surface.connects(from, to)) return false;
  const { margin } = surface.data;
  const clearanceAt = (point: Footing): number => surface.nearestWall(point, point, margin)?.gap ?? margin;
  const kept = margin > 0 && !isSound ? 0.99 * Math.min(clearanceAt(from), clearanceAt(to)) : 0;
  const clearance = Math.max(kept, graph.parts.radius * SQUEEZE);
  if (clearance > 0 && surface.nearestWall(from, to, clearance)) return false;
  if (!doors.open.includes(false)) return true;
  return !drape(graph, from, to).some(
    (point, i, points) => i > 0 && doors.isShutBetween(points[i - 1], point, isSound),
  );
}

/** Pulls a chain of steps tight. A short cut is taken only if it costs no more than the steps that it replaces. */
function pullTight(graph: FloorGraph, steps: Footing[], { cost, isSound = false }: Walker): Footing[] {
  const costOf = (from: Footing, to: Footing): number =>
    cost ? integrate(drape(graph, from, to), graph.surface.data.spacing / 4, cost) : 0;
  const spent = [0];
  // A step that grazes forbidden ground is kept, and must not make every short cut after it look cheap.
  for (let i = 1; i < steps.length; i++) {
    const price = costOf(steps[i - 1], steps[i]);
    spent.push(spent[i - 1] + (price < Infinity ? price : distance(steps[i - 1], steps[i])));
  }
  const isShortCut = (from: number, to: number): boolean =>
    canCut(graph, steps[from], steps[to], isSound) && costOf(steps[from], steps[to]) <= spent[to] - spent[from] + 1e-9;

  const last = steps.length - 1;
  const corners = [0];
  for (let at = 0; at < last; corners.push(at)) {
    // Doubling and then halving the stride finds a far step in few tries, however long the straight.
    let reached = isShortCut(at, last) ? last : at + 1;
    let stride = 1;
    for (; reached + stride < last && isShortCut(at, reached + stride); stride *= 2) reached += stride;
    for (stride >>= 1; stride > 0; stride >>= 1)
      if (reached + stride < last && isShortCut(at, reached + stride)) reached += stride;
    at = reached;
  }
  // Going as far as can be seen overshoots each corner, so each slides back to where the way is shortest.
  for (let i = 1; i < corners.length - 1; i++) {
    const [before, after] = [corners[i - 1], corners[i + 1]];
    const lengthVia = (step: number): number =>
      flatDistance(steps[before], steps[step]) + flatDistance(steps[step], steps[after]);
    for (let step = corners[i] - 1; step >= before && isShortCut(step, after); step--) {
      if (lengthVia(step) <= lengthVia(corners[i]) + 1e-9 && (step === before || isShortCut(before, step)))
        corners[i] = step;
    }
  }
  return [...new Set(corners)].map((step) => steps[step]);
}

/** The smoothed path along a flood that began at `from` and has reached `to`. */
export function pathAlong(graph: FloorGraph, flood: Flood, from: Spot, to: Spot, walker: Walker): Path {
  const { flags, metres: linkMetres } = graph.network;
  const legs: Footing[][] = [[from.footing]];
  let extra = 0;
  for (const place of flood.wayTo(to.place)) {
    const link = flood.via[place];
    if (link >= 0 && flags[link] & OFF_MESH) {
      extra += linkMetres[link] - distance(graph.places[flood.parent[place]], graph.places[place]);
      legs.push([]);
    }
    legs[legs.length - 1].push(graph.places[place]);
  }
  legs[legs.length - 1].push(to.footing);
  // One who is partway along the first step never goes back to its start, even if the step grazes a corner.
  const [, start, next] = legs[0];
  if (next && flatDistance(closestOnSegment(start, next, from.footing), from.footing) < ON_THE_WAY)
    legs[0].splice(1, 1);

  const points: Vector[] = [];
  const landings: number[] = [];
  for (const leg of legs) {
    if (points.length > 0) landings.push(points.length);
    const corners = pullTight(graph, leg, walker);
    points.push({ x: leg[0].x, y: leg[0].y, z: leg[0].z });
    for (let i = 1; i < corners.length; i++) {
      if (distance(corners[i - 1], corners[i]) > 0) points.push(...drape(graph, corners[i - 1], corners[i]).slice(1));
    }
  }
  return { points, metres: lengthOf(points) + extra, landings };
}

function straightPath(graph: FloorGraph, from: Footing, to: Footing): Path {
  const points = [
    { x: from.x, y: from.y, z: from.z },
    ...(distance(from, to) > 0 ? drape(graph, from, to).slice(1) : []),
  ];
  return { points, metres: lengthOf(points), landings: [] };
}

/** The point so many metres along a path. A link is crossed whole, since there is no floor to stop on halfway. */
export function pointAlong({ points, landings }: Path, metres: number): Vector {
  let left = metres;
  for (let i = 1; i < points.length; i++) {
    const gap = distance(points[i - 1], points[i]);
    if (left < gap) return left > 0 && landings.includes(i) ? points[i] : mix(points[i - 1], points[i], left / gap);
    left -= gap;
  }
  return points[points.length - 1];
}

export function findPath(graph: FloorGraph, start: Vector, end: Vector, { cost }: Walker): Path | undefined {
  const [from, to] = [graph.locate(start), graph.locate(end)];
  if (!from || !to) return undefined;
  const isOneWay = graph.parts.links.some((link) => link.oneWay);
  if (!isOneWay && !graph.regions.areJoined(from.place, to.place)) return undefined;
  if (!cost && canCut(graph, from.footing, to.footing, false)) return straightPath(graph, from.footing, to.footing);
  const prices = new Map<number, number>();
  const costAt =
    cost &&
    ((place: number): number => {
      const price = prices.get(place) ?? cost(graph.pointOf(place));
      prices.set(place, price);
      return price;
    });
  return graph.withFlood((flood) => {
    flood.start([from.place], { goal: to.place, costAt });
    while (!flood.has(to.place)) if (flood.next() < 0) return undefined;
    return pathAlong(graph, flood, from, to, { cost });
  });
}
