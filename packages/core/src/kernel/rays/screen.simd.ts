// Settles nearly every ray of the queue in 32 bits. Only one that meets something see-through is left open.

import { intsOf } from '../blocks.js';
import {
  BLOCKER,
  BLOCKER_LEAF,
  BUNDLE_EYE,
  BUNDLE_LAYERS,
  BUNDLE_TARGET,
  BUNDLE_VERDICT,
  BUNDLE_VIEWER,
  MOVERS_VERDICT,
  NEAR_MOVERS,
  NO_VERDICT,
  RAY_COUNT,
  VERDICT_CLEARANCE,
  VERDICT_KNOWN,
  VERDICT_STOPPED,
} from '../layout/bundles.js';
import { TREE_ORIGIN, TREE_ROOT } from '../layout/bvh.js';
import { DRIFT_ALLOWANCE, DYNAMIC_TREE, NONE, PREFETCH_SINK, STATIC_TREE } from '../layout/heap.js';
import { BOX, MESH, OBSTACLE_BLOCK, OBSTACLE_KIND, OBSTACLE_OWNER, PASSES, TILES } from '../layout/obstacles.js';
import { doubles, floats, ints } from '../memory.js';
import { CROSSING_SHIFT, screenBox } from '../screen/boxes.js';
import { screenCapsule } from '../screen/capsules.js';
import {
  FAN_SIZE,
  FAN_SLACK,
  FAN_WIDTH,
  fanAt,
  leaveOpen,
  leaveUndecided,
  ROUNDING,
  raysLeft,
  spreadFan,
  stopRays,
  traceRay,
  writeVerdict,
} from '../screen/fan.js';
import { difference, largestLane, VECTOR_BYTES } from '../screen/lanes.js';
import { finishMeshes, meetMesh } from '../screen/meshes.js';
import { aimProbe, PROBE_EXTRAS } from '../screen/probe.js';
import { clearWave, firstLeafOf, joinWave, MAX_PROBES, nextLeaves, PROBE_BITS, WAVE_BYTES } from '../screen/wave.js';
import { bundleAt } from './bundle.js';
import { shapeOf, tagsOf } from './nearest.js';
import type { Trace } from './trace.js';
import { crossObstacle, isOwnedByEither, isPassedOver } from './transmission.js';

/** One for each bundle, under the same number. */
const PROBES = memory.data(PROBE_EXTRAS * MAX_PROBES, 16);
const WAVE = memory.data(WAVE_BYTES, 16);

function crossExactly(bundle: i32, rays: i32, slot: i32, trace: Trace): void {
  for (; rays !== 0; rays &= rays - 1) {
    traceRay(trace, bundle, ctz(rays));
    if (crossObstacle(trace, slot)) stopRays(bundle, 1 << ctz(rays), slot, 0);
  }
}

/** Of a mesh, only the leaf that `link` names is tested, unless that is 0. */
function meetObstacle(index: i32, slot: i32, link: i32, trace: Trace): void {
  const bundle = bundleAt(index);
  const asked = 2 * bundle;
  const tags = tagsOf(slot);
  const shape = shapeOf(slot);
  const passes = doubles[shape + PASSES + trace.medium];
  const layers = ints[asked + BUNDLE_LAYERS];
  if (isPassedOver(tags, layers, trace.skippedFlags, ints[asked + BUNDLE_VIEWER], ints[asked + BUNDLE_TARGET])) return;
  if (passes === 1) return;
  const kind = ints[tags + OBSTACLE_KIND];
  if (kind === MESH) {
    const mesh = intsOf(ints[tags + OBSTACLE_BLOCK]);
    meetMesh(index, slot, mesh, link !== 0 ? link : ints[mesh + TREE_ROOT], passes === 0, trace);
    return;
  }
  let result: i32;
  if (kind === TILES) result = leaveUndecided(index);
  else result = kind === BOX ? screenBox(index, shape, passes === 0) : screenCapsule(index, shape, passes === 0);
  stopRays(bundle, result >> CROSSING_SHIFT, slot, 0);
  const undecided = result & raysLeft(bundle);
  if (passes !== 0) leaveOpen(bundle, undecided);
  else if (undecided !== 0) crossExactly(bundle, undecided, slot, trace);
}

/** @inline */
function aimAtTree(index: i32, tree: usize): void {
  const bundle = bundleAt(index);
  const fan = fanAt(index);
  const eye = difference((bundle + BUNDLE_EYE) << 3, tree + 8 * TREE_ORIGIN);
  let low = v128.load(fan);
  let high = low;
  for (let ray = 1, rays = ints[2 * bundle + RAY_COUNT]; ray < rays; ray++) {
    low = f32x4.pmin(low, v128.load(fan + VECTOR_BYTES * ray));
    high = f32x4.pmax(high, v128.load(fan + VECTOR_BYTES * ray));
  }
  const reach = f32x4.extract_lane(largestLane(f32x4.abs(eye)), 0) + load<f32>(fan, FAN_SIZE);
  const margin = f32x4.splat(ROUNDING * reach + load<f32>(fan, FAN_SLACK) + load<f32>(fan, FAN_WIDTH));
  aimProbe(PROBES + PROBE_EXTRAS * index, tree, eye, low, high, margin);
}

