import { hypot } from '../../math/scalar.js';
import { distance, type Vector } from '../../math/vector.js';
import { NO_TURN } from './corners.js';
import type { Tolls } from './doors.js';
import { HEIGHT, type Leg, legThrough, NO_POINTS } from './legs.js';
import { type Footing, isSameFooting, type NavMesh } from './mesh.js';
import { DOOR, LEVEL, Onlookers } from './onlookers.js';
import { Outlooks } from './outlooks.js';
import { raised } from './plane.js';
import { type Line, Sightlines } from './sightlines.js';
import { Sites } from './sites.js';
import type { Jump, Space } from './space.js';

/** A line's numbers: its site, its metres, the x and z of its direction, and 1 if it passes a door. */
export const LINE_SIZE = 5;
/** Metres under which a line has no direction to go by. */
const SPECK = 1e-3;
/** A line, with its passage, takes as much memory as so many onlookers. */
const LINE_WEIGHT = 8;

/** What a site sees. */
export interface Lookout {
  /** The x and z of the direction into its wall, or 0 and 0. Then the numbers of each line. */
  numbers: number[];
  lines: Line[];
  /** By line, once it has been asked for. Its muffling is as the doors once were. */
  legs: (Leg | undefined)[];
  /** Where a sound turns it. */
  turn: Vector;
}

/** A site that sees a point. */
export interface Approach {
  site: number;
  /** Seen from above, with tolls. */
  metres: number;
  isLevel: boolean;
  /** Once it has been asked for. */
  leg: Leg | undefined;
}

const isSameJump = (a: Jump, b: Jump): boolean =>
  a.metres === b.metres && isSameFooting(a.from, b.from) && isSameFooting(a.to, b.to);

/** The polygons that have changed since so many edits, and all that share a vertex with them. */
function touchedSince(mesh: NavMesh, edits: number): Set<number> {
  const { first, next, twin, owner, lastEdit } = mesh;
  const touched = new Set<number>();
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    if (lastEdit[polygon] <= edits) continue;
    touched.add(polygon);
    for (const start of first[polygon] < 0 ? [] : mesh.sidesOf(polygon)) {
      for (const isLeft of [false, true]) {
        let side = start;
        do {
          const across = twin[isLeft ? mesh.previous(side) : side];
          if (across < 0) break;
          touched.add(owner[across]);
          side = isLeft ? across : next[across];
        } while (side !== start);
      }
    }
  }
  return touched;
}

/** The lines of up to `radius` metres between the sites of a space. It finds them as they are asked for. */
export class SiteGraph {
  sites!: Sites;
  sightlines!: Sightlines;
  onlookers!: Onlookers;
  /** Rises whenever something is forgotten. */
  era = 0;
  #lookouts: (Lookout | undefined)[] = [];
  /** The sites that have a lookout, the oldest first. */
  readonly #lookedFrom = new Set<number>();
  #lineCount = 0;
  /** The mesh's, when it was last refreshed. */
  #edits = 0;
  #outlooks!: Outlooks;

  constructor(
    readonly space: Space,
    readonly radius: number,
  ) {
    this.#startAnew();
  }

