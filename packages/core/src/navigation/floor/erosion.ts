// The mesh on which the centre of a round body may be: the floor, less all that is within its radius of a wall.

import { atan2, cos, sin } from '../../math/portable.js';
import { clamp, hypot } from '../../math/scalar.js';
import type { Tolls } from './doors.js';
import type { Change, Groundwork } from './groundwork.js';
import { type Footing, MARK, NavMesh, SAME_POINT } from './mesh.js';
import { type HalfPlane, isThinnerThan, type Outline, subtract } from './outline.js';
import { flatDistance } from './plane.js';
import { FLUSH, forEachWall, join, joinToPolygon } from './stitch.js';
import { connects, isBarred } from './walk.js';

/** Radians that one facet of a rounded corner may turn: for a body, which then keeps at most 2% too far off it. */
export const ROUND = Math.PI / 8;
/** The same for a margin, whose square corners make paths of fewer points. */
export const SQUARE = Math.PI / 2;
/** Metres above or below a polygon past which a wall belongs to another storey, on level ground. */
const HEADROOM = 1.5;
/** Metres under which a wall is only a crack that rounding left. */
const CRACK = 1e-5;

export class Erosion {
  readonly mesh: NavMesh;
  /** By piece: the floor's polygon that it was cut from, and the next piece of that, or -1. */
  readonly parentOf: number[] = [];
  readonly #nextPiece: number[] = [];
  readonly #firstPiece: number[] = [];
  readonly #whole: NavMesh;
  /** Metres from a wall that its band may reach. */
  readonly #reach: number;

  constructor(
    readonly ground: Groundwork,
    readonly radius: number,
    readonly facet: number,
  ) {
    this.#whole = ground.mesh;
    this.mesh = new NavMesh(ground.mesh.seam);
    this.#reach = radius / cos(facet / 2);
    for (let polygon = 0; polygon < ground.mesh.polygonCount; polygon++) this.#firstPiece.push(-1);
    this.#cutAll(ground.polygons());
    this.mesh.reserve(this.mesh.sideCount);
  }

