import { cos, hypot, Random, sin } from '@packhunt/core/math';
import { tidyCreature } from './creature-file.js';
import type { Engine } from './engine.js';
import type { Spot } from './ground.js';
import { TICKS_PER_SECOND } from './physics.js';
import { walkAlone } from './solo.js';
import { type Creature, type Species, speciesOf } from './species.js';
import type { Walker } from './walker.js';

export const GOAL_COUNT = 16;
/** m */
export const GOAL_DISTANCE = 20;
const GOAL_RADIUS = 1.5;
const FLUNG_HEIGHT = 1.5;
export const GOAL_TIME_LIMIT = 60;
/** Of the 16. */
const ENOUGH_GOALS = 14;
const SPEED_FROM_SECOND = 3;
const SPEED_SECONDS = 20;

export interface TrialResult {
  name: string;
  /** Unsteered, in a straight line, m/s. */
  speed: number;
  /** Whether its muscles ever threw it into the air. */
  flung: boolean;
  /** Time to each of 16 goals, or `null` for a miss. Absent without a bend muscle. */
  goalSeconds?: (number | null)[];
}

export const goalsReached = ({ goalSeconds = [] }: TrialResult): number =>
  goalSeconds.filter((seconds) => seconds !== null).length;

/** Whether a trial shows a creature fit to play: it reaches 14 of the 16 goals and is not flung. */
export const isPlayable = (result: TrialResult): boolean => !result.flung && goalsReached(result) >= ENOUGH_GOALS;

/** Height of the lowest part above the ground, m. */
export function airHeight({ body, species }: Walker): number {
  let lowest = Number.POSITIVE_INFINITY;
  for (let part = 0; part < species.partRadii.length; part++) lowest = Math.min(lowest, body.heightOf(part));
  return lowest;
}

const isFlung = (walker: Walker, tick: number): boolean =>
  walker.divergences > 0 || (tick > TICKS_PER_SECOND && airHeight(walker) > FLUNG_HEIGHT);

export function runUnsteered(engine: Engine, species: Species, seed: number): { speed: number; flung: boolean } {
  return walkAlone(engine, species, seed, (walker, step) => {
    let start = { ...walker.position };
    let flung = false;
    for (let tick = 1; tick <= (SPEED_FROM_SECOND + SPEED_SECONDS) * TICKS_PER_SECOND; tick++) {
      step();
      flung ||= isFlung(walker, tick);
      if (tick === SPEED_FROM_SECOND * TICKS_PER_SECOND) start = { ...walker.position };
    }
    return { speed: hypot(walker.position.x - start.x, walker.position.z - start.z) / SPEED_SECONDS, flung };
  });
}

export interface GoalRun {
  seconds: number | null;
  /** Distance left at the end, m. */
  left: number;
  flung: boolean;
}

export function runToGoal(
  engine: Engine,
  species: Species,
  seed: number,
  goal: Spot,
  limit = GOAL_TIME_LIMIT,
): GoalRun {
  return walkAlone(engine, species, seed, (walker, step) => {
    walker.goal = goal;
    let flung = false;
    let left = 0;
    for (let tick = 1; tick <= limit * TICKS_PER_SECOND; tick++) {
      step();
      flung ||= isFlung(walker, tick);
      left = hypot(goal.x - walker.position.x, goal.z - walker.position.z);
      if (left <= GOAL_RADIUS) return { seconds: tick / TICKS_PER_SECOND, left, flung };
    }
    return { seconds: null, left, flung };
  });
}

/** Goals at even bearings on a ring that the seed turns, each with a seed for its own run. */
export function goalRing(seed: number, count = GOAL_COUNT): { goal: Spot; seed: number }[] {
  const random = new Random(seed);
  const turn = random.between(0, 2 * Math.PI);
  return Array.from({ length: count }, (_, index) => {
    const bearing = turn + (2 * Math.PI * index) / count;
    return { goal: { x: GOAL_DISTANCE * cos(bearing), z: GOAL_DISTANCE * sin(bearing) }, seed: random.index(2 ** 32) };
  });
}

/** Measures how a creature walks and steers on flat ground. Throws an `InputError` if it cannot be built. */
export function trial(engine: Engine, creature: Creature, { seed = 1 }: { seed?: number } = {}): TrialResult {
  const species = speciesOf(tidyCreature(creature));
  const { speed, flung } = runUnsteered(engine, species, seed);
  if (creature.bend === undefined) return { name: creature.name, speed, flung };
  const runs = goalRing(seed).map((run) => runToGoal(engine, species, run.seed, run.goal));
  return {
    name: creature.name,
    speed,
    flung: flung || runs.some((run) => run.flung),
    goalSeconds: runs.map((run) => run.seconds),
  };
}
