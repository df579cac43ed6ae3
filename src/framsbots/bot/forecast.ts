import type { Ground, Spot } from '../../creatures/ground.js';
import { clamp, hypot } from '../../math/scalar.js';
import type { Actor } from '../arena.js';
import type { Level } from '../level.js';

/** One step of a forecast, s. */
export const STRIDE_SECONDS = 0.4;
/** How fast a creature is taken to turn, radians a second. */
const TURN_RATE = 0.9;
/** A rise or drop of more than this between two points a metre apart is a wall, m. */
const HIGHEST_STEP = 0.45;

/** A creature as an onlooker sees it: a disc with a heading and a pace. */
export interface Runner extends Spot {
  /** A unit vector. */
  headingX: number;
  headingZ: number;
  /** m/s */
  speed: number;
  radius: number;
}

export function runnerOf({ walker, habit, tiring }: Actor, fallback: Spot): Runner {
  const { walk } = walker.steering;
  const walked = hypot(walk.x, walk.z);
  const heading = walked > 0.2 ? walk : fallback;
  const length = hypot(heading.x, heading.z) || 1;
  return {
    x: walker.position.x,
    z: walker.position.z,
    headingX: heading.x / length,
    headingZ: heading.z / length,
    speed: tiring ? walked : Math.max(walked, 0.9 * habit.speed),
    radius: walker.body.radius,
  };
}

/** Whether a runner's next metre beyond its own nose is barred by a wall or the fence. */
function isBarred({ x, z, headingX, headingZ, radius }: Runner, ground: Ground): boolean {
  const aheadX = x + headingX * radius;
  const aheadZ = z + headingZ * radius;
  if (ground.fence && Math.max(Math.abs(aheadX), Math.abs(aheadZ)) > ground.fence / 2) return true;
  return (
    Math.abs(ground.heightAt(aheadX, aheadZ) - ground.heightAt(aheadX - headingX, aheadZ - headingZ)) > HIGHEST_STEP
  );
}

/** Turns a runner toward a direction and moves it on by one step. Returns false if it is up against a wall. */
export function stride(runner: Runner, towardX: number, towardZ: number, ground: Ground, level: Level): boolean {
  const { headingX, headingZ } = runner;
  const length = hypot(towardX, towardZ) || 1;
  const sine = (headingX * towardZ - headingZ * towardX) / length;
  const isAhead = headingX * towardX + headingZ * towardZ > 0;
  const turn = TURN_RATE * STRIDE_SECONDS * (isAhead ? clamp(1.2 * sine, -1, 1) : sine < 0 ? -1 : 1);
  const stretch = hypot(1, turn);
  runner.headingX = (headingX - turn * headingZ) / stretch;
  runner.headingZ = (headingZ + turn * headingX) / stretch;
  if (isBarred(runner, ground)) return false;
  runner.x += runner.headingX * runner.speed * STRIDE_SECONDS;
  runner.z += runner.headingZ * runner.speed * STRIDE_SECONDS;
  if (level.edge === 'teleport') {
    runner.x -= level.size * Math.round(runner.x / level.size);
    runner.z -= level.size * Math.round(runner.z / level.size);
  }
  return true;
}
