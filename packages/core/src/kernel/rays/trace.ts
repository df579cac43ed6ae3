import { NONE } from '../layout/heap.js';
import { NO_OWNER, SIGHT } from '../layout/obstacles.js';
import type { int } from '../memory.js';
import { Segment } from './segment.js';
import { Span } from './solids.js';
import { TriangleHit } from './triangle.js';

/** One ray query: what it asks, and what it has found so far. */
export class Trace {
  readonly segment: Segment = new Segment();
  medium: int = SIGHT;
  layers: int = 0;
  /** The owner whose obstacles the ray passes through. */
  viewer: int = NO_OWNER;
  /** The owner whose obstacles end the ray without blocking it. */
  target: int = NO_OWNER;
  /** The flags of obstacles that do not count. */
  skippedFlags: int = 0;
  /** A search for the nearest hit counts only what passes at most this. */
  maxPasses: number = 0.5;
  /** Above 0 for a ray from a lamp, which its lantern does not stop. */
  lanternSize: number = 0.5;

  /** The slot of the obstacle that stopped the ray, and the triangle if that is a mesh. */
  blocker: int = NONE;
  triangle: int = NONE;
  /** How many see-through surfaces are listed in `CROSSINGS`. */
  crossingCount: int = 0;
  /** How many faces of meshes are listed there, to be counted as walls. */
  faceCount: int = 0;

  // The obstacle under test.
  readonly segmentInMesh: Segment = new Segment();
  readonly span: Span = new Span();
  readonly hit: TriangleHit = new TriangleHit();
  passes: number = 0.5;

  /** Sets everything that it asks but the segment. @inline */
  ask(medium: int, layers: int, viewer: int, target: int, skippedFlags: int): void {
    this.medium = medium;
    this.layers = layers;
    this.viewer = viewer;
    this.target = target;
    this.skippedFlags = skippedFlags;
    this.lanternSize = 0;
    this.blocker = NONE;
  }
}

/** Called for each item of a tree that a segment may touch. Returns true to end the walk. */
export type ItemVisitor = (trace: Trace, item: int) => boolean;

/** The same for each triangle of a mesh. */
export type TriangleVisitor = (trace: Trace, mesh: int, triangle: int) => boolean;
