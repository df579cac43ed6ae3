// Screens a bundle against a capsule or a sphere, with a lane for each ray. It guesses the nearest points of a ray and
// the capsule's axis. A poor guess costs only clearance: any two points bound the distance from above, and the gap
// along the line between them bounds it from below.
import { BUNDLE_EYE, RAY_COUNT } from '../layout/bundles.js';
import { HALF_SIZE, SHAPE_AXES, SHAPE_ORIGIN } from '../layout/obstacles.js';
import { doubles, ints } from '../memory.js';
import { bundleAt } from '../rays/bundle.js';
import { CROSSING_SHIFT, marginOf } from './boxes.js';
import { FAN_CUT, fanAt, leaveUndecided, raiseDepth } from './fan.js';
import { crossTerm, difference, dot, largestLane, lengthOf, shrink, VECTOR_BYTES } from './lanes.js';

const DEPTHS = memory.data(VECTOR_BYTES, 16);

/** NaN becomes `low`. @inline */
function clamp(values: v128, low: v128, high: v128): v128 {
  return f32x4.pmin(f32x4.pmax(low, values), high);
}

/** @inline */
function plusTimes(start: v128, step: v128, count: v128): v128 {
  return f32x4.add(start, f32x4.mul(step, count));
}

/** The result is as that of `screenBox`. */
export function screenCapsule(index: i32, shape: i32, isWall: bool): i32 {
  const bundle = bundleAt(index);
  const fan = fanAt(index);
  const eye = difference((bundle + BUNDLE_EYE) << 3, (shape + SHAPE_ORIGIN) << 3);
  const error = marginOf(fan, f32x4.extract_lane(largestLane(f32x4.abs(eye)), 0) + <f32>doubles[shape + HALF_SIZE + 1]);
  if (error === 0) return leaveUndecided(index);
  const margin = f32x4.splat(2 * error);
  const zero = f32x4.splat(0);
  const radius = f32x4.splat(<f32>doubles[shape + HALF_SIZE]);
  const top = f32x4.splat(<f32>(doubles[shape + HALF_SIZE + 1] - doubles[shape + HALF_SIZE]));
  const bottom = f32x4.neg(top);
  const ax = f32x4.splat(<f32>doubles[shape + SHAPE_AXES + 3]);
  const ay = f32x4.splat(<f32>doubles[shape + SHAPE_AXES + 4]);
  const az = f32x4.splat(<f32>doubles[shape + SHAPE_AXES + 5]);
  const sx = f32x4.shuffle(eye, eye, 0, 0, 0, 0);
  const sy = f32x4.shuffle(eye, eye, 1, 1, 1, 1);
  const sz = f32x4.shuffle(eye, eye, 2, 2, 2, 2);
  const firstXY = f32x4.shuffle(v128.load(fan), v128.load(fan, 16), 0, 4, 1, 5);
  const lastXY = f32x4.shuffle(v128.load(fan, 32), v128.load(fan, 48), 0, 4, 1, 5);
  const firstZ = f32x4.shuffle(v128.load(fan), v128.load(fan, 16), 2, 6, 3, 7);
  const lastZ = f32x4.shuffle(v128.load(fan, 32), v128.load(fan, 48), 2, 6, 3, 7);
  const dx = f32x4.shuffle(firstXY, lastXY, 0, 1, 4, 5);
  const dy = f32x4.shuffle(firstXY, lastXY, 2, 3, 6, 7);
  const dz = f32x4.shuffle(firstZ, lastZ, 0, 1, 4, 5);

  const squared = dot(dx, dy, dz, dx, dy, dz);
  const climb = dot(dx, dy, dz, ax, ay, az);
  const eyeHeight = dot(sx, sy, sz, ax, ay, az);
  const eyeAlong = dot(sx, sy, sz, dx, dy, dz);
  const lineHeight = f32x4.div(
    crossTerm(eyeHeight, squared, eyeAlong, climb),
    f32x4.sub(squared, f32x4.mul(climb, climb)),
  );
  const ahead = f32x4.sub(f32x4.mul(clamp(lineHeight, bottom, top), climb), eyeAlong);
  const fraction = clamp(f32x4.div(ahead, squared), zero, f32x4.splat(1));
  const down = f32x4.neg(clamp(plusTimes(eyeHeight, climb, fraction), bottom, top));
  const nx = plusTimes(plusTimes(sx, dx, fraction), ax, down);
  const ny = plusTimes(plusTimes(sy, dy, fraction), ay, down);
  const nz = plusTimes(plusTimes(sz, dz, fraction), az, down);
  // The last term is the length whose square is too small for 32 bits.
  const distance = f32x4.add(lengthOf(nx, ny, nz), f32x4.splat(1e-18));

  const nearerEnd = f32x4.add(dot(nx, ny, nz, sx, sy, sz), f32x4.pmin(dot(nx, ny, nz, dx, dy, dz), zero));
  const gap = f32x4.div(plusTimes(nearerEnd, f32x4.abs(dot(nx, ny, nz, ax, ay, az)), bottom), distance);
  let depths = f32x4.neg(f32x4.pmax(zero, f32x4.sub(gap, radius)));
  if (isWall) {
    // A ray surely crosses the surface if it starts outside and gets inside.
    const eyeDown = f32x4.neg(clamp(eyeHeight, bottom, top));
    const toEye = lengthOf(plusTimes(sx, ax, eyeDown), plusTimes(sy, ay, eyeDown), plusTimes(sz, az, eyeDown));
    const inside = f32x4.pmax(zero, f32x4.pmin(f32x4.sub(radius, distance), f32x4.sub(toEye, radius)));
    depths = f32x4.add(depths, v128.and(inside, f32x4.le(fraction, v128.load32_splat(fan, FAN_CUT))));
  }
  depths = shrink(depths, margin);
  v128.store(DEPTHS, depths);
  const rays = ints[2 * bundle + RAY_COUNT];
  for (let ray = 0; ray < rays; ray++) raiseDepth(fan + VECTOR_BYTES * ray, v128.load32_splat(DEPTHS + 4 * ray));
  const inUse = (1 << rays) - 1;
  const crossing = inUse & i32x4.bitmask(f32x4.gt(depths, zero));
  return (inUse & i32x4.bitmask(f32x4.eq(depths, zero))) | (crossing << CROSSING_SHIFT);
}
