import { doublesOf, intsOf } from '../blocks.js';
import { DYNAMIC_TREE, NONE, OBSTACLE_NUMBERS, OBSTACLE_TAGS, OWNERS, STATIC_TREE } from '../layout/heap.js';
import {
  MESH,
  NEXT_OWNED,
  NO_OWNER,
  OBSTACLE_BLOCK,
  OBSTACLE_DOUBLES,
  OBSTACLE_ID,
  OBSTACLE_INTS,
  OBSTACLE_KIND,
  OBSTACLE_LAYERS,
  OBSTACLE_OWNER,
  PASSES,
  TILES,
} from '../layout/obstacles.js';
import { doubles, type int, ints } from '../memory.js';
import { walkItems, walkTriangles } from './bvh-walk.js';
import { isLanternSolid, isLanternTriangle } from './lantern.js';
import { meetsSolid } from './solids.js';
import { crossTiles } from './tiles.js';
import type { Trace } from './trace.js';
import { meetsTriangle } from './triangle.js';

/** The index of an obstacle's doubles. @inline */
export function shapeOf(slot: int): int {
  return doublesOf(OBSTACLE_NUMBERS) + OBSTACLE_DOUBLES * slot;
}

/** The index of an obstacle's integers. @inline */
export function tagsOf(slot: int): int {
  return intsOf(OBSTACLE_TAGS) + OBSTACLE_INTS * slot;
}

function shortenToTriangle(trace: Trace, mesh: int, triangle: int): boolean {
  if (!meetsTriangle(trace.hit, trace.segmentInMesh, mesh, triangle)) return false;
  if (trace.lanternSize > 0 && isLanternTriangle(trace, mesh, triangle)) return false;
  trace.segmentInMesh.end = trace.hit.fraction;
  trace.triangle = triangle;
  return false;
}

/** Where the segment first crosses an obstacle's surface, or infinity. */
function firstCrossing(trace: Trace, slot: int): number {
  const segment = trace.segment;
  const shape = shapeOf(slot);
  const tags = tagsOf(slot);
  const kind = ints[tags + OBSTACLE_KIND];
  if (kind === MESH) {
    trace.segmentInMesh.setInMesh(segment, shape);
    trace.triangle = NONE;
    walkTriangles(intsOf(ints[tags + OBSTACLE_BLOCK]), trace, shortenToTriangle);
    return trace.triangle === NONE ? Infinity : trace.segmentInMesh.end;
  }
  if (kind === TILES) {
    trace.passes = 0;
    return crossTiles(trace, shape, intsOf(ints[tags + OBSTACLE_BLOCK])) ? trace.hit.fraction : Infinity;
  }
  if (!meetsSolid(trace.span, segment, kind, shape)) return Infinity;
  if (trace.lanternSize > 0 && isLanternSolid(trace, shape)) return Infinity;
  return trace.span.enter > segment.start ? trace.span.enter : trace.span.leave;
}

/** Ends the segment at the first thing that its target owns. */
export function shortenToTarget(trace: Trace): void {
  if (trace.target === NO_OWNER) return;
  for (let slot = ints[intsOf(OWNERS) + trace.target]; slot !== NONE; slot = ints[tagsOf(slot) + NEXT_OWNED]) {
    if ((ints[tagsOf(slot) + OBSTACLE_LAYERS] & trace.layers) === 0) continue;
    const fraction = firstCrossing(trace, slot);
    if (fraction < trace.segment.end) trace.segment.end = fraction;
  }
}

function shortenToObstacle(trace: Trace, slot: int): boolean {
  const tags = tagsOf(slot);
  const owner = ints[tags + OBSTACLE_OWNER];
  if ((ints[tags + OBSTACLE_LAYERS] & trace.layers) === 0 || (owner !== NO_OWNER && owner === trace.viewer)) {
    return false;
  }
  const isTargets = owner !== NO_OWNER && owner === trace.target;
  if (!isTargets && doubles[shapeOf(slot) + PASSES + trace.medium] > trace.maxPasses) return false;
  const fraction = firstCrossing(trace, slot);
  if (fraction > trace.segment.end) return false;
  // The lower id wins a tie, so that the answer does not depend on the tree.
  const isTie = fraction === trace.segment.end && trace.blocker !== NONE;
  if (isTie && doubles[shapeOf(trace.blocker) + OBSTACLE_ID] < doubles[shapeOf(slot) + OBSTACLE_ID]) return false;
  trace.segment.end = fraction;
  trace.blocker = slot;
  return false;
}

/** Ends the segment at the first obstacle that passes at most `trace.maxPasses` or is the target's, its `blocker`. */
export function shortenToNearest(trace: Trace): void {
  walkItems(intsOf(STATIC_TREE), trace, shortenToObstacle);
  walkItems(intsOf(DYNAMIC_TREE), trace, shortenToObstacle);
}
