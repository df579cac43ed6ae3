// Which sites may be in sight of a square of the floor: all that the floor joins to it within a radius.

import { hypot } from '../../math/scalar.js';
import type { Footing, NavMesh } from './mesh.js';
import type { Sites } from './sites.js';

/** Squares across the radius. */
const SQUARES = 6;
/** The radius of a disc that holds a square with room to spare, as a share of its width. */
const DISC = 0.75;
/** What an empty outlook counts for. */
const LEAST_SIZE = 20;

export interface Outlook {
  sites: ReadonlySet<number>;
  /** All that may be in sight. */
  polygons: Int32Array;
  /** Those of its sites that its user has yet to deal with, as of an era of the user's. */
  pending: number[];
  era: number;
}

/** A square's outlooks, by polygon: each storey has its own. */
interface Square {
  outlooks: Map<number, Outlook>;
  size: number;
}

export class Outlooks {
  /** A measure of its memory. */
  size = 0;
  /** The oldest first. */
  readonly #squares = new Map<string, Square>();

  /** `radius` is the metres that count. */
  constructor(
    private readonly mesh: NavMesh,
    private readonly sites: Sites,
    private readonly radius: number,
  ) {}

  /** Forgets each square that may see any of these polygons. */
  forgetAny(polygons: ReadonlySet<number>): void {
    const isGiven = new Uint8Array(this.mesh.polygonCount);
    for (const polygon of polygons) isGiven[polygon] = 1;
    const seesAny = (outlook: Outlook): boolean => outlook.polygons.some((polygon) => isGiven[polygon]);
    for (const [key, { outlooks }] of this.#squares)
      if ([...new Set(outlooks.values())].some(seesAny)) this.#forget(key);
  }

  /** Forgets a share of the squares, the oldest first. */
  trim(share: number): void {
    for (const key of [...this.#squares.keys()].slice(0, Math.ceil(share * this.#squares.size))) this.#forget(key);
  }

  #forget(key: string): void {
    this.size -= (this.#squares.get(key) as Square).size;
    this.#squares.delete(key);
  }

  /** The same for all points that are joined within their square, whichever was asked for first. */
  at({ polygon, x, z }: Footing): Outlook {
    const width = this.radius / SQUARES;
    const [column, row] = [Math.floor(x / width), Math.floor(z / width)];
    const key = `${column} ${row}`;
    const square = this.#squares.get(key) ?? { outlooks: new Map<number, Outlook>(), size: 0 };
    if (!square.outlooks.has(polygon)) {
      this.#squares.set(key, square);
      this.#add(square, polygon, (column + 0.5) * width, (row + 0.5) * width, DISC * width);
    }
    return square.outlooks.get(polygon) as Outlook;
  }

  /** `x`, `z` and `radius` are those of a disc that holds the square. */
  #add(square: Square, seed: number, x: number, z: number, radius: number): void {
    const reach = this.radius + radius;
    const own = this.#joinedWithin(seed, x, z, radius);
    const polygons = Int32Array.from(this.#joinedWithin(seed, x, z, reach));
    const outlook = { sites: this.#sitesIn(polygons, x, z, reach), polygons, pending: [], era: -1 };
    for (const polygon of own) square.outlooks.set(polygon, outlook);
    const size = LEAST_SIZE + own.length + outlook.sites.size + (polygons.length >> 3);
    square.size += size;
    this.size += size;
  }

  #joinedWithin(seed: number, x: number, z: number, radius: number): number[] {
    const { mesh } = this;
    const { first, next, twin, owner } = mesh;
    const joined = [seed];
    mesh.startVisits();
    mesh.visit(seed);
    for (const polygon of joined) {
      let side = first[polygon];
      do {
        const across = twin[side];
        const isNew = across >= 0 && !mesh.isVisited(owner[across]);
        if (isNew && (mesh.gapTo(side, x, z) <= radius || mesh.gapTo(across, x, z) <= radius)) {
          mesh.visit(owner[across]);
          joined.push(owner[across]);
        }
        side = next[side];
      } while (side !== first[polygon]);
    }
    return joined;
  }

  #sitesIn(polygons: Int32Array, x: number, z: number, reach: number): Set<number> {
    const { mesh } = this;
    const { corners, leaving } = this.sites.survey;
    const sites = new Set<number>();
    for (const polygon of polygons) {
      if (leaving.size > 0) for (const jump of leaving.get(polygon) ?? []) sites.add(2 * jump);
      let side = mesh.first[polygon];
      do {
        const corner = hypot(mesh.x[side] - x, mesh.z[side] - z) <= reach ? corners.at(side) : -1;
        if (corner >= 0 && corners.isCorner[corner]) sites.add(this.sites.ofCorner(corner));
        side = mesh.next[side];
      } while (side !== mesh.first[polygon]);
    }
    return sites;
  }
}
