import { copy } from '../math/directions.js';
import { length as lengthOf, type Vector } from '../math/vector.js';
import { ArgumentError, amountOrInfinity, fraction, object, optional, or } from '../validate/checks.js';
import type { Medium, ObstacleIndex } from './obstacle-index.js';
import type { Obstacle, StoredObstacle } from './obstacles.js';
import { GRAZE } from './segment.js';

export const ALL_LAYERS = -1;

/** A 32-bit engine may find the floor under a target this much too soon, as a share of the coordinates. */
const ROUNDING = 1e-5;

/** A question for your own physics. */
export interface RayQuery<Owner = object> {
  from: Vector;
  to: Vector;
  /** The mask of the sensor that asks. */
  layers: number;
  /** Who is looking or listening. What it owns must not count. */
  ignore: Owner | undefined;
}

/** Something that your own physics found on a ray. */
export interface RayAnswer<Owner = object> {
  /** Metres from `from`. */
  distance: number;
  /** Whose body it is, if anyone's. */
  owner?: Owner | null;
  /** The share of sight that gets through. Default 0. */
  passes?: number;
  /** The share of sound that gets through. Default 0.5. */
  passesSound?: number;
  /** Anything of yours, such as the collider. */
  data?: unknown;
}

/** Answers with the nearest hit that `ignore` does not own, or with every hit in any order, or with nothing. */
export type RayTest<Owner = object> = (
  query: RayQuery<Owner>,
) => RayAnswer<Owner> | readonly RayAnswer<Owner>[] | undefined | null;

/** Where a ray ended. */
export interface RayHit<Owner = object> {
  point: Vector;
  /** Metres from the ray's start. */
  distance: number;
  /** Absent for an agent's body, and for what your own ray test found. */
  obstacle: Obstacle | undefined;
  /** Whose body or gear it is, if anyone's. */
  owner: Owner | undefined;
  /** The obstacle's `data`, or that of your ray test's answer. */
  data: unknown;
}

interface Answer {
  /** As a share of the segment. */
  at: number;
  owner: object | undefined;
  passes: number;
  passesSound: number;
  data: unknown;
}

/** Casts rays through the obstacles and, if there is one, the user's ray test. */
export class Rays {
  constructor(
    readonly index: ObstacleIndex<StoredObstacle>,
    readonly test: RayTest | undefined,
  ) {}

  /** The share of sight or sound that gets from `viewer` to the first thing that `target` owns, or else to `to`. */
  transmission(from: Vector, to: Vector, medium: Medium, layers: number, viewer?: object, target?: object): number {
    const { index } = this;
    const answers = this.#aim(from, to, layers, viewer, true);
    index.stopAtOwned(target, layers);
    let passed = 1;
    for (const answer of answers) {
      if (answer.at > index.ray.limit) break;
      if (target && answer.owner === target) {
        index.ray.limit = answer.at;
        break;
      }
      passed *= answer[medium];
    }
    return passed && passed * index.transmission(medium, layers, viewer, target);
  }

  /** The first thing that passes at most `most` of sight, or that `target` owns. */
  first(from: Vector, to: Vector, most: number, layers: number, viewer?: object, target?: object): RayHit | undefined {
    const { ray } = this.index;
    const stops = (passes: number, owner: unknown): boolean =>
      owner && (owner === viewer || owner === target) ? owner !== viewer : passes <= most;
    const answer = this.#aim(from, to, layers, viewer, !!target).find(({ passes, owner }) => stops(passes, owner));
    if (answer) ray.limit = answer.at;
    const obstacle = this.index.nearest(layers, ({ material }) => stops(material.passes as number, material.owner));
    const found = obstacle?.material ?? answer;
    return (
      found && {
        point: ray.pointAt(ray.limit),
        distance: ray.limit * ray.length,
        obstacle: obstacle && obstacle.id > 0 ? obstacle : undefined,
        owner: found.owner ?? undefined,
        data: found.data,
      }
    );
  }

  /** Sets the index's segment, and returns what the user's test finds on it, nearest first. */
  #aim(from: Vector, to: Vector, layers: number, ignore: object | undefined, isSensing: boolean): readonly Answer[] {
    const { ray } = this.index;
    const hasLength = from.x !== to.x || from.y !== to.y || from.z !== to.z;
    const result = hasLength ? this.test?.({ from: copy(from), to: copy(to), layers, ignore }) : undefined;
    ray.set(from, to);
    // Unless the ray is a sense's, a surface at the very end counts, so that nothing slips between rays laid end to end.
    if (!isSensing) ray.limit = 1 + 2 * GRAZE;
    if (!result) return NO_ANSWERS;
    const isList = Array.isArray(result);
    const answers = (isList ? result : [result]).map((answer) => checkAnswer(answer, ray.length));
    if (!isList && ignore && answers[0].owner === ignore) {
      throw new ArgumentError('raycast', 'must skip what `ignore` owns, or else return an array of every hit');
    }
    const last = isSensing ? Math.max(0.5, 1 - ROUNDING * (1 + lengthOf(to) / ray.length)) : ray.limit;
    return answers.filter(({ at, owner }) => at <= last && !(ignore && owner === ignore)).sort(byPlace);
  }
}

const NO_ANSWERS: readonly Answer[] = [];

const byPlace = (a: Answer, b: Answer): number => a.at - b.at;

function checkAnswer(value: unknown, length: number): Answer {
  const answer = object(value, 'raycast result');
  return {
    at: amountOrInfinity(answer.distance, 'raycast result.distance') / length,
    owner: optional(object)(answer.owner, 'raycast result.owner'),
    passes: or(fraction, 0)(answer.passes, 'raycast result.passes'),
    passesSound: or(fraction, 0.5)(answer.passesSound, 'raycast result.passesSound'),
    data: answer.data,
  };
}
