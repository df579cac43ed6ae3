// Four boxes or four triangles are tested at once, in 32 bits. That cannot decide a grazing ray, so these tests only
// rule out what is missed by more than their rounding, and the exact tests decide the rest.
import {
  LANES,
  LEAF_WORDS,
  MAX_DEPTH,
  MESH_EXTENT,
  MESH_LEAVES,
  NODE_HIGH,
  NODE_LINKS,
  NODE_LOW,
  TREE_ORIGIN,
  TREE_ROOT,
} from '../layout/bvh.js';
import { doubles, ints } from '../memory.js';
import { magnitude } from '../points.js';
import type { Segment } from './segment.js';
import type { ItemVisitor, Trace, TriangleVisitor } from './trace.js';
import { mainAxisOf } from './triangle.js';

/** Eight times the relative error of one 32-bit operation. */
const ROUNDING: f64 = 4.8e-7;
const VECTOR_BYTES = 16;
const HIGH_BYTES = 4 * (NODE_HIGH - NODE_LOW);

// A mesh is walked in the middle of a walk over obstacles, so each has its own stack.
const ITEM_STACK = memory.data(4 * (3 * MAX_DEPTH + 2 * LANES), 16);
const MESH_STACK = memory.data(4 * (3 * MAX_DEPTH + 2 * LANES), 16);

/** For each mask of lanes, the byte shuffle that packs those lanes at the front of a vector. */
const PACKING = memory.data(16 * VECTOR_BYTES, 16);
for (let mask = 0; mask < 16; mask++) {
  for (let lane = 0, packed = 0; lane < LANES; lane++) {
    if (mask & (1 << lane)) store<i32>(PACKING + VECTOR_BYTES * mask + 4 * packed++, 0x03020100 + 0x04040404 * lane);
  }
}

/** Appends the lanes in `mask` to the list that ends at `end`, with no branch, and returns its new end. @inline */
export function appendLanes(end: usize, values: v128, mask: i32): usize {
  v128.store(end, i8x16.swizzle(values, v128.load(PACKING + VECTOR_BYTES * mask)));
  return end + 4 * popcnt(mask);
}

/** The segment's start from a tree's origin, and then its direction, as two vectors. It is indexed by axis. */
const LINE = memory.data(2 * VECTOR_BYTES, 16);

/** Which of a leaf's four triangles the line in `LINE` may cross. `error` bounds that of each projected corner. @inline */
function trianglesNearLine(leaf: usize, u: i32, v: i32, w: i32, slopeU: f32, slopeV: f32, error: f32): i32 {
  const startU = v128.load32_splat(LINE + 4 * u);
  const startV = v128.load32_splat(LINE + 4 * v);
  const startW = v128.load32_splat(LINE + 4 * w);
  const alongU = f32x4.splat(slopeU);
  const alongV = f32x4.splat(slopeV);
  const atU = leaf + VECTOR_BYTES * u;
  const atV = leaf + VECTOR_BYTES * v;
  const atW = leaf + VECTOR_BYTES * w;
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
  const twiceError = f32x4.splat(2 * error);
  const tolerance = f32x4.mul(twiceError, f32x4.add(f32x4.add(sizeX, sizeY), twiceError));
  // The line surely misses if one weight is clearly negative and another clearly positive.
  const isNegative = f32x4.gt(f32x4.neg(f32x4.pmin(f32x4.pmin(weightA, weightB), weightC)), tolerance);
  const isPositive = f32x4.gt(f32x4.pmax(f32x4.pmax(weightA, weightB), weightC), tolerance);
  return ~i32x4.bitmask(v128.and(isNegative, isPositive));
}

