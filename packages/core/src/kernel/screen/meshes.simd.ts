// Screens bundles against meshes: a wave through their trees, and then four triangles at a time.
import { RAY_COUNT, STOPPED_RAYS } from '../layout/bundles.js';
import { LEAF_HINGES, LEAF_WORDS, MESH_CORNERS, MESH_EXTENT, MESH_LEAVES, TREE_ORIGIN } from '../layout/bvh.js';
import { PREFETCH_SINK } from '../layout/heap.js';
import { MESH_STRETCH } from '../layout/obstacles.js';
import { doubles, ints } from '../memory.js';
import { bundleAt } from '../rays/bundle.js';
import { shapeOf } from '../rays/nearest.js';
import type { Trace } from '../rays/trace.js';
import { meetsTriangle } from '../rays/triangle.js';
import {
  columnOf,
  END_ALLOWANCE,
  eyeInShape,
  FAN_CUT,
  FAN_MAX_CLEARANCE,
  FAN_SIZE,
  FAN_SLACK,
  FAN_WIDTH,
  fanAt,
  LONGEST,
  leaveOpen,
  ROUNDING,
  raiseDepth,
  raysLeft,
  SHORTEST,
  stopRays,
  traceRay,
  turn,
} from './fan.js';
import { crossTerm, dot, largestLane, lengthOf, shrink, sumOfLanes, sumOfSizes, VECTOR_BYTES } from './lanes.js';
import { aimProbe, PROBE_END, PROBE_EXTRAS } from './probe.js';
import { clearWave, firstLeafOf, joinWave, MAX_PROBES, nextLeaves, PROBE_BITS, WAVE_BYTES } from './wave.js';

// A probe's own bytes. Lengths are in the mesh's space.
const EYE = PROBE_EXTRAS;
const DIRECTIONS = EYE + 16;
/** No direction's coordinates add up to more. */
const LENGTH = DIRECTIONS + 64;
/** How far the eye may be from where the exact tests have it, measured from a corner. */
const EYE_ERROR = LENGTH + 4;
const CORNER_ERROR = LENGTH + 8;
/** What the sum of the distances from a corner to the ends of the first ray may fall short of that to any other's. */
const SPREAD = LENGTH + 12;
const BUNDLE = LENGTH + 16;
const FAN = LENGTH + 20;
const SLOT = LENGTH + 24;
const MESH = LENGTH + 28;
/** Metres in the world that are no more than 1 in the mesh's space. */
const SCALE = LENGTH + 32;
/** Infinity, or 0 for a mesh that is see-through and so never stops a ray. */
const MAX_DEPTH = LENGTH + 36;
/** The address of the mesh's first leaf. */
const LEAVES = LENGTH + 40;
const PROBE_BYTES = LENGTH + 48;

/** The greatest depth that each lane of a leaf may give, read from an offset that depends on how many are in use. */
const LANE_CEILINGS = memory.data<f32>([Infinity, Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity]);

const PROBES = memory.data(PROBE_BYTES * MAX_PROBES, 16);
const WAVE = memory.data(WAVE_BYTES, 16);
let probeCount = 0;

/** The result of `screenLeaf` has four bits for each ray's undecided triangles, and above them the rays that hit. */
const HIT_SHIFT = 16;

/** Above 0 if two ends lie on different sides of a plane. Its size is that of the nearer one's side. @inline */
function straddle(side: v128, otherSide: v128): v128 {
  return f32x4.pmin(f32x4.neg(f32x4.pmin(side, otherSide)), f32x4.pmax(side, otherSide));
}

/** The lesser of each two lanes that may hold a quad. @inline */
function leastInQuads(values: v128): v128 {
  return f32x4.pmin(values, f32x4.shuffle(values, values, 1, 0, 3, 2));
}

/**
 * A line that is inside a quad's four outer edges goes through one of its triangles, whichever side of the hinge it
 * passes, and even if the quad is bent. So a hit near a diagonal can be deep. Other lanes get no more than 0. @inline
 */
function depthInQuads(leaf: usize, u: v128, v: v128, w: v128, insideError: v128, acrossDepth: v128): v128 {
  const hinges = v128.load(leaf, 4 * LEAF_HINGES);
  const first = v128.bitselect(u, v, i32x4.eq(hinges, i32x4.splat(1)));
  const second = v128.bitselect(u, w, i32x4.eq(hinges, i32x4.splat(2)));
  const above = leastInQuads(f32x4.sub(f32x4.pmin(first, second), insideError));
  const below = leastInQuads(f32x4.sub(f32x4.neg(f32x4.pmax(first, second)), insideError));
  const depth = f32x4.pmin(f32x4.pmax(above, below), leastInQuads(acrossDepth));
  return v128.and(depth, i32x4.gt_s(hinges, i32x4.splat(0)));
}