/** Takes a bundle to be clear of movers until it meets one, and returns the width of fan that will show it. @inline */
function widenForMovers(index: i32): f32 {
  const verdict = ints[2 * bundleAt(index) + MOVERS_VERDICT];
  if (verdict === NO_VERDICT) return 0;
  const clearance = floats[verdict + VERDICT_CLEARANCE];
  if (ints[verdict + VERDICT_STOPPED] < 0 && clearance >= 0) {
    ints[verdict + VERDICT_STOPPED] = ints[verdict + VERDICT_STOPPED] & ~NEAR_MOVERS;
    return <f32>(1.01 * (clearance + doubles[DRIFT_ALLOWANCE]));
  }
  ints[2 * bundleAt(index) + MOVERS_VERDICT] = NO_VERDICT;
  return 0;
}

/** @inline */
function markNearMovers(index: i32): void {
  const verdict = ints[2 * bundleAt(index) + MOVERS_VERDICT];
  if (verdict !== NO_VERDICT) ints[verdict + VERDICT_STOPPED] = ints[verdict + VERDICT_STOPPED] | NEAR_MOVERS;
}

/** Those of a wave's leaves. @inline */
function prefetchObstacles(first: usize, end: usize): void {
  let sink = 0;
  for (let at = first; at < end; at += 4) {
    const slot = load<i32>(at) >>> PROBE_BITS;
    const shape = 2 * shapeOf(slot);
    sink ^= ints[tagsOf(slot) + OBSTACLE_OWNER] ^ ints[shape] ^ ints[shape + 16] ^ ints[shape + 2 * PASSES];
  }
  ints[PREFETCH_SINK] = sink;
}

function screenAgainstTree(tree: usize, isStatic: bool, count: i32, trace: Trace): void {
  const root = load<i32>(tree, 4 * TREE_ROOT);
  if (root === 0) return;
  clearWave(WAVE);
  for (let index = 0; index < count; index++) {
    const bundle = bundleAt(index);
    if (raysLeft(bundle) === 0 || (isStatic && ints[2 * bundle + BUNDLE_VERDICT] === VERDICT_KNOWN)) continue;
    // A tree of one obstacle has no box to test.
    if (root > 0) aimAtTree(index, tree);
    joinWave(WAVE, root, index);
  }
  let end = nextLeaves(WAVE, PROBES, PROBE_EXTRAS);
  for (; end > firstLeafOf(WAVE); end = nextLeaves(WAVE, PROBES, PROBE_EXTRAS)) {
    prefetchObstacles(firstLeafOf(WAVE), end);
    for (let at = firstLeafOf(WAVE); at < end; at += 4) {
      const index = load<i32>(at) & (MAX_PROBES - 1);
      const slot = load<i32>(at) >>> PROBE_BITS;
      const asked = 2 * bundleAt(index);
      if (isOwnedByEither(tagsOf(slot), ints[asked + BUNDLE_VIEWER], ints[asked + BUNDLE_TARGET])) continue;
      if (!isStatic) markNearMovers(index);
      meetObstacle(index, slot, 0, trace);
    }
  }
  for (let index = 0; end === 0 && index < count; index++) {
    leaveOpen(bundleAt(index), 15);
    if (!isStatic) markNearMovers(index);
  }
  finishMeshes(trace);
}

export function screenBundles(count: i32, trace: Trace): void {
  for (let index = 0; index < count; index++) {
    spreadFan(index);
    // What stopped a bundle in the last step is tried before any tree is walked.
    const tags = 2 * bundleAt(index);
    if (ints[tags + BLOCKER] !== NONE) meetObstacle(index, ints[tags + BLOCKER], ~ints[tags + BLOCKER_LEAF], trace);
  }
  finishMeshes(trace);
  screenAgainstTree(intsOf(STATIC_TREE) << 2, true, count, trace);
  for (let index = 0; index < count; index++) {
    if (ints[2 * bundleAt(index) + BUNDLE_VERDICT] > NO_VERDICT) writeVerdict(index);
  }
  if (ints[intsOf(DYNAMIC_TREE) + TREE_ROOT] === 0) return;
  for (let index = 0; index < count; index++) store<f32>(fanAt(index), widenForMovers(index), FAN_WIDTH);
  screenAgainstTree(intsOf(DYNAMIC_TREE) << 2, false, count, trace);
}
