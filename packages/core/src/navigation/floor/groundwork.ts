import { resized, roomFor } from '../../math/arrays.js';
import type { Vector } from '../../math/vector.js';
import { Cells } from './cells.js';
import type { Doors } from './doors.js';
import { blankFooting, type Footing, NavMesh } from './mesh.js';
import type { Outline } from './outline.js';
import { matchPatches, type Patch } from './patches.js';
import { flatDistance, mix } from './plane.js';
import { isSamePlane, type Relief } from './relief.js';
import { FLUSH, forEachWall, joinToPolygon, SEAM } from './stitch.js';
import { isAcrossDoor, Threshold } from './threshold.js';
import { raycast } from './walk.js';

/** Metres that a point may be above the floor, and below it: a navmesh only roughly follows stairs. */
const MOST_ABOVE = 3;
const MOST_BELOW = 1.5;

export interface Layout {
  /** The corner of the lattice of places, and the metres between them. */
  originX: number;
  originZ: number;
  spacing: number;
  stepHeight: number;
  /** Metres by which a path keeps off walls where it can. A navmesh needs none, as it already stops short of them. */
  margin: number;
  /** Metres by which the polygons are known to stop short of the walls, if they do. */
  clearance?: number;
  /** Radians that one facet may turn where a body rounds a corner. Default: few enough to seem round. */
  facet?: number | undefined;
  /** Metres by which their edges may miss each other and still meet. Default: only by rounding. */
  seam?: number | undefined;
}

/** What a change did to a mesh: the polygons that went, and the outlines of all that came or went. */
export interface Change {
  removed: number[];
  outlines: Outline[];
}

/** A floor's own polygons, kept stitched together, cut along its doors and sorted by where they lie. */
export class Groundwork {
  readonly mesh: NavMesh;
  /** By door. */
  readonly thresholds: Threshold[] = [];
  /** Whether a point that is off the floor may be taken for a footing. It tells a wall from a table, if the maker can. */
  isOpenBetween: ((point: Vector, footing: Vector) => boolean) | undefined;
  readonly #buckets: Cells;
  readonly #chunks = new Map<number, number[]>();
  readonly #chunkOf: number[] = [];
  /** By polygon: its least x and z, then its most. */
  #boxes = new Float32Array(0);
  /** Polygons in a row that lie in one plane share this, which saves much on a large, level map. */
  #lastRelief: Relief | undefined;
  #change: Change | undefined;

  constructor(
    readonly layout: Layout,
    readonly doors: Doors,
  ) {
    this.mesh = new NavMesh(layout.seam ?? FLUSH);
    this.#buckets = new Cells(layout.originX, layout.originZ, 4 * layout.spacing);
  }

