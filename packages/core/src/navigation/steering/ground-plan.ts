import { amountOrInfinity, direction, or } from '../../fields/checks.js';
import { FORWARD, UP } from '../../math/directions.js';
import { Frame } from '../../math/frame.js';
import { hypot } from '../../math/scalar.js';
import { dot, subtract, type Vector } from '../../math/vector.js';

export const checkUp = or(direction, UP);
export const checkVerticalReach = or(amountOrInfinity, Infinity);

/** The ground as a map, so that a walker reaches a point at any height there within `verticalReach`. */
export class GroundPlan {
  readonly #frame: Frame;

  constructor(
    up: Vector,
    private readonly verticalReach: number,
  ) {
    this.#frame = new Frame().set(FORWARD, up);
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
    return Math.max(0, Math.abs(dot(subtract(a, b), this.#frame.up)) - this.verticalReach);
  }

  isAt(position: Vector, place: Vector, reach: number): boolean {
    return this.distance(position, place) <= reach && this.climb(position, place) === 0;
  }

  /** A point moved along the ground, by parts as `flatten` gives them. */
  shift(point: Vector, x: number, z: number): Vector {
    return this.#frame.shift({ ...point }, { x, y: 0, z });
  }
}
