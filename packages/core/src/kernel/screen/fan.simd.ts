// A fan is a bundle's rays in 32 bits, as directions from its eye. Tests in 32 bits cannot decide a grazing ray, so
// each has a margin for its rounding, and what falls within that goes to the exact tests.
//
// A test gives a ray a depth: above 0, how far its ends can move and it still hits; below 0, how far they can move
// and it still misses; or 0 if it cannot tell. A ray's greatest depth among all obstacles is its clearance.
import {
  BLOCKER,
  BLOCKER_LEAF,
  BUNDLE_EYE,
  BUNDLE_POINTS,
  BUNDLE_RAYS,
  BUNDLE_STRIDE,
  BUNDLE_TARGET,
  BUNDLE_TARGET_REACH,
  BUNDLE_VERDICT,
  FIRST_RAY,
  MAX_BUNDLES,
  OPEN_RAYS,
  RAY_COUNT,
  STOPPED_RAYS,
  VERDICT_CLEARANCE,
  VERDICT_LEAF,
  VERDICT_STOPPED,
} from '../layout/bundles.js';
import { NO_OWNER, SHAPE_AXES, SHAPE_ORIGIN } from '../layout/obstacles.js';
import { doubles, floats, ints } from '../memory.js';
import { aimAlongRay, askAsBundle, bundleAt } from '../rays/bundle.js';
import { shortenToTarget } from '../rays/nearest.js';
import { alongAxis, EPSILON, MAX_END_ALLOWANCE } from '../rays/segment.js';
import type { Trace } from '../rays/trace.js';
import { difference, largestLane, narrow, sumOfLanes, VECTOR_BYTES } from './lanes.js';

/** Sixteen times the relative error of one 32-bit operation. */
export const ROUNDING: f32 = 1e-6;
/** Products of three lengths beyond these leave the range of 32 bits. */
export const SHORTEST: f32 = 1e-9;
export const LONGEST: f32 = 1e10;

// A fan's bytes, after its directions.
/** No coordinate of a direction is larger. */
export const FAN_SIZE = BUNDLE_RAYS * VECTOR_BYTES;
/** A distance that covers the slack of the exact tests. */
export const FAN_SLACK = FAN_SIZE + 4;
/** No clearance is more than this. */
export const FAN_MAX_CLEARANCE = FAN_SIZE + 8;
/** Only what lies within this distance of the rays is tested, so no clear ray has more clearance. */
export const FAN_WIDTH = FAN_SIZE + 12;
/** The share of each ray that surely comes before anything that its target owns. Only a hit within it is sure. */
export const FAN_CUT = FAN_SIZE + 16;
/** A vector for each ray, whose largest lane is its greatest depth so far. */
export const FAN_DEPTHS = FAN_SIZE + 32;
const FAN_BYTES = FAN_DEPTHS + BUNDLE_RAYS * VECTOR_BYTES;

/** The share of a ray, at either end, in which only the exact tests can say whether a surface counts. */
export const END_ALLOWANCE: f32 = <f32>(2 * MAX_END_ALLOWANCE);

/** As a share of a fan's size. */
const MAX_CLEARANCE: f32 = 0.1;
/** A fan is made wide enough for so many strides. A wider one meets more, but its verdict lasts longer. */
const WIDTH_IN_STRIDES: f32 = 7;

const FANS = memory.data(FAN_BYTES * MAX_BUNDLES, 16);

/** @inline */
export function fanAt(index: i32): usize {
  return FANS + FAN_BYTES * index;
}

/** The mask of a bundle's rays that are not yet known to be stopped. @inline */
export function raysLeft(bundle: i32): i32 {
  return ((1 << ints[2 * bundle + RAY_COUNT]) - 1) & ~ints[2 * bundle + STOPPED_RAYS];
}

