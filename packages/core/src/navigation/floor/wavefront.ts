// Shortest ways from one point to many, by Dijkstra's search over the lines between corners. Those lines are kept from
// one search to the next, which only saves time: every tie is broken by place, and never by what was met first.

import { resized, roomFor } from '../../math/arrays.js';
import { hypot } from '../../math/scalar.js';
import type { Tolls } from './doors.js';
import { Heap } from './heap.js';
import { type Footing, isSameFooting } from './mesh.js';
import { Onlookers } from './onlookers.js';
import { flatDistance } from './plane.js';
import { addLeg, measured, type Route, reversed } from './route.js';
import { type Line, Sightlines } from './sightlines.js';
import type { Space } from './space.js';
import { Views } from './views.js';

/** Metres that each bend counts, so that of two ways that are equally long the straighter wins. */
const BEND = 1e-9;
/** Metres that a search is always ready to go, if its limit allows. */
const LEAST_BOUND = 32;
/** Past so many, which take about 20 MB with their lines, all are forgotten. */
const MOST_ONLOOKERS = 500_000;
const SOURCE = -1;

/** A site that may see a point. Only those that would give the shortest way are looked from. */
interface Approach {
  site: number;
  metres: number;
  isTried: boolean;
  line: Line | undefined;
}

/** A point that is asked for again and again. It keeps its approaches, as of so many onlookers. */
export class Destination {
  known: { footing: Footing; onlookers: Onlookers; count: number; approaches: Approach[] } | undefined;
}

export class Wavefront {
  readonly #views: readonly [Views, Views];
  /** One keeps the source's views, and the other does all the rest. */
  #fromSource!: Sightlines;
  #sites!: Sightlines;
  /** By site: the lines from it, up to `#radius` metres. */
  #lines: (Line[] | undefined)[] = [];
  #onlookers!: Onlookers;
  #radius = 0;
  /** By site: its x and z once it has been looked from, and the metres to it. */
  #spots = new Float64Array(0);
  #metres = new Float64Array(0);
  /** `#run` once it is reached. */
  #reachedIn = new Float64Array(0);
  #before = new Int32Array(0);
  readonly #via: Line[] = [];
  #run = 0;
  readonly #heap = new Heap();
  #source: Footing | undefined;
  #tolls: Tolls = [];
  /** The metres within which this run finds every way. */
  #bound = 0;

  constructor(readonly space: Space) {
    this.#views = [new Views(space), new Views(space)];
  }

