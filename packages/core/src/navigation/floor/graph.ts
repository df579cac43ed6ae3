import { ArgumentError, amount, flag, optional, or, record, vector } from '../../fields/checks.js';
import { distance, type Vector } from '../../math/vector.js';
import type { Doors } from './doors.js';
import { Flood } from './flood.js';
import { Lattice } from './lattice.js';
import { SQUEEZE } from './narrow.js';
import { Gates, gapBetween, type Link, Network, OFF_MESH, ONE_WAY } from './network.js';
import { flatDistance, mix, pointAt } from './plane.js';
import { Regions } from './regions.js';
import type { Samples } from './sample.js';
import type { Footing, Surface } from './surface.js';

/** A way that is not a walk over the floor: a ladder, a jump or a lift. */
export interface LinkOptions {
  from: Vector;
  to: Vector;
  /** The metres of walking that it counts as. Default, and at least: its length. */
  metres?: number | undefined;
  /** Default false. */
  oneWay?: boolean;
}

export const checkLink = record<LinkOptions>({
  from: vector,
  to: vector,
  metres: optional(amount),
  oneWay: or(flag, false),
});

/** Metres to the side within which a point counts as on the floor: navmeshes stop short of the walls. */
export const SNAP = 1.5;

/** Where a point stands on a floor, and a place that is a straight walk from there. */
export interface Spot {
  footing: Footing;
  place: number;
}

export interface GraphParts {
  surface: Surface;
  samples: Samples;
  /** Of the body that the samples were narrowed for. */
  radius: number;
  doors: Doors;
  links: readonly LinkOptions[];
}

/** The inside of a `Floor`, which the rest of tactics works on. */
export class FloorGraph {
  readonly surface: Surface;
  readonly doors: Doors;
  readonly places: readonly Footing[];
  /** Three numbers a place. */
  readonly points: Float64Array;
  readonly network: Network;
  readonly regions: Regions;
  readonly #cells: Lattice;
  readonly #idleFloods: Flood[] = [];

  constructor(readonly parts: GraphParts) {
    const { surface, samples, doors } = parts;
    this.surface = surface;
    this.doors = doors;
    this.places = samples.places;
    this.points = new Float64Array(3 * this.places.length);
    this.#cells = new Lattice(surface.data.originX, surface.data.originZ, surface.data.spacing);
    this.places.forEach(({ x, y, z }, place) => {
      this.points[3 * place] = x;
      this.points[3 * place + 1] = y;
      this.points[3 * place + 2] = z;
      this.#cells.add(this.#cells.column(x), this.#cells.row(z), place);
    });
    this.network = this.#link();
    this.#hangDoors();
    this.regions = new Regions(this.network, surface.data);
  }

  #link(): Network {
    const { samples, links, radius } = this.parts;
    const offMesh = links.flatMap(({ from, to, metres, oneWay }, i): Link[] => {
      const [start, end] = [this.locate(from)?.place, this.locate(to)?.place];
      if (start !== undefined && end !== undefined) {
        const length = Math.max(metres ?? 0, gapBetween(this.points, start, end));
        const there = { from: start, to: end, metres: length, gate: 0, flags: oneWay ? OFF_MESH | ONE_WAY : OFF_MESH };
        return oneWay ? [there] : [there, { ...there, from: end, to: start }];
      }
      // A wide body may not fit where the link is.
      if (radius > 0) return [];
      throw new ArgumentError(`links[${i}].${start === undefined ? 'from' : 'to'}`, 'is not on the floor');
    });
    return new Network(this.points, new Gates(this.doors), samples.pairs, offMesh);
  }

  #hangDoors(): void {
    const { first, to, gate, flags, gates } = this.network;
    const { spacing } = this.surface.data;
    this.doors.settings.forEach((ends, door) => {
      const middle = mix(ends.from, ends.to, 0.5);
      const width = flatDistance(ends.from, ends.to);
      if (width > 500 * spacing) throw new ArgumentError(`doors[${door}]`, `can be at most ${500 * spacing} m wide`);
      let isInTheWay = false;
      for (const place of this.#cells.around(middle.x, middle.z, width / 2 + 4 * spacing)) {
        for (let link = first[place]; link < first[place + 1]; link++) {
          if (flags[link] || !this.doors.isCrossed(door, this.places[place], this.places[to[link]])) continue;
          gate[link] = gates.with(gate[link], door);
          isInTheWay = true;
        }
      }
      if (!isInTheWay && this.parts.radius === 0)
        throw new ArgumentError(`doors[${door}]`, 'does not stand across the floor');
    });
  }

  pointOf(place: number): Vector {
    return pointAt(this.points, place);
  }

  locate(point: Vector, reach = SNAP): Spot | undefined {
    const { surface, places } = this;
    const { radius } = this.parts;
    const footing = surface.snap(point, reach);
    if (!footing) return undefined;
    const { spacing } = surface.data;
    // Only the tip of a sliver is far from every place. For a wide body, so is a passage that it cannot enter.
    const farthest = radius > 0 ? 2 * radius + spacing + reach : 32 * spacing;
    for (let within = spacing / 2; within < 2 * farthest; within *= 2) {
      let place = -1;
      let least = Infinity;
      for (const other of this.#cells.around(footing.x, footing.z, Math.min(within, farthest))) {
        const gap = distance(footing, places[other]);
        if (
          gap >= least ||
          !surface.connects(footing, places[other]) ||
          this.doors.isShutBetween(footing, places[other], true)
        )
          continue;
        place = other;
        least = gap;
      }
      if (place < 0) continue;
      const fits = radius === 0 || !surface.nearestWall(footing, places[place], radius * SQUEEZE);
      return { footing: fits ? footing : places[place], place };
    }
    return undefined;
  }

  /** Like `locate`, for a point that a caller must give on the floor. */
  require(point: Vector, field: string): Spot {
    const spot = this.locate(point);
    if (spot) return spot;
    throw new ArgumentError(
      field,
      `is not on the floor: there is none under or beside (${point.x}, ${point.y}, ${point.z})`,
    );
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
