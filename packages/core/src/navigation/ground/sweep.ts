// Cuts what is left of some ground, less what blocks it, into convex polygons. A line sweeps along x and stops at each
// corner and crossing. Between two stops the free stretches are trapezoids, and a polygon takes in the next trapezoid
// for as long as it stays convex. Each stop counts its way across the edges afresh, so no rounding can spread.

import { clamp } from '../../math/scalar.js';
import { heightOn, type Outline, type Plane, type Rectangle } from './outline.js';

/** Metres within which two stops are one. It is well under what the floor's stitching allows. */
const SAME_STOP = 3e-7;
/** Metres within which two edges are one. */
const SAME_EDGE = 1e-9;
const SAME_CORNER = 1e-7;

/** It runs toward +x. */
interface Edge {
  x0: number;
  z0: number;
  x1: number;
  z1: number;
  slope: number;
  /** What crossing it toward +z adds to the layers of ground, and to those of blockers. */
  ground: number;
  blockers: number;
  isWall: boolean;
  /** Its z at this stop and at the next. */
  here: number;
  there: number;
}

/** A polygon that may still grow: x and z of the corners on its two sides. */
interface Growing {
  low: number[];
  high: number[];
  lowSlope: number;
  highSlope: number;
}

function zAt({ x0, z0, x1, z1, slope }: Edge, x: number): number {
  return x <= x0 + SAME_STOP ? z0 : x >= x1 - SAME_STOP ? z1 : z0 + slope * (x - x0);
}

/** How far apart in z two edges may be at a stop, and still meet there. */
const slackOf = (a: Edge, b: Edge): number => SAME_EDGE + SAME_STOP * Math.abs(a.slope - b.slope);

function comesAfter(a: Edge, b: Edge): boolean {
  return Math.abs(a.here - b.here) > slackOf(a, b) ? a.here > b.here : a.there > b.there + SAME_EDGE;
}

/** 1 if a side turns toward +z, -1 if away, and 0 if it runs straight on. */
function turnOf(before: number, after: number): number {
  return Math.abs(after - before) <= 1e-10 * (1 + before * before) ? 0 : Math.sign(after - before);
}

function extend(side: number[], turn: number, x: number, z: number): void {
  const at = turn === 0 ? side.length - 2 : side.length;
  side[at] = x;
  side[at + 1] = z;
}

export class Sweep {
  readonly #edges: Edge[] = [];
  /** Walls that lie along the sweeping line: x, and the least and most z. */
  readonly #crossWalls: [x: number, low: number, high: number][] = [];
  readonly #polygons: Outline[] = [];

  /** All ground must lie within `window`. */
  constructor(
    private readonly plane: Plane,
    private readonly window: Rectangle,
  ) {}

  /** Outlines have a positive area. */
  addGround(outline: Outline): void {
    this.#addOutline(outline, 1, 0);
  }

  addBlocker(outline: Outline): void {
    this.#addOutline(outline, 0, 1);
  }

  /** A line of no thickness, which no polygon may span. */
  addWall(x0: number, z0: number, x1: number, z1: number): void {
    if (Math.abs(x1 - x0) <= SAME_STOP) this.#crossWalls.push([x0, Math.min(z0, z1), Math.max(z0, z1)]);
    else this.#addEdge(x0, z0, x1, z1, 0, 0, true);
  }

  /** Convex, of positive area, and on the plane. */
  polygons(): Outline[] {
    const edges = this.#distinctEdges();
    const stops = this.#stops(edges);
    const walls = this.#crossWalls.sort((a, b) => a[0] - b[0]);
    const active: Edge[] = [];
    let growing: Growing[] = [];
    let [nextEdge, nextStop, nextWall] = [0, 0, 0];
    for (let x = stops[0]; ; ) {
      while (stops[nextStop] <= x + SAME_STOP) nextStop++;
      if (nextStop === stops.length) break;
      while (nextEdge < edges.length && edges[nextEdge].x0 <= x + SAME_STOP) active.push(edges[nextEdge++]);
      const firstWall = nextWall;
      while (nextWall < walls.length && walls[nextWall][0] <= x + SAME_STOP) nextWall++;
      const end = this.#order(active, x, stops[nextStop]);
      growing = this.#grow(growing, active, x, end, firstWall, nextWall);
      x = end;
    }
    for (const polygon of growing) this.#finish(polygon);
    return this.#polygons;
  }

