// True shortest paths over convex polygons, in the manner of Polyanya (Cui, Harabor and Grastien, 2017). From a root,
// wedges of sight spread from polygon to polygon. Each corner that one of them sees becomes a root for what it hides.

import { resized, roomFor } from '../../math/arrays.js';
import { clamp, hypot } from '../../math/scalar.js';
import type { Tolls } from './doors.js';
import { Heap } from './heap.js';
import { type Footing, TOUCH } from './mesh.js';
import type { Space, Survey } from './space.js';

/** Metres by which a point may miss a wedge and still be seen. */
const GRAZE = 3 * TOUCH;
/** Metres under which a wedge is too narrow to follow, and two ways are equally long. */
const NOTHING = 1e-10;

export interface SearchOptions {
  /** The one point that will be asked for, which makes it A*. Without it, the search serves any number of points. */
  toward?: Footing | undefined;
  /** Whether it starts at the goal, so that links lead the other way. */
  isReversed?: boolean;
  /** Bars the straight leg from a root to (x, z). It is for a line from wall to wall: no path bends round its ends. */
  isCut?: ((root: number, x: number, z: number) => boolean) | undefined;
}

/**
 * A node is a view of one polygon from a root. A root is the source, a corner or the end of a link, and is also the
 * view of its own polygon.
 */
export class PathSearch {
  /** By node: where its root is, and the metres to there, with the tolls since. */
  x = new Float64Array(0);
  z = new Float64Array(0);
  #spent = new Float64Array(0);
  polygon = new Int32Array(0);
  /** The node that led to it, or -1. */
  parent = new Int32Array(0);
  /** The side of its polygon by which it came in, or -1 for a root. */
  entry = new Int32Array(0);
  #root = new Int32Array(0);
  /** Four numbers: the directions of its right and left edge. Both are 0 if it looks every way. */
  #wedge = new Float64Array(0);
  /** Two numbers: the metres from its root to the side that it looks through, along each of those edges. */
  #depths = new Float64Array(0);
  /** Whether its root touches its polygon, and so sees all of it. */
  #touches = new Uint8Array(0);
  /** For a root: its corner, or -2 less the jump that it ends, or else -1. */
  #site = new Int32Array(0);
  /** The views of a polygon are a chain, from its latest back through this. */
  #viewBefore = new Int32Array(0);
  #count = 0;

