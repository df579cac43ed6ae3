// Settles nearly every ray of the queue in 32 bits. Only one that meets something see-through is left open.
import { intsOf } from '../blocks.js';
import { BUNDLE_EYE, BUNDLE_LAYERS, BUNDLE_TARGET, BUNDLE_VIEWER, RAY_COUNT } from '../layout/bundles.js';
import { TREE_ORIGIN, TREE_ROOT } from '../layout/bvh.js';
import { DYNAMIC_TREE, STATIC_TREE } from '../layout/heap.js';
import { BOX, MESH, OBSTACLE_BLOCK, OBSTACLE_KIND, PASSES, TILES } from '../layout/obstacles.js';
import { doubles, ints } from '../memory.js';
import { CROSSING_SHIFT, screenBox } from '../screen/boxes.js';
import {
  FAN_SIZE,
  FAN_SLACK,
  fanAt,
  leaveOpen,
  ROUNDING,
  raysLeft,
  spreadFan,
  stopRays,
  traceRay,
} from '../screen/fan.js';
import { difference, largestLane, VECTOR_BYTES } from '../screen/lanes.js';
import { finishMeshes, meetMesh } from '../screen/meshes.js';
import { aimProbe, PROBE_EXTRAS } from '../screen/probe.js';
import { clearWave, firstLeafOf, joinWave, MAX_PROBES, nextLeaves, PROBE_BITS, WAVE_BYTES } from '../screen/wave.js';
import { bundleAt } from './bundle.js';
import { shapeOf, tagsOf } from './nearest.js';
import type { Trace } from './trace.js';
import { crossObstacle, isPassedOver } from './transmission.js';

/** One for each bundle, under the same number. */
const PROBES = memory.data(PROBE_EXTRAS * MAX_PROBES, 16);
const WAVE = memory.data(WAVE_BYTES, 16);

function crossExactly(bundle: i32, rays: i32, slot: i32, trace: Trace): void {
  for (; rays !== 0; rays &= rays - 1) {
    traceRay(trace, bundle, ctz(rays));
    if (crossObstacle(trace, slot)) stopRays(bundle, 1 << ctz(rays));
  }
}

function meetObstacle(index: i32, slot: i32, trace: Trace): void {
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
    meetMesh(index, slot, intsOf(ints[tags + OBSTACLE_BLOCK]), passes === 0, trace);
    return;
  }
  const result = kind === TILES ? 15 : screenBox(index, shape);
  if (kind === BOX && passes === 0) stopRays(bundle, result >> CROSSING_SHIFT);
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
  const margin = f32x4.splat(ROUNDING * reach + load<f32>(fan, FAN_SLACK));
  aimProbe(PROBES + PROBE_EXTRAS * index, tree, eye, low, high, margin);
}

function screenAgainstTree(tree: usize, count: i32, trace: Trace): void {
  const root = load<i32>(tree, 4 * TREE_ROOT);
  if (root === 0) return;
  clearWave(WAVE);
  for (let index = 0; index < count; index++) {
    if (raysLeft(bundleAt(index)) === 0) continue;
    // A tree of one obstacle has no box to test.
    if (root > 0) aimAtTree(index, tree);
    joinWave(WAVE, tree, index);
  }
  let end = nextLeaves(WAVE, PROBES, PROBE_EXTRAS);
  for (; end > firstLeafOf(WAVE); end = nextLeaves(WAVE, PROBES, PROBE_EXTRAS)) {
    for (let at = firstLeafOf(WAVE); at < end; at += 4) {
      meetObstacle(load<i32>(at) & (MAX_PROBES - 1), load<i32>(at) >>> PROBE_BITS, trace);
    }
  }
  for (let index = 0; end === 0 && index < count; index++) leaveOpen(bundleAt(index), 15);
  finishMeshes(trace);
}

export function screenBundles(count: i32, trace: Trace): void {
  for (let index = 0; index < count; index++) spreadFan(index, trace);
  screenAgainstTree(intsOf(STATIC_TREE) << 2, count, trace);
  screenAgainstTree(intsOf(DYNAMIC_TREE) << 2, count, trace);
}