/**
 * Möller and Trumbore's test with no division. What depends on the eye alone is worked out once for all the rays.
 * Each value is a product of three lengths, and its error is bounded through the sums of their coordinates.
 *
 * An edge's weight is the volume between it and the ray. As the ray's ends move by 1, that changes by no more than the
 * edge's length times the sum of their distances from it. Divided by this, it is a depth. @inline
 */
function screenLeaf(probe: usize, leaf: usize, lastLane: i32, rays: i32): i32 {
  const ax = v128.load(leaf);
  const ay = v128.load(leaf, 16);
  const az = v128.load(leaf, 32);
  const sx = f32x4.sub(v128.load32_splat(probe, EYE), ax);
  const sy = f32x4.sub(v128.load32_splat(probe, EYE + 4), ay);
  const sz = f32x4.sub(v128.load32_splat(probe, EYE + 8), az);
  const bx = f32x4.sub(v128.load(leaf, 48), ax);
  const by = f32x4.sub(v128.load(leaf, 64), ay);
  const bz = f32x4.sub(v128.load(leaf, 80), az);
  const cx = f32x4.sub(v128.load(leaf, 96), ax);
  const cy = f32x4.sub(v128.load(leaf, 112), ay);
  const cz = f32x4.sub(v128.load(leaf, 128), az);

  const cornerError = v128.load32_splat(probe, CORNER_ERROR);
  const size = f32x4.add(f32x4.add(sumOfSizes(bx, by, bz), sumOfSizes(cx, cy, cz)), cornerError);
  const reach = f32x4.add(sumOfSizes(sx, sy, sz), size);
  const error = f32x4.add(
    f32x4.mul(size, v128.load32_splat(probe, EYE_ERROR)),
    f32x4.mul(reach, f32x4.add(f32x4.mul(size, f32x4.splat(2 * ROUNDING)), cornerError)),
  );
  const weightError = f32x4.mul(error, v128.load32_splat(probe, LENGTH));
  const sideError = f32x4.add(f32x4.mul(error, size), weightError);

  const ux = crossTerm(cy, sz, cz, sy);
  const uy = crossTerm(cz, sx, cx, sz);
  const uz = crossTerm(cx, sy, cy, sx);
  const vx = crossTerm(sy, bz, sz, by);
  const vy = crossTerm(sz, bx, sx, bz);
  const vz = crossTerm(sx, by, sy, bx);
  const normalX = crossTerm(cy, bz, cz, by);
  const normalY = crossTerm(cz, bx, cx, bz);
  const normalZ = crossTerm(cx, by, cy, bx);
  const eyeSide = dot(cx, cy, cz, vx, vy, vz);

  const one = f32x4.splat(1);
  const edgeError = f32x4.add(f32x4.mul(size, f32x4.splat(ROUNDING)), cornerError);
  const edgeB = f32x4.add(lengthOf(bx, by, bz), edgeError);
  const edgeC = f32x4.add(lengthOf(cx, cy, cz), edgeError);
  const edgeBC = f32x4.add(lengthOf(f32x4.sub(cx, bx), f32x4.sub(cy, by), f32x4.sub(cz, bz)), edgeError);
  const toEnd = lengthOf(
    f32x4.add(sx, v128.load32_splat(probe, DIRECTIONS)),
    f32x4.add(sy, v128.load32_splat(probe, DIRECTIONS + 4)),
    f32x4.add(sz, v128.load32_splat(probe, DIRECTIONS + 8)),
  );
  const toEnds = f32x4.add(f32x4.add(lengthOf(sx, sy, sz), toEnd), v128.load32_splat(probe, SPREAD));
  const shorter = f32x4.pmin(edgeB, edgeC);
  const perU = f32x4.div(one, f32x4.mul(edgeC, toEnds));
  const perV = f32x4.div(one, f32x4.mul(edgeB, toEnds));
  const perW = f32x4.div(one, f32x4.mul(edgeBC, f32x4.add(toEnds, f32x4.add(shorter, shorter))));
  const insideError = f32x4.mul(weightError, f32x4.pmax(f32x4.pmax(perU, perV), perW));
  // The last term is the area whose square is too small for 32 bits.
  const areaError = f32x4.add(f32x4.mul(edgeError, size), f32x4.splat(1e-18));
  const perSide = f32x4.div(one, f32x4.add(lengthOf(normalX, normalY, normalZ), areaError));
  const ceilings = f32x4.pmin(v128.load(LANE_CEILINGS + 12 - 4 * lastLane), v128.load32_splat(probe, MAX_DEPTH));
  const fan = load<usize>(probe, FAN);
  const zero = f32x4.splat(0);

  let result = 0;
  let ray = 0;
  do {
    const direction = probe + VECTOR_BYTES * ray;
    const dx = v128.load32_splat(direction, DIRECTIONS);
    const dy = v128.load32_splat(direction, DIRECTIONS + 4);
    const dz = v128.load32_splat(direction, DIRECTIONS + 8);
    const weightU = dot(dx, dy, dz, ux, uy, uz);
    const weightV = dot(dx, dy, dz, vx, vy, vz);
    const sum = dot(dx, dy, dz, normalX, normalY, normalZ);
    const u = f32x4.mul(weightU, perU);
    const v = f32x4.mul(weightV, perV);
    const w = f32x4.mul(f32x4.sub(f32x4.sub(sum, weightU), weightV), perW);
    // Above 0 if the three weights have one sign.
    const inside = f32x4.pmax(f32x4.pmin(f32x4.pmin(u, v), w), f32x4.neg(f32x4.pmax(f32x4.pmax(u, v), w)));
    let across = straddle(eyeSide, f32x4.sub(eyeSide, sum));
    if (load<f32>(fan, FAN_CUT) < 1) {
      const cutSide = f32x4.sub(eyeSide, f32x4.mul(sum, v128.load32_splat(fan, FAN_CUT)));
      across = f32x4.pmax(straddle(eyeSide, cutSide), f32x4.pmin(across, zero));
    }
    const acrossError = f32x4.add(sideError, f32x4.mul(f32x4.abs(sum), f32x4.splat(END_ALLOWANCE)));
    const acrossDepth = f32x4.mul(shrink(across, acrossError), perSide);
    let depth = f32x4.pmin(shrink(inside, insideError), acrossDepth);
    const isHit = <i32>(i32x4.bitmask(f32x4.gt(depth, zero)) !== 0);
    result |= (i32x4.bitmask(f32x4.eq(depth, zero)) << (4 * ray)) | (isHit << (HIT_SHIFT + ray));
    if (isHit !== 0) depth = f32x4.pmax(depth, depthInQuads(leaf, u, v, w, insideError, acrossDepth));
    raiseDepth(fan + VECTOR_BYTES * ray, f32x4.pmin(f32x4.mul(depth, v128.load32_splat(probe, SCALE)), ceilings));
  } while (++ray < rays);
  return result;
}

