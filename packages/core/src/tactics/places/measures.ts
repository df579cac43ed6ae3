import {
  ArgumentError,
  type Check,
  callback,
  either,
  finite,
  oneOf,
  optional,
  or,
  record,
  refuse,
  text,
} from '../../fields/checks.js';
import type { OptionsOf } from '../../fields/field.js';
import { floorPoint, inMetres, metres, vertical } from '../../fields/units.js';
import { hypot } from '../../math/scalar.js';
import { distance, type Vector } from '../../math/vector.js';
import { raised } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { checkWatchers, type Lookout, seenBy, WATCHERS } from './watchers.js';

const limit: Check<number> = (value, field) =>
  value === Infinity || value === -Infinity ? value : finite(value, field);
const KIND = oneOf('walk', 'distance', 'light', 'sight');
const OWN_MEASURE = callback<(position: Vector) => number | boolean>([floorPoint]);

const TEST = {
  /**
   * What it measures.
   * - `walk`: metres on foot from the query's position.
   * - `distance`: straight metres to the nearest of `points`.
   * - `light`: from 0 to 1.
   * - `sight`: the share of `points` that have the place in sight.
   * - A function of your own: a number, `true` or `false`, for a position on the floor.
   */
  measure: either((measure) => (typeof measure === 'function' ? OWN_MEASURE : KIND)),
  /** The eyes or agents that `distance` and `sight` are measured to. */
  points: optional(WATCHERS),
  /** For `sight`: the metres across a body, whose two sides are then tried as well as its middle. */
  width: or(metres, 0),
  /** Metres above the place. Default: the query's. */
  height: optional(vertical(metres)),
  /** A lower value rules the place out. */
  min: or(limit, -Infinity),
  /** A higher value rules the place out. */
  max: or(limit, Infinity),
  /** Above 0 prefers high values, and below 0 low ones. */
  weight: or(inMetres(finite), 0),
  /** Values above this score no more than it does. */
  cap: or(limit, Infinity),
  /** For explanations. Default: the measure. */
  name: optional(text),
};

/** Measures each place. A value outside `min` to `max` rules the place out, and `weight` times it adds to the score. */
export interface PlaceTest extends OptionsOf<typeof TEST> {}

const OTHER_TEST = record(TEST);
const LENGTH_TEST = record({
  ...TEST,
  min: inMetres(TEST.min),
  max: inMetres(TEST.max),
  cap: inMetres(TEST.cap),
  weight: or(finite, 0),
});

const isLength = (measure: unknown): boolean => measure === 'walk' || measure === 'distance';

/** Scores count as lengths. So a test of a length has lengths for limits, and any other has one for its weight. */
export const PLACE_TEST = either((test) =>
  isLength((test as PlaceTest | undefined)?.measure) ? LENGTH_TEST : OTHER_TEST,
);

export interface Candidate {
  place: number;
  position: Vector;
  walk: number;
}

export interface Measure {
  name: string;
  isLength: boolean;
  min: number;
  max: number;
  /** What a value adds to the score. */
  scoreOf(value: number): number;
  /** The most that it can add for any place that is at least `walk` metres away. */
  bestFrom(walk: number): number;
  valuesOf(candidates: readonly Candidate[]): number[];
}

export function shareInSight(world: World, lookouts: Lookout[], points: Vector[], width: number): number[] {
  const counts = points.map(() => 0);
  const sides = width > 0 ? [0, -width / 2, width / 2] : [0];
  for (const lookout of lookouts) {
    const { eye } = lookout;
    for (const side of sides) {
      const shift = ({ x, y, z }: Vector): Vector => {
        const across = side / (hypot(x - eye.x, z - eye.z) || 1);
        return { x: x + (z - eye.z) * across, y, z: z - (x - eye.x) * across };
      };
      const isSeen = seenBy(world, lookout, side === 0 ? points : points.map(shift));
      for (let i = 0; i < counts.length; i++) counts[i] += isSeen[i];
    }
  }
  return counts.map((count) => count / (lookouts.length * sides.length || 1));
}

export interface Scoring {
  min?: number;
  max?: number;
  weight?: number;
  cap?: number;
  isLength?: boolean;
}

/** A measure whose values are never below 0. */
export function measureOf(name: string, valuesOf: Measure['valuesOf'], scoring: Scoring): Measure {
  const { min = 0, max = 1, weight = 0, cap = Infinity, isLength = false } = scoring;
  const scoreOf = (value: number): number => (weight === 0 ? 0 : weight * Math.min(value, cap) + 0);
  return { name, isLength, min, max, scoreOf, bestFrom: () => Math.max(scoreOf(min), scoreOf(max)), valuesOf };
}

/** The same, for one that takes a place at a time. */
export const ownMeasure = (
  name: string,
  valueAt: (candidate: Candidate) => number | boolean,
  scoring: Scoring,
): Measure => measureOf(name, (candidates) => candidates.map((candidate) => +valueAt(candidate)), scoring);

export function checkTest(
  world: World,
  asker: Agent | undefined,
  usualHeight: number,
  value: unknown,
  field: string,
): Measure {
  const { measure, points, width, height, min, max, weight, cap, name } = PLACE_TEST(value, field);
  if (min > max)
    throw new ArgumentError(
      `${field}.min`,
      ({ figure }) => `must not be above max, which is ${isLength(measure) ? figure(max) : max}`,
    );
  const lookouts =
    measure === 'sight' || measure === 'distance' ? checkWatchers(world, asker, points, `${field}.points`) : [];
  const above = (candidates: readonly Candidate[]): Vector[] =>
    candidates.map(({ position }) => raised(position, height ?? usualHeight));
  const builtIn: Record<string, Measure['valuesOf']> = {
    walk: (candidates) => candidates.map(({ walk }) => walk),
    distance: (candidates) =>
      above(candidates).map((point) =>
        lookouts.reduce((least, { eye }) => Math.min(least, distance(eye, point)), Infinity),
      ),
    light: (candidates) => above(candidates).map((point) => world.lights.at(point)),
    sight: (candidates) => shareInSight(world, lookouts, above(candidates), width),
  };
  const ownValueAt = ({ position }: Candidate): number => {
    const result = (measure as (position: Vector) => unknown)({ ...position });
    const isValid = typeof result === 'boolean' || (typeof result === 'number' && !Number.isNaN(result));
    return isValid ? Number(result) : refuse(`${field}.measure()`, 'a number, true or false', result);
  };
  const isOwn = typeof measure === 'function';
  const scoreOf = (measured: number): number => (weight === 0 ? 0 : weight * Math.min(measured, cap) + 0);
  const highest = Math.min(max, measure === 'light' || measure === 'sight' ? 1 : Infinity);
  return {
    name: name ?? (isOwn ? field : measure),
    isLength: isLength(measure),
    min,
    max,
    scoreOf,
    bestFrom: (walk) =>
      Math.max(scoreOf(highest), scoreOf(Math.max(min, isOwn ? -Infinity : measure === 'walk' ? walk : 0))),
    valuesOf: isOwn ? (candidates) => candidates.map(ownValueAt) : builtIn[measure],
  };
}