/** The obstacle in `slot` stops a mask of rays, which may be empty. `leaf` is as `BLOCKER_LEAF`. @inline */
export function stopRays(bundle: i32, rays: i32, slot: i32, leaf: i32): void {
  const tags = 2 * bundle;
  const isNews = (rays & ~ints[tags + STOPPED_RAYS]) !== 0;
  ints[tags + STOPPED_RAYS] = ints[tags + STOPPED_RAYS] | rays;
  ints[tags + BLOCKER] = select(slot, ints[tags + BLOCKER], isNews);
  ints[tags + BLOCKER_LEAF] = select(leaf, ints[tags + BLOCKER_LEAF], isNews);
}

/** @inline */
export function leaveOpen(bundle: i32, rays: i32): void {
  ints[2 * bundle + OPEN_RAYS] = ints[2 * bundle + OPEN_RAYS] | rays;
}

/** Readies a trace for the exact tests of one ray. */
export function traceRay(trace: Trace, bundle: i32, ray: i32): void {
  askAsBundle(trace, bundle);
  aimAlongRay(trace, bundle, ray);
  if (trace.target !== NO_OWNER) shortenToTarget(trace);
}

function cutBeforeTarget(fan: usize, bundle: i32): f32 {
  let shortest: f32 = Infinity;
  for (let ray = 0; ray < ints[2 * bundle + RAY_COUNT]; ray++) {
    const direction = v128.load(fan + VECTOR_BYTES * ray);
    shortest = min(shortest, f32x4.extract_lane(sumOfLanes(f32x4.mul(direction, direction)), 0));
  }
  const length = sqrt(shortest) * 0.999 - 2 * load<f32>(fan, FAN_MAX_CLEARANCE);
  const reach = <f32>doubles[bundle + BUNDLE_TARGET_REACH] + 2 * load<f32>(fan, FAN_SLACK);
  return length > reach && length < Infinity ? 1 - reach / length : 0;
}

/** Makes the fan of a bundle of the queue. @inline */
export function spreadFan(index: i32): void {
  const bundle = bundleAt(index);
  const fan = fanAt(index);
  const eye: usize = (bundle + BUNDLE_EYE) << 3;
  let sizes = f32x4.splat(0);
  for (let ray = 0, rays = ints[2 * bundle + RAY_COUNT]; ray < rays; ray++) {
    const direction = difference((bundle + BUNDLE_POINTS + 3 * ray) << 3, eye);
    v128.store(fan + VECTOR_BYTES * ray, direction);
    sizes = f32x4.pmax(sizes, f32x4.abs(direction));
  }
  const size = f32x4.extract_lane(largestLane(sizes), 0);
  const offset = f32x4.extract_lane(largestLane(f32x4.abs(narrow(v128.load(eye), v128.load64_zero(eye, 16)))), 0);
  store<f32>(fan, size, FAN_SIZE);
  store<f32>(fan, <f32>(32 * EPSILON) * (offset + 9 * size) + 1e-30, FAN_SLACK);
  const limit = MAX_CLEARANCE * size;
  const stride = <f32>doubles[bundle + BUNDLE_STRIDE];
  // A verdict that would last for a step or two is not worth a wider fan.
  const width = stride * 3 < limit ? min(WIDTH_IN_STRIDES * stride, limit) : 0;
  store<f32>(fan, limit, FAN_MAX_CLEARANCE);
  store<f32>(fan, width, FAN_WIDTH);
  store<f32>(fan, ints[2 * bundle + BUNDLE_TARGET] === NO_OWNER ? 1 : cutBeforeTarget(fan, bundle), FAN_CUT);
  const depths = f32x4.splat(-width);
  v128.store(fan, depths, FAN_DEPTHS);
  v128.store(fan, depths, FAN_DEPTHS + VECTOR_BYTES);
  v128.store(fan, depths, FAN_DEPTHS + 2 * VECTOR_BYTES);
  v128.store(fan, depths, FAN_DEPTHS + 3 * VECTOR_BYTES);
}

