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
import { findPath } from './floor/paths.js';
import { raised } from './floor/plane.js';
import { End, MANY_STARTS, SoundFinder } from './floor/sound-finder.js';
import { SNAP, type Space, type Survey } from './floor/space.js';
import { tinyLevel } from './specimen.js';

/** Metres above the floor at which a sound turns its corners. */
const HEIGHT = 1;

type LineTest = (from: Vector, to: Vector) => boolean;

export class FloorWays implements Ways {
  readonly #finder = new SoundFinder();
  /** Each holds for as long as its point, the floor and the doors stay as they are. */
  readonly #ends = new WeakMap<Vector, { point: Vector; survey: Survey; tolls: Tolls; end: End | undefined }>();

  constructor(
    readonly graph: FloorGraph,
    public carriesAlerts: boolean,
  ) {
    specimenOf(makeTinyWays);
  }

  #endAt(point: Vector, space: Space, tolls: Tolls, isClear: LineTest | undefined): End | undefined {
    const { survey } = space;
    const known = this.#ends.get(point);
    if (known?.survey === survey && known.tolls === tolls && distance(known.point, point) === 0) return known.end;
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
    const end = footing && new End(footing);
    if (isSettled) this.#ends.set(point, { point: copy(point), survey, tolls, end });
    return end;
  }

  find(start: Vector, end: Vector, limit: number, isClear?: LineTest, startCount = 1): Way | undefined {
    const { space, doors, parts } = this.graph;
    const tolls = doors.tolls(true);
    const from = this.#endAt(start, space, tolls, isClear);
    const to = this.#endAt(end, space, tolls, isClear);
    if (!from || !to) return undefined;
    const finder = this.#finder;
    finder.from = from;
    finder.to = to;
    finder.limit = limit + 4 * parts.shape.layout.margin;
    finder.startCount = startCount;
    const route = findPath(parts.shape, space, from.footing, to.footing, tolls, finder);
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