/** Gives the triangles that `screenLeaf` left undecided to the exact test, and returns the rays that hit one. */
function decideExactly(probe: usize, firstTriangle: i32, undecided: i32, trace: Trace): i32 {
  const bundle = load<i32>(probe, BUNDLE);
  let hits = 0;
  for (let ray = 0; undecided !== 0; ray++, undecided >>= 4) {
    if ((undecided & 15) === 0 || ((raysLeft(bundle) >> ray) & 1) === 0) continue;
    traceRay(trace, bundle, ray);
    trace.segmentInMesh.setInMesh(trace.segment, shapeOf(load<i32>(probe, SLOT)));
    for (let lanes = undecided & 15; lanes !== 0; lanes &= lanes - 1) {
      if (meetsTriangle(trace.hit, trace.segmentInMesh, load<i32>(probe, MESH), firstTriangle + ctz(lanes))) {
        hits |= 1 << ray;
      }
    }
  }
  return hits;
}

/** The address of the leaf in an entry of the wave. @inline */
function leafOf(entry: i32): usize {
  return (
    load<usize>(PROBES + PROBE_BYTES * (entry & (MAX_PROBES - 1)), LEAVES) +
    4 * LEAF_WORDS * (entry >>> (PROBE_BITS + 2))
  );
}

function screenLeaves(first: usize, end: usize, trace: Trace): void {
  // The reads of a short loop are all under way at once, so no test then waits for its triangles.
  let sink = 0;
  for (let at = first; at < end; at += 4) {
    const leaf = leafOf(load<i32>(at));
    sink ^= load<i32>(leaf) ^ load<i32>(leaf, 64) ^ load<i32>(leaf, 4 * LEAF_WORDS - 4);
  }
  ints[PREFETCH_SINK] = sink;
  for (let at = first; at < end; at += 4) {
    const entry = load<i32>(at);
    const probe = PROBES + PROBE_BYTES * (entry & (MAX_PROBES - 1));
    const last = entry >>> PROBE_BITS;
    const bundle = load<i32>(probe, BUNDLE);
    if (raysLeft(bundle) === 0) continue;
    const rays = ints[2 * bundle + RAY_COUNT];
    const result = screenLeaf(probe, leafOf(entry), last & 3, rays);
    // A lane that is not in use holds a triangle of no size, which is never hit.
    const undecided = result & (0x1111 * ((2 << (last & 3)) - 1));
    let hits = result >> HIT_SHIFT;
    if (undecided !== 0) hits |= decideExactly(probe, last & ~3, undecided, trace);
    if (load<f32>(probe, MAX_DEPTH) === 0) {
      leaveOpen(bundle, hits);
      continue;
    }
    const stopped = ints[2 * bundle + STOPPED_RAYS] | hits;
    stopRays(bundle, hits, load<i32>(probe, SLOT), last);
    store<i32>(probe, reinterpret<i32>(<f32>1) | ((<i32>(stopped + 1 === 1 << rays)) << 31), PROBE_END);
  }
}

