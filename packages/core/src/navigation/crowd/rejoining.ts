import { hypot } from '../../math/scalar.js';
import type { Footing } from '../floor/mesh.js';
import type { Tick } from './tick.js';
import { ROUTE_POINTS, UNFINISHED } from './walkers.js';

/** Metres by which the way back to a route may be longer than a straight line, before a new route is the better bet. */
const MOST_DETOUR = 1.5;
const MOST_CORNERS = 12;

const point = { x: 0.5, y: 0.5, z: 0.5 };
const options: { toward: Footing | undefined; isReversed: true } = { toward: undefined, isReversed: true };
const corners = new Int32Array(MOST_CORNERS);

/**
 * Leads a walker who was pushed behind something back to the point that it was heading for. That search is short,
 * however far off its goal is. Returns whether it found a way.
 */
export function rejoinRoute({ walkers, stances, facts }: Tick, row: number): boolean {
  const { route, cursor, routeLength, routeEnd } = walkers.columns;
  const stance = stances[row];
  const { space, mesh, search, locked } = stance.terrain;
  const start = 3 * ROUTE_POINTS * row;
  const next = start + 3 * cursor[row];
  point.x = route[next];
  point.y = route[next + 1];
  point.z = route[next + 2];
  const footing = space.locate(point, 0);
  if (footing?.x !== point.x || footing.z !== point.z || cursor[row] >= routeLength[row]) return false;

  options.toward = stance;
  const limit = hypot(point.x - stance.x, point.z - stance.z) + MOST_DETOUR;
  const node = search.start(footing, locked, options).reach(stance, limit);
  options.toward = undefined;
  facts.credit -= search.work;
  if (node < 0) return false;
  let count = 0;
  for (
    let root = search.rootOf(node);
    search.views.parent[root] >= 0;
    root = search.rootOf(search.views.parent[root])
  ) {
    if (count === MOST_CORNERS || search.jumpOf(root) >= 0) return false;
    corners[count++] = root;
  }

  const ahead = routeLength[row] - cursor[row];
  // A route that is cut short must not end across its link.
  const kept = 1 + count + ahead <= ROUTE_POINTS ? ahead : ROUTE_POINTS - 2 - count;
  if (kept < ahead) routeEnd[row] = UNFINISHED;
  route.copyWithin(start + 3 * (1 + count), next, next + 3 * kept);
  route[start] = stance.x;
  route[start + 1] = stance.y;
  route[start + 2] = stance.z;
  for (let i = 0, at = start + 3; i < count; i++, at += 3) {
    route[at] = search.views.x[corners[i]];
    route[at + 2] = search.views.z[corners[i]];
    route[at + 1] = mesh.heightAt(search.views.polygon[corners[i]], route[at], route[at + 2]);
  }
  cursor[row] = 1;
  routeLength[row] = 1 + count + kept;
  return true;
}
