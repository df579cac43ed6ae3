import { ensureCapacity } from '../../math/arrays.js';
import { hypot } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import type { FloorGraph } from '../../navigation/floor/graph.js';
import type { Regions } from '../../navigation/floor/regions.js';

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

// These go by the order of the flood from the target.
const parents = new Int32Array(MOST_REGIONS);
/** Metres that the chasers have to go. */
const chased = new Float64Array(MOST_REGIONS);
/** What a region's own ground is worth, and that with all that lies behind it. */
const ground = new Float64Array(MOST_REGIONS);
const behind = new Float64Array(MOST_REGIONS);
const isBehindPost = new Uint8Array(MOST_REGIONS);
/** By region: its index in that order. */
let indexOf = new Int32Array(0);

/** Floods from the target, and weighs its ways of escape. */
function weighWays({ flood, rivalFlood, regionOf, network: { points, count } }: Regions, chase: Chase): void {
  const { velocity } = chase;
  const origin = regionOf[chase.target];
  const { order, size, cost, parent } = flood.start([origin]).spread(HORIZON, MOST_REGIONS);
  rivalFlood.start(chase.chasers.map((place) => regionOf[place])).spread(2 * HORIZON, 2 * MOST_REGIONS);
  const speed = hypot(velocity.x, velocity.z) || 1;
  indexOf = ensureCapacity(indexOf, count);
  for (let i = 0; i < size; i++) {
    const region = order[i];
    const dx = points[3 * region] - points[3 * origin];
    const dz = points[3 * region + 2] - points[3 * origin + 2];
    const ahead = (dx * velocity.x + dz * velocity.z) / (speed * (hypot(dx, dz) || 1));
    indexOf[region] = i;
    parents[i] = i > 0 ? indexOf[parent[region]] : -1;
    chased[i] = rivalFlood.has(region) ? rivalFlood.cost[region] : Infinity;
    ground[i] = chased[i] > cost[region] ? 1.5 + ahead : 0;
  }
}

function isTaken(points: Float64Array, posts: readonly number[], region: number): boolean {
  return posts.some(
    (post) => hypot(points[3 * post] - points[3 * region], points[3 * post + 2] - points[3 * region + 2]) < APART,
  );
}

/** The index of the best post for one who stands at a place, or -1. */
function bestPost(regions: Regions, chase: Chase, place: number, posts: readonly number[]): number {
  const { flood, rivalFlood, regionOf, network } = regions;
  const { order, size, cost } = flood;
  behind.set(ground);
  // It need be followed no farther than the chasers go to a post that is worth anything.
  let farthest = 0;
  for (let i = size - 1; i > 0; i--) {
    behind[parents[i]] += behind[i];
    if (behind[i] > 0 && cost[order[i]] >= LEAST_AHEAD) farthest = Math.max(farthest, chased[i]);
  }
  rivalFlood.start([regionOf[place]]).spread(Math.min(farthest, 2 * HORIZON), 2 * MOST_REGIONS);
  let best = -1;
  let bestScore = 0;
  for (let i = 0; i < size; i++) {
    const region = order[i];
    const own = rivalFlood.has(region) ? rivalFlood.cost[region] : Infinity;
    if (cost[region] < LEAST_AHEAD || own >= chased[i]) continue;
    const lateness = Math.max(0, own / chase.searcherSpeed - cost[region] / (chase.targetSpeed || 1));
    const score = behind[i] / (1 + lateness);
    if (!(score > bestScore) || isTaken(network.points, posts, region)) continue;
    best = i;
    bestScore = score;
  }
  return best;
}

/**
 * For each of `others`, a place on the target's ways of escape that it reaches before the chasers do, if there is one.
 * The shortest ways from the target form a tree, and a post is worth as much ground as lies behind it.
 */
export function cutOffPosts({ regions }: FloorGraph, chase: Chase): (number | undefined)[] {
  weighWays(regions, chase);
  const { order, size } = regions.flood;
  const posts: number[] = [];
  const places: (number | undefined)[] = [];
  for (const place of chase.others) {
    const best = bestPost(regions, chase, place, posts);
    places.push(best < 0 ? undefined : regions.hub[order[best]]);
    if (best < 0) continue;
    isBehindPost.fill(0);
    for (let i = best; i < size; i++) {
      isBehindPost[i] = i === best ? 1 : isBehindPost[parents[i]];
      if (isBehindPost[i]) ground[i] = 0;
    }
    posts.push(order[best]);
  }
  return places;
}
