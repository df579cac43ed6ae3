import { resized, roomFor } from '../../math/arrays.js';
import { clamp, hypot } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import type { Outline } from './outline.js';
import { heightIn, type Relief } from './relief.js';

/** Metres within which a point lies on a side. */
export const TOUCH = 1e-7;
/** Metres by which a point may miss a wedge of sight and still be seen. */
export const GRAZE = 3 * TOUCH;
/** Metres within which two ends are one point. */
export const SAME_POINT = 1e-9;
/** Metres within which two heights at one spot are the same storey. */
export const SAME_STOREY = 0.3;
/** Metres by which a point that is moved on to a polygon's edge goes further, so that it does not round out again. */
const HAIR = 1e-5;

// Where a side starts: at a corner, or along an edge. A joint goes with the neighbour that made it, and a mark stays.
const CORNER = 0;
const JOINT = 1;
export const MARK = 2;

/** A point of a mesh, and the polygon that holds it. */
export interface Footing extends Vector {
  polygon: number;
}

/** A spread would give the copy another shape in V8, which slows all code that reads points. */
export const copyFooting = ({ x, y, z, polygon }: Footing): Footing => ({ x, y, z, polygon });

/** To be written over. */
export const blankFooting = (): Footing => ({ x: 0.5, y: 0.5, z: 0.5, polygon: -1 });

export const isSameFooting = (a: Footing, b: Footing): boolean =>
  a.x === b.x && a.z === b.z && a.y === b.y && a.polygon === b.polygon;

/**
 * Convex polygons, each a ring of sides. A side runs from its own x and z to those of the next. It is either all wall
 * or opens wholly on its twin, so an edge that meets several neighbours is several sides.
 */
export class NavMesh {
  /** By side. */
  x = new Float64Array(0);
  z = new Float64Array(0);
  next = new Int32Array(0);
  /** -1 for a wall. */
  twin = new Int32Array(0);
  owner = new Int32Array(0);
  /** The doors on it, as `Doors` numbers them: 0 for none. */
  gate = new Uint16Array(0);
  /** Whether a wall of no thickness stands on it, so that it never opens. */
  isSealed = new Uint8Array(0);
  #startsAt = new Uint8Array(0);
  sideCount = 0;
  #freeSide = -1;

  /** By polygon: one of its sides, or -1 if the number is free. */
  first = new Int32Array(0);
  readonly relief: Relief[] = [];
  polygonCount = 0;
  readonly #freePolygons: number[] = [];
  #visitedIn = new Int32Array(0);
  #visit = 0;

  /** The polygons whose joints may have changed since `settle`. Some may be gone. */
  readonly #unsettled = new Set<number>();

  /** Rises at every change. */
  version = 0;
  /** Counts each time that a polygon comes, goes or has a side changed. */
  edits = 0;
  /** By polygon: that count at its last. */
  lastEdit = new Float64Array(0);

  /** `seam` is the most metres by which a side and its twin miss each other. */
  constructor(readonly seam: number) {}

  /** Sets how many sides fit before the arrays must grow. */
  reserve(sides: number): void {
    this.x = resized(this.x, sides);
    this.z = resized(this.z, sides);
    this.next = resized(this.next, sides);
    this.twin = resized(this.twin, sides);
    this.owner = resized(this.owner, sides);
    this.gate = resized(this.gate, sides);
    this.isSealed = resized(this.isSealed, sides);
    this.#startsAt = resized(this.#startsAt, sides);
  }

