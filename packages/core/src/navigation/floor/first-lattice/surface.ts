import { clamp } from '../../../math/scalar.js';
import type { Vector } from '../../../math/vector.js';
import { Cells } from '../cells.js';
import { closestOnSegment, flatDistance, mix, pointAt, segmentGap } from '../plane.js';
import { nextCorner, outlineOf, type Portal, SEAM, stitch } from './stitch.js';

/** Metres that a point may be above the floor, and below it: a navmesh only roughly follows stairs. */
const MOST_ABOVE = 3;
const MOST_BELOW = 1.5;
/** Metres within which two heights at one spot are the same storey. */
export const SAME_STOREY = 0.3;
const ROUNDING = 1e-7;

/** A navmesh, with every triangle wound the same way, and how to lay places on it. */
export interface SurfaceData {
  /** Nine numbers a triangle. */
  corners: Float64Array;
  /** The vertex of each corner. */
  vertices: Int32Array;
  originX: number;
  originZ: number;
  spacing: number;
  stepHeight: number;
}

/** A point of the surface, and the triangle that holds it. */
export interface Footing extends Vector {
  triangle: number;
}

/** The exact shape of a floor: what is under a point, and how far one can walk straight. */
export class Surface {
  readonly count: number;
  readonly portals: Portal[][];
  readonly #corners: Float64Array;
  readonly #buckets: Cells;
  readonly #visitedIn: Float64Array;
  #visit = 0;

  constructor(readonly data: SurfaceData) {
    const { corners, vertices, originX, originZ, spacing, stepHeight } = data;
    this.count = corners.length / 9;
    this.#corners = corners;
    this.#visitedIn = new Float64Array(this.count);
    this.#buckets = new Cells(originX, originZ, 4 * spacing);
    for (let triangle = 0; triangle < this.count; triangle++) {
      this.#buckets.forEachCellOf(outlineOf(corners, triangle), SEAM, (column, row) =>
        this.#buckets.add(column, row, triangle),
      );
    }
    this.portals = stitch(corners, vertices, this.#buckets, stepHeight);
  }

