// True shortest paths over convex polygons, in the manner of Polyanya (Cui, Harabor and Grastien, 2017). From a root,
// wedges of sight spread from polygon to polygon. Each corner that one of them sees becomes a root for what it hides.

import { resized, roomFor } from '../../math/arrays.js';
import { clamp, hypot } from '../../math/scalar.js';
import { LEFT, NO_TURN, RIGHT } from './corners.js';
import type { Tolls } from './doors.js';
import { Heap } from './heap.js';
import { type Footing, GRAZE } from './mesh.js';
import type { Space, Survey } from './space.js';
import { type Looker, NOTHING, Views } from './views.js';

export interface SearchOptions {
  /** The one point that will be asked for, which makes it A*. Without it, the search serves any number of points. */
  toward?: Footing | undefined;
  /** Whether it starts at the goal, so that links lead the other way. */
  isReversed?: boolean;
  /** Bars the straight leg from a root to (x, z). It is for a line from wall to wall: no path bends round its ends. */
  isCut?: ((root: number, x: number, z: number) => boolean) | undefined;
}

/** Its nodes are views. The site of a root is its corner, or -2 less the jump that it ends, or else -1. */
export class PathSearch implements Looker {
  readonly views: Views;
  /** By jump and corner. It is never cleared, so the node must agree. */
  #bestRoot = new Int32Array(0);
  /** By vertex: the metres of the best way to it so far, if it was seen in this run. */
  #nearest = new Float64Array(0);
  #seenIn = new Float64Array(0);
  #run = 0;
  readonly #heap = new Heap();
  #survey: Survey;
  #toward: Footing | undefined;
  #isCut: SearchOptions['isCut'];
  readonly source: Footing = { x: 0, y: 0, z: 0, polygon: 0 };
  isReversed = false;

  /** After `reach`: the metres of the way found, seen from above, with its tolls. */
  metres = Infinity;
  /** After `reach`: whether it stopped for lack of work, and will go on when asked again. */
  isCutShort = false;
  /** Nodes expanded since `start`. */
  work = 0;

  constructor(readonly space: Space) {
    this.views = new Views(space);
    this.#survey = space.survey;
  }

  /** Whether the mesh is still the one that it started on. */
  get isFresh(): boolean {
    return this.views.count > 0 && this.#survey.version === this.space.mesh.version;
  }

  start(source: Footing, tolls: Tolls, { toward, isReversed = false, isCut }: SearchOptions = {}): this {
    this.views.clear(tolls, toward);
    this.#survey = this.space.survey;
    this.#run++;
    this.#toward = toward;
    this.#isCut = isCut;
    this.isReversed = isReversed;
    this.#heap.size = this.work = 0;
    this.source.x = source.x;
    this.source.y = source.y;
    this.source.z = source.z;
    this.source.polygon = source.polygon;
    this.#queueRoot(this.views.addSource(source));
    return this;
  }

  /**
   * Goes on until the shortest way to a point is known. Returns the node that sees it, or -1 if none is within `limit`.
   * Of ways that are equally long the first found counts, so that what was asked before makes no difference.
   */
  reach(point: Footing, limit = Infinity, mostWork = Infinity): number {
    const heap = this.#heap;
    const lastWork = this.work + mostWork;
    let best = -1;
    let least = Infinity;
    for (let tried = -1; ; this.#expand(heap.pop())) {
      const latest = this.views.latestViewOf(point.polygon);
      for (let view = latest, bar = least - GRAZE; view > tried; view = this.views.viewBefore[view]) {
        const metres = this.#metresTo(view, point.x, point.z);
        if (metres >= bar) continue;
        best = view;
        least = metres;
        bar = Math.min(bar, metres + GRAZE);
      }
      tried = latest;
      const isDone = heap.size === 0 || heap.leastKey >= least - NOTHING || heap.leastKey > limit;
      this.isCutShort = !isDone && this.work >= lastWork;
      if (isDone || this.isCutShort) break;
    }
    const isFound = !this.isCutShort && least <= limit;
    this.metres = isFound ? least : Infinity;
    return isFound ? best : -1;
  }

  rootOf(node: number): number {
    return this.views.root[node];
  }

  /** The jump of the space's survey that leads to a root from its parent, or -1. */
  jumpOf(root: number): number {
    return this.views.site[root] < -1 ? -2 - this.views.site[root] : -1;
  }

  /** `Infinity` for a point of its polygon that a view does not see. */
  #metresTo(view: number, x: number, z: number): number {
    const { views } = this;
    if (!views.sees(view, x, z) || this.#isCut?.(views.root[view], x, z)) return Infinity;
    return views.spent[view] + hypot(x - views.x[view], z - views.z[view]);
  }

  #addRoot(parent: number, polygon: number, x: number, z: number, spent: number, site: number): number {
    const root = this.views.addRoot(parent, polygon, x, z, spent, site);
    if (site === -1) return root;
    const slot = this.#slotOf(site);
    if (slot >= this.#bestRoot.length) this.#bestRoot = resized(this.#bestRoot, roomFor(slot));
    this.#bestRoot[slot] = root;
    return root;
  }

