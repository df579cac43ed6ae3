import { amount, listOf, oneOf, or, record, refuse, vector, whole } from '../../fields/checks.js';
import { copy } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import { checkUp, checkVerticalReach, GroundPlan } from './ground-plan.js';

export interface PatrolOptions {
  points: readonly Vector[];
  /** After the last point: back to the first (the default), or back along the route. */
  turn?: 'loop' | 'reverse';
  /** Metres from a point, along the ground, that count as there. Default 1. */
  reach?: number;
  /** Metres above or below a point that count as there. Default: any. Set it in a level with storeys. */
  verticalReach?: number;
  /** The index of the first point to go to. Default 0. */
  start?: number;
  /** The way along which height is measured. Default +y. */
  up?: Vector;
}

const checkOptions = record<Required<PatrolOptions>>({
  points: listOf(vector),
  turn: or(oneOf('loop', 'reverse'), 'loop'),
  reach: or(amount, 1),
  verticalReach: checkVerticalReach,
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
    const { points, turn, reach, verticalReach, start, up } = checkOptions(options, '');
    if (points.length === 0) refuse('points.length', '1 or more', 0);
    this.#stops = turn === 'loop' ? points : [...points, ...points.slice(1, -1).reverse()];
    this.#reach = reach;
    this.#plan = new GroundPlan(up, verticalReach);
    this.leg = start % points.length;
  }

  /** Where someone at `position` should go now. */
  goal(position: Vector): Vector {
    if (this.#plan.isAt(vector(position, 'position'), this.#stops[this.leg], this.#reach)) this.skip();
    return copy(this.#stops[this.leg]);
  }

  /** Gives up on the current point. */
  skip(): void {
    this.leg = (this.leg + 1) % this.#stops.length;
  }

  /** Takes up the round again at the nearest point, as after a chase. Those on the same storey come first. */
  rejoin(position: Vector): void {
    const here = vector(position, 'position');
    const plan = this.#plan;
    const climbs = this.#stops.map((stop) => plan.climb(here, stop));
    const hasLevelStop = climbs.includes(0);
    const distances = this.#stops.map((stop, i) =>
      hasLevelStop && climbs[i] > 0 ? Infinity : plan.distance(here, stop) + climbs[i],
    );
    this.leg = distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
  }
}
