// Four boxes or four triangles are tested at once, in 32 bits. That cannot decide a grazing ray, so these tests only
// rule out what is missed by more than their rounding, and the exact tests decide the rest.
import {
  LANES,
  LEAF_WORDS,
  MAX_DEPTH,
  MESH_EXTENT,
  MESH_LEAVES,
  NODE_LINKS,
  TREE_ORIGIN,
  TREE_ROOT,
} from '../layout/bvh.js';
import { doubles, ints } from '../memory.js';
import { appendLanes, largestLane } from '../screen/lanes.js';
import { aimProbe, childrenMet, PROBE_END, PROBE_EXTRAS } from '../screen/probe.js';
import type { Segment } from './segment.js';
import type { ItemVisitor, Trace, TriangleVisitor } from './trace.js';
import { mainAxisOf } from './triangle.js';

/** Eight times the relative error of one 32-bit operation. */
const ROUNDING: f32 = 4.8e-7;

// A mesh is walked in the middle of a walk over obstacles, so each has its own stack.
const ITEM_STACK = memory.data(4 * (3 * MAX_DEPTH + 2 * LANES), 16);
const MESH_STACK = memory.data(4 * (3 * MAX_DEPTH + 2 * LANES), 16);

// A line is a probe and, for a mesh, these vectors, which are indexed by axis. Each kind of walk has its own.
/** The segment's start, from the tree's origin. */
const START = PROBE_EXTRAS;
const DIRECTION = START + 16;
/** The direction, over its part along the main axis. The fourth lane is twice the error of a projected corner. */
const SLOPES = START + 32;
/** The offsets in these vectors of the two axes that lie across the segment, and of its main axis. */
const AXES = START + 48;
const ITEM_LINE = memory.data(128, 16);
const MESH_LINE = memory.data(128, 16);

/** Which of a leaf's four triangles the line may cross. @inline */
function trianglesNearLine(leaf: usize): i32 {
  const u = load<i32>(MESH_LINE, AXES);
  const v = load<i32>(MESH_LINE, AXES + 4);
  const w = load<i32>(MESH_LINE, AXES + 8);
  const startU = v128.load32_splat(u, MESH_LINE + START);
  const startV = v128.load32_splat(v, MESH_LINE + START);
  const startW = v128.load32_splat(w, MESH_LINE + START);
  const alongU = v128.load32_splat(u, MESH_LINE + SLOPES);
  const alongV = v128.load32_splat(v, MESH_LINE + SLOPES);
  const atU = leaf + LANES * u;
  const atV = leaf + LANES * v;
  const atW = leaf + LANES * w;
  const aw = f32x4.sub(v128.load(atW), startW);
  const bw = f32x4.sub(v128.load(atW, 48), startW);
  const cw = f32x4.sub(v128.load(atW, 96), startW);
  const ax = f32x4.sub(f32x4.sub(v128.load(atU), startU), f32x4.mul(alongU, aw));
  const bx = f32x4.sub(f32x4.sub(v128.load(atU, 48), startU), f32x4.mul(alongU, bw));
  const cx = f32x4.sub(f32x4.sub(v128.load(atU, 96), startU), f32x4.mul(alongU, cw));
  const ay = f32x4.sub(f32x4.sub(v128.load(atV), startV), f32x4.mul(alongV, aw));
  const by = f32x4.sub(f32x4.sub(v128.load(atV, 48), startV), f32x4.mul(alongV, bw));
  const cy = f32x4.sub(f32x4.sub(v128.load(atV, 96), startV), f32x4.mul(alongV, cw));
  const weightA = f32x4.sub(f32x4.mul(cx, by), f32x4.mul(cy, bx));
  const weightB = f32x4.sub(f32x4.mul(ax, cy), f32x4.mul(ay, cx));
  const weightC = f32x4.sub(f32x4.mul(bx, ay), f32x4.mul(by, ax));
  const sizeX = f32x4.add(f32x4.add(f32x4.abs(ax), f32x4.abs(bx)), f32x4.abs(cx));
  const sizeY = f32x4.add(f32x4.add(f32x4.abs(ay), f32x4.abs(by)), f32x4.abs(cy));
  const twiceError = v128.load32_splat(MESH_LINE, SLOPES + 12);
  const tolerance = f32x4.mul(twiceError, f32x4.add(f32x4.add(sizeX, sizeY), twiceError));
  // The line surely misses if one weight is clearly negative and another clearly positive.
  const isNegative = f32x4.gt(f32x4.neg(f32x4.pmin(f32x4.pmin(weightA, weightB), weightC)), tolerance);
  const isPositive = f32x4.gt(f32x4.pmax(f32x4.pmax(weightA, weightB), weightC), tolerance);
  return ~i32x4.bitmask(v128.and(isNegative, isPositive));
}

