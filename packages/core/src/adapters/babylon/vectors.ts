import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { assertVector } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';

/** Babylon's functions read a vector's private `_x`, `_y` and `_z`, so a plain one gives them NaN. This is the way back. */
export function toVector3(vector: Vector, result: Vector3 = new Vector3()): Vector3 {
  assertVector(vector, 'vector');
  return result.set(vector.x, vector.y, vector.z);
}
