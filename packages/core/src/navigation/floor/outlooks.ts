// Which sites may be in sight of a square of the floor. It errs toward too many.

import { ensureCapacity } from '../../math/arrays.js';
import { hypot } from '../../math/scalar.js';
import type { Footing, NavMesh } from './mesh.js';
import type { Sites } from './sites.js';

/** Squares across the radius. */
const SQUARES = 6;
/** The radius of a disc that holds a square with room to spare, as a share of its width. */
const DISC = 0.75;
const EVERY_WAY = -1;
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

/** It holds a square. Only what is within `reach` metres of its middle counts. */
interface Disc {
  x: number;
  z: number;
  radius: number;
  reach: number;
}

/** Which of 32 sectors holds a direction. They are numbered to the left. */
function sectorOf(x: number, z: number): number {
  const share = z / (Math.abs(x) + Math.abs(z));
  return Math.floor(8 * (x < 0 ? 2 - share : 4 + share)) & 31;
}

/** The sector of the leftmost line from a disc at the origin to a point, or with a negative radius the rightmost. */
function edgeOf(x: number, z: number, radius: number): number {
  const along = Math.sqrt(Math.max(0, x * x + z * z - radius * radius));
  return sectorOf(x * along - z * radius, z * along + x * radius);
}

/** A bit for each sector from one to another. */
function sectorsBetween(right: number, left: number): number {
  const bits = -1 >>> (31 - ((left - right) & 31));
  return (bits << right) | (bits >>> (32 - right));
}

/** A bit for each sector in which a line from a disc may leave by a side, and go on within `reach` of its middle. */
function sectorsThrough(mesh: NavMesh, side: number, { x, z, radius, reach }: Disc): number {
  const ax = mesh.x[side] - x;
  const az = mesh.z[side] - z;
  const bx = mesh.x[mesh.next[side]] - x;
  const bz = mesh.z[mesh.next[side]] - z;
  const length = hypot(bx - ax, bz - az);
  const depth = (ax * bz - az * bx) / length;
  if (depth < -radius) return 0;
  const gap = mesh.gapTo(side, x, z);
  if (!(gap > radius)) return EVERY_WAY;
  if (gap > reach) return 0;
  const aRight = edgeOf(ax, az, -radius);
  const aLeft = edgeOf(ax, az, radius);
  const bRight = edgeOf(bx, bz, -radius);
  const bLeft = edgeOf(bx, bz, radius);
  const between = depth > 0 ? sectorsBetween(aRight, bLeft) : sectorsBetween(bRight, aLeft);
  return between | sectorsBetween(aRight, aLeft) | sectorsBetween(bRight, bLeft);
}

export class Outlooks {
  /** A measure of its memory. */
  size = 0;
  /** The oldest first. */
  readonly #squares = new Map<string, Square>();
  /** By polygon: the sectors in which lines come into it. All 0 between floods. */
  #sectors = new Int32Array(0);
  /** By polygon: those that it has passed on. */
  #passed = new Int32Array(0);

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
      const radius = DISC * width;
      const disc = { x: (column + 0.5) * width, z: (row + 0.5) * width, radius, reach: this.radius + radius };
      this.#add(square, polygon, disc);
    }
    return square.outlooks.get(polygon) as Outlook;
  }

  #add(square: Square, seed: number, disc: Disc): void {
    const own = this.#joinedWithin(seed, disc);
    const polygons = this.#flood(own, disc);
    const outlook = { sites: this.#sitesIn(polygons, disc), polygons: Int32Array.from(polygons), pending: [], era: -1 };
    for (const polygon of own) square.outlooks.set(polygon, outlook);
    const size = LEAST_SIZE + own.size + outlook.sites.size + (polygons.length >> 3);
    square.size += size;
    this.size += size;
  }

  #joinedWithin(seed: number, { x, z, radius }: Disc): Set<number> {
    const { mesh } = this;
    const { twin, owner } = mesh;
    const joined = new Set([seed]);
    for (const polygon of joined) {
      for (const side of mesh.sidesOf(polygon)) {
        if (twin[side] < 0 || joined.has(owner[twin[side]])) continue;
        if (Math.min(mesh.gapTo(side, x, z), mesh.gapTo(twin[side], x, z)) <= radius) joined.add(owner[twin[side]]);
      }
    }
    return joined;
  }

  /** The polygons that lines from some others may come into. */
  #flood(own: ReadonlySet<number>, disc: Disc): number[] {
    const { mesh } = this;
    const { first, next, twin, owner } = mesh;
    this.#sectors = ensureCapacity(this.#sectors, mesh.polygonCount);
    this.#passed = ensureCapacity(this.#passed, mesh.polygonCount);
    const sectors = this.#sectors;
    const passed = this.#passed;
    const polygons = [...own];
    for (const polygon of polygons) sectors[polygon] = EVERY_WAY;
    // A polygon comes up again when it gains sectors, unless it is still waiting.
    const queue = [...own];
    for (let i = 0; i < queue.length; i++) {
      const polygon = queue[i];
      const fresh = sectors[polygon] & ~passed[polygon];
      passed[polygon] = sectors[polygon];
      let side = first[polygon];
      do {
        const beyond = twin[side] < 0 ? polygon : owner[twin[side]];
        let gained = fresh & ~sectors[beyond];
        if (gained) gained &= sectorsThrough(mesh, side, disc);
        if (gained) {
          if (sectors[beyond] === 0) polygons.push(beyond);
          if (sectors[beyond] === passed[beyond]) queue.push(beyond);
          sectors[beyond] |= gained;
        }
        side = next[side];
      } while (side !== first[polygon]);
    }
    for (const polygon of polygons) sectors[polygon] = passed[polygon] = 0;
    return polygons;
  }

  #sitesIn(polygons: readonly number[], { x, z, reach }: Disc): Set<number> {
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
