import { ensureCapacity, resized } from '../../math/arrays.js';
import { type Footing, GRAZE } from './mesh.js';
import type { Sites } from './sites.js';
import type { Views } from './views.js';

/** Radians by which a wedge may be off, once it is rounded to 32 bits. */
const ROUNDING = 2e-7;
/** An entry's numbers: its wedge, as for a view, then its site and its ground. */
const SIZE = 6;
const SITE = 4;
const GROUND = 5;
const NONE = new Float32Array(0);

/** What lies between a site and a point, in rising order of trouble. */
export const LEVEL = 0;
const UNEVEN = 1;
export const DOOR = 2;

/** For each polygon, the sites that see some of it, and the wedges in which they do. */
export class Onlookers {
  /** Of all polygons' entries. */
  count = 0;
  /** By polygon: how many of its numbers are in use. */
  lengths = new Int32Array(0);
  readonly #entries: Float32Array[] = [];
  /** By view, for the site in hand. */
  #grounds = new Uint8Array(0);

  constructor(polygonCount: number) {
    this.reserve(polygonCount);
  }

  reserve(polygonCount: number): void {
    this.lengths = ensureCapacity(this.lengths, polygonCount);
    while (this.#entries.length < polygonCount) this.#entries.push(NONE);
  }

  /** The sites that see any of these polygons. */
  sitesOf(polygons: Iterable<number>): Set<number> {
    const sites = new Set<number>();
    for (const polygon of polygons)
      for (let at = 0; at < this.lengths[polygon]; at += SIZE) sites.add(this.#entries[polygon][at + SITE]);
    return sites;
  }

  remove(sites: Iterable<number>): void {
    let isGone = new Uint8Array(0);
    for (const site of sites) {
      isGone = ensureCapacity(isGone, site + 1);
      isGone[site] = 1;
    }
    if (isGone.length === 0) return;
    const { lengths } = this;
    for (let polygon = 0; polygon < this.#entries.length; polygon++) {
      const own = this.#entries[polygon];
      let kept = 0;
      for (let at = 0; at < lengths[polygon]; at += SIZE) {
        const site = own[at + SITE] | 0;
        if (site < isGone.length && isGone[site]) continue;
        for (let i = 0; kept < at && i < SIZE; i++) own[kept + i] = own[at + i];
        kept += SIZE;
      }
      this.count -= (lengths[polygon] - kept) / SIZE;
      lengths[polygon] = kept;
      if (4 * kept < own.length) this.#entries[polygon] = kept > 0 ? resized(own, 2 * kept) : NONE;
    }
  }

  /** Takes in all the views, which are those of one site at a height of `y`. */
  add(site: number, y: number, views: Views): void {
    const { count, polygon, parent, spent, space } = views;
    this.#grounds = ensureCapacity(this.#grounds, count);
    const grounds = this.#grounds;
    for (let view = 0; view < count; view++) {
      const { level, slopeX, slopeZ, triangles } = space.mesh.relief[polygon[view]];
      const own = level === y && slopeX === 0 && slopeZ === 0 && !triangles ? LEVEL : UNEVEN;
      grounds[view] = spent[view] > 0 ? DOOR : Math.max(own, parent[view] < 0 ? LEVEL : grounds[parent[view]]);
      if (!this.#widen(site, grounds[view], views, view)) this.#addEntry(site, grounds[view], views, view);
    }
  }

  /** Joins a view to a wedge that it lies right beside, if there is one. */
  #widen(site: number, ground: number, { polygon, wedge, touches }: Views, view: number): boolean {
    const own = this.#entries[polygon[view]];
    for (let at = this.lengths[polygon[view]] - SIZE; at >= 0 && own[at + SITE] === site; at -= SIZE) {
      if (own[at + GROUND] !== ground) continue;
      if (own[at] === 0 && own[at + 1] === 0) return true;
      for (let edge = 0; edge < 4 && !touches[view]; edge += 2) {
        const near = 4 * view + 2 - edge;
        const gap = Math.abs(own[at + edge] - wedge[near]) + Math.abs(own[at + edge + 1] - wedge[near + 1]);
        if (gap > ROUNDING / 2) continue;
        own[at + edge] = wedge[4 * view + edge];
        own[at + edge + 1] = wedge[4 * view + edge + 1];
        return true;
      }
    }
    return false;
  }

  #addEntry(site: number, ground: number, { polygon, wedge, touches }: Views, view: number): void {
    const at = this.lengths[polygon[view]];
    let own = this.#entries[polygon[view]];
    if (at === own.length) own = this.#entries[polygon[view]] = resized(own, 2 * (at || SIZE));
    for (let i = 0; i < 4; i++) own[at + i] = touches[view] ? 0 : wedge[4 * view + i];
    own[at + SITE] = site;
    own[at + GROUND] = ground;
    this.lengths[polygon[view]] += SIZE;
    this.count++;
  }

  /** Calls back for each site that sees a point, of those added since its polygon had a length. */
  forEachOf(point: Footing, since: number, sites: Sites, visit: (site: number, ground: number) => void): void {
    const { polygon, x, z } = point;
    const { x: xs, z: zs } = sites;
    const own = this.#entries[polygon];
    for (let at = since, end = this.lengths[polygon]; at < end; at += SIZE) {
      const site = own[at + SITE] | 0;
      const dx = x - xs[site];
      const dz = z - zs[site];
      const outside = Math.max(own[at + 1] * dx - own[at] * dz, own[at + 2] * dz - own[at + 3] * dx);
      if (outside <= GRAZE + ROUNDING * (Math.abs(dx) + Math.abs(dz))) visit(site, own[at + GROUND] | 0);
    }
  }
}