  #startAnew(): void {
    const { space } = this;
    this.sites = new Sites(space.mesh, space.survey);
    this.sightlines = new Sightlines(space, this.sites);
    this.onlookers = new Onlookers(space.mesh.polygonCount);
    this.#outlooks = new Outlooks(space.mesh, this.sites, this.radius);
    this.#lookouts = [];
    this.#lookedFrom.clear();
    this.#lineCount = 0;
    this.#edits = space.mesh.edits;
    this.era++;
  }

  /** A measure of its memory. */
  get size(): number {
    return this.onlookers.count + LINE_WEIGHT * this.#lineCount + this.#outlooks.size;
  }

  /** Forgets what a change to the mesh may have made wrong, and keeps the rest. */
  refresh(): void {
    const { sites, space } = this;
    if (sites.survey.version === space.mesh.version) return;
    const { mesh, survey } = space;
    const { jumps } = sites.survey;
    if (jumps.length !== survey.jumps.length || !jumps.every((jump, i) => isSameJump(jump, survey.jumps[i]))) {
      this.#startAnew();
      return;
    }
    const touched = touchedSince(mesh, this.#edits);
    sites.survey = survey;
    sites.release(this.#edits);
    this.#edits = mesh.edits;
    this.sightlines = new Sightlines(space, sites);
    this.onlookers.reserve(mesh.polygonCount);
    this.#outlooks.forgetAny(touched);
    this.#forget(this.onlookers.sitesOf(touched));
  }

  /** Forgets a share of what it knows, the oldest first. */
  trim(share: number): void {
    this.#outlooks.trim(share);
    this.#forget(new Set([...this.#lookedFrom].slice(0, Math.ceil(share * this.#lookedFrom.size))));
  }

  #forget(sites: ReadonlySet<number>): void {
    for (const site of sites) {
      this.#lineCount -= (this.#lookouts[site] as Lookout).lines.length;
      this.#lookouts[site] = undefined;
      this.#lookedFrom.delete(site);
    }
    this.onlookers.remove(sites);
    this.era++;
  }

  lookoutOf(site: number): Lookout {
    while (site >= this.#lookouts.length) this.#lookouts.push(undefined);
    return this.#lookouts[site] ?? this.#lookFrom(site);
  }

  #lookFrom(site: number): Lookout {
    const { sites, sightlines } = this;
    const { views } = sightlines;
    const footing = sites.footings[site];
    const corner = sites.cornerOf(site);
    const { corners, jumps } = sites.survey;
    const numbers = [0, 0];
    for (let axis = 0; corner >= 0 && axis < 2; axis++)
      numbers[axis] = corners.walls[4 * corner + axis] + corners.walls[4 * corner + axis + 2];
    const lookout: Lookout = {
      numbers,
      lines: sightlines.fromSite(site, this.radius),
      legs: [],
      turn: raised(footing, HEIGHT),
    };
    this.onlookers.add(site, footing.y, views);
    // The end of a jump looks from a hair off a wall that it touches.
    sites.x[site] = views.x[0];
    sites.z[site] = views.z[0];
    if (corner < 0 && site % 2 === 0) {
      const { metres } = jumps[site / 2];
      lookout.lines = [{ polygon: footing.polygon, exits: [], metres, hasDoor: false, site: site + 1 }];
      lookout.legs = [{ points: NO_POINTS, metres, muffling: 0 }];
    } else lookout.legs = lookout.lines.map(() => undefined);
    for (const line of lookout.lines) {
      const { x, z } = sites.footings[line.site];
      const scale = line.metres > SPECK ? 1 / line.metres : 0;
      numbers.push(line.site, line.metres, (x - footing.x) * scale, (z - footing.z) * scale, +line.hasDoor);
    }
    this.#lineCount += lookout.lines.length;
    this.#lookedFrom.add(site);
    this.#lookouts[site] = lookout;
    return lookout;
  }

  tollOn({ hasDoor, exits }: Line, tolls: Tolls): number {
    let metres = 0;
    for (let i = 0; hasDoor && i < exits.length; i++) metres += tolls[this.space.mesh.gate[exits[i]]];
    return metres;
  }

  legAlong(site: number, line: number): Leg {
    const { lines, legs } = this.lookoutOf(site);
    const { footings } = this.sites;
    legs[line] ??= legThrough(this.space, lines[line], footings[site], footings[lines[line].site]);
    return legs[line];
  }

  /** From a start to the site, or else from the site to an end. */
  legOf(point: Footing, { site, isLevel }: Approach, isStart: boolean): Leg {
    const footing = this.sites.footings[site];
    const line = isLevel ? undefined : this.sightlines.between(site, point);
    if (!line) return { points: NO_POINTS, metres: distance(point, footing), muffling: 0 };
    if (!isStart) return legThrough(this.space, line, footing, point);
    const { twin, owner } = this.space.mesh;
    const exits = line.exits.map((side) => twin[side]).reverse();
    return legThrough(
      this.space,
      { polygon: exits.length > 0 ? owner[exits[0]] : line.polygon, exits },
      point,
      footing,
    );
  }

  /** The metres from a site to a point, or `Infinity` if no tight way round the site goes there. */
  #tangentFrom(site: number, point: Footing): number {
    const { sites } = this;
    const dx = sites.x[site] - point.x;
    const dz = sites.z[site] - point.z;
    const metres = hypot(dx, dz);
    const corner = sites.cornerOf(site);
    const isTight = corner < 0 || sites.survey.corners.turnAt(corner, dx / metres, dz / metres, metres) !== NO_TURN;
    return isTight ? metres : Infinity;
  }

  /** Adds the approaches to a point from the sites that were looked from since its polygon's onlookers had a length. */
  addApproaches(approaches: Approach[], point: Footing, since: number, tolls: Tolls): void {
    this.onlookers.forEachOf(point, since, this.sites, (site, ground) => {
      let metres = this.#tangentFrom(site, point);
      if (metres === Infinity) return;
      if (ground === DOOR) {
        const line = this.sightlines.between(site, point);
        if (!line) return;
        metres += this.tollOn(line, tolls);
      }
      approaches.push({ site, metres, isLevel: ground === LEVEL, leg: undefined });
    });
  }

  /** All the approaches to a point that are within `bound` metres. */
  approachesTo(point: Footing, bound: number, tolls: Tolls): Approach[] {
    const outlook = this.#outlooks.at(point);
    if (outlook.era !== this.era) {
      outlook.era = this.era;
      outlook.pending = [...outlook.sites];
    }
    if (outlook.pending.length > 0) {
      outlook.pending = outlook.pending.filter((site) => {
        if (this.#lookouts[site]) return false;
        if (this.#tangentFrom(site, point) > bound + SPECK) return true;
        if (this.sightlines.isPlainlyHidden(site, point)) return true;
        this.lookoutOf(site);
        return false;
      });
    }
    const approaches: Approach[] = [];
    this.addApproaches(approaches, point, 0, tolls);
    // Only the outlook's count, so that it makes no difference which others have been looked from.
    return approaches.filter(({ site, metres }) => metres <= bound && outlook.sites.has(site));
  }
}
