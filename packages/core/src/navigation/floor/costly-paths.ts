// Paths over ground whose cost differs from point to point. They are found on the lattice, and then pulled tight.

import { distance, type Vector } from '../../math/vector.js';
import type { Tolls } from './doors.js';
import type { FloodOptions } from './flood.js';
import type { FloorGraph } from './graph.js';
import type { Lattice } from './lattice.js';
import type { Footing } from './mesh.js';
import { OFF_MESH } from './network.js';
import { findPath } from './paths.js';
import { flatDistance, mix } from './plane.js';
import { joined, type Route } from './route.js';
import type { Jump, Space } from './space.js';
import { connects } from './walk.js';

/** What a metre costs at a point: 1 or more. */
export type Cost = (point: Vector) => number;

/**
 * The sum of `value` over a line through the points, for each metre, taken every `step` metres. It counts back from the
 * end of each leg, so that one who walks along the leg is asked about the same points each time.
 */
export function integrate(points: readonly Vector[], step: number, value: (point: Vector) => number): number {
  let sum = 0;
  for (let i = 1; i < points.length; i++) {
    const metres = distance(points[i - 1], points[i]);
    for (let done = 0; done < metres; done += step) {
      const back = done + step / 2;
      // The last stretch may be too short to hold its own point.
      const at = back <= metres ? back : done > 0 ? back - step : metres / 2;
      sum += value(mix(points[i], points[i - 1], at / metres)) * Math.min(step, metres - done);
    }
  }
  return sum;
}

/** Pulls a chain of steps tight. A short cut is taken only if it costs no more than the steps that it replaces. */
function pullTight(
  steps: Footing[],
  isClear: (from: Footing, to: Footing) => boolean,
  costOf: (from: Footing, to: Footing) => number,
): Footing[] {
  const spent = [0];
  // A step that grazes forbidden ground is kept, and must not make every short cut after it look cheap.
  for (let i = 1; i < steps.length; i++) {
    const price = costOf(steps[i - 1], steps[i]);
    spent.push(spent[i - 1] + (price < Infinity ? price : distance(steps[i - 1], steps[i])));
  }
  const isShortCut = (from: number, to: number): boolean =>
    isClear(steps[from], steps[to]) && costOf(steps[from], steps[to]) <= spent[to] - spent[from] + 1e-9;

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

/** The jump that a link of the lattice stands for. */
const jumpBetween = ({ survey }: Space, from: Vector, to: Vector): Jump =>
  survey.jumps.reduce((best, jump) => {
    const misfitOf = (own: Jump): number => distance(own.from, from) + distance(own.to, to);
    return (misfitOf(jump) - misfitOf(best) || jump.metres - best.metres) < 0 ? jump : best;
  });

/** The cheapest way from place to place, as the steps of each walk and the jumps between those. */
function stepsOf(
  lattice: Lattice,
  from: Footing,
  to: Footing,
  tolls: Tolls,
  cost: Cost,
  step: number,
): { walks: Footing[][]; jumps: Jump[] } | undefined {
  const [start, goal] = [lattice.placeOf(from), lattice.placeOf(to)];
  if (start < 0 || goal < 0) return undefined;
  const prices = new Map<number, number>();
  const priceAt = (place: number): number => {
    const { x, y, z } = lattice.footingOf(place);
    const price = prices.get(place) ?? cost({ x, y, z });
    prices.set(place, price);
    return price;
  };
  const isForbidden = (place: number, before: number, link: number): boolean =>
    before !== start &&
    !lattice.network.flags[link] &&
    integrate([lattice.footingOf(before), lattice.footingOf(place)], step, cost) === Infinity;
  return lattice.withFlood((flood) => {
    const reaches = (costAt: FloodOptions['costAt']): boolean => {
      flood.start([start], { goal, costAt, tolls });
      while (!flood.has(goal)) if (flood.next() < 0) return false;
      return true;
    };
    if (!reaches(priceAt)) return undefined;
    // Forbidden ground may lie between two places. Only then is it worth asking about every step.
    const isSpoilt = flood
      .wayTo(goal)
      .some((place, i) => i > 0 && isForbidden(place, flood.parent[place], flood.via[place]));
    if (isSpoilt && !reaches((place, before, link) => (isForbidden(place, before, link) ? Infinity : priceAt(place))))
      return undefined;
    const walks = [[from]];
    const jumps: Jump[] = [];
    for (const place of flood.wayTo(goal)) {
      if (place !== start && lattice.network.flags[flood.via[place]] & OFF_MESH) {
        const jump = jumpBetween(lattice.space, lattice.footingOf(flood.parent[place]), lattice.footingOf(place));
        jumps.push(jump);
        walks[walks.length - 1].push(jump.from);
        walks.push([jump.to]);
      }
      walks[walks.length - 1].push(lattice.footingOf(place));
    }
    walks[walks.length - 1].push(to);
    return { walks, jumps };
  });
}

export function findCheapestPath(
  graph: FloorGraph,
  from: Footing,
  to: Footing,
  tolls: Tolls,
  cost: Cost,
): Route | undefined {
  const { space } = graph;
  const { shape } = graph.parts;
  const step = shape.layout.spacing / 4;
  const shortest = findPath(shape, space, from, to, tolls);
  if (!shortest || integrate(shortest.points, step, (point) => cost(point) - 1) === 0) return shortest;
  const steps = stepsOf(graph.lattice, from, to, tolls, cost, step);
  if (!steps) return undefined;

  const legOf = (one: Footing, other: Footing): Route | undefined => findPath(shape, space, one, other, tolls);
  const isClear = (one: Footing, other: Footing): boolean => connects(space.mesh, one, other, tolls);
  const costOf = (one: Footing, other: Footing): number => {
    const isLevel = one.polygon === other.polygon && !space.mesh.relief[one.polygon].triangles;
    const points = isLevel ? [one, other] : legOf(one, other)?.points;
    return points ? integrate(points, step, cost) : Infinity;
  };
  const routes: Route[] = [];
  for (const [i, walk] of steps.walks.entries()) {
    // One who has left the nearest place never goes back to it.
    if (walk.length > 2 && isClear(walk[0], walk[2]) && costOf(walk[0], walk[2]) < Infinity) walk.splice(1, 1);
    const corners = pullTight(walk, isClear, costOf);
    for (let corner = 1; corner < corners.length; corner++) {
      const leg = legOf(corners[corner - 1], corners[corner]);
      if (!leg) return undefined;
      routes.push(leg);
    }
    if (i === steps.jumps.length) break;
    const { link, metres, ...ends } = steps.jumps[i];
    routes.push({ points: [ends.from, ends.to], metres, crossings: [{ at: 0, link, metres }], turns: [] });
  }
  return joined(routes);
}
