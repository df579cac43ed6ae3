import type { Vector } from 'packhunt';
import type { Chance, Floor } from 'packhunt/tactics';

const BLUR_PASSES = 3;
/** Places side by side that differ more than this in height are on different storeys, m. */
const MOST_RISE = 1;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** A square of the floor's lattice, on one storey. */
export interface Patch {
  position: Vector;
  neighbours?: Patch[];
}

/** Blurs a search's chances from place to place, so that they read as a cloud and still stop at walls. */
export class BeliefMap {
  private readonly columns = new Map<number, Patch[]>();

  constructor(private readonly floor: Floor) {
    for (const position of floor.places()) {
      if (this.patchAt(position)) continue;
      const key = this.keyOf(position, 0, 0);
      this.columns.set(key, [...(this.columns.get(key) ?? []), { position }]);
    }
  }

  /** The chance in each patch that has any. */
  blur(chances: Chance[]): Map<Patch, number> {
    let shares = new Map<Patch, number>();
    const give = (patch: Patch, share: number): unknown => shares.set(patch, (shares.get(patch) ?? 0) + share);
    for (const { position, chance } of chances) give(this.patchAt(position) as Patch, chance);
    for (let pass = 0; pass < BLUR_PASSES; pass++) {
      const before = shares;
      shares = new Map();
      for (const [patch, chance] of before) {
        const neighbours = this.neighboursOf(patch);
        const share = chance / (SIDES.length + 1);
        for (const neighbour of neighbours) give(neighbour, share);
        give(patch, chance - share * neighbours.length);
      }
    }
    return shares;
  }

  private keyOf({ x, z }: Vector, east: number, south: number): number {
    // The nudge keeps a place that lies on a square's edge from rounding either way.
    const square = (metres: number): number => Math.floor(metres / this.floor.spacing + 0.01);
    return (square(x) + east) * 2 ** 16 + square(z) + south;
  }

  private patchAt(point: Vector, east = 0, south = 0): Patch | undefined {
    const column = this.columns.get(this.keyOf(point, east, south));
    return column?.find(({ position }) => Math.abs(position.y - point.y) <= MOST_RISE);
  }

  private neighboursOf(patch: Patch): Patch[] {
    patch.neighbours ??= SIDES.flatMap(([east, south]) => this.patchAt(patch.position, east, south) ?? []);
    return patch.neighbours;
  }
}
