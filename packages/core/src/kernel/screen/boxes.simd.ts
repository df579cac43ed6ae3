import { RAY_COUNT } from '../layout/bundles.js';
import { HALF_SIZE } from '../layout/obstacles.js';
import { ints } from '../memory.js';
import { bundleAt } from '../rays/bundle.js';
import { columnOf, eyeInShape, FAN_ALLOWANCE, FAN_SIZE, FAN_SLACK, fanAt, ROUNDING, turn } from './fan.js';
import { largestLane, narrow, smallestLane, VECTOR_BYTES } from './lanes.js';

/** The result of `screenBox` is the mask of rays that may touch, and this far above it those that surely cross a face. */
export const CROSSING_SHIFT = 4;

/** Tests a bundle of the queue against a solid's box, once grown by the margin and once shrunk by it. */
export function screenBox(index: i32, shape: i32): i32 {
  const bundle = bundleAt(index);
  const fan = fanAt(index);
  const eye = eyeInShape(bundle, shape, 0, 0, 0);
  const half = narrow(v128.load(shape << 3, 8 * HALF_SIZE), v128.load64_zero(shape << 3, 8 * HALF_SIZE + 16));
  const reach = f32x4.extract_lane(largestLane(f32x4.add(f32x4.abs(eye), half)), 0);
  const length = load<f32>(fan, FAN_SIZE) * 2;
  const margin = f32x4.splat(
    ROUNDING * (reach + length) + load<f32>(fan, FAN_ALLOWANCE) * length + load<f32>(fan, FAN_SLACK),
  );
  const slowest = f32x4.mul(margin, f32x4.splat(0.0625));
  // The fourth lane is a slab that every ray enters at 0 and leaves at 1.
  const start = f32x4.replace_lane(eye, 3, -0.5);
  const grown = f32x4.replace_lane(f32x4.add(half, margin), 3, 0.5);
  const shrunk = f32x4.replace_lane(f32x4.sub(half, margin), 3, 0.5);
  const columnX = columnOf(shape, 0);
  const columnY = columnOf(shape, 1);
  const columnZ = columnOf(shape, 2);
  let result = 0;
  const rays = ints[2 * bundle + RAY_COUNT];
  let ray = 0;
  do {
    const direction = f32x4.replace_lane(turn(fan + VECTOR_BYTES * ray, columnX, columnY, columnZ), 3, 1);
    const size = f32x4.abs(direction);
    const perMetre = f32x4.replace_lane(f32x4.div(f32x4.splat(1), f32x4.pmax(size, slowest)), 3, 1);
    const middle = f32x4.neg(v128.xor(start, v128.xor(direction, size)));
    const enter = f32x4.extract_lane(largestLane(f32x4.mul(f32x4.sub(middle, grown), perMetre)), 0);
    const leave = f32x4.extract_lane(smallestLane(f32x4.mul(f32x4.add(middle, grown), perMetre)), 0);
    const enterCore = f32x4.extract_lane(largestLane(f32x4.mul(f32x4.sub(middle, shrunk), perMetre)), 0);
    const leaveCore = f32x4.extract_lane(smallestLane(f32x4.mul(f32x4.add(middle, shrunk), perMetre)), 0);
    const crosses = <i32>(enterCore < leaveCore) & (<i32>(enter > 0) | <i32>(leave < 1));
    result |= (<i32>!(enter > leave) | (crosses << CROSSING_SHIFT)) << ray;
  } while (++ray < rays);
  return result;
}
