import { flag, or, record } from '../fields/checks.js';
import type { OptionsOf } from '../fields/field.js';
import { Store } from '../fields/store.js';
import { distance, type Vector } from '../math/vector.js';
import { Attachment } from '../state/attachment.js';
import { specimenOf } from '../state/specimens.js';
import { type LineTest, Way, type WayEnd, type Ways } from '../state/ways.js';
import { stateOf } from '../world/state.js';
import type { World } from '../world/world.js';
import { declareFloor } from './attached-floor.js';
import type { Tolls } from './floor/doors.js';
import { type Floor, graphOf } from './floor/floor.js';
import type { FloorGraph } from './floor/graph.js';
import { HEIGHT } from './floor/legs.js';
import { type Footing, isSameFooting } from './floor/mesh.js';
import { raised } from './floor/plane.js';
import { End, MANY_STARTS, SoundFinder } from './floor/sound-finder.js';
import { SNAP, type Space, type Survey } from './floor/space.js';
import { tinyLevel } from './specimen.js';

/** A point, and where it stands for as long as the floor and the doors stay as they are. */
class FloorEnd implements WayEnd {
  #survey: Survey | undefined;
  #tolls: Tolls | undefined;
  /** Beside the floor it depends on the obstacles, and on who asks. Then it holds only for this test. */
  #askedBy: LineTest | undefined;
  #end: End | undefined;

  constructor(readonly point: Vector) {}

  on(space: Space, tolls: Tolls, isClear: LineTest | undefined): End | undefined {
    const { survey } = space;
    if (this.#survey !== survey || this.#tolls !== tolls) {
      this.#survey = survey;
      this.#tolls = tolls;
      this.#end = undefined;
    } else if (!this.#askedBy || this.#askedBy === isClear) return this.#end;
    const footing = this.#locate(space, isClear);
    if (!footing || !this.#end || !isSameFooting(footing, this.#end.footing)) this.#end = footing && new End(footing);
    return this.#end;
  }

  #locate(space: Space, isClear: LineTest | undefined): Footing | undefined {
    const { point } = this;
    const isOpen: LineTest | undefined = isClear
      ? (_, footing) => isClear(point, raised(footing, Math.max(HEIGHT, point.y - footing.y)))
      : space.ground.isOpenBetween;
    this.#askedBy = undefined;
    return space.locate(
      point,
      SNAP,
      isOpen &&
        ((from, to) => {
          this.#askedBy = isClear ?? isOpen;
          return isOpen(from, to);
        }),
    );
  }
}

export class FloorWays implements Ways {
  readonly #finder = new SoundFinder();

  constructor(
    readonly graph: FloorGraph,
    public carriesAlerts: boolean,
  ) {
    specimenOf(makeTinyWays);
  }

  find(start: Vector, end: Vector, limit: number, isClear?: LineTest, startCount = 1): Way | undefined {
    return this.between(this.endAt(start), this.endAt(end), limit, isClear, startCount);
  }

  endAt(point: Vector): FloorEnd {
    return new FloorEnd(point);
  }

  between(
    start: FloorEnd,
    end: FloorEnd,
    limit: number,
    isClear: LineTest | undefined,
    startCount: number,
  ): Way | undefined {
    const { space, doors, parts } = this.graph;
    const tolls = doors.tolls(true);
    const from = start.on(space, tolls, isClear);
    const to = end.on(space, tolls, isClear);
    if (!from || !to) return undefined;
    const trail = this.#finder.wayBetween(parts.shape, space, from, to, tolls, limit, startCount);
    const metres = trail ? Math.max(trail.metres, distance(start.point, end.point)) + trail.muffling : Infinity;
    return new Way(start.point, trail?.last, end.point, metres);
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
