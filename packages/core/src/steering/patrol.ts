import { copy } from '../math/directions.js';
import type { Vector } from '../math/vector.js';
import { amount, listOf, oneOf, or, record, refuse, vector, whole } from '../validate/checks.js';
import { checkUp, GroundPlan } from './ground-plan.js';

export interface PatrolOptions {
  points: readonly Vector[];
  /** After the last point: back to the first (the default), or back along the route. */
  turn?: 'loop' | 'reverse';
  /** Metres from a point, ignoring height, that count as there. Default 1. */
  reach?: number;
  /** The index of the first point to go to. Default 0. */
  start?: number;
  /** The way along which height is measured. Default +y. */
  up?: Vector;
}

const checkOptions = record<Required<PatrolOptions>>({
  points: listOf(vector),
  turn: or(oneOf('loop', 'reverse'), 'loop'),
  reach: or(amount, 1),
  start: or(whole, 0),
  up: checkUp,
});

/** A round of points. It says where to go; moving is up to you. */
export class Patrol {
  /** Which stop is next. Save it and set it back to resume. */
  leg: number;
  readonly #stops: readonly Vector[];
  readonly #reach: number;
  readonly #plan: GroundPlan;

  constructor(options: PatrolOptions) {
    const { points, turn, reach, start, up } = checkOptions(options, '');
    if (points.length === 0) refuse('points.length', '1 or more', 0);
    this.#stops = turn === 'loop' ? points : [...points, ...points.slice(1, -1).reverse()];
    this.#reach = reach;
    this.#plan = new GroundPlan(up);
    this.leg = start % points.length;
  }

  /** Where someone at `position` should go now. */
  goal(position: Vector): Vector {
    if (this.#plan.distance(vector(position, 'position'), this.#stops[this.leg]) <= this.#reach) this.skip();
    return copy(this.#stops[this.leg]);
  }

  /** Gives up on the current point. */
  skip(): void {
    this.leg = (this.leg + 1) % this.#stops.length;
  }

  /** Takes up the round again at the nearest point, as after a chase. */
  rejoin(position: Vector): void {
    const here = vector(position, 'position');
    const distances = this.#stops.map((stop) => this.#plan.distance(here, stop));
    this.leg = distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
  }
}
