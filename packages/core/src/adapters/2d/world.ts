import {
  ArgumentError,
  anything,
  callback,
  isAbsent,
  numberList,
  object,
  optional,
  record,
  type WritableArray,
} from '../../fields/checks.js';
import type { KernelKind } from '../../geometry/heap.js';
import type { RayHit, RayTest } from '../../geometry/rays.js';
import { StoredObstacle } from '../../geometry/stored-obstacle.js';
import type { Sound } from '../../senses/hearing/sound.js';
import { StoredLamp } from '../../senses/light/lamp-store.js';
import { StoredThing } from '../../senses/things/stored-thing.js';
import type { Teams } from '../../state/teams.js';
import { LengthUnit } from '../../state/words.js';
import type { Agent } from '../../world/agent.js';
import { AgentHandle } from '../../world/handle.js';
import { INNER_WORLDS, stateOf } from '../../world/state.js';
import type { Signal, WorldEvents } from '../../world/types.js';
import { type Hit, type LineOfSightOptions, type RaycastOptions, World, type WorldOptions } from '../../world/world.js';
import { AgentHandle2D } from './agent.js';
import { LiftedList, type VectorList2D } from './bulk.js';
import { LampHandle2D, LightsHandle2D } from './lights.js';
import { ObstacleHandle2D, type Obstacles2D, ObstaclesHandle2D, TileMapHandle2D } from './obstacles.js';
import { PLANES, Plane } from './plane.js';
import { SettingsConverter } from './settings.js';
import { ThingHandle2D, ThingsHandle2D } from './things.js';
import type { Agent2D, AgentOptions2D, Flat, Lights2D, Things2D } from './types.js';
import { checkScaleOrOne, fields, forwardOf, PLANE_HEIGHT, type Vector2D } from './units.js';

export interface WorldOptions2D<Data = unknown> extends Flat<WorldOptions<Data>> {
  /** How many of your units, such as pixels, make a metre. Every default is scaled by it. Default 1. */
  unitsPerMetre?: number;
}

type Listener = (event: never) => void;

const checkOptions = record({
  unitsPerMetre: checkScaleOrOne,
  seed: anything,
  raycast: optional(callback<(query: unknown) => unknown>()),
});

/** Options that `loadWorld` made, each with the way to make its core. */
export const CORE_MAKERS = new WeakMap<object, (options: WorldOptions) => World>();

function rayTestToCore(plane: Plane, test: (query: unknown) => unknown): RayTest<Agent> {
  const convert = fields({ distance: plane.length, owner: plane.agent });
  const answerToCore = (answer: unknown): never => convert(answer, 'raycast result');
  return (query) => {
    const result = test(plane.project(query));
    if (!result) return undefined;
    return Array.isArray(result) ? result.map(answerToCore) : answerToCore(result);
  };
}

/** A `World` in `{ x, y }` and the game's own units. `Data` is the type of each agent's `data`. */
export class World2D<Data = unknown> {
  readonly unitsPerMetre: number;
  readonly obstacles: Obstacles2D;
  readonly lights: Lights2D;
  readonly things: Things2D<Data>;
  readonly teams: Teams;
  readonly #core: World;
  readonly #plane: Plane;
  readonly #settings: SettingsConverter;
  readonly #listeners = new WeakMap<Listener, Listener>();
  readonly #lists = { positions: new LiftedList(), forwards: new LiftedList(), velocities: new LiftedList() };

