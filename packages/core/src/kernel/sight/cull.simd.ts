// Tests four candidates at once against a viewer's main cone, and one that holds its other zones. Each is a ball round
// its body points, in 32 bits from the low corner of the viewer's leaf, and is ruled out only by more than the rounding.
import { sightOf } from '../agents/neighbours.js';
import { nodeBoxOf, nodeTagsOf } from '../agents/rows.js';
import { slotsOf } from '../agents/tree-refit.js';
import { bytesOf } from '../blocks.js';
import {
  AGENT_COUNT,
  BOX_HIGH,
  BOX_LOW,
  LEAF_REACHES,
  LEAF_TEAM_BITS,
  LEAF_X,
  LEAF_Y,
  LEAF_Z,
} from '../layout/agents.js';
import { AGENT_SLOTS, WORKSPACE } from '../layout/heap.js';
import {
  FIRST_ZONE,
  LEEWAY,
  NEW_LIST,
  SIDE_COSINE,
  SIDE_RANGE,
  TURN_LEEWAY,
  ZONE_COSINE,
  ZONE_LOSE_RANGE,
} from '../layout/sight.js';
import { doubles, floats, ints } from '../memory.js';
import { magnitude } from '../points.js';
import { difference, dot, largestLane, packLanes, pinned, VECTOR_BYTES } from '../screen/lanes.js';
import { listsOf } from './rows.js';
import type { Viewer } from './viewer.js';

export const ROUNDING: f64 = 2e-6;
/** The length whose square is too small for 32 bits. */
export const TINY: f64 = 1e-18;

/** `WORKSPACE` holds the survivors, and then the candidates' slots, x, y, z and radii, each in a list this long. @inline */
function listBytes(): usize {
  return 4 * (ints[AGENT_SLOTS] + 4);
}

/** @inline */
function sizeOf(leaf: i32): v128 {
  return difference((nodeBoxOf(leaf) + BOX_HIGH) << 3, (nodeBoxOf(leaf) + BOX_LOW) << 3);
}

/** How far values lie outside the range from 0 to `size`. @inline */
function gapTo(values: v128, size: v128): v128 {
  return f32x4.pmax(f32x4.pmax(f32x4.neg(values), f32x4.sub(values, size)), f32x4.splat(0));
}

export function gatherCandidates(home: i32, leaves: i32, leafCount: i32, wanted: i32): i32 {
  const size = sizeOf(home);
  const sizeX = pinned(f32x4.shuffle(size, size, 0, 0, 0, 0));
  const sizeY = pinned(f32x4.shuffle(size, size, 1, 1, 1, 1));
  const sizeZ = pinned(f32x4.shuffle(size, size, 2, 2, 2, 2));
  const margin = ROUNDING * f32x4.extract_lane(largestLane(size), 0) + TINY;
  const sight = pinned(f32x4.splat(<f32>(sightOf(home) * (1 + ROUNDING) + margin)));
  const wantedBits = pinned(i32x4.splat(wanted));
  const list = listBytes();
  const first = list + bytesOf(WORKSPACE);
  let end = first;
  for (let i = 0; i < leafCount; i++) {
    const leaf = ints[leaves + i];
    const offset = difference((nodeBoxOf(leaf) + BOX_LOW) << 3, (nodeBoxOf(home) + BOX_LOW) << 3);
    const error = f32x4.mul(largestLane(sizeOf(leaf)), f32x4.splat(<f32>ROUNDING));
    let at: usize = slotsOf(leaf) << 2;
    const last = at + 4 * ints[nodeTagsOf(leaf) + AGENT_COUNT];
    do {
      const x = f32x4.add(v128.load(at, 4 * LEAF_X), f32x4.shuffle(offset, offset, 0, 0, 0, 0));
      const y = f32x4.add(v128.load(at, 4 * LEAF_Y), f32x4.shuffle(offset, offset, 1, 1, 1, 1));
      const z = f32x4.add(v128.load(at, 4 * LEAF_Z), f32x4.shuffle(offset, offset, 2, 2, 2, 2));
      const radius = f32x4.add(v128.load(at, 4 * LEAF_REACHES), error);
      const gapX = gapTo(x, sizeX);
      const gapY = gapTo(y, sizeY);
      const gapZ = gapTo(z, sizeZ);
      const reach = f32x4.add(sight, radius);
      const isNear = f32x4.le(dot(gapX, gapY, gapZ, gapX, gapY, gapZ), f32x4.mul(reach, reach));
      const isUnwanted = i32x4.eq(v128.and(v128.load(at, 4 * LEAF_TEAM_BITS), wantedBits), i32x4.splat(0));
      const kept = i32x4.bitmask(v128.andnot(isNear, isUnwanted));
      v128.store(end, packLanes(v128.load(at), kept));
      v128.store(end + list, packLanes(x, kept));
      v128.store(end + 2 * list, packLanes(y, kept));
      v128.store(end + 3 * list, packLanes(z, kept));
      v128.store(end + 4 * list, packLanes(radius, kept));
      end += 4 * popcnt(kept);
      at += VECTOR_BYTES;
    } while (at < last);
  }
  // The lanes past the last candidate fail every test.
  v128.store(end + list, f32x4.splat(NaN));
  return <i32>((end - first) >> 2);
}

