// Wedges of sight that spread from a point over convex polygons. Paths and sounds are both found with them.

import { resized, roomFor } from '../../math/arrays.js';
import { hypot } from '../../math/scalar.js';
import type { Tolls } from './doors.js';
import { type Footing, GRAZE, TOUCH } from './mesh.js';
import type { Space, Survey } from './space.js';

/** Metres under which a wedge is too narrow to follow, and two ways are equally long. */
export const NOTHING = 1e-10;

/** Is told what a view leads to. */
export interface Looker {
  /** The vertex at the start of a side of its polygon is in its wedge. */
  seeVertex(view: number, side: number): void;
  /** A new view, which is yet to be spread. */
  queue(view: number): void;
}

/** A view is what a root sees of one polygon. A root is a point that looks, and is also the view of its own polygon. */
export class Views {
  /** By view: where its root is, and the metres to there, with the tolls since. */
  x = new Float64Array(0);
  z = new Float64Array(0);
  spent = new Float64Array(0);
  polygon = new Int32Array(0);
  /** The view that led to it, or -1. */
  parent = new Int32Array(0);
  /** The side of its polygon by which it came in, or -1 for a root. */
  entry = new Int32Array(0);
  root = new Int32Array(0);
  /** Four numbers: the directions of its right and left edge. Both are 0 if it looks every way. */
  wedge = new Float64Array(0);
  /** Two numbers: the metres from its root to the side that it looks through, along each of those edges. */
  depths = new Float64Array(0);
  /** Whether its root touches its polygon, and so sees all of it. */
  touches = new Uint8Array(0);
  /** For a root: its corner, or else a negative number of the caller's. */
  site = new Int32Array(0);
  /** The views of a polygon are a chain, from its latest back through this. */
  viewBefore = new Int32Array(0);
  count = 0;

  /** The right and the left end of what the newest view looks through, as x and z from its root. */
  readonly stretch = new Float64Array(4);

  /** By polygon. It is never cleared, so the view must agree. */
  #latestView = new Int32Array(0);
  #survey: Survey;
  #tolls: Tolls = [];
  #goal: Footing | undefined;

  constructor(readonly space: Space) {
    this.#survey = space.survey;
  }

  /** With a `goal`, dead ends that do not hold it are left out. */
  clear(tolls: Tolls, goal?: Footing): void {
    const { mesh, survey } = this.space;
    if (this.#latestView.length < mesh.polygonCount) this.#latestView = new Int32Array(mesh.first.length);
    this.#survey = survey;
    this.#tolls = tolls;
    this.#goal = goal;
    this.count = 0;
  }

  latestViewOf(polygon: number): number {
    const view = this.#latestView[polygon];
    return view < this.count && this.polygon[view] === polygon ? view : -1;
  }

  footingOf(root: number): Footing {
    return this.space.mesh.footing(this.polygon[root], this.x[root], this.z[root]);
  }

  /** Whether a view sees a point of its polygon. */
  sees(view: number, x: number, z: number): boolean {
    const { wedge } = this;
    const dx = x - this.x[view];
    const dz = z - this.z[view];
    return (
      this.touches[view] === 1 ||
      (wedge[4 * view] * dz - wedge[4 * view + 1] * dx >= -GRAZE &&
        wedge[4 * view + 2] * dz - wedge[4 * view + 3] * dx <= GRAZE)
    );
  }

  #grow(): void {
    const room = roomFor(this.count);
    this.x = resized(this.x, room);
    this.z = resized(this.z, room);
    this.spent = resized(this.spent, room);
    this.polygon = resized(this.polygon, room);
    this.parent = resized(this.parent, room);
    this.entry = resized(this.entry, room);
    this.root = resized(this.root, room);
    this.wedge = resized(this.wedge, 4 * room);
    this.depths = resized(this.depths, 2 * room);
    this.touches = resized(this.touches, room);
    this.site = resized(this.site, room);
    this.viewBefore = resized(this.viewBefore, room);
  }

