import type { Affine } from '../../math/affine.js';
import type { Horizon, WallSink } from './horizon.js';

/** Takes points of some space into that of an eye: x to the side, y above the eye's plane, z ahead. */
export class Projection {
  /** `rounding` is in metres: a point this near the plane lies in it. Touching blocks, as it does for a ray. */
  constructor(
    readonly matrix: Affine,
    readonly rounding: number,
  ) {}

  /** For a space whose axes and origin are `inner` in this one. */
  of(inner: Affine): Projection {
    const m = this.matrix;
    const product: Affine = [];
    for (let column = 0; column < 12; column += 3) {
      for (let row = 0; row < 3; row++) {
        const turned = m[row] * inner[column] + m[row + 3] * inner[column + 1] + m[row + 6] * inner[column + 2];
        product.push(column === 9 ? turned + m[row + 9] : turned);
      }
    }
    return new Projection(product, this.rounding);
  }

  /** Writes a point to `corners`, as corner number `index`. */
  put(corners: Float64Array, index: number, x: number, y: number, z: number): void {
    const m = this.matrix;
    const above = m[1] * x + m[4] * y + m[7] * z + m[10];
    corners[3 * index] = m[0] * x + m[3] * y + m[6] * z + m[9];
    corners[3 * index + 1] = Math.abs(above) > this.rounding ? above : 0;
    corners[3 * index + 2] = m[2] * x + m[5] * y + m[8] * z + m[11];
  }

  /**
   * About how far off a box is, given by its middle and half sizes: a key to visit the nearest first. It is Infinity
   * if the box misses the plane or the horizon hides it.
   */
  rank(horizon: Horizon, x: number, y: number, z: number, halfX: number, halfY: number, halfZ: number): number {
    const m = this.matrix;
    const above = m[1] * x + m[4] * y + m[7] * z + m[10];
    const halfAbove = Math.abs(m[1]) * halfX + Math.abs(m[4]) * halfY + Math.abs(m[7]) * halfZ;
    if (Math.abs(above) > halfAbove + 2 * this.rounding) return Infinity;
    const aside = m[0] * x + m[3] * y + m[6] * z + m[9];
    const ahead = m[2] * x + m[5] * y + m[8] * z + m[11];
    const halfAside = Math.abs(m[0]) * halfX + Math.abs(m[3]) * halfY + Math.abs(m[6]) * halfZ;
    const halfAhead = Math.abs(m[2]) * halfX + Math.abs(m[5]) * halfY + Math.abs(m[8]) * halfZ;
    if (horizon.hides(aside, ahead, halfAside, halfAhead)) return Infinity;
    return Math.max(Math.abs(aside) - halfAside, Math.abs(ahead) - halfAhead);
  }
}

/** Gives `sink` the line in which the plane cuts a convex face, whose corners are those numbered in `face`. */
export function cutFace(sink: WallSink, corners: Float64Array, face: readonly number[]): void {
  let found = 0;
  let firstX = 0;
  let firstZ = 0;
  let lastX = 0;
  let lastZ = 0;
  for (let i = 0, before = 3 * face[face.length - 1]; i < face.length; before = 3 * face[i++]) {
    const corner = 3 * face[i];
    if (corners[corner + 1] !== 0 && corners[corner + 1] * corners[before + 1] >= 0) continue;
    // An edge is always followed upward, so that the two faces that share it find the very same point.
    const low = corners[corner + 1] <= 0 ? corner : before;
    const high = corner + before - low;
    const share = corners[low + 1] === 0 ? 0 : corners[low + 1] / (corners[low + 1] - corners[high + 1]);
    lastX = corners[low] + share * (corners[high] - corners[low]);
    lastZ = corners[low + 2] + share * (corners[high + 2] - corners[low + 2]);
    if (found++ > 0) continue;
    firstX = lastX;
    firstZ = lastZ;
  }
  // More points than two mean that the face lies in the plane, edge on to every ray.
  if (found === 2) sink.addWall(firstX, firstZ, lastX, lastZ);
}
