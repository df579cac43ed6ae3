// A walk may offer more than the segment touches, and in any order. The exact tests decide.
import { LANES, NODE_HIGH, NODE_LINKS, NODE_LOW, TREE_ORIGIN, TREE_ROOT } from '../layout/bvh.js';
import { doubles, floats, type int, ints } from '../memory.js';
import type { Segment } from './segment.js';
import type { ItemVisitor, Trace, TriangleVisitor } from './trace.js';

/** Calls `visit` for each leaf whose box the segment touches, until that returns true. The segment may shorten meanwhile. */
function walk(tree: int, segment: Segment, visit: (leaf: int) => boolean): boolean {
  const x = segment.x - doubles[(tree >> 1) + TREE_ORIGIN];
  const y = segment.y - doubles[(tree >> 1) + TREE_ORIGIN + 1];
  const z = segment.z - doubles[(tree >> 1) + TREE_ORIGIN + 2];
  const margin = 8 * segment.slack + 1e-9 * (Math.abs(x) + Math.abs(y) + Math.abs(z)) + 1e-30;
  const [perX, perY, perZ] = [1 / segment.dx, 1 / segment.dy, 1 / segment.dz];
  const stack = [ints[tree + TREE_ROOT]];
  for (let link = stack.pop(); link; link = stack.pop()) {
    if (link < 0) {
      if (visit(~link)) return true;
      continue;
    }
    for (let lane = tree + link; lane < tree + link + LANES; lane++) {
      let enter = 0;
      let leave = segment.end;
      for (let axis = 0; axis < 3 && enter <= leave; axis++) {
        const start = axis === 0 ? x : axis === 1 ? y : z;
        const perMetre = axis === 0 ? perX : axis === 1 ? perY : perZ;
        const atLow = (floats[lane + NODE_LOW + LANES * axis] - margin - start) * perMetre;
        const atHigh = (floats[lane + NODE_HIGH + LANES * axis] + margin - start) * perMetre;
        // A segment that lies in a face gives NaN, which these comparisons pass over.
        const near = perMetre < 0 ? atHigh : atLow;
        const far = perMetre < 0 ? atLow : atHigh;
        if (near > enter) enter = near;
        if (far < leave) leave = far;
      }
      if (enter <= leave) stack.push(ints[lane + NODE_LINKS]);
    }
  }
  return false;
}

/** Walks a tree of items along `trace.segment`. Returns whether `visit` ended the walk. */
export function walkItems(tree: int, trace: Trace, visit: ItemVisitor): boolean {
  return ints[tree + TREE_ROOT] !== 0 && walk(tree, trace.segment, (item) => visit(trace, item));
}

/** Walks a mesh along `trace.segmentInMesh`. Returns whether `visit` ended the walk. */
export function walkTriangles(mesh: int, trace: Trace, visit: TriangleVisitor): boolean {
  return walk(mesh, trace.segmentInMesh, (last) => {
    for (let triangle = last - (last % LANES); triangle <= last; triangle++) {
      if (visit(trace, mesh, triangle)) return true;
    }
    return false;
  });
}