  /** They are added to `pieces`, if that is given. */
  piecesOf(polygon: number, pieces: number[] = []): number[] {
    for (let piece = this.#firstPiece[polygon] ?? -1; piece >= 0; piece = this.#nextPiece[piece]) pieces.push(piece);
    return pieces;
  }

  /** Cuts again what a change of the floor may have touched. */
  follow({ removed, outlines }: Change): void {
    const touched = [...outlines, ...this.#wallsEndingBy(outlines)];
    const stale = new Set<number>();
    for (const outline of touched) {
      for (const polygon of this.ground.near(outline, this.#reach))
        if (!stale.has(polygon) && !this.#isClearOf(polygon, outline)) stale.add(polygon);
    }
    for (const polygon of [...removed, ...stale]) {
      for (const piece of this.piecesOf(polygon)) this.mesh.remove(piece);
      this.#firstPiece[polygon] = -1;
    }
    this.#cutAll([...stale]);
  }

  /** Whether an outline lies wholly beyond one of a polygon's sides, and out of reach. */
  #isClearOf(polygon: number, outline: Outline): boolean {
    const whole = this.#whole;
    const reach = this.#reach + CRACK + whole.seam;
    return whole.sidesOf(polygon).some((side) => {
      let p = 0;
      while (p < outline.length && whole.depthIn(side, outline[p], outline[p + 1]) < -reach) p += 2;
      return p === outline.length && whole.lengthOf(side) > 100 * CRACK;
    });
  }

  /** A wall's band is worked out from its two ends, so a change at one of them is felt all along it. */
  #wallsEndingBy(outlines: readonly Outline[]): Outline[] {
    const whole = this.#whole;
    const { x, z, next } = whole;
    const walls = new Set<number>();
    for (const outline of outlines) {
      const [xs, zs] = [0, 1].map((axis) => outline.filter((_, p) => p % 2 === axis));
      const [left, right, near, far] = [Math.min(...xs), Math.max(...xs), Math.min(...zs), Math.max(...zs)];
      const isBy = (side: number): boolean =>
        Math.max(left - x[side], x[side] - right, near - z[side], z[side] - far) <= CRACK + whole.seam;
      for (const polygon of this.ground.near(outline, CRACK))
        forEachWall(whole, polygon, (wall) => (isBy(wall) || isBy(next[wall])) && walls.add(wall));
    }
    return Array.from(walls, (wall) => [x[wall], z[wall], x[next[wall]], z[next[wall]]]);
  }

  /** Makes a footing of the whole floor one of this mesh, if this mesh holds it. */
  moveToPiece(footing: Footing): boolean {
    let piece = this.#firstPiece[footing.polygon] ?? -1;
    while (piece >= 0 && !this.mesh.holds(piece, footing.x, footing.z)) piece = this.#nextPiece[piece];
    if (piece >= 0) footing.polygon = piece;
    return piece >= 0;
  }

  /** The nearest point of this mesh within `reach` metres that is a straight walk from a point of the whole floor. */
  enter(footing: Footing, reach: number, tolls: Tolls): Footing | undefined {
    const { mesh } = this;
    const whole = this.#whole;
    const { x, z } = footing;
    const own = { x, y: footing.y, z, polygon: footing.polygon };
    if (this.moveToPiece(own)) return own;

    let best: Footing | undefined;
    let least = reach;
    const polygons = [footing.polygon];
    whole.startVisits();
    whole.visit(footing.polygon);
    for (const polygon of polygons) {
      for (const piece of this.piecesOf(polygon)) {
        const closest = mesh.closestIn(piece, x, z);
        const gap = flatDistance(closest, footing);
        if (gap >= least || !connects(whole, footing, { x: closest.x, y: closest.y, z: closest.z, polygon }, tolls))
          continue;
        best = closest;
        least = gap;
      }
      for (const side of whole.sidesOf(polygon)) {
        if (isBarred(whole, side, tolls) || whole.gapTo(side, x, z) >= least) continue;
        if (whole.visit(whole.owner[whole.twin[side]])) polygons.push(whole.owner[whole.twin[side]]);
      }
    }
    return best;
  }

  #cutAll(polygons: readonly number[]): void {
    for (const polygon of polygons) {
      this.#cut(polygon);
      this.#stitch(polygon);
    }
    this.mesh.settle();
  }

  #cut(polygon: number): void {
    const whole = this.#whole;
    let outlines: Outline[] = [whole.outlineOf(polygon)];
    const keepOff = (wall: number): boolean => {
      const band = this.#bandOf(wall);
      const rest: Outline[] = [];
      for (const outline of outlines) subtract(outline, band, rest);
      outlines = rest;
      return rest.length > 0;
    };
    this.#forWallsNear(polygon, keepOff);
    let last = -1;
    for (const outline of outlines) {
      // Its neighbours are joined over a needle.
      if (isThinnerThan(outline, FLUSH / 8)) continue;
      const piece = this.mesh.add(outline, whole.relief[polygon]);
      this.parentOf[piece] = polygon;
      this.#nextPiece[piece] = last;
      last = piece;
    }
    this.#firstPiece[polygon] = last;
  }

  /** Its own walls come first, and the longest of them, since that leaves the fewest pieces. */
  #forWallsNear(polygon: number, goesOn: (wall: number) => boolean): void {
    const whole = this.#whole;
    const own = whole.sidesOf(polygon);
    const walls = own.filter((side) => whole.twin[side] < 0 && !this.#isCrack(side));
    if (!walls.sort((a, b) => whole.lengthOf(b) - whole.lengthOf(a)).every(goesOn)) return;
    const polygons = [polygon];
    whole.startVisits();
    whole.visit(polygon);
    for (const other of polygons) {
      let side = whole.first[other];
      do {
        const twin = whole.twin[side];
        if (twin < 0) {
          if (other !== polygon && this.#isNear(side, own) && !this.#isCrack(side) && !goesOn(side)) return;
        } else if (!whole.isVisited(whole.owner[twin]) && (other === polygon || this.#isNear(side, own))) {
          whole.visit(whole.owner[twin]);
          polygons.push(whole.owner[twin]);
        }
        side = whole.next[side];
      } while (side !== whole.first[other]);
    }
  }

  #isNear(side: number, ring: readonly number[]): boolean {
    const { x, z, next } = this.#whole;
    const end = next[side];
    const reach = this.#reach;
    const left = Math.min(x[side], x[end]) - reach;
    const right = Math.max(x[side], x[end]) + reach;
    const near = Math.min(z[side], z[end]) - reach;
    const far = Math.max(z[side], z[end]) + reach;
    for (let i = 0; i < ring.length; i++) {
      const own = ring[i];
      const ownEnd = next[own];
      if (Math.max(x[own], x[ownEnd]) < left || Math.min(x[own], x[ownEnd]) > right) continue;
      if (Math.max(z[own], z[ownEnd]) < near || Math.min(z[own], z[ownEnd]) > far) continue;
      if (this.#startIsNear(own, side) || this.#startIsNear(side, own) || this.#startIsNear(end, own)) return true;
    }
    return false;
  }

  /** Whether the start of one side is within reach of another side, on the same storey. */
  #startIsNear(start: number, side: number): boolean {
    const whole = this.#whole;
    const x = whole.x[start];
    const z = whole.z[start];
    const fraction = clamp(whole.fractionAlong(side, x, z), 0, 1);
    const nearX = whole.xAlong(side, fraction);
    const nearZ = whole.zAlong(side, fraction);
    const gap = hypot(nearX - x, nearZ - z);
    if (gap >= this.#reach) return false;
    const rise = whole.heightAt(whole.owner[start], x, z) - whole.heightAt(whole.owner[side], nearX, nearZ);
    return Math.abs(rise) <= Math.max(HEADROOM, this.ground.layout.stepHeight) + gap;
  }

  #wallAfter(wall: number): number {
    const { next, twin } = this.#whole;
    let after = next[wall];
    while (twin[after] >= 0) after = next[twin[after]];
    return after;
  }

  /** Whether a wall is only what rounding left, or rings a pinhole where seams meet. */
  #isCrack(wall: number): boolean {
    const whole = this.#whole;
    let metres = whole.lengthOf(wall);
    if (metres <= CRACK) return true;
    for (let other = wall; metres <= 6 * whole.seam; metres += whole.lengthOf(other)) {
      other = this.#wallAfter(other);
      if (other === wall) return true;
    }
    return false;
  }

  /** Radians by which the wall after this one turns away from the floor, as at the corner of a pillar. */
  #turnAfter(wall: number): number {
    const whole = this.#whole;
    const { x, z, next } = whole;
    const end = next[wall];
    const after = this.#wallAfter(wall);
    // Across a seam or a crack the walls do not join up, so this one is rounded off on its own.
    if (hypot(x[after] - x[end], z[after] - z[end]) > SAME_POINT || whole.lengthOf(after) <= CRACK) return Math.PI;
    const [dx, dz] = [x[end] - x[wall], z[end] - z[wall]];
    const [ex, ez] = [x[next[after]] - x[after], z[next[after]] - z[after]];
    const turn = atan2(dz * ex - dx * ez, dx * ex + dz * ez);
    return turn < -Math.PI + 1e-6 ? Math.PI : turn;
  }

