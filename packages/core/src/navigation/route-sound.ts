import { flag, or, record } from '../fields/checks.js';
import type { OptionsOf } from '../fields/field.js';
import { Store } from '../fields/store.js';
import { distance, type Vector } from '../math/vector.js';
import { Attachment } from '../state/attachment.js';
import type { Way, Ways } from '../state/ways.js';
import { stateOf } from '../world/state.js';
import type { World } from '../world/world.js';
import { declareFloor } from './attached-floor.js';
import type { Tolls } from './floor/doors.js';
import { type Floor, graphOf } from './floor/floor.js';
import type { FloorGraph } from './floor/graph.js';
import type { Footing } from './floor/mesh.js';
import { type Finder, findPath } from './floor/paths.js';
import { raised } from './floor/plane.js';
import { routeOf } from './floor/route.js';
import { PathSearch } from './floor/search.js';
import { SNAP, type Space } from './floor/space.js';

/** Metres above the floor at which a sound turns its corners. */
const HEIGHT = 1;

export class FloorWays implements Ways {
  /** The search from the last sound, which goes on for each of its listeners. */
  #spread: { search: PathSearch; from: Footing; tolls: Tolls } | undefined;

  constructor(
    readonly graph: FloorGraph,
    public carriesAlerts: boolean,
  ) {}

  #searchFrom(space: Space, from: Footing, tolls: Tolls): PathSearch {
    const last = this.#spread;
    const search = last?.search.space === space ? last.search : new PathSearch(space);
    if (
      last &&
      search.isFresh &&
      last.tolls === tolls &&
      distance(last.from, from) === 0 &&
      last.from.polygon === from.polygon
    )
      return search;
    this.#spread = { search, from, tolls };
    return search.start(from, tolls);
  }

  find(start: Vector, end: Vector, limit: number, isClear?: (from: Vector, to: Vector) => boolean): Way | undefined {
    const { space, doors, parts } = this.graph;
    const isOpenBetween =
      isClear &&
      ((point: Vector, footing: Vector) => isClear(point, raised(footing, Math.max(HEIGHT, point.y - footing.y))));
    const [from, to] = [space.locate(start, SNAP, isOpenBetween), space.locate(end, SNAP, isOpenBetween)];
    if (!from || !to) return undefined;
    const find: Finder = (within, source, ear, tolls) => {
      const search = this.#searchFrom(within, source, tolls);
      const node = search.reach(ear, limit + 4 * parts.shape.layout.margin);
      return node < 0 ? undefined : routeOf(search, node, ear);
    };
    const route = findPath(parts.shape, space, from, to, doors.tolls(true), find);
    if (!route) return { points: [], metres: Infinity };
    const muffling = route.crossings.reduce(
      (sum, { door }) => sum + (door === undefined ? 0 : doors.muffling(door)),
      0,
    );
    const corners = route.points.slice(1, -1).map((point) => raised(point, HEIGHT));
    return { points: [start, ...corners, end], metres: Math.max(route.metres, distance(start, end)) + muffling };
  }
}

const OPTIONS = {
  /** Whether signals go along the floor too, and a communicator's `range` is measured that way. */
  alerts: or(flag, false),
};
/** What `routeSound` takes. */
export interface RouteSoundOptions extends OptionsOf<typeof OPTIONS> {}

const checkOptions = record(OPTIONS);

/**
 * From now on sound also travels along the floor, and with `alerts` so do signals. A second call replaces the first.
 * Returns a function that undoes it.
 */
export function routeSound(world: World, floor: Floor, options: RouteSoundOptions = {}): () => void {
  const state = stateOf(world);
  const ways = new FloorWays(graphOf(floor), checkOptions(options, '').alerts);
  state.assertIdle();
  const stored = new Store();
  declareFloor(state, ways.graph, stored);
  stored.adopt('alerts', flag, ways, 'carriesAlerts');
  state.ways = ways;
  new Attachment(state, { kind: 'sound', stored, isOver: () => state.ways !== ways });
  return () => {
    if (state.ways === ways) state.ways = undefined;
  };
}
