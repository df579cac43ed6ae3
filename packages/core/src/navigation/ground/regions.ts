// Divides the plan into squares that each hold a little detail: a quadtree, whose shape depends only on what is in it
// now. So open ground costs next to nothing however wide it is, and a change costs only the squares that it touches.

import { intersection, overlap, padded, type Rectangle } from './outline.js';
import type { Solid } from './solids.js';
import { INFLUENCE } from './standing.js';

/** Metres. */
const LARGEST_SQUARE = 4096;
const SMALLEST_SQUARE = 2;
/** A square with more faces than this is split. */
const MOST_DETAIL = 320;
/** Each of the largest squares has room for this many keys. */
const KEYS = (4 * LARGEST_SQUARE * LARGEST_SQUARE) / (SMALLEST_SQUARE * SMALLEST_SQUARE);

/** A part of the plan that is built in one piece. */
export interface Region extends Rectangle {
  /** The same for the same square. */
  readonly key: number;
  /** What is in it or near it. */
  readonly solids: ReadonlySet<Solid>;
}

class Square implements Region {
  readonly solids = new Set<Solid>();
  readonly reach: Rectangle;
  readonly maxX: number;
  readonly maxZ: number;
  quarters: Square[] | undefined;
  isStale = true;

  constructor(
    readonly minX: number,
    readonly minZ: number,
    readonly size: number,
    readonly key: number,
  ) {
    this.maxX = minX + size;
    this.maxZ = minZ + size;
    this.reach = padded(this, INFLUENCE);
  }

  /** Marks this and the smaller squares that an area touches as stale, and calls `visit` for each. */
  touch(area: Rectangle, visit?: (square: Square) => void): void {
    if (!overlap(this.reach, area)) return;
    this.isStale = true;
    visit?.(this);
    for (const quarter of this.quarters ?? []) quarter.touch(area, visit);
  }

  isCrowded(): boolean {
    let detail = 0;
    for (const solid of this.size > SMALLEST_SQUARE ? this.solids : []) {
      detail += solid.detailIn(this, MOST_DETAIL - detail);
      if (detail > MOST_DETAIL) return true;
    }
    return false;
  }

  split(): Square[] {
    const half = this.size / 2;
    const path = this.key % KEYS;
    return [0, 1, 2, 3].map((i) => {
      const quarter = new Square(
        this.minX + half * (i & 1),
        this.minZ + half * (i >> 1),
        half,
        this.key + 3 * path + i + 1,
      );
      for (const solid of this.solids) if (overlap(quarter.reach, solid.extent)) quarter.solids.add(solid);
      return quarter;
    });
  }

  leaves(): Square[] {
    return this.quarters?.flatMap((quarter) => quarter.leaves()) ?? [this];
  }
}

/** Metres from the origin, along x and z, that regions reach. */
export const FARTHEST_GROUND = 2 ** 24;

export class Regions {
  readonly #roots = new Map<number, Square>();

  /** Nothing outside `bounds` is kept. They lie within `FARTHEST_GROUND`. */
  constructor(private readonly bounds: Rectangle) {}

  add(solid: Solid): void {
    this.touch(solid.extent, (square) => square.solids.add(solid));
  }

  delete(solid: Solid): void {
    this.touch(solid.extent, (square) => square.solids.delete(solid));
  }

  /** Says that something changed in an area. */
  touch(area: Rectangle, visit?: (square: Square) => void): void {
    const { minX, minZ, maxX, maxZ } = intersection(padded(area, INFLUENCE), this.bounds);
    const across = (2 * FARTHEST_GROUND) / LARGEST_SQUARE;
    for (let row = Math.floor(minZ / LARGEST_SQUARE); row * LARGEST_SQUARE <= maxZ; row++) {
      for (let column = Math.floor(minX / LARGEST_SQUARE); column * LARGEST_SQUARE <= maxX; column++) {
        const key = ((row + across / 2) * (across + 1) + column + across / 2) * KEYS;
        const root =
          this.#roots.get(key) ?? new Square(column * LARGEST_SQUARE, row * LARGEST_SQUARE, LARGEST_SQUARE, key);
        this.#roots.set(key, root);
        root.touch(area, visit);
      }
    }
  }

  /** The regions that are to be built again, and the keys of those that are no more. */
  takeChanges(): { stale: Region[]; gone: number[] } {
    const stale: Region[] = [];
    const gone: number[] = [];
    const settle = (square: Square, isNew: boolean): void => {
      if (!square.isStale) return;
      square.isStale = false;
      const wasSplit = square.quarters !== undefined;
      if (overlap(square, this.bounds) && square.isCrowded()) {
        if (!wasSplit && !isNew) gone.push(square.key);
        square.quarters ??= square.split();
        for (const quarter of square.quarters) settle(quarter, !wasSplit);
      } else {
        if (wasSplit) for (const { key } of square.leaves()) gone.push(key);
        square.quarters = undefined;
        stale.push(square);
      }
    };
    for (const [key, root] of this.#roots) {
      settle(root, false);
      if (root.solids.size === 0) this.#roots.delete(key);
    }
    return { stale, gone };
  }
}