  /** How far inside an edge's line a point is, times the edge's length. */
  #inside(edge: number, x: number, z: number): number {
    const corners = this.#corners;
    const p = 3 * edge;
    const q = 3 * nextCorner(edge);
    return (corners[q] - corners[p]) * (z - corners[p + 2]) - (corners[q + 2] - corners[p + 2]) * (x - corners[p]);
  }

  holds(triangle: number, x: number, z: number): boolean {
    const edge = 3 * triangle;
    return Math.min(this.#inside(edge, x, z), this.#inside(edge + 1, x, z), this.#inside(edge + 2, x, z)) >= -ROUNDING;
  }

  footing(triangle: number, x: number, z: number): Footing {
    const corners = this.#corners;
    const at = 9 * triangle;
    const first = Math.max(0, this.#inside(3 * triangle + 1, x, z));
    const second = Math.max(0, this.#inside(3 * triangle + 2, x, z));
    const third = Math.max(0, this.#inside(3 * triangle, x, z));
    const rise = second * (corners[at + 4] - corners[at + 1]) + third * (corners[at + 7] - corners[at + 1]);
    return { x, y: corners[at + 1] + rise / (first + second + third), z, triangle };
  }

  centerOf(triangle: number): Footing {
    const corners = this.#corners;
    const at = 9 * triangle;
    const x = (corners[at] + corners[at + 3] + corners[at + 6]) / 3;
    const z = (corners[at + 2] + corners[at + 5] + corners[at + 8]) / 3;
    return this.footing(triangle, x, z);
  }

  along(edge: number, t: number): Vector {
    return mix(pointAt(this.#corners, edge), pointAt(this.#corners, nextCorner(edge)), t);
  }

  #closestIn(triangle: number, point: Vector): Footing {
    if (this.holds(triangle, point.x, point.z)) return this.footing(triangle, point.x, point.z);
    let best = pointAt(this.#corners, 3 * triangle);
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      const closest = closestOnSegment(pointAt(this.#corners, edge), pointAt(this.#corners, nextCorner(edge)), point);
      if (flatDistance(closest, point) < flatDistance(best, point)) best = closest;
    }
    // A hair inside, so that a point snapped to a wall does not round into it.
    const { x, z } = mix(best, this.centerOf(triangle), 1e-5);
    return this.footing(triangle, x, z);
  }

  /** The ground that someone at `point` stands on, or the nearest within `reach` metres to the side. */
  snap(point: Vector, reach: number): Footing | undefined {
    let best: Footing | undefined;
    let leastMisfit = Infinity;
    const consider = (triangle: number): void => {
      const footing = this.#closestIn(triangle, point);
      const above = point.y - footing.y;
      const aside = flatDistance(point, footing);
      // Bodies stand above their floor, so that counts little against it, and being under it counts much.
      const misfit = aside + (above < 0 ? -3 * above : 0.3 * above);
      if (aside > reach || above > MOST_ABOVE || above < -MOST_BELOW || misfit >= leastMisfit) return;
      best = footing;
      leastMisfit = misfit;
    };
    for (const triangle of this.#buckets.around(point.x, point.z, 0)) {
      if (this.holds(triangle, point.x, point.z)) consider(triangle);
    }
    if (best && Math.abs(point.y - best.y - 0.8) <= 1.1) return best;
    for (const triangle of new Set(this.#buckets.around(point.x, point.z, reach))) consider(triangle);
    return best;
  }

  /** Walks straight toward (x, z). Returns the triangle reached, or -1 at a wall. */
  walk(from: Footing, x: number, z: number): number {
    const corners = this.#corners;
    let { triangle } = from;
    for (let steps = 0; steps <= this.count; steps++) {
      let exit = -1;
      let exitAt = Infinity;
      for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        const end = this.#inside(edge, x, z);
        if (end >= -ROUNDING) continue;
        const start = this.#inside(edge, from.x, from.z);
        if (start <= end || start / (start - end) >= exitAt) continue;
        exit = edge;
        exitAt = start / (start - end);
      }
      if (exit < 0) return triangle;
      const crossX = from.x + (x - from.x) * exitAt;
      const crossZ = from.z + (z - from.z) * exitAt;
      const p = 3 * exit;
      const q = 3 * nextCorner(exit);
      const dx = corners[q] - corners[p];
      const dz = corners[q + 2] - corners[p + 2];
      const t = clamp(((crossX - corners[p]) * dx + (crossZ - corners[p + 2]) * dz) / (dx * dx + dz * dz), 0, 1);
      triangle = -1;
      for (const portal of this.portals[exit]) {
        if (t >= portal.from - ROUNDING && t <= portal.to + ROUNDING) triangle = portal.triangle;
      }
      if (triangle < 0) break;
    }
    return -1;
  }

  /** Whether a straight walk leads from one to the other, and not to a storey above or below it. */
  connects(from: Footing, to: Footing): boolean {
    if (from.triangle === to.triangle) return true;
    const reached = this.walk(from, to.x, to.z);
    return (
      reached === to.triangle || (reached >= 0 && Math.abs(this.footing(reached, to.x, to.z).y - to.y) < SAME_STOREY)
    );
  }

  /** The nearest stretch of wall within `radius` of the walk from `from` to `to`, which may be one point. */
  nearestWall(from: Footing, to: Vector, radius: number): { gap: number; a: Vector; b: Vector } | undefined {
    let nearest: { gap: number; a: Vector; b: Vector } | undefined;
    const visit = ++this.#visit;
    const open = [from.triangle];
    this.#visitedIn[from.triangle] = visit;
    const meetWall = (edge: number, start: number, end: number): void => {
      if (end - start < 1e-4) return;
      const [a, b] = [this.along(edge, start), this.along(edge, end)];
      const gap = segmentGap(from, to, a, b);
      if (gap < (nearest?.gap ?? radius)) nearest = { gap, a, b };
    };
    for (const triangle of open) {
      for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        let covered = 0;
        for (const portal of this.portals[edge]) {
          meetWall(edge, covered, portal.from);
          covered = Math.max(covered, portal.to);
          if (this.#visitedIn[portal.triangle] === visit) continue;
          if (segmentGap(from, to, this.along(edge, portal.from), this.along(edge, portal.to)) >= radius) continue;
          this.#visitedIn[portal.triangle] = visit;
          open.push(portal.triangle);
        }
        meetWall(edge, covered, 1);
      }
    }
    return nearest;
  }
}
