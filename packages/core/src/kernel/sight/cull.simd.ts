// Tests four candidates at once against one cone that holds all of a viewer's zones. Each is a ball that holds its
// body points, in 32 bits from an origin close by, and is ruled out only by more than the rounding.
import type { Point } from '../../math/frame.js';
import { bytesOf } from '../blocks.js';
import { AGENT_INTS, BODY_REACH, POSE_DOUBLES, TEAM_BIT } from '../layout/agents.js';
import { AGENT_TAGS, FOUND, POSES, WORKSPACE } from '../layout/heap.js';
import { HULL_COSINE, HULL_RANGE } from '../layout/sight.js';
import { doubles } from '../memory.js';
import { magnitude } from '../points.js';
import { pinned } from '../screen/lanes.js';
import type { Viewer } from './viewer.js';

const ROUNDING: f64 = 2e-6;

// A pack of four candidates, in bytes.
const X = 0;
const Y = 16;
const Z = 32;
const RADIUS = 48;
const BITS = 64;
const PACK_BYTES = 80;

export function prepareCull(count: i32, origin: Point): i32 {
  const found: usize = bytesOf(FOUND);
  const poses: usize = bytesOf(POSES);
  const tags: usize = bytesOf(AGENT_TAGS);
  const packs: usize = bytesOf(WORKSPACE);
  const originXY = f64x2(origin.x, origin.y);
  const originZ = f64x2(origin.z, 0);
  const end = packs + PACK_BYTES * ((count + 3) >> 2);
  // The lanes past the last candidate belong to no team.
  if (count > 0) v128.store(end - PACK_BYTES, i32x4.splat(0), BITS);
  for (let i = 0; i < count; i++) {
    const slot = load<i32>(found + 4 * i);
    const pose = poses + 8 * POSE_DOUBLES * slot;
    const lane = packs + PACK_BYTES * (i >> 2) + 4 * (i & 3);
    const xy = f32x4.demote_f64x2_zero(f64x2.sub(v128.load(pose), originXY));
    const zAndRadius = v128.load64_lane(pose, v128.load64_zero(pose, 16), 1, 8 * BODY_REACH);
    const zr = f32x4.demote_f64x2_zero(f64x2.sub(zAndRadius, originZ));
    v128.store32_lane(lane, xy, 0, X);
    v128.store32_lane(lane, xy, 1, Y);
    v128.store32_lane(lane, zr, 0, Z);
    v128.store32_lane(lane, zr, 1, RADIUS);
    store<i32>(lane, load<i32>(tags + 4 * AGENT_INTS * slot, 4 * TEAM_BIT), BITS);
  }
  return <i32>(end >> 2);
}

export function cull(_count: i32, origin: Point, viewer: Viewer, wanted: i32, survivors: i32): i32 {
  const eye = viewer.gaze.eye;
  const axis = viewer.gaze.axis;
  const x = eye.x - origin.x;
  const y = eye.y - origin.y;
  const z = eye.z - origin.z;
  // The last term is the length whose square is too small for 32 bits.
  const margin = pinned(
    f32x4.splat(<f32>(ROUNDING * magnitude(x, y, z) + 1e-14 * magnitude(eye.x, eye.y, eye.z) + 1e-18)),
  );
  const range = pinned(f32x4.splat(<f32>(doubles[viewer.settings + HULL_RANGE] * (1 + ROUNDING))));
  const cosine = pinned(f32x4.splat(<f32>(doubles[viewer.settings + HULL_COSINE] - ROUNDING)));
  const eyeX = pinned(f32x4.splat(<f32>x));
  const eyeY = pinned(f32x4.splat(<f32>y));
  const eyeZ = pinned(f32x4.splat(<f32>z));
  const axisX = pinned(f32x4.splat(<f32>axis.x));
  const axisY = pinned(f32x4.splat(<f32>axis.y));
  const axisZ = pinned(f32x4.splat(<f32>axis.z));
  const wantedBits = pinned(i32x4.splat(wanted));
  const first: usize = survivors << 2;
  let end = first;
  const packs: usize = bytesOf(WORKSPACE);
  let slots: usize = bytesOf(FOUND);
  // Survivors are few, so they are noted as bits, for up to 16 packs at a time, and only then listed.
  for (let pack = packs; pack < first; slots += 256) {
    let kept: u64 = 0;
    for (let bit: u64 = 0, last = min(first, pack + 16 * PACK_BYTES); pack < last; pack += PACK_BYTES, bit += 4) {
      const dx = f32x4.sub(v128.load(pack, X), eyeX);
      const dy = f32x4.sub(v128.load(pack, Y), eyeY);
      const dz = f32x4.sub(v128.load(pack, Z), eyeZ);
      const radius = f32x4.add(v128.load(pack, RADIUS), margin);
      const distance = f32x4.sqrt(f32x4.add(f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy)), f32x4.mul(dz, dz)));
      const along = f32x4.add(f32x4.add(f32x4.mul(dx, axisX), f32x4.mul(dy, axisY)), f32x4.mul(dz, axisZ));
      const isInRange = f32x4.le(distance, f32x4.add(range, radius));
      // A point of the ball is at most its radius farther along the axis, and at most that much nearer or farther.
      const isInView = f32x4.ge(f32x4.add(along, f32x4.add(radius, radius)), f32x4.mul(cosine, distance));
      const isUnwanted = i32x4.eq(v128.and(v128.load(pack, BITS), wantedBits), i32x4.splat(0));
      kept |= (<u64>i32x4.bitmask(v128.andnot(v128.and(isInRange, isInView), isUnwanted))) << bit;
    }
    for (; kept !== 0; kept &= kept - 1, end += 4) store<i32>(end, load<i32>(slots + 4 * <i32>ctz(kept)));
  }
  return <i32>((end - first) >> 2);
}
