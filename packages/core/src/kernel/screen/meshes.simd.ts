// Screens bundles against meshes: a wave through their trees, and then four triangles at a time.
import { RAY_COUNT, STOPPED_RAYS } from '../layout/bundles.js';
import { LEAF_WORDS, MESH_CORNERS, MESH_EXTENT, MESH_LEAVES, TREE_ORIGIN, TREE_ROOT } from '../layout/bvh.js';
import { MESH_STRETCH } from '../layout/obstacles.js';
import { doubles, ints } from '../memory.js';
import { bundleAt } from '../rays/bundle.js';
import { shapeOf } from '../rays/nearest.js';
import type { Trace } from '../rays/trace.js';
import { meetsTriangle } from '../rays/triangle.js';
import {
  columnOf,
  eyeInShape,
  FAN_ALLOWANCE,
  FAN_SIZE,
  FAN_SLACK,
  fanAt,
  LONGEST,
  leaveOpen,
  ROUNDING,
  raysLeft,
  SHORTEST,
  stopRays,
  traceRay,
  turn,
} from './fan.js';
import { crossTerm, dot, largestLane, sumOfSizes, VECTOR_BYTES } from './lanes.js';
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
const ALLOWANCE = LENGTH + 12;
const BUNDLE = LENGTH + 16;
const SLOT = LENGTH + 20;
const MESH = LENGTH + 24;
const IS_OPAQUE = LENGTH + 28;
const PROBE_BYTES = LENGTH + 32;

const PROBES = memory.data(PROBE_BYTES * MAX_PROBES, 16);
const WAVE = memory.data(WAVE_BYTES, 16);
let probeCount = 0;

/** The result of `screenLeaf` has four bits for each ray's undecided triangles, and above them the rays that hit. */
const HIT_SHIFT = 16;

/**
 * Möller and Trumbore's test with no division. What depends on the eye alone is worked out once for all the rays.
 * Each value is a product of three lengths, and its error is bounded through the sums of their coordinates. @inline
 */
function screenLeaf(probe: usize, leaf: usize, rays: i32): i32 {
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

  let result = 0;
  let ray = 0;
  do {
    const direction = probe + VECTOR_BYTES * ray;
    const dx = v128.load32_splat(direction, DIRECTIONS);
    const dy = v128.load32_splat(direction, DIRECTIONS + 4);
    const dz = v128.load32_splat(direction, DIRECTIONS + 8);
    const u = dot(dx, dy, dz, ux, uy, uz);
    const v = dot(dx, dy, dz, vx, vy, vz);
    const sum = dot(dx, dy, dz, normalX, normalY, normalZ);
    const w = f32x4.sub(f32x4.sub(sum, u), v);
    const endSide = f32x4.sub(eyeSide, sum);
    // Above 0 if the three weights have one sign, and if the two ends lie on different sides of the plane.
    const inside = f32x4.pmax(f32x4.pmin(f32x4.pmin(u, v), w), f32x4.neg(f32x4.pmax(f32x4.pmax(u, v), w)));
    const across = f32x4.pmin(f32x4.neg(f32x4.pmin(eyeSide, endSide)), f32x4.pmax(eyeSide, endSide));
    const acrossError = f32x4.add(sideError, f32x4.mul(f32x4.abs(sum), v128.load32_splat(probe, ALLOWANCE)));
    const hits = i32x4.bitmask(v128.and(f32x4.gt(inside, weightError), f32x4.gt(across, acrossError)));
    // A sum is negative, and so has its sign bit set, where a value is clearly below 0.
    const misses = i32x4.bitmask(v128.or(f32x4.add(inside, weightError), f32x4.add(across, acrossError)));
    result |= ((15 ^ (hits | misses)) << (4 * ray)) | ((<i32>(hits !== 0)) << (HIT_SHIFT + ray));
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

function screenLeaves(first: usize, end: usize, trace: Trace): void {
  for (let at = first; at < end; at += 4) {
    const entry = load<i32>(at);
    const probe = PROBES + PROBE_BYTES * (entry & (MAX_PROBES - 1));
    const last = entry >>> PROBE_BITS;
    const bundle = load<i32>(probe, BUNDLE);
    const mesh = load<i32>(probe, MESH);
    const rays = ints[2 * bundle + RAY_COUNT];
    const result = screenLeaf(probe, (mesh + ints[mesh + MESH_LEAVES] + LEAF_WORDS * (last >> 2)) << 2, rays);
    // A lane that is not in use holds a triangle of no size, which is never hit.
    const undecided = result & (0x1111 * ((2 << (last & 3)) - 1));
    let hits = result >> HIT_SHIFT;
    if (undecided !== 0) hits |= decideExactly(probe, last & ~3, undecided, trace);
    if (load<i32>(probe, IS_OPAQUE) === 0) {
      leaveOpen(bundle, hits);
      continue;
    }
    const stopped = ints[2 * bundle + STOPPED_RAYS] | hits;
    stopRays(bundle, hits);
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

/** A bundle of the queue may touch the obstacle in `slot`, whose block has the index `mesh` in `ints`. */
export function meetMesh(index: i32, slot: i32, mesh: i32, isOpaque: bool, trace: Trace): void {
  if (ints[mesh + TREE_ROOT] === 0) return;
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
  store<f32>(probe, (ROUNDING / 8) * eyeSize + cornerError + 2 * slack, EYE_ERROR);
  store<f32>(probe, cornerError, CORNER_ERROR);
  store<f32>(probe, load<f32>(fan, FAN_ALLOWANCE), ALLOWANCE);
  store<i32>(probe, bundle, BUNDLE);
  store<i32>(probe, slot, SLOT);
  store<i32>(probe, mesh, MESH);
  store<i32>(probe, <i32>isOpaque, IS_OPAQUE);
  aimProbe(probe, mesh << 2, eye, low, high, f32x4.splat(ROUNDING * (eyeSize + length) + slack));
  if (probeCount === 0) clearWave(WAVE);
  joinWave(WAVE, mesh << 2, probeCount++);
}