/** @inline */
export function candidateAt(index: i32): i32 {
  return load<i32>(listBytes() + bytesOf(WORKSPACE) + 4 * index);
}

/** A point of a ball is at most its radius farther along the axis, and at most that much nearer or farther. @inline */
export function touchesCone(distance: v128, along: v128, radius: v128, range: v128, cosine: v128): v128 {
  const farthest = f32x4.add(f32x4.add(along, radius), f32x4.mul(radius, f32x4.abs(cosine)));
  return v128.and(f32x4.le(distance, f32x4.add(range, radius)), f32x4.ge(farthest, f32x4.mul(cosine, distance)));
}

export function cull(home: i32, count: i32, viewer: Viewer): i32 {
  const eye = viewer.gaze.eye;
  const axis = viewer.gaze.axis;
  const origin = nodeBoxOf(home) + BOX_LOW;
  const x = eye.x - doubles[origin];
  const y = eye.y - doubles[origin + 1];
  const z = eye.z - doubles[origin + 2];
  const watched = listsOf(viewer.slot) + NEW_LIST;
  const error = ROUNDING * magnitude(x, y, z) + 1e-14 * magnitude(eye.x, eye.y, eye.z) + TINY;
  const margin = f32x4.splat(<f32>(floats[watched + LEEWAY] * (1 + ROUNDING) + error));
  // A turn moves a point along the axis by no more than its distance times that turn.
  const widening = floats[watched + TURN_LEEWAY] + ROUNDING;
  const range = f32x4.splat(<f32>(doubles[viewer.settings + FIRST_ZONE + ZONE_LOSE_RANGE] * (1 + ROUNDING)));
  const cosine = f32x4.splat(<f32>(doubles[viewer.settings + FIRST_ZONE + ZONE_COSINE] - widening));
  const sideRange = f32x4.splat(<f32>(doubles[viewer.settings + SIDE_RANGE] * (1 + ROUNDING)));
  const sideCosine = f32x4.splat(<f32>(doubles[viewer.settings + SIDE_COSINE] - widening));
  const eyeX = f32x4.splat(<f32>x);
  const eyeY = f32x4.splat(<f32>y);
  const eyeZ = f32x4.splat(<f32>z);
  const axisX = f32x4.splat(<f32>axis.x);
  const axisY = f32x4.splat(<f32>axis.y);
  const axisZ = f32x4.splat(<f32>axis.z);
  const list = listBytes();
  const first: usize = bytesOf(WORKSPACE);
  let end = first;
  let at = first + list;
  const last = at + 4 * count;
  do {
    const dx = f32x4.sub(v128.load(at + list), eyeX);
    const dy = f32x4.sub(v128.load(at + 2 * list), eyeY);
    const dz = f32x4.sub(v128.load(at + 3 * list), eyeZ);
    const radius = f32x4.add(v128.load(at + 4 * list), margin);
    const distance = f32x4.sqrt(dot(dx, dy, dz, dx, dy, dz));
    const along = dot(dx, dy, dz, axisX, axisY, axisZ);
    const isInMain = touchesCone(distance, along, radius, range, cosine);
    const kept = i32x4.bitmask(v128.or(isInMain, touchesCone(distance, along, radius, sideRange, sideCosine)));
    v128.store(end, packLanes(v128.load(at), kept));
    end += 4 * popcnt(kept);
    at += VECTOR_BYTES;
  } while (at < last);
  return <i32>((end - first) >> 2);
}
