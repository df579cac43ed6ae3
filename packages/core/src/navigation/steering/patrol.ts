import { listOf, oneOf, or, record, refined, refuse, vector, whole } from '../../fields/checks.js';
import { type OptionsOf, shared, type ValueOf } from '../../fields/field.js';
import { wholeBetween } from '../../fields/units.js';
import { copy } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import { Errand } from './errand.js';
import { ARRIVAL, OWNER } from './ground-plan.js';

export const PATROL_OPTIONS = {
  /** The points of the round, in order. */
  points: shared(listOf(vector)),
  /** After the last point: `loop` goes back to the first, and `reverse` back along the route. */
  turn: or(oneOf('loop', 'reverse'), 'loop'),
  /** The index of the first point to go to. */
  start: or(whole, 0),
  ...ARRIVAL,
  ...OWNER,
};
/** What `new Patrol` takes. */
export interface PatrolOptions extends OptionsOf<typeof PATROL_OPTIONS> {}

const checkOptions = record(PATROL_OPTIONS);
const legAmong = (stops: readonly Vector[]): ((value: unknown, field: string) => number) =>
  wholeBetween(0, stops.length - 1);
const PROGRESS = refined(record({ stops: shared(listOf(vector)), leg: whole }), ({ stops, leg }, field) => ({
  stops,
  leg: legAmong(stops)(leg, `${field}.leg`),
}));

/** A round of points. It says where to go; moving is up to you. */
export class Patrol {
  readonly #errand: Errand<ValueOf<typeof PROGRESS>>;

  constructor(options: PatrolOptions) {
    const { points, turn, start, agent, ...arrival } = checkOptions(options, '');
    if (points.length === 0) refuse('points.length', '1 or more', 0);
    const stops = turn === 'loop' ? points : [...points, ...points.slice(1, -1).reverse()];
    arrival.up ??= agent?.up;
    this.#errand = new Errand('patrol', PROGRESS, { stops, leg: start % points.length }, arrival, agent);
  }

  /** The agent that it was given, if any. */
  get agent(): Agent | undefined {
    return this.#errand.agent;
  }

  /** Which stop is next. */
  get leg(): number {
    return this.#errand.progress.leg;
  }

  set leg(leg: number) {
    this.#errand.change({ leg: legAmong(this.#errand.progress.stops)(leg, 'leg') });
  }

  /** Where someone at `position` should go now. */
  goal(position: Vector): Vector {
    this.#errand.touch();
    const { stops, leg } = this.#errand.progress;
    if (this.#errand.plan.isAt(vector(position, 'position'), stops[leg])) this.skip();
    return copy(stops[this.leg]);
  }

  /** Gives up on the current point. */
  skip(): void {
    const { stops, leg } = this.#errand.progress;
    this.#errand.change({ leg: (leg + 1) % stops.length });
  }

  /** Takes up the round again at the nearest point, as after a chase. Those on the same storey come first. */
  rejoin(position: Vector): void {
    const here = vector(position, 'position');
    const { progress, plan } = this.#errand;
    const climbs = progress.stops.map((stop) => plan.climb(here, stop));
    const hasLevelStop = climbs.includes(0);
    const distances = progress.stops.map((stop, i) =>
      hasLevelStop && climbs[i] > 0 ? Infinity : plan.distance(here, stop) + climbs[i],
    );
    this.leg = distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
  }

  /** Takes it out of its agent's world. */
  dispose(): void {
    this.#errand.dispose();
  }
}
