import { Cells } from '../cells.js';
import { Pairs } from '../pairs.js';
import { flatDistance, mix } from '../plane.js';
import { outlineOf } from './stitch.js';
import { type Footing, SAME_STOREY, type Surface } from './surface.js';

/** Places on a surface, and the pairs of them between which one can walk straight. */
export interface Samples {
  places: Footing[];
  /** Two places for each link. */
  pairs: ArrayLike<number>;
}

class Sampler implements Samples {
  readonly places: Footing[] = [];
  readonly #pairs = new Pairs();
  readonly #cells: Cells;

  constructor(readonly surface: Surface) {
    const { originX, originZ, spacing } = surface.data;
    this.#cells = new Cells(originX, originZ, spacing);
  }

  get pairs(): Int32Array {
    return this.#pairs.ends.slice();
  }

  #add(footing: Footing): number {
    this.#cells.add(this.#cells.column(footing.x), this.#cells.row(footing.z), this.places.length);
    this.#pairs.addPlace(this.places.length);
    return this.places.push(footing) - 1;
  }

  /** A place at the middle of each cell, on each storey. */
  layLattice(): void {
    const { surface, places } = this;
    const { corners, originX, originZ, spacing } = surface.data;
    const cells = this.#cells;
    let triangle = 0;
    const tryCell = (column: number, row: number): void => {
      const x = originX + (column + 0.5) * spacing;
      const z = originZ + (row + 0.5) * spacing;
      if (!surface.holds(triangle, x, z)) return;
      const footing = surface.footing(triangle, x, z);
      for (let entry = cells.first(column, row); entry >= 0; entry = cells.next[entry]) {
        if (Math.abs(places[cells.items[entry]].y - footing.y) < SAME_STOREY) return;
      }
      this.#add(footing);
    };
    for (; triangle < surface.count; triangle++) cells.forEachCellOf(outlineOf(corners, triangle), 0, tryCell);
  }

  /** For each place, the one that it can walk to so many cells away, or -1. */
  #placesBeside(columns: number, rows: number): Int32Array {
    const { surface, places } = this;
    const cells = this.#cells;
    const found = new Int32Array(places.length);
    for (let place = 0; place < places.length; place++) {
      const from = places[place];
      let entry = cells.first(cells.column(from.x) + columns, cells.row(from.z) + rows);
      while (entry >= 0 && !surface.connects(from, places[cells.items[entry]])) entry = cells.next[entry];
      found[place] = entry < 0 ? -1 : cells.items[entry];
    }
    return found;
  }

  /** Links each place to its eight neighbours. A diagonal needs its whole square, so that it cuts no corner. */
  linkLattice(): void {
    const { surface, places } = this;
    const east = this.#placesBeside(1, 0);
    const south = this.#placesBeside(0, 1);
    for (let place = 0; place < places.length; place++) {
      if (east[place] >= 0) this.#pairs.linkNew(place, east[place]);
      if (south[place] >= 0) this.#pairs.linkNew(place, south[place]);
      if (east[place] < 0 || south[place] < 0) continue;
      const across = south[east[place]];
      if (across < 0 || across !== east[south[place]]) continue;
      if (surface.connects(places[place], places[across])) this.#pairs.linkNew(place, across);
      if (surface.connects(places[east[place]], places[south[place]])) this.#pairs.linkNew(east[place], south[place]);
    }
  }

  /** Adds a place off the lattice, linked to all that are near it. */
  #insert(footing: Footing): number {
    const near = this.#cells
      .around(footing.x, footing.z, this.#cells.size)
      .filter((place) => this.surface.connects(footing, this.places[place]));
    const added = near.find((place) => flatDistance(this.places[place], footing) < 1e-6) ?? this.#add(footing);
    for (const place of near) this.#pairs.link(added, place);
    return added;
  }

  /** A place that is a short, straight walk from a point. One is added if there is none. */
  #placeFor(footing: Footing): number {
    let best = -1;
    let least = this.#cells.size;
    for (const place of this.#cells.around(footing.x, footing.z, least / 2)) {
      const gap = flatDistance(this.places[place], footing);
      if (gap >= least || !this.surface.connects(footing, this.places[place])) continue;
      best = place;
      least = gap;
    }
    return best >= 0 ? best : this.#insert(footing);
  }

  /** Makes sure that links follow a straight walk. */
  #follow(from: Footing, to: Footing): void {
    const steps = Math.ceil(flatDistance(from, to) / this.#cells.size) || 1;
    let previous = from;
    let previousPlace = this.#placeFor(from);
    for (let step = 1; step <= steps; step++) {
      const { x, z } = mix(from, to, step / steps);
      const footing = step === steps ? to : this.surface.footing(from.triangle, x, z);
      const place = this.#placeFor(footing);
      if (!this.#pairs.areNear(previousPlace, place)) {
        const [start, end] = [this.#insert(previous), this.#insert(footing)];
        this.#pairs.link(previousPlace, start);
        this.#pairs.link(start, end);
        this.#pairs.link(end, place);
      }
      previous = footing;
      previousPlace = place;
    }
  }

  /**
   * A navmesh can be narrower than the lattice, above all in doorways. This follows the way from each triangle's
   * centre through each of its portals, and adds places where the lattice lost it.
   */
  mendGaps(): void {
    const { surface, places } = this;
    const latticeCount = places.length;
    surface.portals.forEach((portals, edge) => {
      const triangle = Math.floor(edge / 3);
      for (const portal of portals) {
        if (portal.triangle < triangle) continue;
        const { x, z } = surface.along(edge, (portal.from + portal.to) / 2);
        const [near, far] = [surface.footing(triangle, x, z), surface.footing(portal.triangle, x, z)];
        this.#follow(surface.centerOf(triangle), near);
        this.#follow(near, far);
        this.#follow(surface.centerOf(portal.triangle), far);
      }
    });
    const hubs = Array.from({ length: surface.count }, (_, triangle) => this.#placeFor(surface.centerOf(triangle)));
    for (let place = 0; place < latticeCount; place++) {
      const { triangle } = places[place];
      if (!this.#pairs.areJoined(place, hubs[triangle])) this.#follow(places[place], surface.centerOf(triangle));
    }
  }
}

/** `fitsLattice` says that the surface is made of whole cells, so that the lattice can miss none of it. */
export function sample(surface: Surface, fitsLattice: boolean): Samples {
  const sampler = new Sampler(surface);
  sampler.layLattice();
  sampler.linkLattice();
  if (!fitsLattice) sampler.mendGaps();
  return { places: sampler.places, pairs: sampler.pairs };
}
