// These change in place, so that code which runs for every agent in every step allocates nothing. The kernel is
// compiled from them too, so they keep to what AssemblyScript accepts.
import type { Vector } from './vector.js';

export class Point {
  // A fraction makes V8 store these fields as floats from the start, and not box each new value.
  x: number = 0.5;
  y: number = 0.5;
  z: number = 0.5;

  /** @inline */
  set(x: number, y: number, z: number): Point {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  /** @inline */
  copy(other: Vector): Point {
    return this.set(other.x, other.y, other.z);
  }

  /** @inline */
  cross(a: Vector, b: Vector): Point {
    return this.set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
  }

  /** @inline */
  squaredDistanceTo(other: Vector): number {
    const x = this.x - other.x;
    const y = this.y - other.y;
    const z = this.z - other.z;
    return x * x + y * y + z * z;
  }

  /** Zero stays zero. */
  normalize(): Point {
    let squared = this.x * this.x + this.y * this.y + this.z * this.z;
    if (squared < 1e-200) {
      // The squares of so short a vector underflow, so it is lengthened first.
      this.set(this.x * 1e200, this.y * 1e200, this.z * 1e200);
      squared = this.x * this.x + this.y * this.y + this.z * this.z;
      if (squared === 0) return this;
    }
    const length = Math.sqrt(squared);
    return this.set(this.x / length, this.y / length, this.z / length);
  }
}

/** The unit axes of someone standing along `up`. Looking up or down does not tilt them. */
export class Frame {
  readonly side: Point = new Point();
  readonly up: Point = new Point();
  readonly ahead: Point = new Point();

  /** Both directions may have any length but zero. */
  set(forward: Vector, upward: Vector): Frame {
    this.up.copy(upward).normalize();
    return this.face(this.ahead.copy(forward).normalize());
  }

  /** Turns about the present `up`. `forward` has length 1. */
  face(forward: Vector): Frame {
    const side = this.side.cross(this.up, forward);
    if (side.x * side.x + side.y * side.y + side.z * side.z < 1e-24) {
      // Looking straight up or down, any bearing will do.
      const z: number = Math.abs(this.up.z) < 0.9 ? 1 : 0;
      side.cross(this.up, this.ahead.set(0, 1 - z, z));
    }
    this.ahead.cross(side.normalize(), this.up);
    return this;
  }

  /** Moves a point, in place, by an offset with x to the side, y up and z ahead. @inline */
  shift(point: Vector, offset: Vector): Vector {
    point.x += this.side.x * offset.x + this.up.x * offset.y + this.ahead.x * offset.z;
    point.y += this.side.y * offset.x + this.up.y * offset.y + this.ahead.y * offset.z;
    point.z += this.side.z * offset.x + this.up.z * offset.y + this.ahead.z * offset.z;
    return point;
  }
}
