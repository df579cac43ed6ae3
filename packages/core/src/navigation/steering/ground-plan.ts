import { direction, optional, or, reference } from '../../fields/checks.js';
import type { ValuesOf } from '../../fields/field.js';
import { metres, metresOrInfinity, vertical } from '../../fields/units.js';
import { FORWARD, UP } from '../../math/directions.js';
import { Frame } from '../../math/frame.js';
import { hypot } from '../../math/scalar.js';
import { dot, subtract, type Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';

/** Metres. More than from a walker's feet to its eyes, and less than a storey. */
const VERTICAL_REACH = 2;

export const ARRIVAL = {
  /** Metres from a point, along the ground, that count as there. */
  reach: or(metres, 1),
  /** Metres above or below a point that count as there. Default: {@value VERTICAL_REACH}. */
  verticalReach: optional(vertical(metresOrInfinity)),
  /** The way along which height is measured. Default: the agent's, or else +y. */
  up: optional(vertical(direction)),
};

export const OWNER = {
  /** Whose it is. It is then saved and rolled back with that agent's world. */
  agent: optional(reference<Agent>('agent')),
};

/** The ground as a map, so that a walker reaches a point at any height there within `verticalReach`. */
export class GroundPlan {
  readonly #frame: Frame;
  readonly #reach: number;
  readonly #verticalReach: number;

  constructor({ reach, verticalReach = VERTICAL_REACH, up = UP }: ValuesOf<typeof ARRIVAL>) {
    this.#frame = new Frame().set(FORWARD, up);
    this.#reach = reach;
    this.#verticalReach = verticalReach;
  }

  /** A vector's two parts along the ground. */
  flatten(vector: Vector): [number, number] {
    return [dot(vector, this.#frame.side), dot(vector, this.#frame.ahead)];
  }

  distance(a: Vector, b: Vector): number {
    return hypot(...this.flatten(subtract(a, b)));
  }

  /** Metres by which two points differ in height, beyond what counts as one storey. */
  climb(a: Vector, b: Vector): number {
    return Math.max(0, Math.abs(dot(subtract(a, b), this.#frame.up)) - this.#verticalReach);
  }

  /** `doubt` is the metres by which the place's own height may be wrong. */
  isAt(position: Vector, place: Vector, doubt = 0): boolean {
    return this.distance(position, place) <= this.#reach && this.climb(position, place) <= doubt;
  }

  /** A point moved along the ground, by parts as `flatten` gives them. */
  shift(point: Vector, x: number, z: number): Vector {
    return this.#frame.shift({ ...point }, { x, y: 0, z });
  }
}
