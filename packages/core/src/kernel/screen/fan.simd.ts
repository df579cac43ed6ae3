// A fan is a bundle's rays in 32 bits, as directions from its eye. Tests in 32 bits cannot decide a grazing ray, so
// each has a margin for its rounding, and what falls within that goes to the exact tests.
import {
  BUNDLE_EYE,
  BUNDLE_POINTS,
  BUNDLE_RAYS,
  BUNDLE_TARGET,
  MAX_BUNDLES,
  OPEN_RAYS,
  RAY_COUNT,
  STOPPED_RAYS,
} from '../layout/bundles.js';
import { NO_OWNER, SHAPE_AXES, SHAPE_ORIGIN } from '../layout/obstacles.js';
import { doubles, ints } from '../memory.js';
import { aimAlongRay, askAsBundle, bundleAt } from '../rays/bundle.js';
import { shortenToTarget } from '../rays/nearest.js';
import { alongAxis, EPSILON, MAX_END_ALLOWANCE } from '../rays/segment.js';
import type { Trace } from '../rays/trace.js';
import { difference, largestLane, narrow, VECTOR_BYTES } from './lanes.js';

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
/** The share of a ray, at either end, in which only the exact tests can say whether a surface counts. */
export const FAN_ALLOWANCE = FAN_SIZE + 8;
const FAN_BYTES = FAN_SIZE + 16;

const FANS = memory.data(FAN_BYTES * MAX_BUNDLES, 16);

/** @inline */
export function fanAt(index: i32): usize {
  return FANS + FAN_BYTES * index;
}

/** The mask of a bundle's rays that are not yet known to be stopped. @inline */
export function raysLeft(bundle: i32): i32 {
  return ((1 << ints[2 * bundle + RAY_COUNT]) - 1) & ~ints[2 * bundle + STOPPED_RAYS];
}

/** @inline */
export function stopRays(bundle: i32, rays: i32): void {
  ints[2 * bundle + STOPPED_RAYS] = ints[2 * bundle + STOPPED_RAYS] | rays;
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

function shortenFan(fan: usize, bundle: i32, trace: Trace): void {
  let shortest: f32 = 1;
  for (let ray = 0; ray < ints[2 * bundle + RAY_COUNT]; ray++) {
    traceRay(trace, bundle, ray);
    const at = fan + VECTOR_BYTES * ray;
    v128.store(at, f32x4.mul(v128.load(at), f32x4.splat(<f32>trace.segment.end)));
    shortest = min(shortest, <f32>trace.segment.end);
  }
  store<f32>(fan, load<f32>(fan, FAN_ALLOWANCE) / shortest, FAN_ALLOWANCE);
}

/** Makes the fan of a bundle of the queue. @inline */
export function spreadFan(index: i32, trace: Trace): void {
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
  store<f32>(fan, <f32>(2 * MAX_END_ALLOWANCE), FAN_ALLOWANCE);
  if (ints[2 * bundle + BUNDLE_TARGET] !== NO_OWNER) shortenFan(fan, bundle, trace);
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
