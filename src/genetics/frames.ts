import { add, cos, scale, sin, type Vector } from '@packhunt/core/math';
import type { Orientation, Part } from './model.js';

export type Frame = Pick<Part, 'position' | 'orientation'>;

/** Framsticks' Euler angles: Rz(z) · Ry(−y) · Rx(x). */
export function rotation({ x, y, z }: Vector): Orientation {
  const [sx, cx, sy, cy, sz, cz] = [sin(x), cos(x), sin(-y), cos(y), sin(z), cos(z)];
  // Adding 0 turns −0 into 0, so that equal bodies compare equal.
  return {
    x: { x: cz * cy + 0, y: sz * cy + 0, z: 0 - sy },
    y: { x: cz * sy * sx - sz * cx + 0, y: sz * sy * sx + cz * cx + 0, z: cy * sx + 0 },
    z: { x: cz * sy * cx + sz * sx + 0, y: sz * sy * cx - cz * sx + 0, z: cy * cx + 0 },
  };
}

export const frameAt = (position: Vector): Frame => ({ position, orientation: rotation({ x: 0, y: 0, z: 0 }) });

const toOuter = (axes: Orientation, local: Vector): Vector =>
  add(add(scale(axes.x, local.x), scale(axes.y, local.y)), scale(axes.z, local.z));

/** Where a delta joint puts its second part: turn by `angles`, then move by `offset` along the turned axes. */
export function followDelta(start: Frame, angles: Vector, offset: Vector): Frame {
  const turn = rotation(angles);
  const orientation = {
    x: toOuter(start.orientation, turn.x),
    y: toOuter(start.orientation, turn.y),
    z: toOuter(start.orientation, turn.z),
  };
  return { position: add(start.position, toOuter(orientation, offset)), orientation };
}
