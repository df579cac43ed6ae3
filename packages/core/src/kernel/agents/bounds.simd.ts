// A point is two vectors here: x and y, and then z with a lane to spare.
import { bytesOf } from '../blocks.js';
import { BOX_HIGH, BOX_LOW, MAX_HEARING, POSE_DOUBLES } from '../layout/agents.js';
import { POSES } from '../layout/heap.js';
import { ints } from '../memory.js';

/** @inline */
function xyOf(point: i32): v128 {
  return v128.load(point << 3);
}

/** @inline */
function zOf(point: i32): v128 {
  return v128.load64_zero(point << 3, 16);
}

/** @inline */
function setPoint(point: i32, xy: v128, z: v128): void {
  v128.store(point << 3, xy);
  store<f64>(point << 3, f64x2.extract_lane(z, 0), 16);
}

/** @inline */
export function boundAgents(box: i32, first: i32, end: i32): void {
  const poses = bytesOf(POSES);
  let lowXY = f64x2.splat(Infinity);
  let lowZ = lowXY;
  let highXY = f64x2.splat(-Infinity);
  let highZ = highXY;
  for (let at = first; at < end; at++) {
    const pose = poses + 8 * POSE_DOUBLES * ints[at];
    const xy = v128.load(pose);
    const z = v128.load64_zero(pose, 16);
    lowXY = f64x2.pmin(lowXY, xy);
    lowZ = f64x2.pmin(lowZ, z);
    highXY = f64x2.pmax(highXY, xy);
    highZ = f64x2.pmax(highZ, z);
  }
  setPoint(box + BOX_LOW, lowXY, lowZ);
  setPoint(box + BOX_HIGH, highXY, highZ);
}

/** The six doubles from `BOX_HIGH` on all take the larger. @inline */
export function joinBoxes(box: i32, a: i32, b: i32): void {
  setPoint(
    box + BOX_LOW,
    f64x2.pmin(xyOf(a + BOX_LOW), xyOf(b + BOX_LOW)),
    f64x2.pmin(zOf(a + BOX_LOW), zOf(b + BOX_LOW)),
  );
  v128.store((box + BOX_HIGH) << 3, f64x2.pmax(xyOf(a + BOX_HIGH), xyOf(b + BOX_HIGH)));
  v128.store((box + BOX_HIGH + 2) << 3, f64x2.pmax(xyOf(a + BOX_HIGH + 2), xyOf(b + BOX_HIGH + 2)));
  v128.store((box + MAX_HEARING) << 3, f64x2.pmax(xyOf(a + MAX_HEARING), xyOf(b + MAX_HEARING)));
}

/** @inline */
export function widenBox(box: i32, point: i32): bool {
  const low = box + BOX_LOW;
  const high = box + BOX_HIGH;
  const xy = xyOf(point);
  const z = zOf(point);
  const isBelow = v128.or(f64x2.lt(xy, xyOf(low)), f64x2.lt(z, zOf(low)));
  if (!v128.any_true(v128.or(isBelow, v128.or(f64x2.gt(xy, xyOf(high)), f64x2.gt(z, zOf(high)))))) return false;
  setPoint(low, f64x2.pmin(xyOf(low), xy), f64x2.pmin(zOf(low), z));
  setPoint(high, f64x2.pmax(xyOf(high), xy), f64x2.pmax(zOf(high), z));
  return true;
}

/** @inline */
function squaredGap(before: v128, after: v128): v128 {
  const gap = f64x2.pmax(f64x2.splat(0), f64x2.pmax(before, after));
  return f64x2.mul(gap, gap);
}

/** @inline */
export function isWithin(box: i32, low: i32, high: i32, reach: f64): bool {
  const xy = squaredGap(f64x2.sub(xyOf(box + BOX_LOW), xyOf(high)), f64x2.sub(xyOf(low), xyOf(box + BOX_HIGH)));
  const z = squaredGap(f64x2.sub(zOf(box + BOX_LOW), zOf(high)), f64x2.sub(zOf(low), zOf(box + BOX_HIGH)));
  return f64x2.extract_lane(xy, 0) + f64x2.extract_lane(xy, 1) + f64x2.extract_lane(z, 0) <= reach * reach;
}

/** @inline */
export function growBox(box: i32, metres: f64): void {
  const by = f64x2.splat(metres);
  setPoint(box + BOX_LOW, f64x2.sub(xyOf(box + BOX_LOW), by), f64x2.sub(zOf(box + BOX_LOW), by));
  setPoint(box + BOX_HIGH, f64x2.add(xyOf(box + BOX_HIGH), by), f64x2.add(zOf(box + BOX_HIGH), by));
}