  /** The convex shape that a wall keeps clear: a band along it, and the corner at its end. */
  #bandOf(wall: number): HalfPlane[] {
    const { x, z, next } = this.#whole;
    const { radius } = this;
    const [ax, az, bx, bz] = [x[wall], z[wall], x[next[wall]], z[next[wall]]];
    const length = hypot(bx - ax, bz - az);
    const [dx, dz] = [(bx - ax) / length, (bz - az) / length];
    const planes: HalfPlane[] = [[-dz, dx, dx * az - dz * ax + radius]];
    const turn = this.#turnAfter(wall);
    const start: HalfPlane = [-dx, -dz, -dx * ax - dz * az];
    if (turn <= 1e-9) {
      planes.push([dx, dz, dx * bx + dz * bz], start, [dz, -dx, dz * ax - dx * az + FLUSH]);
      return planes;
    }
    const facets = Math.ceil(turn / this.facet - 1e-6) || 1;
    let [nx, nz] = [-dz, dx];
    for (let facet = 1; facet <= facets; facet++) {
      const [across, along] = [cos((turn * facet) / facets), sin((turn * facet) / facets)];
      [nx, nz] = [along * dx - across * dz, along * dz + across * dx];
      planes.push([nx, nz, nx * bx + nz * bz + radius]);
    }
    // Behind the wall it is closed by a line from the wall's start to where the rounding ends.
    const [cx, cz] = turn > Math.PI / 2 ? [bx + nx * radius - ax, bz + nz * radius - az] : [dx, dz];
    const [backX, backZ] = [cz / hypot(cx, cz), -cx / hypot(cx, cz)];
    if (turn < Math.PI / 2) planes.push([nz, -nx, nz * bx - nx * bz]);
    planes.push(start, [backX, backZ, backX * ax + backZ * az + FLUSH]);
    return planes;
  }

  /** Each side of the whole floor is opened on its own and always in the same way, so the order of cutting is not felt. */
  #stitch(polygon: number): void {
    const { mesh } = this;
    const whole = this.#whole;
    const pieces = this.piecesOf(polygon);
    for (const [i, piece] of pieces.entries()) {
      forEachWall(mesh, piece, (side) => {
        for (let other = i + 1; other < pieces.length; other++)
          joinToPolygon(mesh, side, pieces[other], FLUSH, Infinity);
      });
    }
    const open = whole.sidesOf(polygon).filter((side) => whole.twin[side] >= 0);
    // This marks the ends of those sides, whether or not the pieces beyond have been cut.
    for (const side of open) this.#forEachWallOn(side, pieces, () => {});
    for (const side of open) {
      const twin = whole.twin[side];
      const beyond = this.piecesOf(whole.owner[twin]);
      if (beyond.length === 0) continue;
      if ((whole.x[side] - whole.x[twin] || whole.z[side] - whole.z[twin]) < 0) this.#open(side, pieces, beyond);
      else this.#open(twin, beyond, pieces);
    }
  }

  #open(side: number, pieces: readonly number[], beyond: readonly number[]): void {
    const { mesh } = this;
    const whole = this.#whole;
    const [twin, end] = [whole.twin[side], whole.next[side]];
    const miss = Math.max(
      whole.gapTo(twin, whole.x[side], whole.z[side]),
      whole.gapTo(twin, whole.x[end], whole.z[end]),
    );
    this.#forEachWallOn(side, pieces, (own) => {
      this.#forEachWallOn(twin, beyond, (other) => {
        if (mesh.twin[own] >= 0) return;
        const opened = join(mesh, own, other, FLUSH + 2 * miss, Infinity);
        if (opened >= 0) mesh.gate[opened] = mesh.gate[mesh.twin[opened]] = whole.gate[side];
      });
    });
  }

  /** Visits the pieces' walls that lie within a side of the whole floor. One that runs past it is split first. */
  #forEachWallOn(side: number, pieces: readonly number[], visit: (wall: number) => void): void {
    const { mesh } = this;
    const whole = this.#whole;
    const end = whole.next[side];
    const slack = FLUSH / whole.lengthOf(side);
    for (const piece of pieces) {
      forEachWall(mesh, piece, (wall) => {
        const { x, z } = mesh;
        const after = mesh.next[wall];
        if (whole.depthIn(side, x[wall], z[wall]) > FLUSH || whole.depthIn(side, x[after], z[after]) > FLUSH) return;
        const from = whole.fractionAlong(side, x[wall], z[wall]);
        const to = whole.fractionAlong(side, x[after], z[after]);
        if (to <= from || from < -slack || to > 1 + slack) {
          if (from < -slack && to > slack) mesh.split(wall, whole.x[side], whole.z[side], MARK);
          if (from < -slack || from >= 1 - slack || to <= from) return;
          mesh.split(wall, whole.x[end], whole.z[end], MARK);
        }
        visit(wall);
      });
    }
  }
}
