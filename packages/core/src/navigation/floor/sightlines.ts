// The straight lines between the places where a shortest way may bend.

import { resized, roomFor } from '../../math/arrays.js';
import { clamp, hypot } from '../../math/scalar.js';
import { BLOCKED, beeline, CLEAR, exitsOfBeeline } from './beeline.js';
import { NO_TURN } from './corners.js';
import type { Tolls } from './doors.js';
import type { Footing } from './mesh.js';
import { flatDistance } from './plane.js';
import { type Passage, passageOf } from './route.js';
import type { Sites } from './sites.js';
import type { Space, Survey } from './space.js';
import { type Looker, Views } from './views.js';

/** The cosine above which a corner is the tip of a wall with next to no thickness. */
const SHARP = 0.99;
/** Metres past the radius that views are spread, so that rounding loses nothing within it. */
const LEEWAY = 0.1;
/** Radians to either side of a line that is looked along. With less, a side that all but touches its start is missed. */
const BEAM = 1e-3;
const BLIND: Looker = { seeVertex() {}, queue() {} };

/** A straight way between two points, as a passage from its end back to its start. */
export interface Line extends Passage {
  /** Seen from above. */
  metres: number;
  hasDoor: boolean;
  /** The site at its end, or -1. */
  site: number;
}

/** Views pass through every door and only count them, so they hold whichever are shut. */
export class Sightlines implements Looker {
  readonly survey: Survey;
  /** Those of the last look. */
  readonly views: Views;
  readonly #counting: Tolls;
  #lines: Line[] = [];
  /** By corner: the view that gave its line, and the look in which it did. Several views see each corner. */
  #seenBy = new Int32Array(0);
  #seenIn = new Float64Array(0);
  #look = 0;
  /** The metres that this look goes. */
  #reach = 0;

  /** For the mesh as it is now. */
  constructor(
    space: Space,
    private readonly sites: Sites,
  ) {
    this.views = new Views(space);
    this.survey = space.survey;
    this.#counting = space.doors.noTolls.map((_, gate) => Math.sign(gate));
  }

  /** Whether a wall stands between them, beyond all doubt. */
  isPlainlyHidden(site: number, point: Footing): boolean {
    return beeline(this.views.space.mesh, point, this.sites.footings[site]) === BLOCKED;
  }

  /** The line from a site or a point to a point, if there is one. */
  between(from: number | Footing, point: Footing): Line | undefined {
    const { sites } = this;
    const { mesh } = this.views.space;
    const isSite = typeof from === 'number';
    const start = isSite ? sites.footings[from] : from;
    const verdict = isSite
      ? beeline(mesh, point, start, this.survey.corners, sites.cornerOf(from))
      : beeline(mesh, point, start);
    if (verdict === BLOCKED) return undefined;
    if (verdict !== CLEAR) return this.lookAlong(from, point);
    const exits = exitsOfBeeline();
    const hasDoor = this.#counting.length > 1 && exits.some((side) => mesh.gate[side] !== 0);
    return { polygon: point.polygon, exits, metres: flatDistance(start, point), hasDoor, site: -1 };
  }

  /** The same, by a narrow beam of views, which also decides a line that grazes a wall. */
  lookAlong(from: number | Footing, point: Footing): Line | undefined {
    const { views } = this;
    const root = this.#startAt(from);
    const metres = hypot(point.x - views.x[root], point.z - views.z[root]);
    const dx = (point.x - views.x[root]) / metres;
    const dz = (point.z - views.z[root]) / metres;
    if (metres > 0) views.aim(root, dx + BEAM * dz, dz - BEAM * dx, dx - BEAM * dz, dz + BEAM * dx);
    for (let view = 0; view < views.count; view++) if (this.#isWithin(view, metres + LEEWAY)) views.spread(view, BLIND);
    return this.#lineTo(point);
  }

  #startAt(from: number | Footing): number {
    this.views.clear(this.#counting);
    if (typeof from !== 'number') return this.views.addSource(from);
    const footing = this.sites.footings[from];
    const corner = this.sites.cornerOf(from);
    return corner < 0
      ? this.views.addSource(footing)
      : this.views.addRoot(-1, footing.polygon, footing.x, footing.z, 0, corner);
  }

  #lineTo({ polygon, x, z }: Footing): Line | undefined {
    const { views } = this;
    let first = -1;
    for (let view = views.latestViewOf(polygon); view >= 0; view = views.viewBefore[view])
      if (views.sees(view, x, z) && (first < 0 || views.spent[view] <= views.spent[first])) first = view;
    return first < 0 ? undefined : this.#lineOf(first, hypot(x - views.x[first], z - views.z[first]), -1);
  }

