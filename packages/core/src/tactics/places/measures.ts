import {
  ArgumentError,
  anything,
  type Check,
  finite,
  oneOf,
  optional,
  or,
  record,
  refuse,
  text,
} from '../../fields/checks.js';
import { metres, vertical } from '../../fields/units.js';
import { hypot } from '../../math/scalar.js';
import { distance, type Vector } from '../../math/vector.js';
import { raised } from '../../navigation/floor/plane.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { checkWatchers, type Lookout, seenBy, type Watcher } from './watchers.js';

/** Measures each place. A value outside `min` to `max` rules the place out, and `weight` times it adds to the score. */
export interface PlaceTest {
  /**
   * - `walk`: metres on foot from the query's position.
   * - `distance`: straight metres to the nearest of `points`.
   * - `light`: from 0 to 1.
   * - `sight`: the share of `points` that have the place in sight, which for plain points is also the share that it sees.
   * - Or a function of your own.
   */
  measure: 'walk' | 'distance' | 'light' | 'sight' | ((position: Vector) => number | boolean);
  points?: readonly Watcher[];
  /** For `sight`: the metres across a body, whose two sides are then tried as well as its middle. Default 0. */
  width?: number;
  /** Metres above the place. Default: the query's. */
  height?: number;
  min?: number;
  max?: number;
  /** Above 0 prefers high values, and below 0 low ones. Default 0. */
  weight?: number;
  /** Values above this score no more than it does. */
  cap?: number;
  /** For explanations. Default: the measure. */
  name?: string;
}

export interface Candidate {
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

const limit: Check<number> = (value, field) =>
  value === Infinity || value === -Infinity ? value : finite(value, field);
const checkKind = oneOf('walk', 'distance', 'light', 'sight');
export const PLACE_TEST = {
  measure: (value: unknown, field: string) =>
    (typeof value === 'function' ? value : checkKind(value, field)) as PlaceTest['measure'],
  points: anything,
  width: or(metres, 0),
  height: optional(vertical(metres)),
  min: or(limit, -Infinity),
  max: or(limit, Infinity),
  weight: or(finite, 0),
  cap: or(limit, Infinity),
  name: optional(text),
};
const checkFields = record(PLACE_TEST);

function shareInSight(world: World, lookouts: Lookout[], points: Vector[], width: number): number[] {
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

export function checkTest(
  world: World,
  asker: Agent | undefined,
  usualHeight: number,
  value: unknown,
  field: string,
): Measure {
  const { measure, points, width, height, min, max, weight, cap, name } = checkFields(value, field);
  if (min > max) throw new ArgumentError(`${field}.min`, `must not be above max, which is ${max}`);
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
    isLength: measure === 'walk' || measure === 'distance',
    min,
    max,
    scoreOf,
    bestFrom: (walk) =>
      Math.max(scoreOf(highest), scoreOf(Math.max(min, isOwn ? -Infinity : measure === 'walk' ? walk : 0))),
    valuesOf: isOwn ? (candidates) => candidates.map(ownValueAt) : builtIn[measure],
  };
}
