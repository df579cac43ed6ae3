import type { Point } from '../../math/frame.js';
import { MESH_STRETCH, SHAPE_AXES, SHAPE_ORIGIN } from '../layout/obstacles.js';
import { doubles, type int, smaller } from '../memory.js';
import { magnitude } from '../points.js';

/** The gap between 1 and the next 64-bit float. */
export const EPSILON = 2.220446049250313e-16;

/**
 * A sense's ray ignores a surface this near either end, as a share of its length plus that end's coordinates. It is
 * what a 32-bit engine's idea of a point on the floor may be out by.
 */
const END_ALLOWANCE = 4e-6;
/** As a share of its length alone, so that the allowance stays tiny far from the origin. */
export const MAX_END_ALLOWANCE = 5e-5;

/** From (x, y, z) to that plus (dx, dy, dz). Places along it are fractions of its length. */
export class Segment {
  x: number = 0.5;
  y: number = 0.5;
  z: number = 0.5;
  dx: number = 0.5;
  dy: number = 0.5;
  dz: number = 0.5;
  /** Only surfaces after `start`, and no later than `end`, count. */
  start: number = 0.5;
  end: number = 0.5;
  /** A distance that covers rounding. Passing this near an edge is touching it, so no corner leaks. */
  slack: number = 0.5;
  /** After `setInMesh`: the index of that mesh's doubles. */
  shape: int = 0;

  /** With the allowances of a sense at both ends. */
  set(from: Point, to: Point): void {
    this.x = from.x;
    this.y = from.y;
    this.z = from.z;
    this.dx = to.x - from.x;
    this.dy = to.y - from.y;
    this.dz = to.z - from.z;
    const size = magnitude(this.dx, this.dy, this.dz);
    const fromSize = magnitude(from.x, from.y, from.z);
    const toSize = magnitude(to.x, to.y, to.z);
    // The tiny term keeps a segment of no length from dividing by zero.
    const perSize = END_ALLOWANCE / (size + 1e-300);
    this.start = smaller(MAX_END_ALLOWANCE, END_ALLOWANCE + fromSize * perSize);
    this.end = 1 - smaller(MAX_END_ALLOWANCE, END_ALLOWANCE + toSize * perSize);
    this.slack = EPSILON * (fromSize + toSize + 16 * size);
  }

  /** Becomes a point so slack that a walk, which widens every box by eight slacks, meets all within `radius` of it. */
  setToBall(center: Point, radius: number): void {
    this.set(center, center);
    this.slack += radius / 8;
  }

  /** Becomes another segment, as seen in the space of the mesh whose doubles start at `shape`. */
  setInMesh(other: Segment, shape: int): void {
    const x = other.x - doubles[shape + SHAPE_ORIGIN];
    const y = other.y - doubles[shape + SHAPE_ORIGIN + 1];
    const z = other.z - doubles[shape + SHAPE_ORIGIN + 2];
    const axes = shape + SHAPE_AXES;
    this.x = alongAxis(axes, x, y, z);
    this.y = alongAxis(axes + 3, x, y, z);
    this.z = alongAxis(axes + 6, x, y, z);
    this.dx = alongAxis(axes, other.dx, other.dy, other.dz);
    this.dy = alongAxis(axes + 3, other.dx, other.dy, other.dz);
    this.dz = alongAxis(axes + 6, other.dx, other.dy, other.dz);
    this.shape = shape;
    this.start = other.start;
    this.end = other.end;
    this.slack = (other.slack + 4 * EPSILON * magnitude(x, y, z)) * doubles[shape + MESH_STRETCH];
  }

  length(): number {
    return Math.sqrt(this.dx * this.dx + this.dy * this.dy + this.dz * this.dz);
  }
}

/** The dot product with the three doubles at `axis`. @inline */
export function alongAxis(axis: int, x: number, y: number, z: number): number {
  return doubles[axis] * x + doubles[axis + 1] * y + doubles[axis + 2] * z;
}
