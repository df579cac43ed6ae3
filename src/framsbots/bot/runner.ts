import { clamp, hypot } from '@packhunt/core/math';
import type { Ground, Spot } from '../../creatures/ground.js';
import type { Actor } from '../actor.js';
import type { Level } from '../level.js';
import { SHORTEST_WALK } from '../spots.js';
import { HIGHEST_STEP } from '../terrain/level-ground.js';

/** One step of a forecast, s. */
export const STRIDE_SECONDS = 0.4;
/** How fast a creature is taken to turn, radians a second. */
const TURN_RATE = 1.8;
/** The share of its pace that it loses in its hardest turn. */
const TURNING_DRAG = 0.65;
/** The share of its bounding sphere that it fills, seen from above. */
const PLUMPNESS = 0.8;

/** A creature as an onlooker sees it: a disc with a heading and a pace. */
export interface Runner extends Spot {
  /** A unit vector. */
  headingX: number;
  headingZ: number;
  /** m/s */
  speed: number;
  radius: number;
  energy: number;
  /** Where an enemy is going, if not at the player. */
  aim?: Spot;
}

export interface Course {
  ground: Ground;
  level: Level;
}

/** `likelyHeading` serves while its trail shows none. */
export function runnerOf({ walker, habit }: Actor, likelyHeading: Spot): Runner {
  const { walk } = walker.steering;
  const heading = hypot(walk.x, walk.z) > SHORTEST_WALK ? walk : likelyHeading;
  const length = hypot(heading.x, heading.z) || 1;
  return {
    x: walker.position.x,
    z: walker.position.z,
    headingX: heading.x / length,
    headingZ: heading.z / length,
    speed: walker.state === 'alive' ? habit.speed : 0,
    radius: PLUMPNESS * walker.body.radius,
    energy: walker.energy,
  };
}

/** Between the rims of two discs, m. Negative if they overlap. */
export const gapBetween = (a: Runner, b: Runner): number => hypot(a.x - b.x, a.z - b.z) - a.radius - b.radius;

/** Whether a runner would meet a wall or the fence within `reach` of its centre, going along a unit vector. */
export function isBarred({ x, z }: Runner, alongX: number, alongZ: number, reach: number, ground: Ground): boolean {
  const farX = x + alongX * reach;
  const farZ = z + alongZ * reach;
  if (ground.fence && Math.max(Math.abs(farX), Math.abs(farZ)) > ground.fence / 2) return true;
  return (
    Math.abs(ground.heightAt(farX, farZ) - ground.heightAt(farX - alongX, farZ - alongZ)) > HIGHEST_STEP ||
    Math.abs(ground.heightAt(farX, farZ) - ground.heightAt(x, z)) > HIGHEST_STEP * reach
  );
}

/** Turns a runner toward a direction and moves it on by one step. Returns false if it is up against a wall. */
export function stride(runner: Runner, towardX: number, towardZ: number, { ground, level }: Course): boolean {
  const { headingX, headingZ } = runner;
  const sine = (headingX * towardZ - headingZ * towardX) / (hypot(towardX, towardZ) || 1);
  const isAhead = headingX * towardX + headingZ * towardZ > 0;
  const effort = isAhead ? clamp(sine, -1, 1) : sine < 0 ? -1 : 1;
  const turn = TURN_RATE * STRIDE_SECONDS * effort;
  const stretch = hypot(1, turn);
  runner.headingX = (headingX - turn * headingZ) / stretch;
  runner.headingZ = (headingZ + turn * headingX) / stretch;
  if (isBarred(runner, runner.headingX, runner.headingZ, runner.radius, ground)) return false;
  const length = runner.speed * STRIDE_SECONDS * (1 - TURNING_DRAG * effort * effort);
  runner.x += runner.headingX * length;
  runner.z += runner.headingZ * length;
  if (level.edge === 'teleport') {
    runner.x -= level.size * Math.round(runner.x / level.size);
    runner.z -= level.size * Math.round(runner.z / level.size);
  }
  return true;
}
