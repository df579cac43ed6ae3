import { FORWARD, UP } from '../math/directions.js';
import { Frame } from '../math/frame.js';
import { hypot } from '../math/scalar.js';
import { dot, subtract, type Vector } from '../math/vector.js';
import { direction, or } from '../validate/checks.js';

export const checkUp = or(direction, UP);

/** The ground as a map, so that a walker reaches a point whatever the height there. */
export class GroundPlan {
  readonly #frame: Frame;

  constructor(up: Vector) {
    this.#frame = new Frame().set(FORWARD, up);
  }

  /** A vector's two parts along the ground. */
  flatten(vector: Vector): [number, number] {
    return [dot(vector, this.#frame.side), dot(vector, this.#frame.ahead)];
  }

  distance(a: Vector, b: Vector): number {
    return hypot(...this.flatten(subtract(a, b)));
  }

  /** A point moved along the ground, by parts as `flatten` gives them. */
  shift(point: Vector, x: number, z: number): Vector {
    return this.#frame.shift({ ...point }, { x, y: 0, z });
  }
}
