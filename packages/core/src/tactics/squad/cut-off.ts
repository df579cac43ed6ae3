import { hypot } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';

/** Metres: how far ahead escapes are followed, and how near the target a post may be. */
const HORIZON = 30;
const LEAST_AHEAD = 3;
/** Metres round one post in which there is no other. */
const APART = 4;
const MOST_REGIONS = 600;

export interface Chase {
  /** All are places. */
  target: number;
  chasers: readonly number[];
  others: readonly number[];
  velocity: Vector;
  targetSpeed: number;
  searcherSpeed: number;
}

/**
 * For each of `others`, a place on the target's ways of escape that it reaches before the chasers do, if there is one.
 * The shortest ways from the target form a tree, and a post is worth as much ground as lies behind it.
 */
export function cutOffPosts({ regions }: FloorGraph, chase: Chase): (number | undefined)[] {
  const { flood, rivalFlood, regionOf, hub, network } = regions;
  const { points } = network;
  const { velocity, targetSpeed, searcherSpeed } = chase;
  const origin = regionOf[chase.target];
  flood.start([origin]).spread(HORIZON, MOST_REGIONS);
  const ways = Array.from(flood.order.subarray(0, flood.size));
  const indexOf = new Map(ways.map((region, i) => [region, i]));
  const parents = ways.map((region) => indexOf.get(flood.parent[region]) ?? -1);
  const metresFrom = (places: readonly number[]): number[] => {
    rivalFlood.start(places.map((place) => regionOf[place])).spread(2 * HORIZON, 2 * MOST_REGIONS);
    return ways.map((region) => (rivalFlood.has(region) ? rivalFlood.cost[region] : Infinity));
  };
  const chased = metresFrom(chase.chasers);
  const speed = hypot(velocity.x, velocity.z) || 1;
  const ground = ways.map((region, i) => {
    const [dx, dz] = [points[3 * region] - points[3 * origin], points[3 * region + 2] - points[3 * origin + 2]];
    const ahead = (dx * velocity.x + dz * velocity.z) / (speed * (hypot(dx, dz) || 1));
    return chased[i] > flood.cost[region] ? 1.5 + ahead : 0;
  });

  const posts: number[] = [];
  const isTaken = (region: number): boolean =>
    posts.some(
      (post) => hypot(points[3 * post] - points[3 * region], points[3 * post + 2] - points[3 * region + 2]) < APART,
    );
  return chase.others.map((place) => {
    const behind = [...ground];
    for (let i = ways.length - 1; i > 0; i--) behind[parents[i]] += behind[i];
    const own = metresFrom([place]);
    let [best, bestScore] = [-1, 0];
    ways.forEach((region, i) => {
      if (flood.cost[region] < LEAST_AHEAD || own[i] >= chased[i]) return;
      const lateness = Math.max(0, own[i] / searcherSpeed - flood.cost[region] / (targetSpeed || 1));
      const score = behind[i] / (1 + lateness);
      if (score > bestScore && !isTaken(region)) [best, bestScore] = [i, score];
    });
    if (best < 0) return undefined;
    const isBehindPost = ways.map((_, i) => i === best);
    for (let i = best; i < ways.length; i++) {
      isBehindPost[i] ||= isBehindPost[parents[i]];
      if (isBehindPost[i]) ground[i] = 0;
    }
    posts.push(ways[best]);
    return hub[ways[best]];
  });
}