/** `ray` is the address of a ray's direction in its fan. @inline */
export function raiseDepth(ray: usize, depths: v128): void {
  v128.store(ray, f32x4.pmax(v128.load(ray, FAN_DEPTHS), depths), FAN_DEPTHS);
}

/** For an obstacle that only the exact tests can judge. Returns the mask of all rays. */
export function leaveUndecided(index: i32): i32 {
  for (let ray = 0; ray < BUNDLE_RAYS; ray++) raiseDepth(fanAt(index) + VECTOR_BYTES * ray, f32x4.splat(0));
  return (1 << BUNDLE_RAYS) - 1;
}

/** Must come when the static tree alone has been screened. @inline */
export function writeVerdict(index: i32): void {
  const bundle = bundleAt(index);
  const verdict = ints[2 * bundle + BUNDLE_VERDICT];
  const first = ints[2 * bundle + FIRST_RAY];
  const fan = fanAt(index);
  let clearances = v128.load32_splat(fan, FAN_MAX_CLEARANCE);
  for (let ray = 0, rays = ints[2 * bundle + RAY_COUNT]; ray < rays; ray++) {
    clearances = f32x4.pmin(clearances, f32x4.abs(largestLane(v128.load(fan + VECTOR_BYTES * ray, FAN_DEPTHS))));
  }
  let clearance: f64 = 0.99 * f32x4.extract_lane(clearances, 0);
  if ((ints[2 * bundle + OPEN_RAYS] & raysLeft(bundle)) !== 0) clearance = -1;
  if (first > 0) clearance = min(clearance, floats[verdict + VERDICT_CLEARANCE]);
  floats[verdict + VERDICT_CLEARANCE] = clearance;
  const stopped = ints[verdict + VERDICT_STOPPED] | (ints[2 * bundle + STOPPED_RAYS] << first);
  ints[verdict + VERDICT_STOPPED] = stopped === -1 ? ints[2 * bundle + BLOCKER] : stopped;
  ints[verdict + VERDICT_LEAF] = stopped === -1 ? ints[2 * bundle + BLOCKER_LEAF] : 0;
}

/** A bundle's eye in the space of a shape, measured from (x, y, z) in that space. @inline */
export function eyeInShape(bundle: i32, shape: i32, x: f64, y: f64, z: f64): v128 {
  const eyeX = doubles[bundle + BUNDLE_EYE] - doubles[shape + SHAPE_ORIGIN];
  const eyeY = doubles[bundle + BUNDLE_EYE + 1] - doubles[shape + SHAPE_ORIGIN + 1];
  const eyeZ = doubles[bundle + BUNDLE_EYE + 2] - doubles[shape + SHAPE_ORIGIN + 2];
  return f32x4(
    <f32>(alongAxis(shape + SHAPE_AXES, eyeX, eyeY, eyeZ) - x),
    <f32>(alongAxis(shape + SHAPE_AXES + 3, eyeX, eyeY, eyeZ) - y),
    <f32>(alongAxis(shape + SHAPE_AXES + 6, eyeX, eyeY, eyeZ) - z),
    0,
  );
}

/** Where a shape's axes take the world's `axis`. @inline */
export function columnOf(shape: i32, axis: i32): v128 {
  const at: usize = (shape + SHAPE_AXES + axis) << 3;
  return narrow(v128.load64_lane(at, v128.load64_zero(at), 1, 24), v128.load64_zero(at, 48));
}

/** The direction at an address, in the space of a shape that has these columns. @inline */
export function turn(direction: usize, columnX: v128, columnY: v128, columnZ: v128): v128 {
  return f32x4.add(
    f32x4.add(f32x4.mul(columnX, v128.load32_splat(direction)), f32x4.mul(columnY, v128.load32_splat(direction, 4))),
    f32x4.mul(columnZ, v128.load32_splat(direction, 8)),
  );
}
