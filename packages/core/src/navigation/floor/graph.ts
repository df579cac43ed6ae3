import { ArgumentError } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import type { Doors } from './doors.js';
import type { Pedigree } from './first-lattice/lattice.js';
import type { Flood } from './flood.js';
import { Lattice } from './lattice.js';
import type { Footing } from './mesh.js';
import type { Network } from './network.js';
import { pointAt } from './plane.js';
import type { Regions } from './regions.js';
import type { FloorShape } from './shape.js';
import type { Triangles } from './sources.js';
import { SNAP, type Space } from './space.js';

/** Where a point stands on a floor, and a place that is a straight walk from there. */
export interface Spot {
  footing: Footing;
  place: number;
}

export interface GraphParts {
  shape: FloorShape;
  /** Of the body that it is for. */
  radius: number;
  /** What a floor of fixed shape was made from. */
  source?: Triangles | undefined;
  pedigree?: Pedigree | undefined;
  /** What a floor that follows obstacles was made from. */
  among?: { store: object; recipe: object };
}

/** The inside of a `Floor`, which the rest of tactics works on. Its lattice is laid when it is first asked for. */
export class FloorGraph {
  readonly doors: Doors;
  #space: { version: number; space: Space } | undefined;
  #lattice: Lattice | undefined;
  /** The version of the floor's own mesh for which `#lattice` was last found to hold. */
  #checkedAt = -1;

  constructor(readonly parts: GraphParts) {
    this.doors = parts.shape.doors;
  }

  get space(): Space {
    const { shape, radius } = this.parts;
    shape.refresh?.();
    if (this.#space?.version !== shape.mesh.version)
      this.#space = { version: shape.mesh.version, space: shape.spaceFor(radius) };
    return this.#space.space;
  }

  /** Another one after the floor changes shape, in which places have other numbers. */
  get lattice(): Lattice {
    this.parts.shape.refresh?.();
    const { version } = this.parts.shape.mesh;
    if (this.#lattice && this.#checkedAt === version) return this.#lattice;
    const { space } = this;
    if (this.#lattice?.space !== space || this.#lattice.version !== space.mesh.version)
      this.#lattice = new Lattice(space, this.#lattice);
    this.#checkedAt = version;
    return this.#lattice;
  }

  /** Three numbers a place. */
  get points(): Float64Array {
    return this.lattice.points;
  }

  get placeCount(): number {
    return this.lattice.network.count;
  }

  get network(): Network {
    return this.lattice.network;
  }

  get regions(): Regions {
    return this.lattice.regions;
  }

  pointOf(place: number): Vector {
    return pointAt(this.points, place);
  }

  locate(point: Vector, reach = SNAP): Spot | undefined {
    const footing = this.space.locate(point, reach);
    const place = footing ? this.lattice.placeOf(footing) : -1;
    return footing && place >= 0 ? { footing, place } : undefined;
  }

  /** Like `locate`, for a point that a caller must give on the floor. */
  require(point: Vector, field: string): Spot {
    const spot = this.locate(point);
    if (spot) return spot;
    throw new ArgumentError(
      field,
      (quote) => `is not on the floor: there is none under or beside ${quote.point(point)}`,
    );
  }

  withFlood<T>(work: (flood: Flood) => T): T {
    return this.lattice.withFlood(work);
  }
}
