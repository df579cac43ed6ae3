import { cos, hypot, sin } from '@packhunt/core/math';
import type { Ground, Spot } from '../../creatures/ground.js';
import { groundDistance, offsetBetween } from '../spots.js';
import { HIGHEST_STEP } from '../terrain/level-ground.js';

const BEARINGS = 16;
/** What a way costs if it is blocked at once, and if it is right behind. Leading straight from the goal costs 2. */
const COSTS = { blocked: 6, turning: 0.8 };

export const TURNS: readonly Spot[] = Array.from({ length: BEARINGS }, (_, index) => ({
  x: cos((2 * Math.PI * index) / BEARINGS),
  z: sin((2 * Math.PI * index) / BEARINGS),
}));

/** The ground, and the side of the square that calm enemies keep within. */
export interface Land {
  ground: Ground;
  size: number;
}

export interface Disc extends Spot {
  radius: number;
}

export const along = (from: Spot, way: Spot, metres: number): Spot => ({
  x: from.x + way.x * metres,
  z: from.z + way.z * metres,
});

export const agreement = (a: Spot, b: Spot): number => a.x * b.x + a.z * b.z;

/** The unit vector from one spot to another; +x if they are the same. */
export function wayBetween(from: Spot, to: Spot): Spot {
  const { x, z } = offsetBetween(from, to);
  const length = hypot(x, z);
  return length > 0 ? { x: x / length, z: z / length } : { x: 1, z: 0 };
}

const fromMiddle = ({ x, z }: Spot): number => Math.max(Math.abs(x), Math.abs(z));

/** How many metres, up to `most`, a body can go along a unit vector before it meets a wall or the world's edge. */
export function clearRun({ ground, size }: Land, body: Disc, way: Spot, most: number): number {
  const { radius } = body;
  // One that is outside already may come back in.
  const bound = Math.max(size / 2 - radius, fromMiddle(body));
  let before = ground.heightAt(body.x, body.z);
  for (let metres = 1; metres <= most; metres++) {
    const spot = along(body, way, metres);
    const height = ground.heightAt(spot.x, spot.z);
    // Narrow at first, so that one who stands against a wall finds the ways that leave it.
    const width = Math.min(radius, metres / 2);
    const isWall = (side: number): boolean =>
      Math.abs(ground.heightAt(spot.x + side * way.z, spot.z - side * way.x) - height) >
      HIGHEST_STEP * Math.max(1, width);
    if (fromMiddle(spot) > bound || Math.abs(height - before) > HIGHEST_STEP || isWall(width) || isWall(-width)) {
      return metres - 1;
    }
    before = height;
  }
  return most;
}

/** Whether a body can walk straight to a spot, and has room to turn there. */
export function canWalk(land: Land, body: Disc, to: Spot): boolean {
  const length = Math.ceil(groundDistance(body, to) + 2 * body.radius);
  return clearRun(land, body, wayBetween(body, to), length) === length;
}

/** How far a body can go along a unit vector before it touches another. One that it is leaving does not count. */
function runPast(other: Disc, body: Disc, way: Spot): number {
  const offset = offsetBetween(body, other);
  const ahead = agreement(offset, way);
  const aside = offset.x * way.z - offset.z * way.x;
  const reach = body.radius + other.radius;
  if (ahead <= 0 || Math.abs(aside) >= reach) return Infinity;
  return Math.max(0, ahead - Math.sqrt(reach * reach - aside * aside));
}

export interface Traveller extends Disc {
  /** A unit vector. */
  heading: Spot;
  /** How far it looks for what is in its way, m. */
  lookAhead: number;
}

/** The way to take toward a goal, round walls and other bodies. Keeping its heading takes it along a wall to the end. */
export function clearWay(land: Land, traveller: Traveller, goal: Spot, others: readonly Disc[]): Spot {
  const direct = wayBetween(traveller, goal);
  let best = direct;
  let least = Infinity;
  for (const turn of TURNS) {
    const way = { x: direct.x * turn.x - direct.z * turn.z, z: direct.x * turn.z + direct.z * turn.x };
    const detour = 1 - turn.x + (COSTS.turning * (1 - agreement(way, traveller.heading))) / 2;
    if (detour >= least) continue;
    // What lies well beyond the goal is not in the way.
    const most = Math.ceil(Math.min(traveller.lookAhead, groundDistance(traveller, goal) + traveller.radius));
    let run = clearRun(land, traveller, way, most);
    for (const other of others) run = Math.min(run, runPast(other, traveller, way));
    const cost = detour + COSTS.blocked * (1 - run / most);
    if (cost < least) [best, least] = [way, cost];
  }
  return best;
}
