import { between, callback, listOf } from '../../../fields/checks.js';
import { clamp } from '../../../math/scalar.js';
import { routeSound as routeSound3D } from '../../../navigation/route-sound.js';
import type { Clue } from '../../../navigation/steering/clue.js';
import { loadTactics as loadTactics3D } from '../../../tactics/saving/load.js';
import {
  type Chance,
  FASTEST,
  type GroupSearchOptions,
  type SearchOrder,
  SLOWEST_SEARCHER,
} from '../../../tactics/search/fields.js';
import { GroupSearch } from '../../../tactics/search/group-search.js';
import type { SearchStatus } from '../../../tactics/search/state.js';
import type { SquadEvents, SquadOptions, SquadOrder } from '../../../tactics/squad/fields.js';
import { Squad } from '../../../tactics/squad/squad.js';
import { type Plane, planeOf } from '../plane.js';
import { clueToCore } from '../steering.js';
import type { Agent2D, Flat } from '../types.js';
import { type Convert, fields, only3D, type Vector2D } from '../units.js';
import type { World2D } from '../world.js';
import { coreFloorOf, type Floor2D } from './floor.js';

/** Checked before it is converted, so that a refusal quotes the game's own figures. */
const speed =
  ({ length, perMetre }: Plane, least: number): Convert =>
  (value, field) =>
    clamp(length(between(least * perMetre, FASTEST * perMetre)(value, field)), least, FASTEST);

const tuning = (plane: Plane): Record<string, Convert> => ({
  targetSpeed: speed(plane, 0),
  searcherSpeed: speed(plane, SLOWEST_SEARCHER),
  height: only3D,
});

/** Several agents' search for one target that they have lost. It is never told where the target is, and moves nobody. */
export class GroupSearch2D {
  readonly #core: GroupSearch;
  readonly #plane: Plane;

  constructor(world: World2D, floor: Floor2D, options: Flat<GroupSearchOptions>) {
    const plane = planeOf(world);
    const convert = fields({
      ...tuning(plane),
      searchers: listOf(plane.agent),
      clue: (clue) => clueToCore(plane, clue),
    });
    this.#plane = plane;
    this.#core =
      options instanceof GroupSearch
        ? options
        : plane.quoting(() => new GroupSearch(plane.core, coreFloorOf(floor, plane), convert(options, '')));
  }

  /** Anything but `searching` gives no orders. An `unreachable` search goes on if a way opens. */
  get status(): SearchStatus {
    return this.#core.status;
  }

  /** The share of the last clue's chance that the searchers have seen to be empty, from 0 to 1. */
  get ruledOut(): number {
    return this.#core.ruledOut;
  }

  get searchers(): Agent2D[] {
    return this.#plane.project(this.#core.searchers);
  }

  /** Call it after `world.step`. */
  update(seconds: number): void {
    this.#core.update(seconds);
  }

  /** `undefined` for one who is not a searcher, and once the search has given up. */
  orderFor(agent: Agent2D): Flat<SearchOrder> | undefined {
    return this.#plane.project(this.#core.orderFor(this.#plane.agent(agent, 'agent')));
  }

  /** Starts afresh from newer news, even after giving up. Returns false for an older clue, or the same one again. */
  addClue(clue: Flat<Clue>): boolean {
    return this.#plane.quoting(() => this.#core.addClue(clueToCore(this.#plane, clue)));
  }

  /** An agent that is removed from the world leaves by itself. */
  add(agent: Agent2D): void {
    this.#plane.quoting(() => this.#core.add(this.#plane.agent(agent, 'agent')));
  }

  /** Returns whether it was a searcher. */
  remove(agent: Agent2D): boolean {
    return this.#core.remove(this.#plane.agent(agent, 'agent'));
  }

  /** Where the target may be now, for drawing. The chances add up to 1, and there are none once the search is over. */
  chances(): Flat<Chance>[] {
    return this.#plane.project(this.#core.chances());
  }

  /** Ends it, as when the target is found. */
  stop(): void {
    this.#core.stop();
  }

