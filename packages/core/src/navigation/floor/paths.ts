import type { Tolls } from './doors.js';
import type { Erosion } from './erosion.js';
import type { Footing } from './mesh.js';
import { flatDistance } from './plane.js';
import { findRoute, joined, measured, type Route } from './route.js';
import type { FloorShape } from './shape.js';
import type { Space } from './space.js';
import { connects } from './walk.js';

/** The parts that a path is put together from. Whoever finds many paths between the same ends can keep them. */
export interface Finder {
  /** A route within one space. */
  route(space: Space, from: Footing, to: Footing, tolls: Tolls): Route | undefined;
  /** Where an end enters the lane. */
  entry(lane: Space, end: Footing, tolls: Tolls): Footing | undefined;
  /** A short route within the whole floor, one of whose ends is the path's own. */
  join(space: Space, from: Footing, to: Footing, tolls: Tolls): Route | undefined;
}

export const PLAIN_FINDER: Finder = {
  route: findRoute,
  entry: ({ erosion }, end, tolls) => erosion?.enter(end, 4 * erosion.radius, tolls),
  join: findRoute,
};

/** The shortest route. Where a floor runs right up to its walls, it keeps the floor's margin from them between its ends. */
export function findPath(
  shape: FloorShape,
  space: Space,
  from: Footing,
  to: Footing,
  tolls: Tolls,
  finder = PLAIN_FINDER,
): Route | undefined {
  const { margin } = shape.layout;
  if (margin === 0 || space.erosion) return finder.route(space, from, to, tolls);
  if (!space.canReach(from, to, tolls)) return undefined;
  const isAtHand = flatDistance(from, to) <= 2 * margin && connects(space.mesh, from, to, tolls);
  if (isAtHand) return findRoute(space, from, to, tolls);
  const { lane } = shape;
  const start = finder.entry(lane, from, tolls);
  const end = finder.entry(lane, to, tolls);
  if (!start || !end || !lane.canReach(start, end, tolls)) return finder.route(space, from, to, tolls);
  const route = finder.route(lane, start, end, tolls);
  if (!route) return undefined;
  const { points, turns, crossings } = route;
  const { parentOf } = lane.erosion as Erosion;
  for (const [i, { x, y, z, polygon }] of points.entries()) points[i] = { x, y, z, polygon: parentOf[polygon] };
  if (flatDistance(from, start) === 0 && flatDistance(to, end) === 0) return route;

  // An end that is within the margin is joined straight to the nearest turn, and not to where it enters the lane.
  const isLinkAt = (at: number): boolean =>
    crossings.some((crossing) => crossing.at === at && crossing.link !== undefined);
  const stops = [...(isLinkAt(0) ? [0] : []), ...turns, ...(isLinkAt(points.length - 2) ? [points.length - 1] : [])];
  if (stops.length === 0) return findRoute(space, from, to, tolls);
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const middle = measured({
    points: points.slice(first, last + 1),
    metres: 0,
    turns: turns.filter((at) => at > first && at < last).map((at) => at - first),
    crossings: crossings
      .filter(({ at, link }) => at >= first && (at < last || (at === last && link === undefined)))
      .map((crossing) => ({ ...crossing, at: crossing.at - first })),
  });
  const [head, tail] = [finder.join(space, from, points[first], tolls), finder.join(space, points[last], to, tolls)];
  return head && tail && joined([head, middle, tail]);
}
