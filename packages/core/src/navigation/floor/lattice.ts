import { distance, type Vector } from '../../math/vector.js';
import type { Cells } from './cells.js';
import { Flood } from './flood.js';
import type { Footing } from './mesh.js';
import { gapBetween, type Link, Network, OFF_MESH, ONE_WAY } from './network.js';
import { mix } from './plane.js';
import { Regions } from './regions.js';
import { footingOf, sample } from './sample.js';
import { SampleNotes } from './sample-notes.js';
import type { Space } from './space.js';
import { connects } from './walk.js';

/** Spacings from a point within which its place is looked for. Only the tip of a sliver is far from every place. */
const FARTHEST_PLACE = 32;

/** The places of one version of a space, for beliefs and for scoring, and the steps between them. */
export class Lattice {
  readonly version: number;
  /** Three numbers a place. */
  readonly points: Float64Array;
  readonly polygons: Int32Array;
  readonly network: Network;
  readonly #cells: Cells;
  /** Only once the floor has changed, so that one which never does takes no memory for it. */
  readonly #notes: SampleNotes | undefined;
  #regions: Regions | undefined;
  readonly #idleFloods: Flood[] = [];

  /** `before` is the lattice that it replaces. It saves work, and changes nothing in the result. */
  constructor(
    readonly space: Space,
    before?: Lattice,
  ) {
    this.#notes = before?.space === space ? (before.#notes ?? new SampleNotes(space)) : undefined;
    const { points, polygons, cells, pairs } = sample(space, this.#notes);
    this.version = space.mesh.version;
    this.points = points;
    this.polygons = polygons;
    this.#cells = cells;
    this.network = new Network(points, space.doors, pairs, this.#links());
    this.#hangDoors();
  }

  get regions(): Regions {
    this.#regions ??= new Regions(this.network, this.#cells);
    return this.#regions;
  }

  #links(): Link[] {
    return this.space.survey.jumps.flatMap((jump): Link[] => {
      const [from, to] = [this.placeOf(jump.from), this.placeOf(jump.to)];
      if (from < 0 || to < 0) return [];
      const metres = Math.max(jump.metres, gapBetween(this.points, from, to));
      return [{ from, to, metres, gate: 0, flags: this.space.links[jump.link].oneWay ? OFF_MESH | ONE_WAY : OFF_MESH }];
    });
  }

  #hangDoors(): void {
    const { first, to, gate, flags } = this.network;
    const { doors, ground } = this.space;
    ground.thresholds.forEach((threshold, door) => {
      const middle = mix(threshold.from, threshold.to, 0.5);
      for (const place of this.#cells.around(middle.x, middle.z, threshold.width / 2 + 4 * this.#cells.size)) {
        for (let link = first[place]; link < first[place + 1]; link++) {
          if (!flags[link] && threshold.isCrossed(this.footingOf(place), this.footingOf(to[link])))
            gate[link] = doors.gateWith(gate[link], door);
        }
      }
    });
  }

  footingOf(place: number): Footing {
    return footingOf(this, place);
  }

  /** The nearest place that is a straight walk from a point, with no shut door between; or -1. */
  placeOf(footing: Footing): number {
    const { mesh, doors, ground } = this.space;
    const { size } = this.#cells;
    const shut = doors.open.includes(false) ? ground.thresholds.filter((_, door) => !doors.open[door]) : [];
    for (let within = size / 2; within <= FARTHEST_PLACE * size; within *= 2) {
      let place = -1;
      let least = Infinity;
      for (const other of this.#cells.around(footing.x, footing.z, within)) {
        const there = this.footingOf(other);
        const gap = distance(footing, there);
        if (gap >= least || !connects(mesh, footing, there) || shut.some((door) => door.isCrossed(footing, there)))
          continue;
        place = other;
        least = gap;
      }
      if (place >= 0) return place;
    }
    return -1;
  }

  /** The place that stands in for a point of an earlier lattice: its own if it is on the floor, or else the nearest. */
  placeFor(point: Vector): number {
    // A change leaves most places where they were.
    const cells = this.#cells;
    const { points } = this;
    for (let entry = cells.first(cells.column(point.x), cells.row(point.z)); entry >= 0; entry = cells.next[entry]) {
      const at = 3 * cells.items[entry];
      if (points[at] === point.x && points[at + 2] === point.z && Math.abs(points[at + 1] - point.y) < 1e-6)
        return cells.items[entry];
    }
    const footing = this.space.locate(point);
    let place = footing ? this.placeOf(footing) : -1;
    if (place >= 0) return place;
    for (let other = 0, least = Infinity; other < this.polygons.length; other++) {
      const gap = distance(point, this.footingOf(other));
      if (gap < least) [place, least] = [other, gap];
    }
    return place;
  }

  /** Lends a flood over the places. A user's function may ask the floor something while another flood is under way. */
  withFlood<T>(work: (flood: Flood) => T): T {
    const flood = this.#idleFloods.pop() ?? new Flood(this.network);
    try {
      return work(flood);
    } finally {
      this.#idleFloods.push(flood);
    }
  }
}
