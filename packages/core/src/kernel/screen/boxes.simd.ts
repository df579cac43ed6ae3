import { RAY_COUNT } from '../layout/bundles.js';
import { HALF_SIZE } from '../layout/obstacles.js';
import { ints } from '../memory.js';
import { bundleAt } from '../rays/bundle.js';
import {
  columnOf,
  END_ALLOWANCE,
  eyeInShape,
  FAN_CUT,
  FAN_SIZE,
  FAN_SLACK,
  fanAt,
  LONGEST,
  leaveUndecided,
  ROUNDING,
  raiseDepth,
  SHORTEST,
  turn,
} from './fan.js';
import { largestLane, narrow, shrink, smallestLane, VECTOR_BYTES } from './lanes.js';

/** The result of `screenBox` is the mask of undecided rays, and this far above it that of those which surely cross a face. */
export const CROSSING_SHIFT = 4;

/**
 * How far a box could shrink and a ray still touch it, in every lane; or, below 0, how far it would have to grow.
 * `near` and `far` are the distances to its faces along each axis, and `pace` is the ray's length along each. @inline
 */
function overlapOf(near: v128, far: v128, pace: v128): v128 {
  const nextNear = f32x4.shuffle(near, near, 1, 2, 0, 1);
  const nextFar = f32x4.shuffle(far, far, 1, 2, 0, 1);
  const nextPace = f32x4.shuffle(pace, pace, 1, 2, 0, 1);
  // It must enter each slab before it leaves the next, and the other way round.
  const edges = f32x4.pmin(
    f32x4.sub(f32x4.mul(nextFar, pace), f32x4.mul(near, nextPace)),
    f32x4.sub(f32x4.mul(far, nextPace), f32x4.mul(nextNear, pace)),
  );
  const ends = f32x4.pmin(far, f32x4.sub(pace, near));
  const thickness = f32x4.mul(f32x4.sub(far, near), f32x4.splat(0.5));
  return smallestLane(f32x4.pmin(f32x4.pmin(ends, thickness), f32x4.div(edges, f32x4.add(pace, nextPace))));
}

/** A ray crosses a face if it touches the box and has an end outside it. @inline */
function crossingDepth(near: v128, far: v128, pace: v128): v128 {
  return f32x4.pmin(overlapOf(near, far, pace), largestLane(f32x4.pmax(near, f32x4.sub(pace, far))));
}

/** The fourth lane repeats the first, so that it changes no least or greatest. @inline */
function threeAxes(vector: v128): v128 {
  return f32x4.shuffle(vector, vector, 0, 1, 2, 0);
}

/** Covers the rounding of a test of a solid that lies within `reach` of the eye. It is 0 if 32 bits cannot do. @inline */
export function marginOf(fan: usize, reach: f32): f32 {
  const length = load<f32>(fan, FAN_SIZE) * 2;
  if (!(length > SHORTEST && length + reach < LONGEST)) return 0;
  return 2 * ROUNDING * (reach + length) + END_ALLOWANCE * length + load<f32>(fan, FAN_SLACK);
}

/** Tests a bundle of the queue against a box. Only a box that `isWall` can be sure to stop a ray. */
export function screenBox(index: i32, shape: i32, isWall: bool): i32 {
  const bundle = bundleAt(index);
  const fan = fanAt(index);
  const eye = threeAxes(eyeInShape(bundle, shape, 0, 0, 0));
  const half = threeAxes(
    narrow(v128.load(shape << 3, 8 * HALF_SIZE), v128.load64_zero(shape << 3, 8 * HALF_SIZE + 16)),
  );
  const error = marginOf(fan, f32x4.extract_lane(largestLane(f32x4.add(f32x4.abs(eye), half)), 0));
  if (error === 0) return leaveUndecided(index);
  const margin = f32x4.splat(error);
  const slowest = f32x4.mul(margin, f32x4.splat(0.0625));
  const cut = load<f32>(fan, FAN_CUT);
  const columnX = columnOf(shape, 0);
  const columnY = columnOf(shape, 1);
  const columnZ = columnOf(shape, 2);
  const zero = f32x4.splat(0);
  let result = 0;
  const rays = ints[2 * bundle + RAY_COUNT];
  let ray = 0;
  do {
    const direction = threeAxes(turn(fan + VECTOR_BYTES * ray, columnX, columnY, columnZ));
    const size = f32x4.abs(direction);
    const pace = f32x4.pmax(size, slowest);
    const middle = f32x4.neg(v128.xor(eye, v128.xor(direction, size)));
    const near = f32x4.sub(middle, half);
    const far = f32x4.add(middle, half);
    let depth = isWall ? crossingDepth(near, far, pace) : f32x4.pmin(overlapOf(near, far, pace), zero);
    if (cut < 1 && f32x4.extract_lane(depth, 0) > 0) {
      depth = cut > 0.01 ? f32x4.pmax(zero, crossingDepth(near, far, f32x4.mul(pace, f32x4.splat(cut)))) : zero;
    }
    depth = shrink(depth, margin);
    raiseDepth(fan + VECTOR_BYTES * ray, depth);
    const verdict = f32x4.extract_lane(depth, 0);
    result |= (<i32>(verdict === 0) | ((<i32>(verdict > 0)) << CROSSING_SHIFT)) << ray;
  } while (++ray < rays);
  return result;
}
