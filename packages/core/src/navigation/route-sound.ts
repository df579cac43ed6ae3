import { flag, or, record } from '../fields/checks.js';
import { distance, type Vector } from '../math/vector.js';
import type { Way, Ways } from '../state/ways.js';
import { tacticsOf } from '../tactics/world-tactics.js';
import { stateOf } from '../world/state.js';
import type { World } from '../world/world.js';
import { Flood } from './floor/flood.js';
import { type Floor, graphOf } from './floor/floor.js';
import type { FloorGraph } from './floor/graph.js';
import { pathAlong } from './floor/paths.js';
import { raised } from './floor/plane.js';

/** Metres above the floor at which a sound turns its corners. */
const HEIGHT = 1;
/** A way from place to place is at most this much longer than the same way pulled tight. */
const ZIGZAG = 1.1;

export class FloorWays implements Ways {
  readonly #flood: Flood;
  /** What the flood was started with. It goes on from there for each listener of one sound. */
  #started: { place: number; open: readonly boolean[] } | undefined;

  constructor(
    readonly graph: FloorGraph,
    readonly carriesAlerts: boolean,
  ) {
    this.#flood = new Flood(graph.network);
  }

  find(start: Vector, end: Vector, limit: number): Way | undefined {
    const { graph } = this;
    const flood = this.#flood;
    const [from, to] = [graph.locate(start), graph.locate(end)];
    if (!from || !to) return undefined;
    if (this.#started?.place !== from.place || this.#started.open !== graph.doors.open) {
      flood.start([from.place], { isSound: true });
      this.#started = { place: from.place, open: graph.doors.open };
    }
    const farthest = ZIGZAG * limit + 2 * graph.surface.data.spacing;
    while (!flood.has(to.place) && flood.next(farthest) >= 0);
    if (!flood.has(to.place) || flood.cost[to.place] > farthest) return { points: [], metres: Infinity };

    const { gates, gate } = graph.network;
    const tolls = gates.tolls(true);
    const muffling = flood
      .wayTo(to.place)
      .reduce((sum, place, i) => sum + (i > 0 ? tolls[gate[flood.via[place]]] : 0), 0);
    const { points, metres } = pathAlong(graph, flood, from, to, { isSound: true });
    const corners = points.slice(1, -1).map((point) => raised(point, HEIGHT));
    return { points: [start, ...corners, end], metres: Math.max(metres, distance(start, end)) + muffling };
  }
}

const checkOptions = record({ alerts: or(flag, false) });

/**
 * From now on sound also travels along the floor, and with `alerts` so do signals. A second call replaces the first.
 * Returns a function that undoes it.
 */
export function routeSound(world: World, floor: Floor, options: { alerts?: boolean } = {}): () => void {
  const state = stateOf(world);
  const ways = new FloorWays(graphOf(floor), checkOptions(options, '').alerts);
  state.assertIdle();
  tacticsOf(world).use(ways.graph);
  state.ways = ways;
  return () => {
    if (state.ways === ways) state.ways = undefined;
  };
}
