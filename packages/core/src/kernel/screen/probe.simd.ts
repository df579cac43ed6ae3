import { NODE_HIGH, NODE_LOW } from '../layout/bvh.js';

// A probe is a ray, made thick enough to hold all of a bundle's, in the space of one tree. Its bytes:
const NEAR_START = 0;
const FAR_START = 16;
const PER_METRE = 32;
/** For each axis, the offset of the face of a box that it meets first. */
const FLIPS = 48;
export const PROBE_TREE = 60;
/** The fraction of its length past which nothing counts; below 0 once nothing more need be found for it. */
export const PROBE_END = 12;
/** What follows belongs to its user. */
export const PROBE_EXTRAS = 64;

const HIGH_BYTES = 4 * (NODE_HIGH - NODE_LOW);

/**
 * `start` is measured from the tree's origin. The bundle's directions lie between `low` and `high`, and `margin`
 * covers the rounding of all three. @inline
 */
export function aimProbe(probe: usize, tree: usize, start: v128, low: v128, high: v128, margin: v128): void {
  const half = f32x4.splat(0.5);
  const direction = f32x4.mul(f32x4.add(low, high), half);
  const size = f32x4.abs(direction);
  const signs = v128.xor(direction, size);
  // A part of the direction too small to matter is raised, so that no reciprocal is infinite.
  const speed = f32x4.pmax(size, f32x4.mul(margin, f32x4.splat(0.0625)));
  // Moving the start both ways widens every box by as much.
  const push = v128.or(f32x4.add(f32x4.mul(f32x4.sub(high, low), half), margin), signs);
  v128.store(probe, f32x4.add(start, push), NEAR_START);
  v128.store(probe, f32x4.sub(start, push), FAR_START);
  v128.store(probe, v128.or(f32x4.div(f32x4.splat(1), speed), signs), PER_METRE);
  v128.store(probe, v128.and(i32x4.shr_s(signs, 31), i32x4.splat(HIGH_BYTES)), FLIPS);
  store<usize>(probe, tree, PROBE_TREE);
  store<f32>(probe, 1, PROBE_END);
}

/** The mask of a node's children whose boxes a probe touches. @inline */
export function childrenMet(node: usize, probe: usize): i32 {
  const flipX = load<i32>(probe, FLIPS);
  const flipY = load<i32>(probe, FLIPS + 4);
  const flipZ = load<i32>(probe, FLIPS + 8);
  const perX = v128.load32_splat(probe, PER_METRE);
  const perY = v128.load32_splat(probe, PER_METRE + 4);
  const perZ = v128.load32_splat(probe, PER_METRE + 8);
  const enterX = f32x4.mul(f32x4.sub(v128.load(node + flipX), v128.load32_splat(probe, NEAR_START)), perX);
  const enterY = f32x4.mul(f32x4.sub(v128.load(node + flipY, 16), v128.load32_splat(probe, NEAR_START + 4)), perY);
  const enterZ = f32x4.mul(f32x4.sub(v128.load(node + flipZ, 32), v128.load32_splat(probe, NEAR_START + 8)), perZ);
  const farX = f32x4.sub(v128.load(node - flipX, HIGH_BYTES), v128.load32_splat(probe, FAR_START));
  const farY = f32x4.sub(v128.load(node - flipY, HIGH_BYTES + 16), v128.load32_splat(probe, FAR_START + 4));
  const farZ = f32x4.sub(v128.load(node - flipZ, HIGH_BYTES + 32), v128.load32_splat(probe, FAR_START + 8));
  const enter = f32x4.pmax(f32x4.pmax(enterX, enterY), f32x4.pmax(enterZ, f32x4.splat(0)));
  const leave = f32x4.pmin(
    f32x4.pmin(f32x4.mul(farX, perX), f32x4.mul(farY, perY)),
    f32x4.pmin(f32x4.mul(farZ, perZ), v128.load32_splat(probe, PROBE_END)),
  );
  return i32x4.bitmask(f32x4.le(enter, leave));
}
