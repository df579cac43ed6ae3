import { intsOf } from '../blocks.js';
import { DYNAMIC_TREE, NONE, STATIC_TREE } from '../layout/heap.js';
import {
  COUNTS_ONCE,
  DENSITY,
  MESH,
  NO_OWNER,
  OBSTACLE_BLOCK,
  OBSTACLE_FLAGS,
  OBSTACLE_KIND,
  OBSTACLE_LAYERS,
  OBSTACLE_OWNER,
  PAIRS_ALL_FACES,
  PASSES,
  SIGHT,
  TILES,
} from '../layout/obstacles.js';
import { doubles, type int, ints, larger, smaller } from '../memory.js';
import { walkItems, walkTriangles } from './bvh-walk.js';
import { addFilter, addWallFace, decay, multiplyCrossings } from './crossings.js';
import { isLanternSolid, isLanternTriangle } from './lantern.js';
import { shapeOf, shortenToTarget, tagsOf } from './nearest.js';
import { meetsSolid } from './solids.js';
import { crossTiles } from './tiles.js';
import type { Trace } from './trace.js';
import { meetsTriangle } from './triangle.js';
import { addFace, addWalls } from './walls.js';

function stopAtTriangle(trace: Trace, mesh: int, triangle: int): boolean {
  if (!meetsTriangle(trace.hit, trace.segmentInMesh, mesh, triangle)) return false;
  if (trace.lanternSize > 0 && trace.passes === 0 && isLanternTriangle(trace, mesh, triangle)) return false;
  trace.triangle = triangle;
  return true;
}

function listFace(trace: Trace, mesh: int, triangle: int): boolean {
  if (meetsTriangle(trace.hit, trace.segmentInMesh, mesh, triangle)) addFace(trace, mesh, triangle);
  return false;
}

function listPairedFace(trace: Trace, mesh: int, triangle: int): boolean {
  if (meetsTriangle(trace.hit, trace.segmentInMesh, mesh, triangle)) addWallFace(trace);
  return false;
}

// Each of these says whether the obstacle stops the ray. If it only dims it, that is listed among the crossings.

function crossMesh(trace: Trace, shape: int, tags: int): boolean {
  const mesh = intsOf(ints[tags + OBSTACLE_BLOCK]);
  trace.segmentInMesh.setInMesh(trace.segment, shape);
  if (trace.passes === 0) return walkTriangles(mesh, trace, stopAtTriangle);
  const flags = ints[tags + OBSTACLE_FLAGS];
  if ((flags & COUNTS_ONCE) === 0)
    walkTriangles(mesh, trace, (flags & PAIRS_ALL_FACES) === 0 ? listFace : listPairedFace);
  else if (walkTriangles(mesh, trace, stopAtTriangle)) addFilter(trace, trace.passes);
  return false;
}

function crossSolid(trace: Trace, shape: int, kind: int): boolean {
  const segment = trace.segment;
  const span = trace.span;
  if (!meetsSolid(span, segment, kind, shape)) return false;
  const crossesSurface = span.enter > segment.start || span.leave <= segment.end;
  if (trace.passes === 0) return crossesSurface && !(trace.lanternSize > 0 && isLanternSolid(trace, shape));
  const density = doubles[shape + DENSITY + trace.medium];
  if (density > 0) {
    // The allowance at the far end is given back, unless the ray was cut short at its target.
    const inside = smaller(span.leave, segment.end > 1 - 1e-4 ? 1 : segment.end) - larger(span.enter, 0);
    addFilter(trace, decay(density * inside * segment.length()));
  } else if (crossesSurface || trace.medium === SIGHT) {
    // Smoke dims the sight of those who stand in it, though no surface lies between them.
    addFilter(trace, trace.passes);
  }
  return false;
}

/** Whether a ray that asks these things takes no notice of the obstacle whose integers are at `tags`. @inline */
export function isPassedOver(tags: int, layers: int, skippedFlags: int, viewer: int, target: int): boolean {
  if ((ints[tags + OBSTACLE_LAYERS] & layers) === 0 || (ints[tags + OBSTACLE_FLAGS] & skippedFlags) !== 0) return true;
  return isOwnedByEither(tags, viewer, target);
}

/** @inline */
export function isOwnedByEither(tags: int, viewer: int, target: int): boolean {
  const owner = ints[tags + OBSTACLE_OWNER];
  return owner !== NO_OWNER && (owner === viewer || owner === target);
}

export function crossObstacle(trace: Trace, slot: int): boolean {
  const tags = tagsOf(slot);
  if (isPassedOver(tags, trace.layers, trace.skippedFlags, trace.viewer, trace.target)) return false;
  const shape = shapeOf(slot);
  trace.passes = doubles[shape + PASSES + trace.medium];
  if (trace.passes === 1) return false;
  const kind = ints[tags + OBSTACLE_KIND];
  let stops: boolean;
  if (kind === MESH) stops = crossMesh(trace, shape, tags);
  else if (kind === TILES) stops = crossTiles(trace, shape, intsOf(ints[tags + OBSTACLE_BLOCK])) && trace.passes === 0;
  else stops = crossSolid(trace, shape, kind);
  if (stops) trace.blocker = slot;
  return stops;
}

/** The rays to one body run close together, so what stopped the last is tried before any tree is walked. */
function isStoppedAgain(trace: Trace): boolean {
  const tags = tagsOf(trace.blocker);
  if (ints[tags + OBSTACLE_KIND] !== MESH) return crossObstacle(trace, trace.blocker);
  trace.segmentInMesh.setInMesh(trace.segment, shapeOf(trace.blocker));
  return meetsTriangle(trace.hit, trace.segmentInMesh, intsOf(ints[tags + OBSTACLE_BLOCK]), trace.triangle);
}

/** The share of sight or sound that gets along the segment, as far as the first thing that its target owns. */
export function transmit(trace: Trace): number {
  if (trace.target !== NO_OWNER) {
    const lastTriangle = trace.triangle;
    shortenToTarget(trace);
    trace.triangle = lastTriangle;
  }
  if (trace.blocker !== NONE && isStoppedAgain(trace)) return 0;
  trace.blocker = NONE;
  trace.crossingCount = 0;
  trace.faceCount = 0;
  if (walkItems(intsOf(STATIC_TREE), trace, crossObstacle)) return 0;
  if (walkItems(intsOf(DYNAMIC_TREE), trace, crossObstacle)) return 0;
  if (trace.faceCount > 0) addWalls(trace);
  return trace.crossingCount === 0 ? 1 : multiplyCrossings(trace);
}
