import { resized, roomFor } from '../../math/arrays.js';
import type { Footing } from './mesh.js';
import type { Views } from './views.js';

/** Metres by which a point may miss a wedge, for each metre from its root. It covers the rounding to 32 bits. */
const SLACK = 1e-4;

/** For each polygon, the sites that see some of it. Each has one wedge that holds all that it sees there, and maybe more. */
export class Onlookers {
  count = 0;
  /** By entry. */
  #site = new Int32Array(0);
  #before = new Int32Array(0);
  /** Four numbers, as for a view. */
  #wedge = new Float32Array(0);
  /** By polygon: one more than its latest entry. */
  readonly #latest: Int32Array;

  constructor(polygonCount: number) {
    this.#latest = new Int32Array(polygonCount);
  }

  /** Takes in all the views, which are those of one site. */
  add(site: number, { count, polygon, wedge, touches }: Views): void {
    for (let view = 0; view < count; view++) {
      let entry = this.#latest[polygon[view]] - 1;
      const isNew = entry < 0 || this.#site[entry] !== site;
      if (isNew) entry = this.#addEntry(site, polygon[view]);
      const own = this.#wedge;
      for (let edge = 0; edge < 4; edge += 2) {
        const at = 4 * entry + edge;
        const x = touches[view] ? 0 : wedge[4 * view + edge];
        const z = touches[view] ? 0 : wedge[4 * view + edge + 1];
        const isWider = (own[at] * z - own[at + 1] * x) * (edge - 1) > 0;
        if (!isNew && !isWider && !touches[view]) continue;
        own[at] = x;
        own[at + 1] = z;
      }
    }
  }

  #addEntry(site: number, polygon: number): number {
    const entry = this.count++;
    if (entry === this.#site.length) {
      this.#site = resized(this.#site, roomFor(entry));
      this.#before = resized(this.#before, roomFor(entry));
      this.#wedge = resized(this.#wedge, 4 * roomFor(entry));
    }
    this.#site[entry] = site;
    this.#before[entry] = this.#latest[polygon] - 1;
    this.#latest[polygon] = entry + 1;
    return entry;
  }

  /** Calls back for each site that may see a point, of those added since `count` was `since`. `spots` has x and z by site. */
  forEachOf(point: Footing, since: number, spots: Float64Array, visit: (site: number) => void): void {
    const wedge = this.#wedge;
    for (let entry = this.#latest[point.polygon] - 1; entry >= since; entry = this.#before[entry]) {
      const site = this.#site[entry];
      const dx = point.x - spots[2 * site];
      const dz = point.z - spots[2 * site + 1];
      const slack = SLACK * (1 + Math.abs(dx) + Math.abs(dz));
      const at = 4 * entry;
      if (wedge[at] * dz - wedge[at + 1] * dx >= -slack && wedge[at + 2] * dz - wedge[at + 3] * dx <= slack)
        visit(site);
    }
  }
}
