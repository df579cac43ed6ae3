import { clamp, hypot } from '@packhunt/core/math';
import type { Ground, Spot } from '../../creatures/ground.js';
import type { Actor } from '../actor.js';
import type { Level } from '../level.js';
import { SHORTEST_WALK } from '../spots.js';
import { HIGHEST_STEP } from '../terrain/level-ground.js';

/** One step of a forecast, s. */
export const STEP_SECONDS = 0.4;
/** How fast a creature is taken to turn, radians a second. */
const TURN_RATE = 1.8;
/** The fraction of its speed that it loses in its hardest turn. */
const TURNING_DRAG = 0.65;
/** Its disc's radius, as a fraction of its bounding sphere's, which is mostly air between legs. */
const FOOTPRINT = 0.8;

/** A creature as an onlooker sees it: a disc with a heading and a speed. */
export interface ForecastBody extends Spot {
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

export interface ForecastWorld {
  ground: Ground;
  level: Level;
}

/** `likelyHeading` serves while its trail shows none. */
export function forecastBodyOf({ walker, habit }: Actor, likelyHeading: Spot): ForecastBody {
  const { walk } = walker.steering;
  const heading = hypot(walk.x, walk.z) > SHORTEST_WALK ? walk : likelyHeading;
  const length = hypot(heading.x, heading.z) || 1;
  return {
    x: walker.position.x,
    z: walker.position.z,
    headingX: heading.x / length,
    headingZ: heading.z / length,
    speed: walker.state === 'alive' ? habit.speed : 0,
    radius: FOOTPRINT * walker.body.radius,
    energy: walker.energy,
  };
}

/** Between the rims of two discs, m. Negative if they overlap. */
export const gapBetween = (a: ForecastBody, b: ForecastBody): number =>
  hypot(a.x - b.x, a.z - b.z) - a.radius - b.radius;

/** Whether a body would meet a wall or the fence within `reach` of its centre, going along a unit vector. */
export function isBlocked(
  { x, z }: ForecastBody,
  alongX: number,
  alongZ: number,
  reach: number,
  ground: Ground,
): boolean {
  const farX = x + alongX * reach;
  const farZ = z + alongZ * reach;
  if (ground.fence && Math.max(Math.abs(farX), Math.abs(farZ)) > ground.fence / 2) return true;
  // The first test finds a step at the far end, and the second a wall that begins somewhere on the way.
  return (
    Math.abs(ground.heightAt(farX, farZ) - ground.heightAt(farX - alongX, farZ - alongZ)) > HIGHEST_STEP ||
    Math.abs(ground.heightAt(farX, farZ) - ground.heightAt(x, z)) > HIGHEST_STEP * reach
  );
}

/** Turns a body toward a direction and moves it on by one step. Returns false if it is up against a wall. */
export function stepBody(
  body: ForecastBody,
  towardX: number,
  towardZ: number,
  { ground, level }: ForecastWorld,
): boolean {
  const { headingX, headingZ } = body;
  const sine = (headingX * towardZ - headingZ * towardX) / (hypot(towardX, towardZ) || 1);
  const isAhead = headingX * towardX + headingZ * towardZ > 0;
  const steer = isAhead ? clamp(sine, -1, 1) : sine < 0 ? -1 : 1;
  const turn = TURN_RATE * STEP_SECONDS * steer;
  // Adding a sideways part and normalising turns the heading by atan(turn), with no trigonometry in this hot loop.
  const turnedLength = hypot(1, turn);
  body.headingX = (headingX - turn * headingZ) / turnedLength;
  body.headingZ = (headingZ + turn * headingX) / turnedLength;
  if (isBlocked(body, body.headingX, body.headingZ, body.radius, ground)) return false;
  const length = body.speed * STEP_SECONDS * (1 - TURNING_DRAG * steer * steer);
  body.x += body.headingX * length;
  body.z += body.headingZ * length;
  if (level.edge === 'teleport') {
    body.x -= level.size * Math.round(body.x / level.size);
    body.z -= level.size * Math.round(body.z / level.size);
  }
  return true;
}