/** Screens every bundle that has met a mesh since the last call. */
export function finishMeshes(trace: Trace): void {
  if (probeCount === 0) return;
  let end = nextLeaves(WAVE, PROBES, PROBE_BYTES);
  for (; end > firstLeafOf(WAVE); end = nextLeaves(WAVE, PROBES, PROBE_BYTES))
    screenLeaves(firstLeafOf(WAVE), end, trace);
  for (let i = 0; end === 0 && i < probeCount; i++) leaveOpen(load<i32>(PROBES + PROBE_BYTES * i, BUNDLE), 15);
  probeCount = 0;
}

/**
 * A bundle of the queue may touch the obstacle in `slot`, whose block has the index `mesh` in `ints`. Only the part of
 * its tree under `link` is tested.
 */
export function meetMesh(index: i32, slot: i32, mesh: i32, link: i32, isOpaque: bool, trace: Trace): void {
  if (link === 0) return;
  if (probeCount === MAX_PROBES) finishMeshes(trace);
  const bundle = bundleAt(index);
  const fan = fanAt(index);
  const shape = shapeOf(slot);
  const origin = (mesh >> 1) + TREE_ORIGIN;
  const eye = eyeInShape(bundle, shape, doubles[origin], doubles[origin + 1], doubles[origin + 2]);
  const stretch = <f32>doubles[shape + MESH_STRETCH];
  const length = stretch * load<f32>(fan, FAN_SIZE) * 3;
  const extent = <f32>doubles[(mesh >> 1) + MESH_EXTENT];
  const eyeSize = f32x4.extract_lane(largestLane(f32x4.abs(eye)), 0);
  if (!(length > SHORTEST && length + extent + eyeSize < LONGEST)) {
    leaveOpen(bundle, 15);
    return;
  }

  const probe = PROBES + PROBE_BYTES * probeCount;
  const columnX = columnOf(shape, 0);
  const columnY = columnOf(shape, 1);
  const columnZ = columnOf(shape, 2);
  let low = f32x4.splat(Infinity);
  let high = f32x4.splat(-Infinity);
  const rays = ints[2 * bundle + RAY_COUNT];
  let ray = 0;
  do {
    const direction = turn(fan + VECTOR_BYTES * ray, columnX, columnY, columnZ);
    v128.store(probe + VECTOR_BYTES * ray, direction, DIRECTIONS);
    low = f32x4.pmin(low, direction);
    high = f32x4.pmax(high, direction);
  } while (++ray < rays);
  const shapeOffset = <f32>(Math.abs(doubles[shape]) + Math.abs(doubles[shape + 1]) + Math.abs(doubles[shape + 2]));
  const slack = stretch * (load<f32>(fan, FAN_SLACK) + shapeOffset * 1e-14);
  // The last term keeps the errors of a triangle of no size from underflowing.
  const cornerError: f32 = (ints[mesh + MESH_CORNERS] === 0 ? 0 : (ROUNDING / 3) * extent) + 1e-12;
  v128.store(probe, eye, EYE);
  store<f32>(probe, length, LENGTH);
  const eyeError = (ROUNDING / 8) * eyeSize + cornerError + 2 * slack;
  const spread = f32x4.extract_lane(sumOfLanes(f32x4.sub(high, low)), 0);
  store<f32>(probe, eyeError, EYE_ERROR);
  store<f32>(probe, cornerError, CORNER_ERROR);
  store<f32>(probe, spread + stretch * load<f32>(fan, FAN_MAX_CLEARANCE) + 4 * eyeError, SPREAD);
  store<f32>(probe, 1 / stretch, SCALE);
  store<usize>(probe, fan, FAN);
  store<i32>(probe, bundle, BUNDLE);
  store<i32>(probe, slot, SLOT);
  store<i32>(probe, mesh, MESH);
  store<i32>(probe, (mesh + ints[mesh + MESH_LEAVES]) << 2, LEAVES);
  store<f32>(probe, isOpaque ? Infinity : 0, MAX_DEPTH);
  const margin = ROUNDING * (eyeSize + length) + slack + stretch * load<f32>(fan, FAN_WIDTH);
  aimProbe(probe, mesh << 2, eye, low, high, f32x4.splat(margin));
  if (probeCount === 0) clearWave(WAVE);
  joinWave(WAVE, link, probeCount++);
}
