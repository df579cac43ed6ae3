// These belong to no world, so each is told the scale of its defaults.

import { amountOrInfinity, listOf, object, optional } from '../../fields/checks.js';
import { atan2, cos, sin } from '../../math/portable.js';
import { clamp } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import { Patrol, type PatrolOptions } from '../../navigation/steering/patrol.js';
import { Search, type SearchOptions } from '../../navigation/steering/search.js';
import type { Flat } from './types.js';
import {
  checkPoint,
  checkScaleOrOne,
  fields,
  forwardOf,
  type Heading,
  only3D,
  rotationOf,
  Units,
  type Vector2D,
} from './units.js';

export interface Scaled {
  /** As for the world. It scales the defaults. Default 1. */
  unitsPerMetre?: number;
}

const VERTICAL = { up: only3D, verticalReach: only3D };

function splitUnits(options: unknown): [Units, object] {
  const { unitsPerMetre, ...rest } = object(options, 'options');
  return [new Units(checkScaleOrOne(unitsPerMetre, 'unitsPerMetre')), rest];
}

/** A round of points. It says where to go; moving is up to you. */
export class Patrol2D {
  readonly #core: Patrol;
  readonly #units: Units;

  constructor(options: Flat<PatrolOptions> & Scaled) {
    const [units, rest] = splitUnits(options);
    this.#units = units;
    this.#core = new Patrol(fields({ points: listOf(units.level), reach: units.length, ...VERTICAL })(rest, ''));
  }

  /** Which stop is next. Save it and set it back to resume. */
  get leg(): number {
    return this.#core.leg;
  }

  set leg(leg: number) {
    this.#core.leg = leg;
  }

  /** Where someone at `position` should go now. */
  goal(position: Vector2D): Vector2D {
    return this.#units.flatten(this.#core.goal(this.#units.level(position, 'position')));
  }

  /** Gives up on the current point. */
  skip(): void {
    this.#core.skip();
  }

  /** Takes up the round again at the nearest point, as after a chase. */
  rejoin(position: Vector2D): void {
    this.#core.rejoin(this.#units.level(position, 'position'));
  }
}

export function clueToCore({ level }: Units, clue: unknown): { position: Vector; velocity?: Vector; time?: number } {
  const { position, velocity, time } = object(clue, 'clue');
  return {
    ...fields<object>({ velocity: level })({ velocity, time }, 'clue'),
    position: level(position, 'clue.position'),
  };
}

/** Where to look for someone lost: the last known place, then where they were heading, then round about. */
export class Search2D {
  readonly #core: Search;
  readonly #units: Units;

  /** `clue` can be a memory, a suspicion or a noise. */
  constructor(clue: { position: Vector2D; velocity?: Vector2D }, options: Flat<SearchOptions> & Scaled = {}) {
    const [units, rest] = splitUnits(options);
    const convert = fields({
      radius: units.length,
      reach: units.length,
      allows: units.pointCallback,
      snap: (snap) =>
        typeof snap === 'function'
          ? (place: Vector) => optional(units.level)(snap(units.flatten(place)), 'snap result')
          : snap,
      ...VERTICAL,
    });
    this.#units = units;
    this.#core = new Search(clueToCore(units, clue), convert(rest, ''));
  }

  /** The places still to visit, the next one first, as a new list. */
  get places(): Vector2D[] {
    return this.#core.places.map(this.#units.flatten);
  }

  /** How many places are done. While it is 0, the searcher is on its way to the last known one. */
  get visited(): number {
    return this.#core.visited;
  }

  /** Where someone at `position` should go now, or `undefined` once it is time to give up. */
  goal(position: Vector2D): Vector2D | undefined {
    const goal = this.#core.goal(this.#units.level(position, 'position'));
    return goal && this.#units.flatten(goal);
  }

  /** Gives up on the current place. */
  skip(): void {
    this.#core.skip();
  }
}

/** `rotation`, turned the short way by at most `radians` toward `wanted`. A zero direction leaves it as it is. */
export function turnToward(rotation: Heading, wanted: Heading, radians: number): number {
  const from = rotationOf(forwardOf(rotation, 'rotation'));
  const most = amountOrInfinity(radians, 'radians');
  if (wanted && typeof wanted === 'object' && checkPoint(wanted, 'wanted').x === 0 && wanted.y === 0) return from;
  const gap = rotationOf(forwardOf(wanted, 'wanted')) - from;
  const turned = from + clamp(atan2(sin(gap), cos(gap)), -most, most);
  return atan2(sin(turned), cos(turned));
}