  /** Ends it for good, and takes it out of its world. */
  dispose(): void {
    this.#core.dispose();
  }
}

/** A whole mind for a group of guards. It acts only on what they sensed or were told, and moves nobody. */
export class Squad2D<Data = unknown> {
  readonly #core: Squad;
  readonly #plane: Plane;
  readonly #listeners = new WeakMap<object, (event: unknown) => void>();

  constructor(world: World2D<Data>, floor: Floor2D, options: Flat<SquadOptions> = {}) {
    const plane = planeOf(world);
    const convert = fields({
      ...tuning(plane),
      members: listOf(plane.agent),
      callRange: plane.length,
      reach: plane.length,
    });
    this.#plane = plane;
    this.#core =
      options instanceof Squad
        ? options
        : plane.quoting(() => new Squad(plane.core, coreFloorOf(floor, plane), convert(options, '')));
  }

  get members(): Agent2D<Data>[] {
    return this.#plane.project(this.#core.members);
  }

  /** As `GroupSearch` has it, while the squad searches. Otherwise 0. */
  get ruledOut(): number {
    return this.#core.ruledOut;
  }

  /** Adds a member, or gives one a new duty. With no `patrol` it keeps the post where it stands. */
  add(agent: Agent2D, duty: { patrol?: readonly Vector2D[] } = {}): void {
    const plane = this.#plane;
    plane.quoting(() => this.#core.add(plane.agent(agent, 'agent'), fields({ patrol: listOf(plane.level) })(duty, '')));
  }

  /** Returns whether it was a member. An agent that is removed from the world leaves by itself. */
  remove(agent: Agent2D): boolean {
    return this.#core.remove(this.#plane.agent(agent, 'agent'));
  }

  /** Ends the hunt in the next update, as when the foe is dead. Newer news of a foe starts another. */
  callOff(): void {
    this.#core.callOff();
  }

  /** Call it after `world.step`. Listeners run at its end. */
  update(seconds: number): void {
    this.#core.update(seconds);
  }

  /** As of the last update. `undefined` for one who is not a member. */
  orderFor(agent: Agent2D): Flat<SquadOrder> | undefined {
    return this.#plane.project(this.#core.orderFor(this.#plane.agent(agent, 'agent')));
  }

  /** Where the squad thinks that the target may be, while it searches. */
  chances(): Flat<Chance>[] {
    return this.#plane.project(this.#core.chances());
  }

  /** Returns a function that stops it. */
  on(event: keyof SquadEvents, listener: (event: Flat<SquadEvents<Data>['stateChanged']>) => void): () => void {
    callback()(listener, 'listener');
    const wrapper = this.#listeners.get(listener) ?? ((details: unknown) => listener(this.#plane.project(details)));
    this.#listeners.set(listener, wrapper);
    return this.#core.on(event, wrapper);
  }

  /** Ends it for good, and takes it out of its world. */
  dispose(): void {
    this.#core.dispose();
  }
}

/** From now on sound also travels along the floor, and with `alerts` so do signals. Returns a function that undoes it. */
export function routeSound(world: World2D, floor: Floor2D, options: { alerts?: boolean } = {}): () => void {
  const plane = planeOf(world);
  return routeSound3D(plane.core, coreFloorOf(floor, plane), options);
}

/** Brings back the tactics that were saved with a world. Call it once, after `loadWorld`, with every floor they used. */
export function loadTactics<Data>(
  world: World2D<Data>,
  floors: Floor2D | readonly Floor2D[],
): { searches: GroupSearch2D[]; squads: Squad2D<Data>[] } {
  const plane = planeOf(world);
  const given: Floor2D[] = [floors].flat();
  const { searches, squads } = loadTactics3D(
    plane.core,
    given.map((floor) => coreFloorOf(floor, plane)),
  );
  // A constructor that is handed the core's own object wraps it, and needs no floor.
  return {
    searches: searches.map((search) => new GroupSearch2D(world as World2D, given[0], search as never)),
    squads: squads.map((squad) => new Squad2D(world, given[0], squad as never)),
  };
}
