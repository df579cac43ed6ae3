import type { Tolls } from './doors.js';
import type { Footing } from './mesh.js';
import { isSameFooting } from './mesh.js';
import { type Finder, PLAIN_FINDER } from './paths.js';
import { type Route, routeOf } from './route.js';
import { PathSearch } from './search.js';
import type { Space } from './space.js';
import { Destination, wavefrontOf } from './wavefront.js';

/**
 * From so many starts in a step, the lines between corners pay even on a floor that has just changed. The choice must
 * not follow what is known already, since the two searches may take different ways that are equally long.
 */
export const MANY_STARTS = 32;
/** An end that is asked about for long, such as a listener who stands still, keeps no more joins than this. */
const MOST_JOINS = 32;

/** An end of many ways, and what has been worked out for it. It holds until the floor or a door changes. */
export class End {
  readonly destination = new Destination();
  entry: { footing: Footing | undefined } | undefined;
  readonly joins: { from: Footing; to: Footing; route: Route | undefined }[] = [];

  constructor(readonly footing: Footing) {}
}

/** Finds the ways of sounds, which go from each of a few starts to each of a few ends. Set the question first. */
export class SoundFinder implements Finder {
  from!: End;
  to!: End;
  /** Metres. */
  limit = Infinity;
  startCount = 1;
  /** The search from the last start, which goes on for each of its listeners. */
  #search: PathSearch | undefined;
  #tolls: Tolls | undefined;

  route(space: Space, from: Footing, to: Footing, tolls: Tolls): Route | undefined {
    if (this.startCount >= MANY_STARTS)
      return wavefrontOf(space).route(from, to, tolls, this.limit, this.to.destination);
    const search = this.#search?.space === space ? this.#search : new PathSearch(space);
    if (!search.isFresh || this.#tolls !== tolls || !isSameFooting(search.source, from)) search.start(from, tolls);
    this.#search = search;
    this.#tolls = tolls;
    const node = search.reach(to, this.limit);
    return node < 0 ? undefined : routeOf(search, node, to);
  }

  entry(lane: Space, footing: Footing, tolls: Tolls): Footing | undefined {
    const end = footing === this.from.footing ? this.from : this.to;
    end.entry ??= { footing: PLAIN_FINDER.entry(lane, footing, tolls) };
    return end.entry.footing;
  }

  join(space: Space, from: Footing, to: Footing, tolls: Tolls): Route | undefined {
    const { joins } = from === this.from.footing ? this.from : this.to;
    for (const join of joins) if (isSameFooting(join.from, from) && isSameFooting(join.to, to)) return join.route;
    const route = PLAIN_FINDER.join(space, from, to, tolls);
    if (joins.length < MOST_JOINS) joins.push({ from, to, route });
    return route;
  }
}