  /** By polygon, and by jump and corner: the latest view of it, and its best root. Neither is cleared, so a node must agree. */
  #latestView = new Int32Array(0);
  #bestRoot = new Int32Array(0);
  /** By vertex: the metres of the best way to it so far, if it was seen in this run. */
  #nearest = new Float64Array(0);
  #seenIn = new Float64Array(0);
  #run = 0;
  readonly #heap = new Heap();
  #survey: Survey;
  #tolls: Tolls = [];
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
    this.#survey = space.survey;
  }

  /** Whether the mesh is still the one that it started on. */
  get isFresh(): boolean {
    return this.#count > 0 && this.#survey.version === this.space.mesh.version;
  }

  start(source: Footing, tolls: Tolls, { toward, isReversed = false, isCut }: SearchOptions = {}): this {
    const { mesh, survey } = this.space;
    if (this.#latestView.length < mesh.polygonCount) this.#latestView = new Int32Array(mesh.first.length);
    this.#survey = survey;
    this.#run++;
    this.#tolls = tolls;
    this.#toward = toward;
    this.#isCut = isCut;
    this.isReversed = isReversed;
    this.#count = this.#heap.size = this.work = 0;
    this.source.x = source.x;
    this.source.y = source.y;
    this.source.z = source.z;
    this.source.polygon = source.polygon;
    // From a hair behind a wall's line, nothing along that wall could be seen.
    let { x, z } = source;
    const first = mesh.first[source.polygon];
    let side = first;
    do {
      const lift = mesh.twin[side] < 0 ? (TOUCH - mesh.depthIn(side, x, z)) / mesh.lengthOf(side) : 0;
      const end = mesh.next[side];
      if (lift > 0) [x, z] = [x - (mesh.z[end] - mesh.z[side]) * lift, z + (mesh.x[end] - mesh.x[side]) * lift];
      side = end;
    } while (side !== first);
    this.#queueRoot(this.#addRoot(-1, source.polygon, x, z, 0, -1));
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
      const latest = this.#latestViewOf(point.polygon);
      for (let view = latest, bar = least - GRAZE; view > tried; view = this.#viewBefore[view]) {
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
    return this.#root[node];
  }

  /** The jump of the space's survey that leads to a root from its parent, or -1. */
  jumpOf(root: number): number {
    return this.#site[root] < -1 ? -2 - this.#site[root] : -1;
  }

  #latestViewOf(polygon: number): number {
    const view = this.#latestView[polygon];
    return view < this.#count && this.polygon[view] === polygon ? view : -1;
  }

  /** `Infinity` for a point of its polygon that a view does not see. */
  #metresTo(view: number, x: number, z: number): number {
    const wedge = this.#wedge;
    const dx = x - this.x[view];
    const dz = z - this.z[view];
    const isSeen =
      this.#touches[view] ||
      (wedge[4 * view] * dz - wedge[4 * view + 1] * dx >= -GRAZE &&
        wedge[4 * view + 2] * dz - wedge[4 * view + 3] * dx <= GRAZE);
    return isSeen && !this.#isCut?.(this.#root[view], x, z) ? this.#spent[view] + hypot(dx, dz) : Infinity;
  }

  #grow(): void {
    const room = roomFor(this.#count);
    this.x = resized(this.x, room);
    this.z = resized(this.z, room);
    this.#spent = resized(this.#spent, room);
    this.polygon = resized(this.polygon, room);
    this.parent = resized(this.parent, room);
    this.entry = resized(this.entry, room);
    this.#root = resized(this.#root, room);
    this.#wedge = resized(this.#wedge, 4 * room);
    this.#depths = resized(this.#depths, 2 * room);
    this.#touches = resized(this.#touches, room);
    this.#site = resized(this.#site, room);
    this.#viewBefore = resized(this.#viewBefore, room);
  }

  #addNode(parent: number, polygon: number): number {
    if (this.#count === this.x.length) this.#grow();
    const before = this.#latestViewOf(polygon);
    const node = this.#count++;
    this.#viewBefore[node] = before;
    this.#latestView[polygon] = node;
    this.polygon[node] = polygon;
    this.parent[node] = parent;
    return node;
  }

  #addRoot(parent: number, polygon: number, x: number, z: number, spent: number, site: number): number {
    const root = this.#addNode(parent, polygon);
    this.x[root] = x;
    this.z[root] = z;
    this.#spent[root] = spent;
    this.entry[root] = -1;
    this.#root[root] = root;
    this.#touches[root] = 1;
    this.#site[root] = site;
    this.#aim(root, 0, 0, 0, 0);
    if (site === -1) return root;
    const slot = this.#slotOf(site);
    if (slot >= this.#bestRoot.length) this.#bestRoot = resized(this.#bestRoot, roomFor(slot));
    this.#bestRoot[slot] = root;
    return root;
  }

  /** A view through a side of the polygon of `parent`, from the same root. */
  #addView(parent: number, side: number, toll: number, touches: number): number {
    const { twin, owner } = this.space.mesh;
    const view = this.#addNode(parent, owner[twin[side]]);
    this.x[view] = this.x[parent];
    this.z[view] = this.z[parent];
    this.#spent[view] = this.#spent[parent] + toll;
    this.entry[view] = twin[side];
    this.#root[view] = this.#root[parent];
    this.#touches[view] = touches;
    this.#site[view] = -1;
    return view;
  }

  #aim(node: number, rightX: number, rightZ: number, leftX: number, leftZ: number): void {
    const wedge = this.#wedge;
    wedge[4 * node] = rightX;
    wedge[4 * node + 1] = rightZ;
    wedge[4 * node + 2] = leftX;
    wedge[4 * node + 3] = leftZ;
  }

  #slotOf(site: number): number {
    return site < 0 ? -2 - site : site + this.#survey.jumps.length;
  }

  /** The metres of the best way so far to a corner or over a jump. */
  #leastTo(site: number): number {
    const slot = this.#slotOf(site);
    if (slot >= this.#bestRoot.length) return Infinity;
    const root = this.#bestRoot[slot];
    return root < this.#count && this.#site[root] === site ? this.#spent[root] : Infinity;
  }

  #queueRoot(node: number): void {
    const toward = this.#toward;
    this.#heap.push(node, this.#spent[node] + (toward ? hypot(toward.x - this.x[node], toward.z - this.z[node]) : 0));
  }

  #nearestTo(vertex: number): number {
    return vertex < this.#seenIn.length && this.#seenIn[vertex] === this.#run ? this.#nearest[vertex] : Infinity;
  }

  /**
   * Whether another way is plainly shorter to all that a view sees: to its root, or by an end of the side that it looks
   * through (Xin and Wang, 2009). This spares most of the work where there are many corners.
   */
  #isBeaten(view: number): boolean {
    const { x, z, next, seam } = this.space.mesh;
    const { corners } = this.#survey;
    const root = this.#root[view];
    const slack = 4 * seam;
    if (this.#site[root] >= 0 && this.#nearestTo(this.#site[root]) + slack < this.#spent[root]) return true;
    // The way by an end of the side may be cut.
    if (this.#touches[view] || this.#isCut) return false;
    const wedge = this.#wedge;
    for (let edge = 0; edge < 2; edge++) {
      // The side starts at the left, and its other end is tried against the wedge's left edge.
      const end = edge ? next[this.entry[view]] : this.entry[view];
      const depth = this.#depths[2 * view + edge];
      const dx = this.x[view] + wedge[4 * view + 2 * edge] * depth - x[end];
      const dz = this.z[view] + wedge[4 * view + 2 * edge + 1] * depth - z[end];
      if (this.#nearestTo(corners.at(end)) + hypot(dx, dz) + slack < this.#spent[view] + depth) return true;
    }
    return false;
  }

  #expand(view: number): void {
    const root = this.#root[view];
    if (this.#site[root] !== -1 && this.#bestRoot[this.#slotOf(this.#site[root])] !== root) return;
    if (this.#isBeaten(view)) return;
    this.work++;
    const { mesh } = this.space;
    const { x: xs, z: zs, next, twin, gate } = mesh;
    const { corners, jumps } = this.#survey;
    const x = this.x[view];
    const z = this.z[view];
    const rightX = this.#wedge[4 * view];
    const rightZ = this.#wedge[4 * view + 1];
    const leftX = this.#wedge[4 * view + 2];
    const leftZ = this.#wedge[4 * view + 3];
    const entry = this.entry[view];
    const touches = this.#touches[view];
    const first = mesh.first[this.polygon[view]];
    let side = first;
    let ax = xs[side] - x;
    let az = zs[side] - z;
    // How far a side's ends are inside the right edge of the wedge, and inside the left.
    let aRight = rightX * az - rightZ * ax;
    let aLeft = leftZ * ax - leftX * az;
    do {
      const end = next[side];
      const bx = xs[end] - x;
      const bz = zs[end] - z;
      const bRight = rightX * bz - rightZ * bx;
      const bLeft = leftZ * bx - leftX * bz;
      if (aRight >= -GRAZE && aLeft >= -GRAZE) this.#seeVertex(view, side, corners.at(side));
      if (twin[side] >= 0 && side !== entry && this.#tolls[gate[side]] !== Infinity) {
        const dx = bx - ax;
        const dz = bz - az;
        const facing = ax * bz - az * bx;
        if (touches && facing <= TOUCH * hypot(dx, dz)) this.#stepRound(view, side);
        else if (facing > 0 && (aRight >= 0 || bRight > 0) && (bLeft >= 0 || aLeft > 0)) {
          let from = aRight < 0 ? aRight / (aRight - bRight) : 0;
          let to = bLeft < 0 ? aLeft / (aLeft - bLeft) : 1;
          if (aLeft < 0) from = Math.max(from, aLeft / (aLeft - bLeft));
          if (bRight < 0) to = Math.min(to, aRight / (aRight - bRight));
          if ((to - from) * (Math.abs(dx) + Math.abs(dz)) > NOTHING)
            this.#lookThrough(view, side, ax + dx * from, az + dz * from, ax + dx * to, az + dz * to);
        }
      }
      side = end;
      ax = bx;
      az = bz;
      aRight = bRight;
      aLeft = bLeft;
    } while (side !== first);
    if (jumps.length > 0) this.#takeJumps(view);
  }

  /** Goes on to the next polygon that the root touches. */
  #stepRound(view: number, side: number): void {
    const { mesh } = this.space;
    const toll = this.#tolls[mesh.gate[side]];
    const root = this.#root[view];
    const spread = this.#site[root] >= 0 ? this.#survey.corners.spreads[this.#site[root]] : 0;
    if (mesh.gapTo(side, this.x[view], this.z[view]) > GRAZE + 2 * spread) return;
    for (let other = this.#latestViewOf(mesh.owner[mesh.twin[side]]); other >= root; other = this.#viewBefore[other]) {
      if (this.#root[other] === root && this.#touches[other] && this.#spent[other] <= this.#spent[view] + toll) return;
    }
    const beside = this.#addView(view, side, toll, 1);
    const wedge = this.#wedge;
    this.#aim(beside, wedge[4 * view], wedge[4 * view + 1], wedge[4 * view + 2], wedge[4 * view + 3]);
    this.#queueRoot(beside);
  }

  /** Whether a side is the only way in or out of a polygon that does not hold the goal. */
  #isDeadEnd(entry: number, goal: Footing): boolean {
    const { next, twin, owner } = this.space.mesh;
    for (let side = next[entry]; side !== entry; side = next[side]) if (twin[side] >= 0) return false;
    return owner[entry] !== goal.polygon && this.#survey.jumps.length === 0;
  }

  #cameThrough(view: number, polygon: number): boolean {
    for (let node = view; node >= this.#root[view]; node = this.parent[node])
      if (this.polygon[node] === polygon) return true;
    return false;
  }

  /** Queues the view through a stretch of a side, whose right and left ends are given from the root. */
  #lookThrough(view: number, side: number, ax: number, az: number, bx: number, bz: number): void {
    const { mesh } = this.space;
    const right = hypot(ax, az);
    const left = hypot(bx, bz);
    // Round a vertex at which seams meet, a thin wedge could go in circles.
    const isThin = ax * bz - az * bx <= 2 * mesh.seam * Math.max(right, left);
    if (isThin && this.#cameThrough(view, mesh.owner[mesh.twin[side]])) return;
    if (this.#toward && this.#isDeadEnd(mesh.twin[side], this.#toward)) return;
    const beyond = this.#addView(view, side, this.#tolls[mesh.gate[side]], 0);
    this.#aim(beyond, ax / right, az / right, bx / left, bz / left);
    this.#depths[2 * beyond] = right;
    this.#depths[2 * beyond + 1] = left;
    const dx = bx - ax;
    const dz = bz - az;
    const toward = this.#toward;
    let least: number;
    if (toward) {
      let tx = toward.x - this.x[view];
      let tz = toward.z - this.z[view];
      const inside = dx * (tz - az) - dz * (tx - ax);
      if (inside > 0) {
        // A goal on this side of the stretch is as far as its mirror image.
        const twice = (2 * inside) / (dx * dx + dz * dz);
        tx += dz * twice;
        tz -= dx * twice;
      }
      if (ax * tz - az * tx < 0) least = right + hypot(tx - ax, tz - az);
      else least = bx * tz - bz * tx > 0 ? left + hypot(tx - bx, tz - bz) : hypot(tx, tz);
    } else {
      const fraction = clamp(-(ax * dx + az * dz) / (dx * dx + dz * dz), 0, 1);
      least = hypot(ax + dx * fraction, az + dz * fraction);
    }
    this.#heap.push(beyond, this.#spent[beyond] + least);
  }

  #seeVertex(view: number, side: number, corner: number): void {
    const { x, z, seam } = this.space.mesh;
    if (this.#isCut?.(this.#root[view], x[side], z[side])) return;
    const gap = hypot(x[side] - this.x[view], z[side] - this.z[view]);
    const spent = this.#spent[view] + gap;
    const nearest = this.#nearestTo(corner);
    if (spent < nearest) {
      if (corner >= this.#nearest.length) {
        this.#nearest = resized(this.#nearest, roomFor(corner));
        this.#seenIn = resized(this.#seenIn, roomFor(corner));
      }
      this.#nearest[corner] = spent;
      this.#seenIn[corner] = this.#run;
    }
    const { walls, isCorner } = this.#survey.corners;
    if (!isCorner[corner] || spent > nearest + 4 * seam || spent >= this.#leastTo(corner) - NOTHING) return;
    // A tight path only turns round the wall, into what the wall hides.
    const dx = (x[side] - this.x[view]) / gap;
    const dz = (z[side] - this.z[view]) / gap;
    const leaving = dx * walls[4 * corner + 1] - dz * walls[4 * corner];
    const coming = dx * walls[4 * corner + 3] - dz * walls[4 * corner + 2];
    const slack = (4 * GRAZE) / gap + TOUCH;
    const isLeft = Math.max(leaving, coming) > slack;
    const isRight = Math.min(leaving, coming) < -slack;
    if (isLeft && isRight) return;
    const root = this.#addRoot(view, this.polygon[view], x[side], z[side], spent, corner);
    if (isLeft && coming > slack) this.#aim(root, dx, dz, walls[4 * corner + 2], walls[4 * corner + 3]);
    if (isRight && leaving < -slack) this.#aim(root, walls[4 * corner], walls[4 * corner + 1], dx, dz);
    this.#queueRoot(root);
  }

  #takeJumps(view: number): void {
    const { jumps, leaving, arriving } = this.#survey;
    const own = (this.isReversed ? arriving : leaving).get(this.polygon[view]);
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
