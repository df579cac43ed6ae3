import { FARTHEST } from '../../fields/checks.js';
import type { Tolls } from './doors.js';
import { legOf, type Trail, trailOf } from './legs.js';
import { type Footing, isSameFooting } from './mesh.js';
import { type Finder, findPath, PLAIN_FINDER } from './paths.js';
import { flatDistance } from './plane.js';
import { type Route, reversed, routeOf } from './route.js';
import { PathSearch } from './search.js';
import type { FloorShape } from './shape.js';
import type { Space } from './space.js';
import { Terminal, Wavefront } from './wavefront.js';

/**
 * From so many starts in a step, the lines between corners pay even on a floor that has just changed. The choice must
 * not follow what is known already, since the two searches may take different ways that are equally long.
 */
export const MANY_STARTS = 32;
/** An end that is asked about for long, such as a listener who stands still, keeps no more joins than this. */
const MOST_JOINS = 32;
/** Metres: the radius of the wavefront that is tried first, which holds the default range of hearing. Others double or halve it. */
const USUAL_RADIUS = 24;
const LEAST_RADIUS = 3;
/** Past this size, which takes up to about 40 MB, each wavefront forgets its oldest share. */
const MOST_KEPT = 500_000;
const FORGOTTEN = 1 / 8;

/** An end of many ways, and what has been worked out for it. It holds until the floor or a door changes. */
export class End {
  /** In the floor's own space, and in its lane. */
  readonly terminal: Terminal;
  inLane: Terminal | undefined;
  entry: { footing: Footing | undefined } | undefined;
  readonly joins: { from: Footing; to: Footing; route: Route | undefined }[] = [];

  constructor(readonly footing: Footing) {
    this.terminal = new Terminal(footing);
  }
}

/** Finds the ways of sounds, which go from each of a few starts to each of a few ends. */
export class SoundFinder implements Finder {
  #from!: End;
  #to!: End;
  /** Metres. */
  #limit = Infinity;
  /** The search from the last start, which goes on for each of its listeners. */
  #search: PathSearch | undefined;
  #tolls: Tolls | undefined;
  #wavefronts: Wavefront[] = [];
  /** The lane, as of a version of the floor. */
  #lane: { space: Space; version: number } | undefined;

  /** The shortest way within `limit` metres. */
  wayBetween(
    shape: FloorShape,
    space: Space,
    from: End,
    to: End,
    tolls: Tolls,
    limit: number,
    startCount: number,
  ): Trail | undefined {
    const { margin } = shape.layout;
    if (from !== this.#from && this.#wavefronts.reduce((sum, { graph }) => sum + graph.size, 0) > MOST_KEPT)
      for (const { graph } of this.#wavefronts) graph.trim(FORGOTTEN);
    this.#from = from;
    this.#to = to;
    this.#limit = limit + 4 * margin;
    const hasLane = margin > 0 && !space.erosion;
    if (startCount < MANY_STARTS || (hasLane && flatDistance(from.footing, to.footing) <= 2 * margin)) {
      const route = findPath(shape, space, from.footing, to.footing, tolls, this);
      return route && trailOf(legOf(reversed(route), space.doors));
    }
    if (!space.canReach(from.footing, to.footing, tolls)) return undefined;
    if (hasLane) {
      const { version } = shape.mesh;
      if (this.#lane?.version !== version) this.#lane = { space: shape.lane, version };
      const lane = this.#lane.space;
      const start = this.#inLane(lane, from, tolls);
      const end = this.#inLane(lane, to, tolls);
      if (start && end && lane.canReach(start.footing, end.footing, tolls))
        return this.#spread(lane, space, start, end, tolls);
    }
    return this.#spread(space, space, from.terminal, to.terminal, tolls);
  }

  #inLane(lane: Space, end: End, tolls: Tolls): Terminal | undefined {
    if (end.inLane) return end.inLane;
    const entry = this.entry(lane, end.footing, tolls);
    end.inLane = entry && new Terminal(entry, flatDistance(entry, end.footing) > 0 ? end.footing : undefined);
    return end.inLane;
  }

  /** Which radius it takes follows from the question alone. */
  #spread(space: Space, whole: Space, from: Terminal, to: Terminal, tolls: Tolls): Trail | undefined {
    const limit = this.#limit;
    const least = flatDistance(from.footing, to.footing);
    let radius = USUAL_RADIUS;
    while (radius >= 2 * limit && radius > LEAST_RADIUS) radius /= 2;
    for (; ; radius *= 2) {
      const bound = Math.min(limit, radius);
      const way =
        least <= bound ? this.#wavefrontOf(space, whole, radius).wayBetween(from, to, tolls, bound) : undefined;
      if (way || radius >= Math.min(limit, FARTHEST)) return way;
    }
  }

  #wavefrontOf(space: Space, whole: Space, radius: number): Wavefront {
    for (const wavefront of this.#wavefronts)
      if (wavefront.graph.space === space && wavefront.graph.radius === radius) return wavefront;
    const wavefront = new Wavefront(space, radius, whole);
    const inUse = this.#wavefronts.filter(({ graph }) => graph.space === whole || graph.space === this.#lane?.space);
    this.#wavefronts = [...inUse, wavefront];
    return wavefront;
  }

  route(space: Space, from: Footing, to: Footing, tolls: Tolls): Route | undefined {
    const search = this.#search?.space === space ? this.#search : new PathSearch(space);
    if (!search.isFresh || this.#tolls !== tolls || !isSameFooting(search.source, from)) search.start(from, tolls);
    this.#search = search;
    this.#tolls = tolls;
    const node = search.reach(to, this.#limit);
    return node < 0 ? undefined : routeOf(search, node, to);
  }

  entry(lane: Space, footing: Footing, tolls: Tolls): Footing | undefined {
    const end = footing === this.#from.footing ? this.#from : this.#to;
    end.entry ??= { footing: PLAIN_FINDER.entry(lane, footing, tolls) };
    return end.entry.footing;
  }

  join(space: Space, from: Footing, to: Footing, tolls: Tolls): Route | undefined {
    const { joins } = from === this.#from.footing ? this.#from : this.#to;
    for (const join of joins) if (isSameFooting(join.from, from) && isSameFooting(join.to, to)) return join.route;
    const route = PLAIN_FINDER.join(space, from, to, tolls);
    if (joins.length < MOST_JOINS) joins.push({ from, to, route });
    return route;
  }
}