/** `isMesh` is a constant at each call, so that each walk compiles to a loop of its own. @inline */
function walk(tree: i32, segment: Segment, trace: Trace, isMesh: bool, visitor: usize): bool {
  const block: usize = tree << 2;
  const x = segment.x - doubles[(tree >> 1) + TREE_ORIGIN];
  const y = segment.y - doubles[(tree >> 1) + TREE_ORIGIN + 1];
  const z = segment.z - doubles[(tree >> 1) + TREE_ORIGIN + 2];
  const startSize = magnitude(x, y, z);
  const margin = ROUNDING * (startSize + magnitude(segment.dx, segment.dy, segment.dz)) + 8 * segment.slack + 1e-30;
  const start = f32x4(<f32>x, <f32>y, <f32>z, 0);
  const direction = f32x4(<f32>segment.dx, <f32>segment.dy, <f32>segment.dz, 0);

  // A part of the direction too small to matter is raised, so that no reciprocal is infinite.
  const signs = v128.and(direction, f32x4.splat(-0));
  const speed = f32x4.pmax(f32x4.abs(direction), f32x4.splat(<f32>(margin / 16)));
  const perMetre = v128.or(f32x4.div(f32x4.splat(1), speed), signs);
  // Moving the start both ways by the margin widens every box by it.
  const push = v128.or(f32x4.splat(<f32>margin), signs);
  const nearStart = f32x4.add(start, push);
  const farStart = f32x4.sub(start, push);
  const perX = f32x4.shuffle(perMetre, perMetre, 0, 0, 0, 0);
  const perY = f32x4.shuffle(perMetre, perMetre, 1, 1, 1, 1);
  const perZ = f32x4.shuffle(perMetre, perMetre, 2, 2, 2, 2);
  const nearX = f32x4.shuffle(nearStart, nearStart, 0, 0, 0, 0);
  const nearY = f32x4.shuffle(nearStart, nearStart, 1, 1, 1, 1);
  const nearZ = f32x4.shuffle(nearStart, nearStart, 2, 2, 2, 2);
  const farX = f32x4.shuffle(farStart, farStart, 0, 0, 0, 0);
  const farY = f32x4.shuffle(farStart, farStart, 1, 1, 1, 1);
  const farZ = f32x4.shuffle(farStart, farStart, 2, 2, 2, 2);
  // Which face of a box the segment meets first, along each axis.
  const backward = i32x4.bitmask(direction);
  const flipX = (backward & 1) * HIGH_BYTES;
  const flipY = ((backward >> 1) & 1) * HIGH_BYTES;
  const flipZ = ((backward >> 2) & 1) * HIGH_BYTES;
  let end = f32x4.splat(<f32>segment.end);

  let u = 0;
  let v = 0;
  let w = 0;
  let slopeU: f32 = 0;
  let slopeV: f32 = 0;
  let error: f32 = 0;
  if (isMesh) {
    v128.store(LINE, start);
    v128.store(LINE, direction, VECTOR_BYTES);
    w = mainAxisOf(segment);
    u = <i32>(w === 0);
    v = 3 - u - w;
    slopeU = load<f32>(LINE + 4 * u, VECTOR_BYTES) / load<f32>(LINE + 4 * w, VECTOR_BYTES);
    slopeV = load<f32>(LINE + 4 * v, VECTOR_BYTES) / load<f32>(LINE + 4 * w, VECTOR_BYTES);
    error = <f32>(2 * (margin + ROUNDING * doubles[(tree >> 1) + MESH_EXTENT]));
  }

  const bottom = isMesh ? MESH_STACK : ITEM_STACK;
  let top = bottom + 4;
  store<i32>(bottom, ints[tree + TREE_ROOT]);
  while (top > bottom) {
    top -= 4;
    const link = load<i32>(top);
    if (link > 0) {
      const node = block + (link << 2);
      const enterX = f32x4.mul(f32x4.sub(v128.load(node + flipX), nearX), perX);
      const enterY = f32x4.mul(f32x4.sub(v128.load(node + flipY, 16), nearY), perY);
      const enterZ = f32x4.mul(f32x4.sub(v128.load(node + flipZ, 32), nearZ), perZ);
      const leaveX = f32x4.mul(f32x4.sub(v128.load(node - flipX, HIGH_BYTES), farX), perX);
      const leaveY = f32x4.mul(f32x4.sub(v128.load(node - flipY, HIGH_BYTES + 16), farY), perY);
      const leaveZ = f32x4.mul(f32x4.sub(v128.load(node - flipZ, HIGH_BYTES + 32), farZ), perZ);
      const enter = f32x4.pmax(f32x4.pmax(enterX, enterY), f32x4.pmax(enterZ, f32x4.splat(0)));
      const leave = f32x4.pmin(f32x4.pmin(leaveX, leaveY), f32x4.pmin(leaveZ, end));
      top = appendLanes(top, v128.load(node, 4 * NODE_LINKS), i32x4.bitmask(f32x4.le(enter, leave)));
    } else if (isMesh) {
      const last = ~link;
      const leaf = block + 4 * (ints[tree + MESH_LEAVES] + LEAF_WORDS * (last >> 2));
      let lanes = trianglesNearLine(leaf, u, v, w, slopeU, slopeV, error) & ((2 << (last & 3)) - 1);
      for (; lanes; lanes &= lanes - 1) {
        if (changetype<TriangleVisitor>(visitor)(trace, tree, (last & ~3) + ctz(lanes))) return true;
        end = f32x4.splat(<f32>segment.end);
      }
    } else {
      if (changetype<ItemVisitor>(visitor)(trace, ~link)) return true;
      end = f32x4.splat(<f32>segment.end);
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