  /** In an order that does not depend on the order of past changes. */
  polygons(): number[] {
    const all: number[] = [];
    for (const [, polygons] of [...this.#chunks].sort(([a], [b]) => a - b))
      for (const polygon of polygons) all.push(polygon);
    return all;
  }

  /** The polygons that may lie within `reach` metres of a convex outline, a segment or a point. */
  near(outline: Outline, reach: number): number[] {
    const { mesh } = this;
    const buckets = this.#buckets;
    const found: number[] = [];
    mesh.startVisits();
    buckets.forEachCellOf(outline, reach + FLUSH, (column, row) => {
      for (let entry = buckets.first(column, row); entry >= 0; entry = buckets.next[entry]) {
        if (mesh.visit(buckets.items[entry])) found.push(buckets.items[entry]);
      }
    });
    return found;
  }

  /** Swaps the polygons of some chunks where they differ, and hangs any new doors. It notes what it did in `change`. */
  rebuild(chunks: Iterable<readonly [key: number, patches: Iterable<Patch>]>, change?: Change): void {
    this.#change = change;
    const outlines: Outline[] = [];
    const isFirst = this.mesh.polygonCount === 0;
    const hasDoors = this.thresholds.length > 0;
    const added: number[] = [];
    for (const [key, given] of chunks) {
      const patches = [...given];
      const { twins, gone } = matchPatches(this.mesh, this.#chunks.get(key) ?? [], patches);
      for (const polygon of gone) {
        if (hasDoors) outlines.push(this.mesh.outlineOf(polygon));
        this.#remove(polygon);
      }
      const polygons = patches.map((patch, i) => {
        if (twins[i] >= 0) return twins[i];
        if (hasDoors) outlines.push(patch.outline);
        added.push(this.#add(key, patch));
        return added[added.length - 1];
      });
      if (polygons.length > 0) this.#chunks.set(key, polygons);
      else this.#chunks.delete(key);
    }
    this.#stitch(added);
    const isTouched = overlapTest(outlines, this.layout.spacing);
    this.doors.settings.forEach(({ from, to }, door) => {
      if (!this.thresholds[door] || isTouched([from.x, from.z, to.x, to.z])) this.#hang(door);
    });
    if (!isFirst) return;
    // Most floors never change, so they keep no room to grow.
    this.mesh.reserve(this.mesh.sideCount);
    this.#boxes = resized(this.#boxes, 4 * this.mesh.polygonCount);
  }

  #add(key: number, { outline, relief, walls }: Patch): number {
    if (!this.#lastRelief || !isSamePlane(this.#lastRelief, relief)) this.#lastRelief = relief;
    const polygon = this.mesh.add(outline, this.#lastRelief);
    if (walls) this.mesh.seal(polygon, walls);
    this.#chunkOf[polygon] = key;
    this.#noteBox(polygon, outline);
    this.#buckets.forEachCellOf(outline, SEAM, (column, row) => this.#buckets.add(column, row, polygon));
    this.#change?.outlines.push(outline);
    return polygon;
  }

  #noteBox(polygon: number, outline: Outline): void {
    const at = 4 * polygon;
    if (at >= this.#boxes.length) this.#boxes = resized(this.#boxes, 4 * roomFor(polygon));
    const boxes = this.#boxes;
    for (let p = 0; p < outline.length; p++) {
      const low = at + (p % 2);
      if (p < 2 || outline[p] < boxes[low]) boxes[low] = outline[p];
      if (p < 2 || outline[p] > boxes[low + 2]) boxes[low + 2] = outline[p];
    }
  }

  #remove(polygon: number): void {
    const outline = this.mesh.outlineOf(polygon);
    this.#buckets.forEachCellOf(outline, SEAM, (column, row) => this.#buckets.remove(column, row, polygon));
    this.mesh.remove(polygon);
    this.#change?.removed.push(polygon);
    this.#change?.outlines.push(outline);
  }

  /** Edges that meet exactly go first, so that a seam does not jump over a sliver. */
  #stitch(polygons: readonly number[]): void {
    const { mesh } = this;
    for (const gap of new Set([FLUSH, mesh.seam])) {
      const stitchWall = (side: number): void => this.#stitchWall(side, gap);
      for (const polygon of polygons) forEachWall(mesh, polygon, stitchWall);
    }
    mesh.settle();
  }

  #stitchWall(side: number, gap: number): void {
    const { mesh } = this;
    if (mesh.isSealed[side]) return;
    const { x, z } = mesh;
    const end = mesh.next[side];
    const buckets = this.#buckets;
    const boxes = this.#boxes;
    // Rounded as the boxes are, so that what overlaps still does.
    const left = Math.fround(Math.min(x[side], x[end]) - gap - SEAM);
    const near = Math.fround(Math.min(z[side], z[end]) - gap - SEAM);
    const right = Math.fround(Math.max(x[side], x[end]) + gap + SEAM);
    const far = Math.fround(Math.max(z[side], z[end]) + gap + SEAM);
    mesh.startVisits();
    mesh.visit(mesh.owner[side]);
    buckets.forEachCellOf([x[side], z[side], x[end], z[end]], FLUSH, (column, row) => {
      for (let entry = buckets.first(column, row); entry >= 0 && mesh.twin[side] < 0; entry = buckets.next[entry]) {
        const other = buckets.items[entry];
        const at = 4 * other;
        if (boxes[at] > right || boxes[at + 1] > far || boxes[at + 2] < left || boxes[at + 3] < near) continue;
        if (mesh.visit(other)) joinToPolygon(mesh, side, other, gap, this.layout.stepHeight);
      }
    });
  }

  /** A door that stops less than half the spacing short of a wall reaches it. */
  #jambBeyond(end: Vector, other: Vector): Vector {
    const reach = this.layout.spacing / 2 / flatDistance(end, other);
    const footing = this.snap(end, 0);
    if (!footing) return end;
    const { x, z } = mix(end, other, -reach);
    const { side, share } = raycast(this.mesh, footing, x, z);
    return side < 0 || share === 0 ? end : mix(end, other, -reach * share);
  }

  #hang(door: number): void {
    const { mesh, doors } = this;
    const { from, to } = doors.settings[door];
    const threshold = new Threshold(this.#jambBeyond(from, to), this.#jambBeyond(to, from), { from, to });
    this.thresholds[door] = threshold;
    const halves: number[] = [];
    const crossing = new Set<number>();
    for (const polygon of this.near(threshold.outline, 0)) {
      const outlines = threshold.halvesOf(mesh, polygon);
      if (!outlines) continue;
      for (const side of mesh.sidesOf(polygon)) for (const other of doors.doorsAt(mesh.gate[side])) crossing.add(other);
      const [key, relief] = [this.#chunkOf[polygon], mesh.relief[polygon]];
      const chunk = this.#chunks.get(key) as number[];
      const walls = mesh.wallsOf(polygon);
      this.#remove(polygon);
      const own = outlines.map((outline) => this.#add(key, { outline, relief, walls }));
      chunk.splice(chunk.indexOf(polygon), 1, ...own);
      halves.push(...own);
    }
    this.#stitch(halves);
    for (const other of crossing.add(door)) this.#mark(other);
  }

  #mark(door: number): void {
    const { mesh, doors } = this;
    const threshold = this.thresholds[door];
    for (const polygon of this.near(threshold.outline, 0)) {
      for (const side of threshold.sidesOf(mesh, polygon)) {
        mesh.gate[side] = mesh.gate[mesh.twin[side]] = doors.gateWith(mesh.gate[side], door);
        for (const each of [side, mesh.twin[side]]) mesh.noteEdit(mesh.owner[each]);
      }
    }
    mesh.version++;
    this.#change?.outlines.push(threshold.outline);
  }

  standsAcross(door: number): boolean {
    const threshold = this.thresholds[door];
    return this.near(threshold.outline, 0).some((polygon) => threshold.sidesOf(this.mesh, polygon).length > 0);
  }

  /**
   * Writes the likeliest ground straight under or over a point into `found`, whose polygon is -1 if there is none.
   * Returns whether the point plainly stands on that.
   */
  findUnder(point: Vector, found: Footing): boolean {
    const { mesh } = this;
    const { x, y, z } = point;
    const buckets = this.#buckets;
    const boxes = this.#boxes;
    const left = Math.fround(x - SEAM);
    const near = Math.fround(z - SEAM);
    const right = Math.fround(x + SEAM);
    const far = Math.fround(z + SEAM);
    let best = -1;
    let leastMisfit = Infinity;
    for (let entry = buckets.first(buckets.column(x), buckets.row(z)); entry >= 0; entry = buckets.next[entry]) {
      const polygon = buckets.items[entry];
      const at = 4 * polygon;
      if (boxes[at] > right || boxes[at + 1] > far || boxes[at + 2] < left || boxes[at + 3] < near) continue;
      if (!mesh.holds(polygon, x, z) || isAcrossDoor(mesh, this.doors, polygon, x, z)) continue;
      const height = mesh.heightAt(polygon, x, z);
      const misfit = misfitAbove(y - height);
      if (best >= 0 ? (misfit - leastMisfit || mesh.compare(polygon, best)) >= 0 : misfit === Infinity) continue;
      best = polygon;
      found.y = height;
      leastMisfit = misfit;
    }
    found.x = x;
    found.z = z;
    found.polygon = best;
    return best >= 0 && Math.abs(y - found.y - 0.8) <= 1.1;
  }

  /** The ground that someone at `point` stands on, or the nearest within `reach` metres to the side. */
  snap(point: Vector, reach: number, isOpenBetween = this.isOpenBetween): Footing | undefined {
    const found = blankFooting();
    if (this.findUnder(point, found)) return found;

    const best = found.polygon >= 0 ? found : undefined;
    const beside = this.footingsBeside(point, reach, best && misfitOf(point, best));
    if (!isOpenBetween) return beside[0] ?? best;
    // A point inside a wall or a crate is walled off from everything, and takes the nearest.
    const under = best && best.y <= point.y ? best : undefined;
    return beside.find((footing) => isOpenBetween(point, footing)) ?? under ?? beside[0] ?? best;
  }

  /** The nearest point of each polygon within `reach` metres to the side, the likeliest first. */
  footingsBeside(point: Vector, reach: number, mostMisfit = Infinity): Footing[] {
    return this.near([point.x, point.z], reach)
      .map((polygon) => this.mesh.closestIn(polygon, point.x, point.z))
      .filter((footing) => flatDistance(point, footing) <= reach && misfitOf(point, footing) < mostMisfit)
      .sort(
        (a, b) =>
          misfitOf(point, a) - misfitOf(point, b) || a.x - b.x || a.z - b.z || this.mesh.compare(a.polygon, b.polygon),
      );
  }
}

/** Bodies stand above their floor, so that counts little against it, and being under it counts much. */
function misfitAbove(above: number): number {
  if (above > MOST_ABOVE || above < -MOST_BELOW) return Infinity;
  return above < 0 ? -3 * above : 0.3 * above;
}

const misfitOf = (point: Vector, footing: Vector): number =>
  flatDistance(point, footing) + misfitAbove(point.y - footing.y);

/** A test of whether a segment may come within `reach` metres of any of the outlines. */
function overlapTest(outlines: readonly Outline[], reach: number): (segment: Outline) => boolean {
  const cells = new Cells(0, 0, 8 * reach);
  for (const outline of outlines) cells.forEachCellOf(outline, reach, (column, row) => cells.add(column, row, 0));
  return (segment) => {
    let isNear = false;
    cells.forEachCellOf(segment, 0, (column, row) => {
      isNear ||= cells.first(column, row) >= 0;
    });
    return isNear;
  };
}