  constructor(options: WorldOptions2D<Data> = {}) {
    const { unitsPerMetre, seed, raycast } = checkOptions(options, '');
    const plane = new Plane(unitsPerMetre, (core) => this.#makeHandle(core));
    const coreOptions = { seed, raycast: raycast && rayTestToCore(plane, raycast) } as WorldOptions;
    plane.core = CORE_MAKERS.get(options)?.(coreOptions) ?? new World(coreOptions);
    if (unitsPerMetre !== 1) stateOf(plane.core).unit = new LengthUnit(unitsPerMetre, 'units');
    PLANES.set(this, plane);
    INNER_WORLDS.set(this, plane.core);
    this.#plane = plane;
    this.#core = plane.core;
    this.#settings = new SettingsConverter(plane);
    this.unitsPerMetre = unitsPerMetre;
    this.obstacles = new ObstaclesHandle2D(plane);
    this.lights = new LightsHandle2D(plane);
    this.things = new ThingsHandle2D(plane);
    this.teams = plane.core.teams;
  }

  /** What runs its inner loops: WebAssembly, or plain JavaScript where that is absent or forbidden. */
  get kernel(): KernelKind {
    return this.#core.kernel;
  }

  /** Seconds stepped so far. */
  get time(): number {
    return this.#core.time;
  }

  /** In the order in which they were added. */
  get agents(): Agent2D<Data>[] {
    return this.#plane.project(this.#core.agents);
  }

  /** The signals in flight, oldest first. */
  get signals(): Flat<Signal<Data>>[] {
    return this.#plane.project(this.#core.signals);
  }

  add(options: AgentOptions2D<Data> & (undefined extends Data ? unknown : { data: Data })): Agent2D<Data> {
    const plane = this.#plane;
    const { position, rotation, data, ...settings } = object(options, 'options');
    if (settings.forward !== undefined) throw new ArgumentError('forward', 'is not known in 2D; give rotation');
    const converted = {
      ...this.#settings.toCore(settings, ''),
      team: settings.team as string,
      position: plane.point(position, 'position'),
      forward: forwardOf(rotation ?? 0, 'rotation'),
      data,
    };
    return plane.handleOf(plane.quoting(() => this.#core.add(converted)));
  }

  /** Everyone loses and forgets it at once, and the obstacles that it owns go too. Returns whether it was here. */
  remove(agent: Agent2D): boolean {
    return this.#core.remove(this.#plane.agent(agent, 'agent'));
  }

  get(id: number): Agent2D<Data> | undefined {
    return this.#plane.handleOf(this.#core.get(id));
  }

  /** Runs every sense, then memory, targets and alerts, and last the listeners. */
  step(seconds: number): void {
    this.#core.step(seconds);
  }

  /** Runs `hook` at the start of every step: the place to copy positions in. Returns a function that stops it. */
  beforeStep(hook: () => void): () => void {
    return this.#core.beforeStep(hook);
  }

  /** Tells the victim at once who hit it and from where. */
  hit(hit: Flat<Hit>): void {
    const { agent, point } = this.#plane;
    this.#core.hit(fields({ victim: agent, attacker: agent, position: point })(hit, ''));
  }

  /** Makes a sound, which is heard in the next step. */
  sound(sound: Flat<Sound<Agent>>): void {
    const { agent, point } = this.#plane;
    const position = point(object(sound, 'options').position, 'position');
    this.#core.sound({ ...fields<Sound<Agent>>({ maker: agent })(sound, ''), position });
  }

  /** The first thing between two points, from where everything stands now. */
  raycast(from: Vector2D, to: Vector2D, options: Flat<RaycastOptions> = {}): Flat<RayHit<Agent<Data>>> | undefined {
    const plane = this.#plane;
    return plane.project(this.#core.raycast(plane.point(from, 'from'), plane.point(to, 'to'), this.#filter(options)));
  }

  /** Whether any sight gets from one point to another, from where everything stands now. Far cheaper than `raycast`. */
  hasLineOfSight(from: Vector2D, to: Vector2D, options?: Flat<LineOfSightOptions>): boolean {
    const { point } = this.#plane;
    return this.#core.hasLineOfSight(point(from, 'from'), point(to, 'to'), this.#filter(options));
  }

  /** The same for many lines, each the x, y of both ends. Writes 1 or 0 for each, and returns how many are clear. */
  hasLineOfSightMany(lines: ArrayLike<number>, results: WritableArray, options?: Flat<LineOfSightOptions>): number {
    const lifted = this.#lists.positions.points(this.#plane, lines, 'lines', 2);
    const count = this.#core.hasLineOfSightMany(lifted, results, this.#filter(options));
    this.#lists.positions.release(lifted);
    return count;
  }

  /** Like `place`, for each of the agents with these ids. `rotations` are in radians. */
  placeMany(
    ids: ArrayLike<number>,
    positions: VectorList2D,
    rotations?: ArrayLike<number>,
    velocities?: VectorList2D,
  ): void {
    const plane = this.#plane;
    const lists = this.#lists;
    const { length } = numberList(ids, 'ids');
    const places = lists.positions.vectors(plane, positions, 'positions', length, PLANE_HEIGHT);
    const forwards = isAbsent(rotations) ? undefined : lists.forwards.forwards(rotations, 'rotations', length);
    const motions = isAbsent(velocities)
      ? undefined
      : lists.velocities.vectors(plane, velocities, 'velocities', length, 0);
    this.#core.placeMany(ids, places, forwards, motions);
    lists.positions.release(places);
    lists.forwards.release(forwards);
    lists.velocities.release(motions);
  }

  /** Writes the id of each agent's target, or 0, to `targets`. */
  readTargets(ids: ArrayLike<number>, targets: WritableArray): void {
    this.#core.readTargets(ids, targets);
  }

  /** Writes the ids of each viewer and someone it sees to `pairs`, as far as they fit. Returns how many there are. */
  readSightings(pairs: WritableArray): number {
    return this.#core.readSightings(pairs);
  }

  /** The agents whose centres are within `radius` of a point now, in the order in which they were added. */
  within(center: Vector2D, radius: number): Agent2D<Data>[] {
    const plane = this.#plane;
    return plane.project(this.#core.within(plane.point(center, 'center'), plane.length(radius)));
  }

  /** Listeners run once the step or call that caused the event is complete. Returns a function that stops it. */
  on<N extends keyof WorldEvents>(event: N, listener: (event: Flat<WorldEvents<Data>[N]>) => void): () => void {
    callback()(listener, 'listener');
    const wrapper = this.#listeners.get(listener) ?? ((details: unknown) => listener(this.#plane.project(details)));
    this.#listeners.set(listener, wrapper);
    return this.#core.on(event, wrapper as () => void);
  }

  off<N extends keyof WorldEvents>(event: N, listener: (event: Flat<WorldEvents<Data>[N]>) => void): void {
    this.#core.off(event, this.#listeners.get(listener) as () => void);
  }

  #filter(options: object | undefined): LineOfSightOptions | undefined {
    const { agent } = this.#plane;
    return options === undefined ? undefined : fields({ ignore: agent, target: agent })(options, '');
  }

  #makeHandle(core: object): object | undefined {
    const plane = this.#plane;
    if (core instanceof AgentHandle) return new AgentHandle2D(core, plane, this.#settings);
    if (core instanceof StoredLamp) return new LampHandle2D(core, plane);
    if (core instanceof StoredThing) return new ThingHandle2D(core, plane);
    if (!(core instanceof StoredObstacle)) return undefined;
    return new (core.shape === 'tiles' ? TileMapHandle2D : ObstacleHandle2D)(core, plane);
  }
}