  #newSide(polygon: number, x: number, z: number, startsAt: number): number {
    let side = this.#freeSide;
    if (side >= 0) this.#freeSide = this.next[side];
    else side = this.sideCount++;
    if (side === this.x.length) this.reserve(roomFor(side));
    this.x[side] = x;
    this.z[side] = z;
    this.twin[side] = -1;
    this.owner[side] = polygon;
    this.gate[side] = 0;
    this.isSealed[side] = 0;
    this.#startsAt[side] = startsAt;
    return side;
  }

  #release(side: number): void {
    this.next[side] = this.#freeSide;
    this.#freeSide = side;
  }

  /** Adds a polygon that is walled all round. */
  add(outline: Outline, relief: Relief): number {
    const polygon = this.#freePolygons.pop() ?? this.polygonCount++;
    if (polygon === this.first.length) {
      this.first = resized(this.first, roomFor(polygon));
      this.#visitedIn = resized(this.#visitedIn, roomFor(polygon));
      this.lastEdit = resized(this.lastEdit, roomFor(polygon));
    }
    const first = this.#newSide(polygon, outline[0], outline[1], CORNER);
    let last = first;
    for (let p = 2; p < outline.length; p += 2) {
      const side = this.#newSide(polygon, outline[p], outline[p + 1], CORNER);
      this.next[last] = side;
      last = side;
    }
    this.next[last] = first;
    this.first[polygon] = first;
    this.relief[polygon] = relief;
    this.noteEdit(polygon);
    this.version++;
    return polygon;
  }

  noteEdit(polygon: number): void {
    this.lastEdit[polygon] = ++this.edits;
  }

  /** Seals the sides that lie within one of `walls`, which have x and z for both ends. */
  seal(polygon: number, walls: readonly number[]): void {
    for (const side of this.sidesOf(polygon)) if (this.#liesIn(side, walls)) this.isSealed[side] = 1;
  }

  #liesIn(side: number, walls: readonly number[]): boolean {
    const [x, z] = [this.xAlong(side, 0.5), this.zAlong(side, 0.5)];
    for (let at = 0; at < walls.length; at += 4) {
      const [ax, az, bx, bz] = [walls[at] - x, walls[at + 1] - z, walls[at + 2] - x, walls[at + 3] - z];
      if (ax * bx + az * bz < 0 && Math.abs(ax * bz - az * bx) <= TOUCH * hypot(bx - ax, bz - az)) return true;
    }
    return false;
  }

  /** Its sealed sides, as `seal` takes them. */
  wallsOf(polygon: number): number[] {
    const { x, z, next, isSealed } = this;
    return this.sidesOf(polygon).flatMap((side) =>
      isSealed[side] ? [x[side], z[side], x[next[side]], z[next[side]]] : [],
    );
  }

  /** Its neighbours are left as if it had never been there. */
  remove(polygon: number): void {
    for (const side of this.sidesOf(polygon)) {
      const twin = this.twin[side];
      this.#release(side);
      if (twin < 0) continue;
      this.#unsettled.add(this.owner[twin]);
      this.noteEdit(this.owner[twin]);
      this.twin[twin] = -1;
      this.gate[twin] = 0;
      this.#absorbNext(twin);
      this.#absorbNext(this.previous(twin));
    }
    this.first[polygon] = -1;
    this.#freePolygons.push(polygon);
    this.noteEdit(polygon);
    this.version++;
  }

  #absorbNext(side: number): void {
    const after = this.next[side];
    if (this.#startsAt[after] !== JOINT || this.twin[side] >= 0 || this.twin[after] >= 0) return;
    this.next[side] = this.next[after];
    this.#release(after);
  }

  /** Ends a side at a point on it. Returns the rest, which is a wall. */
  split(side: number, x: number, z: number, kind = JOINT): number {
    const rest = this.#newSide(this.owner[side], x, z, kind);
    this.#unsettled.add(this.owner[side]);
    this.noteEdit(this.owner[side]);
    this.next[rest] = this.next[side];
    this.next[side] = rest;
    return rest;
  }

  /**
   * Makes the joints the same in whatever order the polygons came and went. Each lies where a neighbour has its
   * corner, and none is left between two walls.
   */
  settle(): void {
    for (const polygon of this.#unsettled) if (this.first[polygon] >= 0) this.#settle(polygon);
    this.#unsettled.clear();
  }

  #settle(polygon: number): void {
    this.noteEdit(polygon);
    const { x, z, next, twin } = this;
    const startsAt = this.#startsAt;
    const first = this.first[polygon];
    let start = first;
    let before = first;
    for (let side = next[first]; side !== first; side = next[before]) {
      if (startsAt[side] !== JOINT) start = side;
      else if (twin[before] < 0 && twin[side] < 0) {
        this.#absorbNext(before);
        continue;
      } else {
        const corner = twin[side] >= 0 && startsAt[next[twin[side]]] !== JOINT ? next[twin[side]] : twin[before];
        if (corner >= 0 && startsAt[corner] !== JOINT) {
          let end = side;
          while (startsAt[end] === JOINT) end = next[end];
          const [dx, dz] = [x[end] - x[start], z[end] - z[start]];
          // A joint right on a corner would leave a side too short to have a direction.
          const least = Math.min(0.5, TOUCH / hypot(dx, dz));
          const share = ((x[corner] - x[start]) * dx + (z[corner] - z[start]) * dz) / (dx * dx + dz * dz);
          const along = clamp(share, least, 1 - least);
          const [ownX, ownZ] = [x[start] + dx * along, z[start] + dz * along];
          const isOnEdge = hypot(ownX - x[corner], ownZ - z[corner]) <= SAME_POINT;
          x[side] = isOnEdge ? x[corner] : ownX;
          z[side] = isOnEdge ? z[corner] : ownZ;
        }
      }
      before = side;
    }
  }

  pair(side: number, twin: number): void {
    for (const each of [side, twin]) {
      this.noteEdit(this.owner[each]);
      if (this.#startsAt[each] === JOINT || this.#startsAt[this.next[each]] === JOINT)
        this.#unsettled.add(this.owner[each]);
    }
    this.twin[side] = twin;
    this.twin[twin] = side;
  }

  previous(side: number): number {
    let before = side;
    while (this.next[before] !== side) before = this.next[before];
    return before;
  }

  sidesOf(polygon: number): number[] {
    const sides = [this.first[polygon]];
    for (let side = this.next[sides[0]]; side !== sides[0]; side = this.next[side]) sides.push(side);
    return sides;
  }

  /** The sides that start at its own corners, and not where a neighbour ends. */
  cornersOf(polygon: number): number[] {
    return this.sidesOf(polygon).filter((side) => this.#startsAt[side] === CORNER);
  }

  /** Whether its sides are as they would be if it were added and sealed now, with no trace of a door. */
  isAsNew(polygon: number, walls: readonly number[] = []): boolean {
    return this.sidesOf(polygon).every(
      (side) => !this.gate[side] && this.#startsAt[side] !== MARK && this.isSealed[side] === +this.#liesIn(side, walls),
    );
  }

  outlineOf(polygon: number): number[] {
    const outline = [];
    for (const side of this.sidesOf(polygon))
      if (this.#startsAt[side] === CORNER) outline.push(this.x[side], this.z[side]);
    return outline;
  }

  /** Starts a round in which `visit` is true once for each polygon. */
  startVisits(): void {
    if (++this.#visit < 2 ** 30) return;
    this.#visitedIn.fill(0);
    this.#visit = 1;
  }

  isVisited(polygon: number): boolean {
    return this.#visitedIn[polygon] === this.#visit;
  }

  visit(polygon: number): boolean {
    if (this.#visitedIn[polygon] === this.#visit) return false;
    this.#visitedIn[polygon] = this.#visit;
    return true;
  }

  lengthOf(side: number): number {
    return hypot(this.x[this.next[side]] - this.x[side], this.z[this.next[side]] - this.z[side]);
  }

  /** Metres by which a point is inside a side's line. */
  depthIn(side: number, x: number, z: number): number {
    const dx = this.x[this.next[side]] - this.x[side];
    const dz = this.z[this.next[side]] - this.z[side];
    return (dx * (z - this.z[side]) - dz * (x - this.x[side])) / hypot(dx, dz);
  }

  /** Where a point lies along a side's line, from 0 at its start to 1 at its end. */
  fractionAlong(side: number, x: number, z: number): number {
    const dx = this.x[this.next[side]] - this.x[side];
    const dz = this.z[this.next[side]] - this.z[side];
    return ((x - this.x[side]) * dx + (z - this.z[side]) * dz) / (dx * dx + dz * dz);
  }

  xAlong(side: number, fraction: number): number {
    return this.x[side] + (this.x[this.next[side]] - this.x[side]) * fraction;
  }

  zAlong(side: number, fraction: number): number {
    return this.z[side] + (this.z[this.next[side]] - this.z[side]) * fraction;
  }

  /** Metres from a point to the nearest of a side. */
  gapTo(side: number, x: number, z: number): number {
    const fraction = clamp(this.fractionAlong(side, x, z), 0, 1);
    return hypot(this.xAlong(side, fraction) - x, this.zAlong(side, fraction) - z);
  }

  holds(polygon: number, x: number, z: number): boolean {
    const { x: xs, z: zs, next } = this;
    const first = this.first[polygon];
    // The sides of a needle stay within rounding of each other far beyond its tip, so its bounds must hold the point too.
    let reached = 0;
    let side = first;
    do {
      const dx = xs[next[side]] - xs[side];
      const dz = zs[next[side]] - zs[side];
      const inside = dx * (z - zs[side]) - dz * (x - xs[side]);
      const squared = dx * dx + dz * dz;
      // The direction of a side whose ends are one point is only rounding.
      if (inside < 0 && inside * inside > TOUCH * TOUCH * squared && squared > SAME_POINT * SAME_POINT) return false;
      if (xs[side] <= x + TOUCH) reached |= 1;
      if (xs[side] >= x - TOUCH) reached |= 2;
      if (zs[side] <= z + TOUCH) reached |= 4;
      if (zs[side] >= z - TOUCH) reached |= 8;
      side = next[side];
    } while (side !== first);
    return reached === 15;
  }

  heightAt(polygon: number, x: number, z: number): number {
    return heightIn(this.relief[polygon], x, z);
  }

  footing(polygon: number, x: number, z: number): Footing {
    return { x, y: this.heightAt(polygon, x, z), z, polygon };
  }

  centerOf(polygon: number): Footing {
    const first = this.first[polygon];
    let x = 0;
    let z = 0;
    let corners = 0;
    let side = first;
    do {
      if (this.#startsAt[side] === CORNER) {
        x += this.x[side];
        z += this.z[side];
        corners++;
      }
      side = this.next[side];
    } while (side !== first);
    return this.footing(polygon, x / corners, z / corners);
  }

  /** An order of polygons, to break a tie by. Their numbers will not do, since those depend on past changes. */
  compare(one: number, other: number): number {
    const [a, b] = [this.centerOf(one), this.centerOf(other)];
    return a.x - b.x || a.z - b.z || a.y - b.y;
  }

  /** Whether a point of a polygon lies on one of its open sides, and so in a neighbour too. */
  isShared({ polygon, x, z }: Footing): boolean {
    const { x: xs, z: zs, next, twin } = this;
    const first = this.first[polygon];
    let side = first;
    do {
      const dx = xs[next[side]] - xs[side];
      const dz = zs[next[side]] - zs[side];
      const inside = dx * (z - zs[side]) - dz * (x - xs[side]);
      if (twin[side] >= 0 && inside <= (2 * TOUCH + this.seam) * (Math.abs(dx) + Math.abs(dz))) return true;
      side = next[side];
    } while (side !== first);
    return false;
  }

  /** A point of a polygon's edge, moved a hair inside. */
  within(polygon: number, x: number, z: number, center = this.centerOf(polygon)): Footing {
    const share = Math.min(1, HAIR / hypot(center.x - x, center.z - z));
    return this.footing(polygon, x + (center.x - x) * share, z + (center.z - z) * share);
  }

  closestIn(polygon: number, x: number, z: number): Footing {
    if (this.holds(polygon, x, z)) return this.footing(polygon, x, z);
    let nearest = -1;
    let least = Infinity;
    for (const side of this.sidesOf(polygon)) {
      const gap = this.gapTo(side, x, z);
      if (gap >= least) continue;
      nearest = side;
      least = gap;
    }
    const fraction = clamp(this.fractionAlong(nearest, x, z), 0, 1);
    return this.within(polygon, this.xAlong(nearest, fraction), this.zAlong(nearest, fraction));
  }
}