  #lineOf(view: number, metres: number, site: number): Line {
    const { polygon, exits } = passageOf(this.views, view);
    return { polygon, exits, metres, hasDoor: this.views.spent[view] > 0, site };
  }

  /** A corner looks only where a tight path round it can go on. */
  fromSite(site: number, radius: number): Line[] {
    const { views } = this;
    const { corners } = this.survey;
    const root = this.#startAt(site);
    const corner = this.sites.cornerOf(site);
    if (corner < 0) return this.#spread(radius);
    const [ux, uz, wx, wz] = corners.walls.subarray(4 * corner, 4 * corner + 4);
    if ((ux || uz) && ux * wx + uz * wz < SHARP) {
      views.aim(root, -ux, -uz, wx, wz);
      views.aim(views.addRoot(-1, views.polygon[root], views.x[root], views.z[root], 0, corner), ux, uz, -wx, -wz);
    }
    return this.#spread(radius);
  }

  #spread(radius: number): Line[] {
    const { views } = this;
    const hasJumps = this.survey.jumps.length > 0;
    this.#lines = [];
    this.#look++;
    this.#reach = radius + LEEWAY;
    for (let view = 0; view < views.count; view++) {
      if (!this.#isWithin(view, this.#reach)) continue;
      views.spread(view, this);
      if (hasJumps) this.#seeJumps(view);
    }
    return this.#lines;
  }

  #isWithin(view: number, radius: number): boolean {
    const { depths, wedge, touches } = this.views;
    if (touches[view] || depths[2 * view] <= radius) return true;
    const ax = wedge[4 * view] * depths[2 * view];
    const az = wedge[4 * view + 1] * depths[2 * view];
    const dx = wedge[4 * view + 2] * depths[2 * view + 1] - ax;
    const dz = wedge[4 * view + 3] * depths[2 * view + 1] - az;
    const fraction = clamp(-(ax * dx + az * dz) / (dx * dx + dz * dz), 0, 1) || 0;
    return hypot(ax + dx * fraction, az + dz * fraction) <= radius;
  }

  queue(): void {}

  seeVertex(view: number, side: number): void {
    const { views } = this;
    const { corners } = this.survey;
    const { x, z } = views.space.mesh;
    if (hypot(x[side] - views.x[view], z[side] - views.z[view]) > this.#reach) return;
    const corner = corners.at(side);
    if (!corners.isCorner[corner] || corner === views.site[views.root[view]]) return;
    if (corner >= this.#seenIn.length) {
      this.#seenBy = resized(this.#seenBy, roomFor(corner));
      this.#seenIn = resized(this.#seenIn, roomFor(corner));
    }
    if (this.#seenIn[corner] === this.#look && views.spent[this.#seenBy[corner]] <= views.spent[view]) return;
    this.#seenIn[corner] = this.#look;
    this.#seenBy[corner] = view;
    const dx = x[corners.sides[corner]] - views.x[view];
    const dz = z[corners.sides[corner]] - views.z[view];
    const metres = hypot(dx, dz);
    if (corners.turnAt(corner, dx / metres, dz / metres, metres) !== NO_TURN)
      this.#lines.push(this.#lineOf(view, metres, this.sites.ofCorner(corner)));
  }

  #seeJumps(view: number): void {
    const { views } = this;
    const { jumps, leaving } = this.survey;
    for (const jump of leaving.get(views.polygon[view]) ?? []) {
      const { x, z } = jumps[jump].from;
      const metres = hypot(x - views.x[view], z - views.z[view]);
      if (views.sees(view, x, z)) this.#lines.push(this.#lineOf(view, metres, 2 * jump));
    }
  }
}
