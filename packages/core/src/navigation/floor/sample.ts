import { resized, roomFor } from '../../math/arrays.js';
import { hypot } from '../../math/scalar.js';
import { Cells } from './cells.js';
import { type Footing, type NavMesh, SAME_STOREY } from './mesh.js';
import { Pairs } from './pairs.js';
import { flatDistance, mix } from './plane.js';
import { middlesIn, type SampleNotes, WAYS } from './sample-notes.js';
import type { Space } from './space.js';
import { connects } from './walk.js';

/** Places on a mesh, and the pairs of them between which one can walk straight. */
export interface Samples {
  /** Three numbers a place. */
  points: Float64Array;
  polygons: Int32Array;
  cells: Cells;
  /** Two places for each link. */
  pairs: Int32Array;
}

export const footingOf = ({ points, polygons }: Pick<Samples, 'points' | 'polygons'>, place: number): Footing => ({
  x: points[3 * place],
  y: points[3 * place + 1],
  z: points[3 * place + 2],
  polygon: polygons[place],
});

/** A point on a way, with its place as it was when there were `count` of them. */
interface Stop {
  footing: Footing;
  place: number;
  count: number;
}

const stopAt = (footing: Footing): Stop => ({ footing, place: -1, count: 0 });

/** With more new places than this to go through, it is quicker to look afresh. */
const MOST_NEWCOMERS = 16;

const [EAST, SOUTH, SOUTH_EAST, SOUTH_WEST] = [0, 1, 2, 3];

class Sampler {
  points = new Float64Array(0);
  polygons = new Int32Array(0);
  readonly cells: Cells;
  #count = 0;
  readonly #pairs = new Pairs();
  readonly #mesh: NavMesh;
  /** By place of the lattice: which of its polygon's middles it is. Only with notes. */
  readonly #middleOf: number[] = [];
  /** What the mending of the polygon in hand has done. Only with notes. */
  #mends: number[] | undefined;

  constructor(
    readonly space: Space,
    readonly notes: SampleNotes | undefined,
  ) {
    const { originX, originZ, spacing } = space.ground.layout;
    this.cells = new Cells(originX, originZ, spacing);
    this.#mesh = space.mesh;
  }

  get samples(): Samples {
    return {
      points: this.points.slice(0, 3 * this.#count),
      polygons: this.polygons.slice(0, this.#count),
      cells: this.cells,
      pairs: this.#pairs.ends,
    };
  }

  #add(x: number, y: number, z: number, polygon: number): number {
    const place = this.#count++;
    if (place === this.polygons.length) {
      this.points = resized(this.points, 3 * roomFor(place));
      this.polygons = resized(this.polygons, roomFor(place));
    }
    this.points[3 * place] = x;
    this.points[3 * place + 1] = y;
    this.points[3 * place + 2] = z;
    this.polygons[place] = polygon;
    this.#pairs.addPlace(place);
    this.cells.add(this.cells.column(x), this.cells.row(z), place);
    this.#record(place);
    return place;
  }

  #record(place: number): void {
    const { points } = this;
    this.#mends?.push(points[3 * place], points[3 * place + 1], points[3 * place + 2], this.polygons[place]);
  }

