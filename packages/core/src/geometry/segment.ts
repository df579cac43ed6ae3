import type { Vector } from '../math/vector.js';

/** Touching a surface within this share of either end is not a hit, so an agent may stand right on the ground. */
export const GRAZE = 1e-9;

/**
 * The ray under test, from (x, y, z) to that plus (dx, dy, dz). Places along it are shares of its length.
 * Tests read and write these fields, since passing numbers between functions would allocate.
 */
export class Segment {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  dx = 0.5;
  dy = 0.5;
  dz = 0.5;
  /** Hits past this share are ignored. */
  limit = 0.5;
  /** Where the last successful test met its surface. */
  hit = 0.5;
  /** Which triangle that was, for a mesh. */
  part = 0;
  /** Set by a failed test of a solid that holds the whole segment. */
  enclosed = false;

  /** Walks also find what lies this near, and tests of room shrink it. 0 for a plain ray. */
  room = 0.5;

  set(from: Vector, to: Vector): void {
    this.x = from.x;
    this.y = from.y;
    this.z = from.z;
    this.dx = to.x - from.x;
    this.dy = to.y - from.y;
    this.dz = to.z - from.z;
    this.limit = 1 - GRAZE;
    this.room = 0;
  }

  pointAt(share: number): Vector {
    return { x: this.x + this.dx * share, y: this.y + this.dy * share, z: this.z + this.dz * share };
  }

  get length(): number {
    return Math.sqrt(this.dx * this.dx + this.dy * this.dy + this.dz * this.dz);
  }
}