/** @inline */
function aimLine(line: usize, tree: i32, segment: Segment, isMesh: bool): void {
  const x = segment.x - doubles[(tree >> 1) + TREE_ORIGIN];
  const y = segment.y - doubles[(tree >> 1) + TREE_ORIGIN + 1];
  const z = segment.z - doubles[(tree >> 1) + TREE_ORIGIN + 2];
  const start = f32x4(<f32>x, <f32>y, <f32>z, 0);
  const direction = f32x4(<f32>segment.dx, <f32>segment.dy, <f32>segment.dz, 0);
  const margin = f32x4.add(
    f32x4.mul(f32x4.splat(ROUNDING), f32x4.add(largestLane(f32x4.abs(start)), largestLane(f32x4.abs(direction)))),
    f32x4.splat(<f32>(8 * segment.slack + 1e-30)),
  );
  aimProbe(line, tree << 2, start, direction, direction, margin);
  if (!isMesh) return;
  const w = mainAxisOf(segment);
  const u = <i32>(w === 0);
  v128.store(line, start, START);
  v128.store(line, direction, DIRECTION);
  v128.store(line, f32x4.div(direction, v128.load32_splat(line + 4 * w, DIRECTION)), SLOPES);
  const cornerError = ROUNDING * <f32>doubles[(tree >> 1) + MESH_EXTENT];
  store<f32>(line, (f32x4.extract_lane(margin, 0) + cornerError) * 4, SLOPES + 12);
  store<i32>(line, 4 * u, AXES);
  store<i32>(line, 4 * (3 - u - w), AXES + 4);
  store<i32>(line, 4 * w, AXES + 8);
}

/** `isMesh` is a constant at each call, so that each walk compiles to a loop of its own. @inline */
function walk(tree: i32, segment: Segment, trace: Trace, isMesh: bool, visitor: usize): bool {
  const block: usize = tree << 2;
  const line = isMesh ? MESH_LINE : ITEM_LINE;
  aimLine(line, tree, segment, isMesh);
  store<f32>(line, <f32>segment.end, PROBE_END);
  const bottom = isMesh ? MESH_STACK : ITEM_STACK;
  let top = bottom + 4;
  store<i32>(bottom, ints[tree + TREE_ROOT]);
  while (top > bottom) {
    top -= 4;
    const link = load<i32>(top);
    if (link > 0) {
      const node = block + (link << 2);
      top = appendLanes(top, v128.load(node, 4 * NODE_LINKS), childrenMet(node, line));
    } else if (isMesh) {
      const last = ~link;
      const leaf = block + 4 * (ints[tree + MESH_LEAVES] + LEAF_WORDS * (last >> 2));
      for (let lanes = trianglesNearLine(leaf) & ((2 << (last & 3)) - 1); lanes; lanes &= lanes - 1) {
        if (changetype<TriangleVisitor>(visitor)(trace, tree, (last & ~3) + ctz(lanes))) return true;
        store<f32>(line, <f32>segment.end, PROBE_END);
      }
    } else {
      if (changetype<ItemVisitor>(visitor)(trace, ~link)) return true;
      store<f32>(line, <f32>segment.end, PROBE_END);
    }
  }
  return false;
}

function walkItemNodes(tree: i32, trace: Trace, visit: ItemVisitor): bool {
  return walk(tree, trace.segment, trace, false, changetype<usize>(visit));
}

/** @inline */
export function walkItems(tree: i32, trace: Trace, visit: ItemVisitor): bool {
  const root = ints[tree + TREE_ROOT];
  return root !== 0 && (root < 0 ? visit(trace, ~root) : walkItemNodes(tree, trace, visit));
}

export function walkTriangles(mesh: i32, trace: Trace, visit: TriangleVisitor): bool {
  return ints[mesh + TREE_ROOT] !== 0 && walk(mesh, trace.segmentInMesh, trace, true, changetype<usize>(visit));
}