  #link(one: number, other: number): void {
    this.#pairs.link(one, other);
    this.#record(one);
    this.#record(other);
  }

  #connects(from: Footing, place: number): boolean {
    return from.polygon === this.polygons[place] || connects(this.#mesh, from, footingOf(this, place));
  }

  /** Whether one can walk straight from a place of the lattice to one that lies next to it in the given way. */
  #leads(from: number, to: number, way: number): boolean {
    const goal = this.polygons[to];
    if (this.polygons[from] === goal) return true;
    if (!this.notes) return this.#connects(footingOf(this, from), to);
    const { walks } = this.notes.byPolygon[this.polygons[from]];
    const at = WAYS * this.#middleOf[from] + way;
    if (Math.abs(walks[at]) !== goal + 1) walks[at] = this.#connects(footingOf(this, from), to) ? goal + 1 : -goal - 1;
    return walks[at] > 0;
  }

  /** A place at the middle of each cell, on each storey. */
  layLattice(polygons: readonly number[]): void {
    const { notes, space, cells } = this;
    notes?.begin(cells, polygons);
    for (const polygon of polygons)
      this.#lay(polygon, notes?.byPolygon[polygon].middles ?? middlesIn(space, cells, polygon));
  }

  #lay(polygon: number, middles: readonly number[]): void {
    const { cells } = this;
    for (let at = 0; at < middles.length; at += 3) {
      const x = middles[at];
      const y = middles[at + 1];
      const z = middles[at + 2];
      let entry = cells.first(cells.column(x), cells.row(z));
      while (entry >= 0 && Math.abs(this.points[3 * cells.items[entry] + 1] - y) >= SAME_STOREY)
        entry = cells.next[entry];
      if (entry >= 0) continue;
      this.#add(x, y, z, polygon);
      if (this.notes) this.#middleOf.push(at / 3);
    }
  }

  /** For each place, the one that it can walk to in the next cell east or south, or -1. */
  #placesBeside(way: number): Int32Array {
    const [columns, rows] = way === EAST ? [1, 0] : [0, 1];
    const { cells, points } = this;
    const beside = new Int32Array(this.#count);
    for (let place = 0; place < beside.length; place++) {
      let entry = cells.first(cells.column(points[3 * place]) + columns, cells.row(points[3 * place + 2]) + rows);
      while (entry >= 0 && !this.#leads(place, cells.items[entry], way)) entry = cells.next[entry];
      beside[place] = entry < 0 ? -1 : cells.items[entry];
    }
    return beside;
  }

  /** Links each place to its eight neighbours. A diagonal needs its whole square, so that it cuts no corner. */
  linkLattice(): void {
    const east = this.#placesBeside(EAST);
    const south = this.#placesBeside(SOUTH);
    this.#pairs.reserve(4 * this.#count);
    for (let place = 0; place < this.#count; place++) {
      if (east[place] >= 0) this.#pairs.linkNew(place, east[place]);
      if (south[place] >= 0) this.#pairs.linkNew(place, south[place]);
      if (east[place] < 0 || south[place] < 0) continue;
      const across = south[east[place]];
      if (across < 0 || across !== east[south[place]]) continue;
      if (this.#leads(place, across, SOUTH_EAST)) this.#pairs.linkNew(place, across);
      if (this.#leads(east[place], south[place], SOUTH_WEST)) this.#pairs.linkNew(east[place], south[place]);
    }
  }

  /** Adds a place off the lattice, linked to all that are near it. */
  #insert(footing: Footing): number {
    const near = this.cells
      .around(footing.x, footing.z, this.cells.size)
      .filter((place) => this.#connects(footing, place));
    const added =
      near.find((place) => flatDistance(footingOf(this, place), footing) < 1e-6) ??
      this.#add(footing.x, footing.y, footing.z, footing.polygon);
    for (const place of near) this.#link(added, place);
    return added;
  }

  /** The nearest place within a spacing, walls or no walls, or -1. It looks where `#placeFor` does, and makes no list. */
  #nearest({ x, z }: Footing): number {
    const { cells, points } = this;
    const reach = cells.size / 2;
    const firstRow = cells.row(z - reach);
    const lastRow = cells.row(z + reach);
    let nearest = -1;
    let least = cells.size;
    for (let column = cells.column(x - reach), last = cells.column(x + reach); column <= last; column++) {
      for (let row = firstRow; row <= lastRow; row++) {
        for (let entry = cells.first(column, row); entry >= 0; entry = cells.next[entry]) {
          const place = cells.items[entry];
          const gap = hypot(points[3 * place] - x, points[3 * place + 2] - z);
          if (gap >= least) continue;
          nearest = place;
          least = gap;
        }
      }
    }
    return nearest;
  }

  /** The nearest place that is a short, straight walk from a point. One is added if there is none. */
  #placeFor(footing: Footing): number {
    const nearest = this.#nearest(footing);
    if (nearest >= 0 && this.#connects(footing, nearest)) return nearest;
    const { cells, points } = this;
    const near = cells.around(footing.x, footing.z, cells.size / 2);
    // Nearest first, since a walk costs far more to try than a distance.
    for (;;) {
      let best = -1;
      let least = cells.size;
      for (let i = 0; i < near.length; i++) {
        const gap =
          near[i] < 0 ? Infinity : hypot(points[3 * near[i]] - footing.x, points[3 * near[i] + 2] - footing.z);
        if (gap >= least) continue;
        best = i;
        least = gap;
      }
      if (best < 0) return this.#insert(footing);
      if (this.#connects(footing, near[best])) return near[best];
      near[best] = -1;
    }
  }

  /** The same for a point that is asked about again and again. The answer holds until a place is added near it. */
  #placeOf(stop: Stop): number {
    const { footing } = stop;
    const { points, cells } = this;
    let holds = stop.place >= 0 && this.#count - stop.count <= MOST_NEWCOMERS;
    for (let place = stop.count; holds && place < this.#count; place++)
      holds =
        Math.max(Math.abs(points[3 * place] - footing.x), Math.abs(points[3 * place + 2] - footing.z)) > cells.size;
    stop.count = this.#count;
    if (!holds) stop.place = this.#placeFor(footing);
    return stop.place;
  }

  /** Makes sure that links follow a straight walk. */
  #follow(first: Stop, last: Stop): void {
    const from = first.footing;
    const to = last.footing;
    const steps = Math.ceil(flatDistance(from, to) / this.cells.size) || 1;
    let previous = from;
    let previousPlace = this.#placeOf(first);
    for (let step = 1; step <= steps; step++) {
      const along = step === steps ? undefined : mix(from, to, step / steps);
      const footing = along ? this.#mesh.footing(from.polygon, along.x, along.z) : to;
      const place = along ? this.#placeFor(footing) : this.#placeOf(last);
      if (!this.#pairs.areNear(previousPlace, place)) {
        const [start, end] = [this.#insert(previous), this.#insert(footing)];
        this.#link(previousPlace, start);
        this.#link(start, end);
        this.#link(end, place);
      }
      previous = footing;
      previousPlace = place;
    }
  }

  /**
   * A mesh can be narrower than the lattice, above all in doorways. This follows the way from each polygon's centre
   * through each of its open sides, and adds places where the lattice lost it.
   */
  mendGaps(polygons: readonly number[]): void {
    const mesh = this.#mesh;
    const { notes } = this;
    const latticeCount = this.#count;
    const centers = new Array<Stop>(mesh.polygonCount);
    for (const polygon of polygons) {
      centers[polygon] = stopAt(notes?.byPolygon[polygon].center ?? mesh.centerOf(polygon));
      if (notes?.isSound(polygon)) continue;
      this.#mends = notes && [];
      for (const side of mesh.sidesOf(polygon)) {
        const other = mesh.twin[side] >= 0 && centers[mesh.owner[mesh.twin[side]]];
        if (!other) continue;
        const [x, z] = [mesh.xAlong(side, 0.5), mesh.zAlong(side, 0.5)];
        const near = stopAt(mesh.within(polygon, x, z, centers[polygon].footing));
        const far = stopAt(mesh.closestIn(other.footing.polygon, x, z));
        this.#follow(centers[polygon], near);
        this.#follow(near, far);
        this.#follow(other, far);
      }
      if (this.#mends) notes?.mended(polygon, this.#mends);
    }
    this.#mends = undefined;
    const hubs = new Int32Array(mesh.polygonCount);
    for (const polygon of polygons) {
      const note = notes?.byPolygon[polygon];
      // Only a polygon with places of the lattice has a use for its hub.
      if (note?.isServed && note.middles.length === 0) continue;
      hubs[polygon] = this.#placeOf(centers[polygon]);
      if (note) note.isServed = hubs[polygon] < latticeCount;
    }
    for (let place = 0; place < latticeCount; place++) {
      const polygon = this.polygons[place];
      if (!this.#pairs.areJoined(place, hubs[polygon])) this.#follow(stopAt(footingOf(this, place)), centers[polygon]);
    }
  }
}

/** `notes` from the last sampling of the space save work, and change nothing in the result. */
export function sample(space: Space, notes?: SampleNotes): Samples {
  const sampler = new Sampler(space, notes);
  const polygons = space.polygons();
  sampler.layLattice(polygons);
  sampler.linkLattice();
  // Tiles and heights, which have a margin, are made of whole cells, so that the lattice can miss none of them.
  if (space.erosion || space.ground.layout.margin === 0) sampler.mendGaps(polygons);
  return sampler.samples;
}
