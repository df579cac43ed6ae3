import { cos, hypot, length, sin, type Vector } from '../../math/index.js';
import type { Self } from '../squad/behaviour.js';

/** Metres ahead at which a member looks when it looks a way, and not at a thing. */
const GAZE = 4;

/** A point to look at in a direction, turned to the side by so many whole turns. */
export function lookAlong({ eye }: Self, way: Vector, turns = 0): Vector {
  const [along, across, far] = [cos(2 * Math.PI * turns), sin(2 * Math.PI * turns), GAZE / (length(way) || 1)];
  return {
    x: eye.x + far * (way.x * along + way.z * across),
    y: eye.y + far * way.y,
    z: eye.z + far * (way.z * along - way.x * across),
  };
}

/** The way that it faces, on the level. */
export function headingOf({ forward: { x, z } }: Self): Vector {
  return hypot(x, z) > 0 ? { x, y: 0, z } : { x: 0, y: 0, z: 1 };
}
