import { hypot } from '../math/scalar.js';
import type { Vector } from '../math/vector.js';

/** Distance on the map, so that a walker reaches a point whatever the height of the ground there. */
export const levelDistance = (a: Vector, b: Vector): number => hypot(a.x - b.x, a.z - b.z);
