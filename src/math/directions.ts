import { add, cross, dot, length, scale, type Vector } from './vector.js';

export const RADIANS_PER_DEGREE = Math.PI / 180;
export const ZERO: Vector = Object.freeze({ x: 0, y: 0, z: 0 });
export const UP: Vector = Object.freeze({ x: 0, y: 1, z: 0 });
export const FORWARD: Vector = Object.freeze({ x: 0, y: 0, z: 1 });

export const copy = ({ x, y, z }: Vector): Vector => ({ x, y, z });

/** Zero stays zero. Scaled first, so that tiny vectors do not underflow. */
export function unit(a: Vector): Vector {
  const largest = Math.max(Math.abs(a.x), Math.abs(a.y), Math.abs(a.z));
  if (largest === 0) return copy(ZERO);
  const scaled = { x: a.x / largest, y: a.y / largest, z: a.z / largest };
  return scale(scaled, 1 / length(scaled));
}

/** Three unit axes at right angles. */
export interface Frame {
  side: Vector;
  up: Vector;
  ahead: Vector;
}

/** The frame of someone standing along `up`. Looking up or down does not tilt it. */
export function uprightFrame(forward: Vector, upward: Vector): Frame {
  const up = unit(upward);
  let side = cross(up, unit(forward));
  if (dot(side, side) < 1e-24) side = cross(up, Math.abs(up.z) < 0.9 ? FORWARD : UP);
  side = unit(side);
  return { side, up, ahead: cross(side, up) };
}

/** The point at `offset` from `origin`, with x to the side, y up and z ahead. */
export const offsetFrom = (origin: Vector, { side, up, ahead }: Frame, offset: Vector): Vector =>
  add(origin, add(scale(side, offset.x), add(scale(up, offset.y), scale(ahead, offset.z))));
