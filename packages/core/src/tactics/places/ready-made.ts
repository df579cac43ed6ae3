// The usual questions. Weights are in metres: how much further one would walk for a whole unit of the measure.

import { ArgumentError, or, record, vector } from '../../fields/checks.js';
import { metres, metresOrInfinity } from '../../fields/units.js';
import type { Vector } from '../../math/vector.js';
import type { Floor } from '../../navigation/floor/floor.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { checkTest, type PlaceTest } from './measures.js';
import { PLACE_OPTIONS, type Place, type PlaceOptions, queryPlaces } from './query.js';
import { askerIn, checkWatchers, WATCHERS, type Watcher } from './watchers.js';

export interface CoverOptions extends PlaceOptions {
  /** The eyes to hide from. An agent stands for its eye, since it can turn, where the asker knows it to be. */
  threats: readonly Watcher[];
  /** Metres across the body. A place that hides its sides too is preferred. Default 0.6. */
  width?: number;
}

export interface FiringOptions extends PlaceOptions {
  /** The point to hit. */
  target: Vector;
  /** Metres from the target. Defaults 3 and 20. */
  minRange?: number;
  maxRange?: number;
}

export const COVER_OPTIONS = { ...PLACE_OPTIONS, threats: WATCHERS, width: or(metres, 0.6) };
export const FIRING_OPTIONS = {
  ...PLACE_OPTIONS,
  target: vector,
  minRange: or(metres, 3),
  maxRange: or(metresOrInfinity, 20),
};
const checkCover = record(COVER_OPTIONS);
const checkFiring = record(FIRING_OPTIONS);

function bestOf(
  world: World,
  floor: Floor,
  query: { tests: unknown[]; height: number },
  readyMade: PlaceTest[],
): Place | undefined {
  // Checked here as well, so that an error counts from the caller's own first test.
  for (const [i, test] of query.tests.entries()) checkTest(world, undefined, query.height, test, `tests[${i}]`);
  return queryPlaces(world, floor, { ...query, tests: [...readyMade, ...query.tests] } as unknown as PlaceOptions)
    .places[0];
}

const eyesOf = (world: World, asker: Agent | undefined, threats: unknown): Vector[] =>
  checkWatchers(world, askerIn(world, asker), threats, 'threats').map(({ eye }) => eye);

/** A near place that no threat has a line of sight to. */
export function findCover(world: World, floor: Floor, options: CoverOptions): Place | undefined {
  const { threats, width, ...query } = checkCover(options, '');
  const points = eyesOf(world, query.agent, threats);
  return bestOf(world, floor, query, [
    { measure: 'sight', points, max: 0 },
    { name: 'exposure', measure: 'sight', points, width, weight: -6 },
    { name: 'distance from threats', measure: 'distance', points, weight: 1, cap: 4 },
    { measure: 'walk', weight: -1 },
  ]);
}

/** A place to stay out of sight in: dark, far from the threats, and hidden even if they take a few steps. */
export function findHidingPlace(world: World, floor: Floor, options: CoverOptions): Place | undefined {
  const { threats, width, ...query } = checkCover(options, '');
  const points = eyesOf(world, query.agent, threats);
  const steps = points.flatMap(({ x, y, z }) =>
    [-2, 2].flatMap((step) => [
      { x: x + step, y, z },
      { x, y, z: z + step },
    ]),
  );
  return bestOf(world, floor, query, [
    { measure: 'sight', points, max: 0 },
    { name: 'exposure', measure: 'sight', points, width, weight: -20 },
    { name: 'exposure if they move', measure: 'sight', points: steps.slice(0, 256), weight: -20 },
    { measure: 'light', weight: -20 },
    { name: 'distance from threats', measure: 'distance', points, weight: 1.5, cap: 20 },
    { measure: 'walk', weight: -1 },
  ]);
}

/** A near place with a clear shot from `height`, and if possible with something to duck behind or step behind. */
export function findFiringPosition(world: World, floor: Floor, options: FiringOptions): Place | undefined {
  const { target, minRange, maxRange, ...query } = checkFiring(options, '');
  if (minRange > maxRange)
    throw new ArgumentError('minRange', ({ figure }) => `must not be above maxRange, which is ${figure(maxRange)}`);
  const points = [target];
  return bestOf(world, floor, query, [
    { name: 'range', measure: 'distance', points, min: minRange, max: maxRange },
    { measure: 'sight', points, min: 1 },
    { name: 'exposure when ducking', measure: 'sight', points, height: query.height / 2, weight: -4 },
    { name: 'exposure a step aside', measure: 'sight', points, width: 2, weight: -6 },
    { measure: 'walk', weight: -1 },
  ]);
}