  /** The shortest route, if it is within `limit` metres, seen from above and with its tolls. None of them may bar a door. */
  route(from: Footing, to: Footing, tolls: Tolls, limit: number, destination = new Destination()): Route | undefined {
    const isUnderWay =
      this.#source &&
      isSameFooting(this.#source, from) &&
      this.#tolls === tolls &&
      this.#sites.survey === this.space.survey;
    if (!isUnderWay) this.#bound = -1;
    for (let reach = Math.min(limit, flatDistance(from, to)); ; ) {
      if (reach > this.#bound) this.#start(from, tolls, Math.min(limit, Math.max(LEAST_BOUND, 2 * reach)));
      const direct = this.#fromSource.lineTo(to);
      const straight = direct ? direct.metres + this.#tollOn(direct) : Infinity;
      if (direct && straight === direct.metres)
        return straight <= limit ? this.#routeOf(SOURCE, direct, to) : undefined;
      this.#spread(reach);
      const approaches = this.#approachesTo(to, destination);
      let best = this.#bestOf(approaches);
      for (; best && !best.isTried && this.#metresBy(best) <= reach; best = this.#bestOf(approaches)) {
        best.line = this.#sites.between(best.site, to);
        best.isTried = true;
      }
      const least = Math.min(straight, best ? this.#metresBy(best) : Infinity);
      if (least <= reach)
        return least === straight
          ? this.#routeOf(SOURCE, direct as Line, to)
          : this.#routeOf((best as Approach).site, best?.line as Line, to);
      if (reach >= limit) return undefined;
      if (least === Infinity && !this.space.canReach(from, to, tolls)) return undefined;
      reach = Math.min(limit, least + 1, 1.5 * reach + 4);
    }
  }

  #start(source: Footing, tolls: Tolls, bound: number): void {
    const isStale = this.#sites?.survey !== this.space.survey;
    if (isStale) [this.#fromSource, this.#sites] = this.#views.map((views) => new Sightlines(views));
    if (isStale || bound > this.#radius || this.#onlookers.count > MOST_ONLOOKERS) {
      this.#radius = isStale || bound <= this.#radius ? bound : Math.max(bound, 1.5 * this.#radius);
      this.#lines = [];
      this.#onlookers = new Onlookers(this.space.mesh.polygonCount);
      this.#via.length = 0;
    }
    this.#source = { ...source };
    this.#tolls = tolls;
    this.#bound = bound;
    this.#run++;
    this.#heap.size = 0;
    this.#follow(SOURCE, this.#fromSource.from(source, bound));
  }

  #metresTo(site: number): number {
    return site < this.#reachedIn.length && this.#reachedIn[site] === this.#run ? this.#metres[site] : Infinity;
  }

  #spread(reach: number): void {
    const heap = this.#heap;
    while (heap.size > 0 && heap.leastKey <= reach) {
      const metres = heap.leastKey;
      const site = heap.pop();
      if (metres > this.#metres[site]) continue;
      this.#follow(site, this.#lines[site] ?? this.#lookFrom(site));
    }
  }

  #lookFrom(site: number): Line[] {
    const views = this.#views[1];
    const lines = this.#sites.fromSite(site, this.#radius);
    this.#lines[site] = lines;
    this.#spots[2 * site] = views.x[0];
    this.#spots[2 * site + 1] = views.z[0];
    this.#onlookers.add(site, views);
    return lines;
  }

  #follow(from: number, lines: readonly Line[]): void {
    const spent = (from === SOURCE ? 0 : this.#metres[from]) + BEND;
    for (let i = 0; i < lines.length; i++) {
      const line = lines[i];
      const { site } = line;
      const known = this.#metresTo(site);
      let metres = spent + line.metres;
      if (metres > known || metres > this.#bound) continue;
      metres += this.#tollOn(line);
      if (metres > known || (metres === known && !this.#isBefore(from, this.#before[site]))) continue;
      if (site >= this.#metres.length) this.#grow(roomFor(site));
      this.#metres[site] = metres;
      this.#reachedIn[site] = this.#run;
      this.#before[site] = from;
      this.#via[site] = line;
      if (metres < known) this.#heap.push(site, metres);
    }
  }

  #grow(room: number): void {
    this.#spots = resized(this.#spots, 2 * room);
    this.#metres = resized(this.#metres, room);
    this.#reachedIn = resized(this.#reachedIn, room);
    this.#before = resized(this.#before, room);
  }

  #isBefore(site: number, other: number): boolean {
    if (site === other) return false;
    if (Math.min(site, other) < this.#sites.survey.jumps.length) return site < other;
    const [a, b] = [this.#sites.footingOf(site), this.#sites.footingOf(other)];
    return (a.x - b.x || a.z - b.z || this.space.mesh.compare(a.polygon, b.polygon)) < 0;
  }

  #approachesTo(point: Footing, destination: Destination): readonly Approach[] {
    const onlookers = this.#onlookers;
    if (destination.known?.onlookers !== onlookers || !isSameFooting(destination.known.footing, point))
      destination.known = { footing: point, onlookers, count: 0, approaches: [] };
    const { known } = destination;
    if (known.count < onlookers.count) {
      const spots = this.#spots;
      onlookers.forEachOf(point, known.count, spots, (site) => {
        const metres = hypot(point.x - spots[2 * site], point.z - spots[2 * site + 1]);
        known.approaches.push({ site, metres, isTried: false, line: undefined });
      });
      known.count = onlookers.count;
    }
    return known.approaches;
  }

  /** Until it is tried, the least that it can be. */
  #metresBy({ site, metres, isTried, line }: Approach): number {
    return isTried && !line ? Infinity : this.#metresTo(site) + metres + (line ? this.#tollOn(line) : 0);
  }

  #bestOf(approaches: readonly Approach[]): Approach | undefined {
    let best: Approach | undefined;
    let least = Infinity;
    for (let i = 0; i < approaches.length; i++) {
      const metres = this.#metresBy(approaches[i]);
      if (metres > least || (metres === least && !(best && this.#isBefore(approaches[i].site, best.site)))) continue;
      best = approaches[i];
      least = metres;
    }
    return best;
  }

  #tollOn({ hasDoor, exits }: Line): number {
    let metres = 0;
    for (let i = 0; hasDoor && i < exits.length; i++) metres += this.#tolls[this.space.mesh.gate[exits[i]]];
    return metres;
  }

  /** Its points are shared with other routes. */
  #routeOf(lastSite: number, last: Line, end: Footing): Route {
    const sites = this.#sites;
    const { jumps } = sites.survey;
    const source = this.#source as Footing;
    const route: Route = { points: [end], metres: 0, crossings: [], turns: [] };
    const { points, crossings, turns } = route;
    const turn = (): void => {
      if (points.length > 1 && turns[turns.length - 1] !== points.length - 1) turns.push(points.length - 1);
    };
    for (let from = lastSite, line = last, to = SOURCE; ; to = from, line = this.#via[to], from = this.#before[to]) {
      const jump = to === SOURCE ? undefined : jumps[to];
      if (jump) {
        crossings.push({ at: points.length - 1, link: jump.link, metres: jump.metres });
        points.push(jump.from);
        turn();
      }
      if (!line.leg) {
        const far = to === SOURCE ? end : (jump?.from ?? sites.footingOf(to));
        line.leg = { points: [far], metres: 0, crossings: [], turns: [] };
        addLeg(line.leg, this.space, line, far, from === SOURCE ? source : sites.footingOf(from));
      }
      const { leg } = line;
      for (const { at, door } of leg.crossings) crossings.push({ at: points.length - 1 + at, door: door as number });
      for (let i = 1; i < leg.points.length; i++) points.push(leg.points[i]);
      if (from === SOURCE) break;
      turn();
    }
    if (points.length > 1 && crossings.at(-1)?.link === undefined) points[points.length - 1] = source;
    if (turns.at(-1) === points.length - 1) turns.pop();
    return measured(reversed(route));
  }
}

const wavefronts = new WeakMap<Space, Wavefront>();

export function wavefrontOf(space: Space): Wavefront {
  if (!wavefronts.has(space)) wavefronts.set(space, new Wavefront(space));
  return wavefronts.get(space) as Wavefront;
}