  #addNode(parent: number, polygon: number): number {
    if (this.count === this.x.length) this.#grow();
    const before = this.latestViewOf(polygon);
    const node = this.count++;
    this.viewBefore[node] = before;
    this.#latestView[polygon] = node;
    this.polygon[node] = polygon;
    this.parent[node] = parent;
    return node;
  }

  /** It looks every way until it is aimed. */
  addRoot(parent: number, polygon: number, x: number, z: number, spent: number, site: number): number {
    const root = this.#addNode(parent, polygon);
    this.x[root] = x;
    this.z[root] = z;
    this.spent[root] = spent;
    this.entry[root] = -1;
    this.root[root] = root;
    this.touches[root] = 1;
    this.site[root] = site;
    this.aim(root, 0, 0, 0, 0);
    return root;
  }

  /** A root anywhere on the mesh. */
  addSource(source: Footing): number {
    const { mesh } = this.space;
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
    return this.addRoot(-1, source.polygon, x, z, 0, -1);
  }

  /** A view through a side of the polygon of `parent`, from the same root. */
  #addView(parent: number, side: number, toll: number, touches: number): number {
    const { twin, owner } = this.space.mesh;
    const view = this.#addNode(parent, owner[twin[side]]);
    this.x[view] = this.x[parent];
    this.z[view] = this.z[parent];
    this.spent[view] = this.spent[parent] + toll;
    this.entry[view] = twin[side];
    this.root[view] = this.root[parent];
    this.touches[view] = touches;
    this.site[view] = -1;
    return view;
  }

  aim(node: number, rightX: number, rightZ: number, leftX: number, leftZ: number): void {
    const wedge = this.wedge;
    wedge[4 * node] = rightX;
    wedge[4 * node + 1] = rightZ;
    wedge[4 * node + 2] = leftX;
    wedge[4 * node + 3] = leftZ;
  }

  /** Adds the views of the next polygons. */
  spread(view: number, looker: Looker): void {
    const { mesh } = this.space;
    const { x: xs, z: zs, next, twin, gate } = mesh;
    const stretch = this.stretch;
    const x = this.x[view];
    const z = this.z[view];
    const rightX = this.wedge[4 * view];
    const rightZ = this.wedge[4 * view + 1];
    const leftX = this.wedge[4 * view + 2];
    const leftZ = this.wedge[4 * view + 3];
    const entry = this.entry[view];
    const touches = this.touches[view];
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
      if (aRight >= -GRAZE && aLeft >= -GRAZE) looker.seeVertex(view, side);
      if (twin[side] >= 0 && side !== entry && this.#tolls[gate[side]] !== Infinity) {
        const dx = bx - ax;
        const dz = bz - az;
        const facing = ax * bz - az * bx;
        if (touches && facing <= TOUCH * hypot(dx, dz)) this.#stepRound(view, side, looker);
        else if (facing > 0 && (aRight >= 0 || bRight > 0) && (bLeft >= 0 || aLeft > 0)) {
          let from = aRight < 0 ? aRight / (aRight - bRight) : 0;
          let to = bLeft < 0 ? aLeft / (aLeft - bLeft) : 1;
          if (aLeft < 0) from = Math.max(from, aLeft / (aLeft - bLeft));
          if (bRight < 0) to = Math.min(to, aRight / (aRight - bRight));
          if ((to - from) * (Math.abs(dx) + Math.abs(dz)) > NOTHING) {
            stretch[0] = ax + dx * from;
            stretch[1] = az + dz * from;
            stretch[2] = ax + dx * to;
            stretch[3] = az + dz * to;
            const beyond = this.#lookThrough(view, side);
            if (beyond >= 0) looker.queue(beyond);
          }
        }
      }
      side = end;
      ax = bx;
      az = bz;
      aRight = bRight;
      aLeft = bLeft;
    } while (side !== first);
  }

  /** Goes on to the next polygon that the root touches. */
  #stepRound(view: number, side: number, looker: Looker): void {
    const { mesh } = this.space;
    const toll = this.#tolls[mesh.gate[side]];
    const root = this.root[view];
    const spread = this.site[root] >= 0 ? this.#survey.corners.spreads[this.site[root]] : 0;
    if (mesh.gapTo(side, this.x[view], this.z[view]) > GRAZE + 2 * spread) return;
    for (let other = this.latestViewOf(mesh.owner[mesh.twin[side]]); other >= root; other = this.viewBefore[other]) {
      if (this.root[other] === root && this.touches[other] && this.spent[other] <= this.spent[view] + toll) return;
    }
    const beside = this.#addView(view, side, toll, 1);
    const wedge = this.wedge;
    this.aim(beside, wedge[4 * view], wedge[4 * view + 1], wedge[4 * view + 2], wedge[4 * view + 3]);
    looker.queue(beside);
  }

  /** Whether a side is the only way in or out of a polygon that does not hold the goal. */
  #isDeadEnd(entry: number, goal: Footing): boolean {
    const { next, twin, owner } = this.space.mesh;
    for (let side = next[entry]; side !== entry; side = next[side]) if (twin[side] >= 0) return false;
    return owner[entry] !== goal.polygon && this.#survey.jumps.length === 0;
  }

  #cameThrough(view: number, polygon: number): boolean {
    for (let node = view; node >= this.root[view]; node = this.parent[node])
      if (this.polygon[node] === polygon) return true;
    return false;
  }

  /** Adds the view through `stretch`, which is part of a side. Returns it, or -1 if it is of no use. */
  #lookThrough(view: number, side: number): number {
    const { mesh } = this.space;
    const { stretch } = this;
    const ax = stretch[0];
    const az = stretch[1];
    const bx = stretch[2];
    const bz = stretch[3];
    const right = hypot(ax, az);
    const left = hypot(bx, bz);
    // Round a vertex at which seams meet, a thin wedge could go in circles.
    const isThin = ax * bz - az * bx <= 2 * mesh.seam * Math.max(right, left);
    if (isThin && this.#cameThrough(view, mesh.owner[mesh.twin[side]])) return -1;
    if (this.#goal && this.#isDeadEnd(mesh.twin[side], this.#goal)) return -1;
    const beyond = this.#addView(view, side, this.#tolls[mesh.gate[side]], 0);
    this.aim(beyond, ax / right, az / right, bx / left, bz / left);
    this.depths[2 * beyond] = right;
    this.depths[2 * beyond + 1] = left;
    return beyond;
  }
}