  #slotOf(site: number): number {
    return site < 0 ? -2 - site : site + this.#survey.jumps.length;
  }

  /** The metres of the best way so far to a corner or over a jump. */
  #leastTo(site: number): number {
    const { views } = this;
    const slot = this.#slotOf(site);
    if (slot >= this.#bestRoot.length) return Infinity;
    const root = this.#bestRoot[slot];
    return root < views.count && views.site[root] === site ? views.spent[root] : Infinity;
  }

  #queueRoot(node: number): void {
    const { views } = this;
    const toward = this.#toward;
    this.#heap.push(node, views.spent[node] + (toward ? hypot(toward.x - views.x[node], toward.z - views.z[node]) : 0));
  }

  #nearestTo(vertex: number): number {
    return vertex < this.#seenIn.length && this.#seenIn[vertex] === this.#run ? this.#nearest[vertex] : Infinity;
  }

  /**
   * Whether another way is plainly shorter to all that a view sees: to its root, or by an end of the side that it looks
   * through (Xin and Wang, 2009). This spares most of the work where there are many corners.
   */
  #isBeaten(view: number): boolean {
    const { views } = this;
    const { x, z, next, seam } = this.space.mesh;
    const { corners } = this.#survey;
    const root = views.root[view];
    const slack = 4 * seam;
    if (views.site[root] >= 0 && this.#nearestTo(views.site[root]) + slack < views.spent[root]) return true;
    // The way by an end of the side may be cut.
    if (views.touches[view] || this.#isCut) return false;
    const wedge = views.wedge;
    for (let edge = 0; edge < 2; edge++) {
      // The side starts at the left, and its other end is tried against the wedge's left edge.
      const end = edge ? next[views.entry[view]] : views.entry[view];
      const depth = views.depths[2 * view + edge];
      const dx = views.x[view] + wedge[4 * view + 2 * edge] * depth - x[end];
      const dz = views.z[view] + wedge[4 * view + 2 * edge + 1] * depth - z[end];
      if (this.#nearestTo(corners.at(end)) + hypot(dx, dz) + slack < views.spent[view] + depth) return true;
    }
    return false;
  }

  #expand(view: number): void {
    const { views } = this;
    const root = views.root[view];
    if (views.site[root] !== -1 && this.#bestRoot[this.#slotOf(views.site[root])] !== root) return;
    if (this.#isBeaten(view)) return;
    this.work++;
    views.spread(view, this);
    if (this.#survey.jumps.length > 0) this.#takeJumps(view);
  }

  queue(view: number): void {
    if (this.views.touches[view]) this.#queueRoot(view);
    else this.#queueView(view);
  }

  /** For the newest view, by the least that a way through it can be. */
  #queueView(view: number): void {
    const { views } = this;
    const { stretch, depths } = views;
    const ax = stretch[0];
    const az = stretch[1];
    const bx = stretch[2];
    const bz = stretch[3];
    const dx = bx - ax;
    const dz = bz - az;
    const toward = this.#toward;
    let least: number;
    if (toward) {
      let tx = toward.x - views.x[view];
      let tz = toward.z - views.z[view];
      const inside = dx * (tz - az) - dz * (tx - ax);
      if (inside > 0) {
        // A goal on this side of the stretch is as far as its mirror image.
        const twice = (2 * inside) / (dx * dx + dz * dz);
        tx += dz * twice;
        tz -= dx * twice;
      }
      if (ax * tz - az * tx < 0) least = depths[2 * view] + hypot(tx - ax, tz - az);
      else least = bx * tz - bz * tx > 0 ? depths[2 * view + 1] + hypot(tx - bx, tz - bz) : hypot(tx, tz);
    } else {
      const fraction = clamp(-(ax * dx + az * dz) / (dx * dx + dz * dz), 0, 1);
      least = hypot(ax + dx * fraction, az + dz * fraction);
    }
    this.#heap.push(view, views.spent[view] + least);
  }

  seeVertex(view: number, side: number): void {
    const { views } = this;
    const { corners } = this.#survey;
    const corner = corners.at(side);
    const { x, z, seam } = this.space.mesh;
    if (this.#isCut?.(views.root[view], x[side], z[side])) return;
    const gap = hypot(x[side] - views.x[view], z[side] - views.z[view]);
    const spent = views.spent[view] + gap;
    const nearest = this.#nearestTo(corner);
    if (spent < nearest) {
      if (corner >= this.#nearest.length) {
        this.#nearest = resized(this.#nearest, roomFor(corner));
        this.#seenIn = resized(this.#seenIn, roomFor(corner));
      }
      this.#nearest[corner] = spent;
      this.#seenIn[corner] = this.#run;
    }
    if (!corners.isCorner[corner] || spent > nearest + 4 * seam || spent >= this.#leastTo(corner) - NOTHING) return;
    const dx = (x[side] - views.x[view]) / gap;
    const dz = (z[side] - views.z[view]) / gap;
    const turn = corners.turnAt(corner, dx, dz, gap);
    if (turn === NO_TURN) return;
    const { walls } = corners;
    const root = this.#addRoot(view, views.polygon[view], x[side], z[side], spent, corner);
    if (turn === LEFT) views.aim(root, dx, dz, walls[4 * corner + 2], walls[4 * corner + 3]);
    if (turn === RIGHT) views.aim(root, walls[4 * corner], walls[4 * corner + 1], dx, dz);
    this.#queueRoot(root);
  }

  #takeJumps(view: number): void {
    const { jumps, leaving, arriving } = this.#survey;
    const own = (this.isReversed ? arriving : leaving).get(this.views.polygon[view]);
    if (!own) return;
    for (const index of own) {
      const jump = jumps[index];
      const near = this.isReversed ? jump.to : jump.from;
      const far = this.isReversed ? jump.from : jump.to;
      const spent = this.#metresTo(view, near.x, near.z);
      if (spent + jump.metres >= this.#leastTo(-2 - index) - NOTHING) continue;
      const takeOff = this.#addRoot(view, near.polygon, near.x, near.z, spent, -1);
      this.#queueRoot(this.#addRoot(takeOff, far.polygon, far.x, far.z, spent + jump.metres, -2 - index));
    }
  }
}
