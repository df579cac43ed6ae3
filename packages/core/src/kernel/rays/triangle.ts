import { LANES, LEAF_WORDS, MESH_CORNERS, MESH_LEAVES } from '../layout/bvh.js';
import { doubles, floats, type int, ints, larger, smaller } from '../memory.js';
import { magnitude } from '../points.js';
import { EPSILON, type Segment } from './segment.js';

/** How far outside its own box a triangle may be hit, as a share of its size. A tree pads its boxes by more. */
const BOX_TOLERANCE = 5e-8;

/** Where a segment crosses a triangle. */
export class TriangleHit {
  fraction: number = 0.5;
  /** 1 if it meets the triangle's front, and -1 for its back. */
  facing: number = 0.5;
}

/** The axis along which a segment runs farthest. @inline */
export function mainAxisOf(segment: Segment): int {
  const x = Math.abs(segment.dx);
  const y = Math.abs(segment.dy);
  return Math.abs(segment.dz) > larger(x, y) ? 2 : y > x ? 1 : 0;
}

/** @inline */
export function pickAxis(axis: int, x: number, y: number, z: number): number {
  return axis === 0 ? x : axis === 1 ? y : z;
}

/** One of a triangle's nine coordinates. `mesh` is the block's index in `ints`. @inline */
function coordinate(mesh: int, triangle: int, index: int): number {
  const corners = ints[mesh + MESH_CORNERS];
  if (corners > 0) return doubles[(mesh >> 1) + corners + 9 * triangle + index];
  return floats[mesh + ints[mesh + MESH_LEAVES] + LEAF_WORDS * (triangle >> 2) + LANES * index + (triangle & 3)];
}

/** @inline */
function isAmong(value: number, a: number, b: number, c: number, margin: number): boolean {
  return value >= smaller(smaller(a, b), c) - margin && value <= larger(larger(a, b), c) + margin;
}

/**
 * Tests a triangle from both sides. Its corners are first projected along the segment, so triangles that share an
 * edge judge it by the same numbers and no ray slips between them (Woop, Benthin and Wald's watertight test).
 */
export function meetsTriangle(hit: TriangleHit, segment: Segment, mesh: int, triangle: int): boolean {
  // Axes u and v lie across the segment's main axis w.
  const w = mainAxisOf(segment);
  const u = w === 0 ? 1 : 0;
  const v = 3 - u - w;
  const startU = pickAxis(u, segment.x, segment.y, segment.z);
  const startV = pickAxis(v, segment.x, segment.y, segment.z);
  const startW = pickAxis(w, segment.x, segment.y, segment.z);
  const du = pickAxis(u, segment.dx, segment.dy, segment.dz);
  const dv = pickAxis(v, segment.dx, segment.dy, segment.dz);
  const dw = pickAxis(w, segment.dx, segment.dy, segment.dz);

  // The corners a, b and c, from the segment's start.
  const au = coordinate(mesh, triangle, u) - startU;
  const av = coordinate(mesh, triangle, v) - startV;
  const aw = coordinate(mesh, triangle, w) - startW;
  const bu = coordinate(mesh, triangle, 3 + u) - startU;
  const bv = coordinate(mesh, triangle, 3 + v) - startV;
  const bw = coordinate(mesh, triangle, 3 + w) - startW;
  const cu = coordinate(mesh, triangle, 6 + u) - startU;
  const cv = coordinate(mesh, triangle, 6 + v) - startV;
  const cw = coordinate(mesh, triangle, 6 + w) - startW;

  // The same as seen along the segment, which is then the point (0, 0).
  const slopeU = du / dw;
  const slopeV = dv / dw;
  const ax = au - slopeU * aw;
  const ay = av - slopeV * aw;
  const bx = bu - slopeU * bw;
  const by = bv - slopeV * bw;
  const cx = cu - slopeU * cw;
  const cy = cv - slopeV * cw;
  const weightA = cx * by - cy * bx;
  const weightB = ax * cy - ay * cx;
  const weightC = bx * ay - by * ax;
  const sum = weightA + weightB + weightC;
  const facing: number = sum < 0 ? -1 : 1;

  // A weight is an edge's length times its distance from the segment, so the slack is scaled by that length.
  const size = larger(
    magnitude(bu - au, bv - av, bw - aw),
    larger(magnitude(cu - au, cv - av, cw - aw), magnitude(cu - bu, cv - bv, cw - bw)),
  );
  const slack = segment.slack + 8 * EPSILON * size;
  const slackA = slack * (Math.abs(cx - bx) + Math.abs(cy - by));
  const slackB = slack * (Math.abs(ax - cx) + Math.abs(ay - cy));
  const slackC = slack * (Math.abs(bx - ax) + Math.abs(by - ay));
  const inside = smaller(smaller(facing * weightA + slackA, facing * weightB + slackB), facing * weightC + slackC);
  // A triangle seen edge on is not hit, and nor is any by a segment of no length, for which these are not numbers.
  if (!(inside >= 0 && facing * sum > slackA + slackB + slackC)) return false;

  const fraction = (weightA * aw + weightB * bw + weightC * cw) / sum / dw;
  if (!(fraction > segment.start && fraction <= segment.end)) return false;
  hit.fraction = fraction;
  // Along y the two other axes are seen mirrored.
  hit.facing = (w === 1 ? -dw : dw) < 0 ? -facing : facing;
  // The slack reaches far past the tip of a sliver. Keeping to its box makes the answer the same by any tree.
  const margin = 4 * segment.slack + BOX_TOLERANCE * size;
  return (
    isAmong(fraction * du, au, bu, cu, margin) &&
    isAmong(fraction * dv, av, bv, cv, margin) &&
    isAmong(fraction * dw, aw, bw, cw, margin)
  );
}
