import { clamp } from '@packhunt/core/math';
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

/** The bones of a body that reach into another's sphere, each as x, y, z and radius of its own sphere, and its index. */
class NearBones {
  static readonly STRIDE = 5;
  numbers = new Float64Array(0);
  end = 0;

  find({ parts, species: { bones } }: Body, { position, radius }: Body): void {
    if (this.numbers.length < NearBones.STRIDE * bones.length)
      this.numbers = new Float64Array(NearBones.STRIDE * bones.length);
    const { numbers } = this;
    let end = 0;
    for (let bone = 0; bone < bones.length; bone++) {
      const from = 3 * bones[bone].from;
      const to = 3 * bones[bone].to;
      const halfX = (parts[to] - parts[from]) / 2;
      const halfY = (parts[to + 1] - parts[from + 1]) / 2;
      const halfZ = (parts[to + 2] - parts[from + 2]) / 2;
      numbers[end] = parts[from] + halfX;
      numbers[end + 1] = parts[from + 1] + halfY;
      numbers[end + 2] = parts[from + 2] + halfZ;
      numbers[end + 3] = Math.sqrt(halfX * halfX + halfY * halfY + halfZ * halfZ) + bones[bone].radius;
      numbers[end + 4] = bone;
      const dx = numbers[end] - position.x;
      const dy = numbers[end + 1] - position.y;
      const dz = numbers[end + 2] - position.z;
      if (isWithin(dx, dy, dz, numbers[end + 3] + radius)) end += NearBones.STRIDE;
    }
    this.end = end;
  }
}

const isWithin = (dx: number, dy: number, dz: number, radii: number): boolean =>
  dx * dx + dy * dy + dz * dz <= (radii + TOUCH_MARGIN) * (radii + TOUCH_MARGIN);

const nearOfA = new NearBones();
const nearOfB = new NearBones();

/** Spheres about the bodies, and then about their bones, leave few pairs of bones to be measured. */
export function bodiesTouch(a: Body, b: Body): boolean {
  const { x, y, z } = a.position;
  if (!isWithin(x - b.position.x, y - b.position.y, z - b.position.z, a.radius + b.radius)) return false;
  nearOfA.find(a, b);
  if (nearOfA.end === 0) return false;
  nearOfB.find(b, a);
  const ours = nearOfA.numbers;
  const theirs = nearOfB.numbers;
  for (let i = 0; i < nearOfA.end; i += NearBones.STRIDE) {
    for (let j = 0; j < nearOfB.end; j += NearBones.STRIDE) {
      if (
        !isWithin(
          ours[i] - theirs[j],
          ours[i + 1] - theirs[j + 1],
          ours[i + 2] - theirs[j + 2],
          ours[i + 3] + theirs[j + 3],
        )
      )
        continue;
      const bone = a.species.bones[ours[i + 4]];
      const other = b.species.bones[theirs[j + 4]];
      const touching = bone.radius + other.radius + TOUCH_MARGIN;
      if (squaredGap(a.parts, bone.from, bone.to, b.parts, other.from, other.to) <= touching * touching) return true;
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
