import { flag, or, record } from '../fields/checks.js';
import type { OptionsOf } from '../fields/field.js';
import { Store } from '../fields/store.js';
import { copy } from '../math/directions.js';
import { distance, type Vector } from '../math/vector.js';
import { Attachment } from '../state/attachment.js';
import { specimenOf } from '../state/specimens.js';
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
import { SNAP, type Space, type Survey } from './floor/space.js';
import { Destination, wavefrontOf } from './floor/wavefront.js';
import { tinyLevel } from './specimen.js';

/** Metres above the floor at which a sound turns its corners. */
const HEIGHT = 1;
/**
 * From so many starts in a step, the lines between corners pay even on a floor that has just changed. The choice must
 * not follow what is known already, since the two searches may take different ways that are equally long.
 */
const MANY_STARTS = 12;

type LineTest = (from: Vector, to: Vector) => boolean;

/** Where a point stands, for as long as it, the floor and the doors stay as they are. */
interface End {
  point: Vector;
  survey: Survey;
  tolls: Tolls;
  footing: Footing | undefined;
  destination: Destination;
}

export class FloorWays implements Ways {
  /** The search from the last start, which goes on for each of its listeners. */
  #spread: { search: PathSearch; from: Footing; tolls: Tolls } | undefined;
  readonly #ends = new WeakMap<Vector, End>();

  constructor(
    readonly graph: FloorGraph,
    public carriesAlerts: boolean,
  ) {
    specimenOf(makeTinyWays);
  }

  #endAt(point: Vector, space: Space, isClear: LineTest | undefined): End {
    const { survey } = space;
    const tolls = space.doors.tolls(false);
    const known = this.#ends.get(point);
    if (known?.survey === survey && known.tolls === tolls && distance(known.point, point) === 0) return known;
    const isOpen: LineTest | undefined = isClear
      ? (_, footing) => isClear(point, raised(footing, Math.max(HEIGHT, point.y - footing.y)))
      : space.ground.isOpenBetween;
    // Beside the floor it depends on the obstacles, and on who asks.
    let isSettled = true;
    const footing = space.locate(
      point,
      SNAP,
      isOpen &&
        ((from, to) => {
          isSettled = false;
          return isOpen(from, to);
        }),
    );
    const end = { point: copy(point), survey, tolls, footing, destination: new Destination() };
    if (isSettled) this.#ends.set(point, end);
    return end;
  }

  #searchFrom(space: Space, from: Footing, tolls: Tolls): PathSearch {
    const last = this.#spread;
    const search = last?.search.space === space ? last.search : new PathSearch(space);
    const isSame = last?.tolls === tolls && distance(last.from, from) === 0 && last.from.polygon === from.polygon;
    if (isSame && search.isFresh) return search;
    this.#spread = { search, from, tolls };
    return search.start(from, tolls);
  }

  find(start: Vector, end: Vector, limit: number, isClear?: LineTest, startCount = 1): Way | undefined {
    const { space, doors, parts } = this.graph;
    const from = this.#endAt(start, space, isClear).footing;
    const { footing: to, destination } = this.#endAt(end, space, isClear);
    if (!from || !to) return undefined;
    const farthest = limit + 4 * parts.shape.layout.margin;
    const find: Finder = (within, source, ear, tolls) => {
      if (startCount >= MANY_STARTS) return wavefrontOf(within).route(source, ear, tolls, farthest, destination);
      const search = this.#searchFrom(within, source, tolls);
      const node = search.reach(ear, farthest);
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

function makeTinyWays(): FloorWays {
  const { floor, guard, hideout } = tinyLevel();
  const ways = new FloorWays(graphOf(floor), false);
  for (const startCount of [1, MANY_STARTS]) ways.find(guard.position, hideout, Infinity, undefined, startCount);
  return ways;
}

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
