import type { Ground, Spot } from '../../creatures/ground.js';
import { direction, dot, evenDirections, groundDistance, offsetBetween, pointAlong } from '../spots.js';
import { HIGHEST_STEP } from '../terrain/level-ground.js';

/**
 * What a direction costs if it is blocked at once, and if it is opposite to the present heading. For scale, walking
 * straight away from the goal costs 2.
 */
const COSTS = { blocked: 6, turning: 0.8 };

/** The directions that avoidance samples. */
export const DIRECTIONS = evenDirections(16);

/** The ground, and the side of the square that calm enemies keep within. */
export interface WalkableArea {
  ground: Ground;
  size: number;
}

export interface Disc extends Spot {
  radius: number;
}

/** Half the side of the smallest square round the middle that holds a spot. */
const chebyshevLength = ({ x, z }: Spot): number => Math.max(Math.abs(x), Math.abs(z));

/**
 * How many metres, up to `maxDistance`, a body can go along a unit vector before it meets a wall or the world's
 * edge.
 */
export function clearDistance({ ground, size }: WalkableArea, body: Disc, heading: Spot, maxDistance: number): number {
  const { radius } = body;
  // One that is outside already may come back in.
  const bound = Math.max(size / 2 - radius, chebyshevLength(body));
  let lastHeight = ground.heightAt(body.x, body.z);
  for (let metres = 1; metres <= maxDistance; metres++) {
    const spot = pointAlong(body, heading, metres);
    const height = ground.heightAt(spot.x, spot.z);
    // Narrow at first, so that one who stands against a wall finds the ways that leave it.
    const width = Math.min(radius, metres / 2);
    const isWall = (side: number): boolean =>
      Math.abs(ground.heightAt(spot.x + side * heading.z, spot.z - side * heading.x) - height) >
      HIGHEST_STEP * Math.max(1, width);
    if (
      chebyshevLength(spot) > bound ||
      Math.abs(height - lastHeight) > HIGHEST_STEP ||
      isWall(width) ||
      isWall(-width)
    ) {
      return metres - 1;
    }
    lastHeight = height;
  }
  return maxDistance;
}

/** Whether a body can walk straight to a spot, and has room to turn there. */
export function canWalk(area: WalkableArea, body: Disc, to: Spot): boolean {
  const length = Math.ceil(groundDistance(body, to) + 2 * body.radius);
  return clearDistance(area, body, direction(body, to), length) === length;
}

/** How far a body can go along a unit vector before it touches another. One that it is leaving does not count. */
function distanceToDisc(other: Disc, body: Disc, heading: Spot): number {
  const offset = offsetBetween(body, other);
  const ahead = dot(offset, heading);
  const aside = offset.x * heading.z - offset.z * heading.x;
  const reach = body.radius + other.radius;
  if (ahead <= 0 || Math.abs(aside) >= reach) return Infinity;
  return Math.max(0, ahead - Math.sqrt(reach * reach - aside * aside));
}

export interface Mover extends Disc {
  /** A unit vector. */
  heading: Spot;
  /** How far it looks for what is in its way, m. */
  lookAhead: number;
}

/**
 * Local avoidance: the cheapest of the sampled directions toward a goal, round walls and other bodies. Turning has a
 * cost, so that a mover follows a wall to its end and does not swing between the two ways round it.
 */
export function avoidObstacles(area: WalkableArea, mover: Mover, goal: Spot, others: readonly Disc[]): Spot {
  const direct = direction(mover, goal);
  let best = direct;
  let leastCost = Infinity;
  for (const rotation of DIRECTIONS) {
    const heading = {
      x: direct.x * rotation.x - direct.z * rotation.z,
      z: direct.x * rotation.z + direct.z * rotation.x,
    };
    const detour = 1 - rotation.x + (COSTS.turning * (1 - dot(heading, mover.heading))) / 2;
    // Being blocked only adds cost, so this direction cannot win, and its probe is saved.
    if (detour >= leastCost) continue;
    // What lies well beyond the goal is not in the way.
    const maxDistance = Math.ceil(Math.min(mover.lookAhead, groundDistance(mover, goal) + mover.radius));
    let free = clearDistance(area, mover, heading, maxDistance);
    for (const other of others) free = Math.min(free, distanceToDisc(other, mover, heading));
    const cost = detour + COSTS.blocked * (1 - free / maxDistance);
    if (cost < leastCost) [best, leastCost] = [heading, cost];
  }
  return best;
}
