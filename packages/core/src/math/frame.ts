// These change in place, so that code which runs for every agent in every step allocates nothing.
import type { Vector } from './vector.js';

export class Point implements Vector {
  x = 0.5;
  y = 0.5;
  z = 0.5;

  copy({ x, y, z }: Vector): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  read(array: Float64Array, at: number): this {
    this.x = array[at];
    this.y = array[at + 1];
    this.z = array[at + 2];
    return this;
  }

  cross(a: Point, b: Point): this {
    this.x = a.y * b.z - a.z * b.y;
    this.y = a.z * b.x - a.x * b.z;
    this.z = a.x * b.y - a.y * b.x;
    return this;
  }

  squaredDistanceTo({ x, y, z }: Point): number {
    return (this.x - x) * (this.x - x) + (this.y - y) * (this.y - y) + (this.z - z) * (this.z - z);
  }

  /** Zero stays zero. */
  normalize(): this {
    let { x, y, z } = this;
    if (x * x + y * y + z * z < 1e-200) {
      // Or the squares would underflow.
      x *= 1e200;
      y *= 1e200;
      z *= 1e200;
    }
    const length = Math.sqrt(x * x + y * y + z * z) || 1;
    this.x = x / length;
    this.y = y / length;
    this.z = z / length;
    return this;
  }
}

/** The unit axes of someone standing along `up`. Looking up or down does not tilt them. */
export class Frame {
  readonly side = new Point();
  readonly up = new Point();
  readonly ahead = new Point();

  set(forward: Vector, upward: Vector): this {
    const { side, up, ahead } = this;
    side.cross(up.copy(upward).normalize(), ahead.copy(forward).normalize());
    if (side.x * side.x + side.y * side.y + side.z * side.z < 1e-24) {
      // Looking straight up or down, any bearing will do.
      ahead.x = 0;
      ahead.z = Math.abs(up.z) < 0.9 ? 1 : 0;
      ahead.y = 1 - ahead.z;
      side.cross(up, ahead);
    }
    ahead.cross(side.normalize(), up);
    return this;
  }

  /** Moves a point by an offset with x to the side, y up and z ahead. */
  shift<T extends Vector>(point: T, { x, y, z }: Vector): T {
    const { side, up, ahead } = this;
    point.x += side.x * x + up.x * y + ahead.x * z;
    point.y += side.y * x + up.y * y + ahead.y * z;
    point.z += side.z * x + up.z * y + ahead.z * z;
    return point;
  }
}
