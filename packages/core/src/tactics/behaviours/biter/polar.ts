// Round a foe, places are bearings and distances.

import { atan2, cos, hypot, sin, type Vector } from '../../../math/index.js';

export const TURN = 2 * Math.PI;

/** As seen from above. */
export const metresBetween = (a: Vector, b: Vector): number => hypot(a.x - b.x, a.z - b.z);

/** Radians. */
export const bearingOf = (point: Vector, center: Vector): number => atan2(point.z - center.z, point.x - center.x);

/** The shorter way round from one bearing to another, in radians. */
export const turnBetween = (from: number, to: number): number => to - from - TURN * Math.round((to - from) / TURN);

export const pointRound = ({ x, y, z }: Vector, bearing: number, metres: number): Vector => ({
  x: x + metres * cos(bearing),
  y,
  z: z + metres * sin(bearing),
});
