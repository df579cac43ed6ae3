import { clamp } from '../math/scalar.js';
import type { Body } from './body.js';

// Touches are worked out from the bodies' shapes. MuJoCo's own contact list costs about as much to read as the step
// that made it, and flickers as limbs bounce.

/** Bodies this close count as touching, m. */
export const TOUCH_MARGIN = 0.12;

/** The squared distance between the segment from part `a0` to `a1` of `a`, and that from `b0` to `b1` of `b`. */
export function squaredGap(a: Float64Array, a0: number, a1: number, b: Float64Array, b0: number, b1: number): number {
  const ux = a[3 * a1] - a[3 * a0];
  const uy = a[3 * a1 + 1] - a[3 * a0 + 1];
  const uz = a[3 * a1 + 2] - a[3 * a0 + 2];
  const vx = b[3 * b1] - b[3 * b0];
  const vy = b[3 * b1 + 1] - b[3 * b0 + 1];
  const vz = b[3 * b1 + 2] - b[3 * b0 + 2];
  const wx = a[3 * a0] - b[3 * b0];
  const wy = a[3 * a0 + 1] - b[3 * b0 + 1];
  const wz = a[3 * a0 + 2] - b[3 * b0 + 2];
  const uu = ux * ux + uy * uy + uz * uz;
  const uv = ux * vx + uy * vy + uz * vz;
  const vv = vx * vx + vy * vy + vz * vz;
  const uw = ux * wx + uy * wy + uz * wz;
  const vw = vx * wx + vy * wy + vz * wz;
  const skew = uu * vv - uv * uv;
  const firstGuess = skew > 1e-12 ? clamp((uv * vw - vv * uw) / skew, 0, 1) : 0;
  const t = vv > 0 ? clamp((uv * firstGuess + vw) / vv, 0, 1) : 0;
  const s = uu > 0 ? clamp((uv * t - uw) / uu, 0, 1) : 0;
  const dx = wx + s * ux - t * vx;
  const dy = wy + s * uy - t * vy;
  const dz = wz + s * uz - t * vz;
  return dx * dx + dy * dy + dz * dz;
}

const center = new Float64Array(3);

export function bodiesTouch(a: Body, b: Body): boolean {
  const dx = a.position.x - b.position.x;
  const dy = a.position.y - b.position.y;
  const dz = a.position.z - b.position.z;
  const reach = a.radius + b.radius + TOUCH_MARGIN;
  if (dx * dx + dy * dy + dz * dz > reach * reach) return false;
  center[0] = b.position.x;
  center[1] = b.position.y;
  center[2] = b.position.z;
  for (const { from, to, radius } of a.species.bones) {
    const near = b.radius + radius + TOUCH_MARGIN;
    if (squaredGap(a.parts, from, to, center, 0, 0) > near * near) continue;
    for (const other of b.species.bones) {
      const touching = radius + other.radius + TOUCH_MARGIN;
      if (squaredGap(a.parts, from, to, b.parts, other.from, other.to) <= touching * touching) return true;
    }
  }
  return false;
}

/** From the surface of one part to that of another body, m. */
export function gapToBody(body: Body, part: number, other: Body): number {
  let gap = Number.POSITIVE_INFINITY;
  for (const { from, to, radius } of other.species.bones) {
    gap = Math.min(gap, Math.sqrt(squaredGap(body.parts, part, part, other.parts, from, to)) - radius);
  }
  return gap - body.species.partRadii[part];
}