  #addOutline(outline: Outline, ground: number, blockers: number): void {
    for (let from = outline.length - 3, to = 0; to < outline.length; from = to, to += 3) {
      this.#addEdge(outline[from], outline[from + 2], outline[to], outline[to + 2], ground, blockers, false);
    }
  }

  #addEdge(x0: number, z0: number, x1: number, z1: number, ground: number, blockers: number, isWall: boolean): void {
    const { minX, maxX, maxZ } = this.window;
    if (x1 < x0) this.#addEdge(x1, z1, x0, z0, -ground, -blockers, isWall);
    else if (x1 - x0 > SAME_STOP && x1 > minX && x0 < maxX && Math.min(z0, z1) <= maxZ + SAME_STOP) {
      this.#edges.push({ x0, z0, x1, z1, slope: (z1 - z0) / (x1 - x0), ground, blockers, isWall, here: 0, there: 0 });
    }
  }

  /** In the order of x. An edge that two triangles share cancels out, which leaves little of a fine mesh. */
  #distinctEdges(): Edge[] {
    const distinct: Edge[] = [];
    let last: Edge | undefined;
    for (const edge of this.#edges.sort((a, b) => a.x0 - b.x0 || a.z0 - b.z0 || a.x1 - b.x1 || a.z1 - b.z1)) {
      if (last && last.x0 === edge.x0 && last.z0 === edge.z0 && last.x1 === edge.x1 && last.z1 === edge.z1) {
        last.ground += edge.ground;
        last.blockers += edge.blockers;
        last.isWall ||= edge.isWall;
      } else {
        last = edge;
        distinct.push(edge);
      }
    }
    return distinct.filter(({ ground, blockers, isWall }) => ground !== 0 || blockers !== 0 || isWall);
  }

  #stops(edges: Edge[]): Float64Array {
    const { minX, maxX } = this.window;
    const stops = [minX, maxX];
    for (const { x0, x1 } of edges) {
      if (x0 > minX) stops.push(x0);
      if (x1 < maxX) stops.push(x1);
    }
    for (const [x] of this.#crossWalls) stops.push(clamp(x, minX, maxX));
    return new Float64Array(stops).sort();
  }

  /** Drops the edges that have ended, and sorts the rest by z. Returns `stop`, or the first crossing before it. */
  #order(active: Edge[], x: number, stop: number): number {
    let count = 0;
    for (let i = 0; i < active.length; i++) {
      const edge = active[i];
      if (edge.x1 <= x + SAME_STOP) continue;
      edge.here = zAt(edge, x);
      edge.there = zAt(edge, stop);
      let at = count++;
      for (; at > 0 && comesAfter(active[at - 1], edge); at--) active[at] = active[at - 1];
      active[at] = edge;
    }
    while (active.length > count) active.pop();
    let end = stop;
    for (let i = 1; i < count; i++) {
      const before = active[i].here - active[i - 1].here;
      const after = active[i].there - active[i - 1].there;
      if (after < -slackOf(active[i], active[i - 1]) && before > 0) {
        end = Math.min(end, x + Math.max(SAME_STOP, ((stop - x) * before) / (before - after)));
      }
    }
    if (end < stop) for (const edge of active) edge.there = zAt(edge, end);
    return end;
  }

  /** Gives each free trapezoid from `x` to `end` to the polygon that it continues, or to a new one. */
  #grow(before: Growing[], active: Edge[], x: number, end: number, firstWall: number, endWall: number): Growing[] {
    const after: Growing[] = [];
    let ground = 0;
    let blockers = 0;
    let next = 0;
    let low: Edge | undefined;
    for (let i = 0; i < active.length; ) {
      const edge = active[i];
      let isWall = false;
      do {
        ground += active[i].ground;
        blockers += active[i].blockers;
        isWall ||= active[i].isWall;
        i++;
      } while (
        i < active.length &&
        active[i].here - edge.here <= SAME_EDGE &&
        active[i].there - edge.there <= SAME_EDGE
      );
      const isFree = ground > 0 && blockers === 0;
      if (low && (isWall || !isFree)) {
        while (next < before.length && lastOf(before[next].high) <= low.here + SAME_CORNER)
          this.#finish(before[next++]);
        if (next < before.length && this.#continues(before[next], low, edge, firstWall, endWall)) {
          const polygon = before[next++];
          extend(polygon.low, turnOf(polygon.lowSlope, low.slope), end, low.there);
          extend(polygon.high, turnOf(polygon.highSlope, edge.slope), end, edge.there);
          polygon.lowSlope = low.slope;
          polygon.highSlope = edge.slope;
          after.push(polygon);
        } else {
          after.push({
            low: [x, low.here, end, low.there],
            high: [x, edge.here, end, edge.there],
            lowSlope: low.slope,
            highSlope: edge.slope,
          });
        }
        low = undefined;
      }
      if (isFree) low ??= edge;
    }
    while (next < before.length) this.#finish(before[next++]);
    return after;
  }

  #continues(polygon: Growing, low: Edge, high: Edge, firstWall: number, endWall: number): boolean {
    if (Math.abs(lastOf(polygon.low) - low.here) > SAME_CORNER) return false;
    if (Math.abs(lastOf(polygon.high) - high.here) > SAME_CORNER || high.here - low.here <= SAME_CORNER) return false;
    if (turnOf(polygon.lowSlope, low.slope) < 0 || turnOf(polygon.highSlope, high.slope) > 0) return false;
    for (let i = firstWall; i < endWall; i++) {
      const wall = this.#crossWalls[i];
      if (wall[1] < high.here - SAME_CORNER && wall[2] > low.here + SAME_CORNER) return false;
    }
    return true;
  }

  #finish({ low, high }: Growing): void {
    const outline: Outline = [];
    const add = (x: number, z: number): number => outline.push(x, heightOn(this.plane, x, z), z);
    for (let i = 0; i < low.length; i += 2) add(low[i], low[i + 1]);
    if (lastOf(high) > lastOf(low) + SAME_CORNER) add(high[high.length - 2], lastOf(high));
    for (let i = high.length - 4; i > 0; i -= 2) add(high[i], high[i + 1]);
    if (high[1] > low[1] + SAME_CORNER) add(high[0], high[1]);
    if (outline.length >= 9) this.#polygons.push(outline);
  }
}

const lastOf = (side: number[]): number => side[side.length - 1];
