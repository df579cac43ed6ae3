import {
  ArgumentError,
  amount,
  amountOrInfinity,
  assertVector,
  callback,
  coordinateList,
  direction,
  finite,
  flag,
  mask,
  object,
  optional,
  or,
  output,
  record,
  vector,
  type WritableArray,
} from '../fields/checks.js';
import type { OptionsOf } from '../fields/field.js';
import type { KernelKind } from '../geometry/heap.js';
import type { Obstacles } from '../geometry/obstacles.js';
import { ALL_LAYERS, type RayFilter } from '../geometry/rays.js';
import { isAlive, viewOf } from '../knowledge/alerts/signal.js';
import { FORWARD } from '../math/directions.js';
import type { Vector } from '../math/vector.js';
import { SOUND_FIELDS, type Sound } from '../senses/hearing/sound.js';
import type { Lights } from '../senses/light/lights.js';
import { LightsHandle } from '../senses/light/lights-handle.js';
import { checkSettings } from '../senses/settings.js';
import { areLinesClear } from '../senses/sight/can-see.js';
import { RAY_TEST } from '../senses/sight/line-of-sight.js';
import type { Member } from '../senses/state.js';
import type { Things as AnyThings } from '../senses/things/things.js';
import { ThingsHandle } from '../senses/things/things-handle.js';
import { AGENT } from '../state/member.js';
import { enter, newMember } from '../state/roster.js';
import { specimenOf } from '../state/specimens.js';
import type { Teams } from '../state/teams.js';
import type { Agent, AgentOptions, WithData } from './agent.js';
import { placeMany, readSightings, readTargets, type VectorList } from './bulk.js';
import { AgentHandle } from './handle.js';
import { removeMember, STATES, step, WorldState } from './state.js';
import type { RayHit, RayTest, Signal, Things, WorldEvents } from './types.js';

/** What `new World` takes. */
export interface WorldOptions<Data = unknown> {
  /**
   * The same seed and the same calls give the same events, in every JavaScript engine. Default:
   * {@value WORLD_OPTIONS.seed}.
   */
  seed?: number;
  /** Your own ray test, used as well as `world.obstacles`. Not saved. */
  raycast?: RayTest<Agent<Data>>;
}

export const HIT = {
  /** Who was hit. */
  victim: AGENT,
  /** Who struck. */
  attacker: optional(AGENT),
  /** Where the blow came from. Default: where the attacker is now. */
  position: optional(vector),
};

/** What `world.hit` takes. It needs `attacker`, `position` or both. */
export interface Hit extends WithData<OptionsOf<typeof HIT>, unknown> {}

export const RAYCAST_OPTIONS = {
  /** A bit for each layer that counts. */
  layers: or(mask, ALL_LAYERS),
  /** An agent whose body and gear the ray passes through. */
  ignore: optional(AGENT),
  /** Whether glass and smoke stop it too, and not only what passes no sight. */
  includeTransparent: or(flag, false),
};

/** What counts for `world.raycast`. */
export interface RaycastOptions extends WithData<OptionsOf<typeof RAYCAST_OPTIONS>, unknown> {}

export const LINE_OPTIONS = {
  /** A bit for each layer that counts. */
  layers: or(mask, ALL_LAYERS),
  /** An agent whose body and gear the line passes through. */
  ignore: optional(AGENT),
  /** An agent whose body and gear end the line without blocking it. */
  target: optional(AGENT),
};

/** What counts for `world.hasLineOfSight`. */
export interface LineOfSightOptions extends WithData<OptionsOf<typeof LINE_OPTIONS>, unknown> {}

const PLAIN_LINE: RayFilter = { layers: ALL_LAYERS, viewer: undefined, target: undefined };

export const WORLD_OPTIONS = record({ seed: or(finite, 1), raycast: optional(RAY_TEST) });
export const SOUND = record({ ...SOUND_FIELDS, maker: optional(AGENT) });
const checkHit = record(HIT);
const checkRaycast = record(RAYCAST_OPTIONS);
const checkLine = record(LINE_OPTIONS);

/** Agents, the obstacles between them, and what each knows of the others. `Data` is the type of each agent's `data`. */
export class World<Data = unknown> {
  /** What blocks sight, sound and walking. */
  readonly obstacles: Obstacles;
  /** Its ambient light and its lamps. */
  readonly lights: Lights;
  /** The things that agents can notice, such as doors and bodies. */
  readonly things: Things<Data>;
  /** How its teams regard each other. */
  readonly teams: Teams;
  readonly #state: WorldState;
  readonly #hooks = new Set<(seconds: number) => void>();

  constructor(options: WorldOptions<Data> = {}) {
    const { seed, raycast } = WORLD_OPTIONS(options, '');
    specimenOf(makeTinyWorld);
    const state: WorldState = new WorldState(seed, raycast, (agent, field) =>
      AgentHandle.memberOf(state, agent, field),
    );
    this.#state = state;
    STATES.set(this, state);
    this.obstacles = state.obstacles;
    this.lights = new LightsHandle(state);
    this.things = new ThingsHandle(state) as AnyThings as Things<Data>;
    this.teams = state.teams;
    state.store.checkIdle = () => state.assertIdle();
    state.store.checkOwner = (owner, field) => {
      if (AgentHandle.memberOf(state, owner, field).removed) throw new ArgumentError(field, 'was removed');
    };
  }

  /** What runs its inner loops: WebAssembly, or plain JavaScript where that is absent or forbidden. */
  get kernel(): KernelKind {
    return this.#state.heap.kind;
  }

  /** Seconds stepped so far. */
  get time(): number {
    return this.#state.time;
  }

  /** Its agents, in the order in which they were added. */
  get agents(): Agent<Data>[] {
    return Array.from(this.#state.members, ({ agent }) => agent) as Agent<Data>[];
  }

  /** The signals in flight, oldest first. */
  get signals(): Signal<Data>[] {
    return this.#state.systems.alerts.world.signals.filter(isAlive).map(viewOf) as Signal<Data>[];
  }

  /**
   * Adds an agent, and returns it. It has only the senses that you give it, and `{}` takes all of a sense's defaults.
   */
  add(options: AgentOptions<Data> & (undefined extends Data ? unknown : { data: Data })): Agent<Data> {
    const state = this.#state;
    const { position, forward, data, ...rest } = object(options, 'options');
    const settings = checkSettings(rest, '');
    const place = vector(position, 'position');
    const heading = or(direction, FORWARD)(forward, 'forward');
    state.assertIdle();
    const member = newMember(state, state.members.nextId, place, heading, settings);
    state.journal?.called('add', member, member.settings, place, heading);
    new AgentHandle(state, member).data = data;
    enter(state, member);
    return member.agent as Agent<Data>;
  }

  /**
   * Takes an agent away. Everyone loses and forgets it at once, and the obstacles that it owns go too. Returns whether
   * it was here.
   */
  remove(agent: Agent): boolean {
    const member = AgentHandle.memberOf(this.#state, agent, 'agent');
    if (member.removed) return false;
    this.#state.journal?.called('remove', member.id);
    this.#state.change((state) => removeMember(state, member));
    return true;
  }

  /** The agent with this id, if there is one. */
  get(id: number): Agent<Data> | undefined {
    return this.#state.members.get(id)?.agent as Agent<Data> | undefined;
  }

  /**
   * Moves time on. It runs sight, hearing, other sensors, forgetting, target choice, signals and things, and last the
   * listeners.
   */
  step(seconds: number): void {
    const state = this.#state;
    amount(seconds, 'seconds');
    if (state.events.isDelivering) throw new Error('A listener cannot step the world');
    state.assertIdle();
    if (this.#hooks.size > 0) for (const hook of this.#hooks) hook(seconds);
    state.seconds = seconds;
    state.journal?.beforeStep();
    try {
      state.change(step);
    } finally {
      state.journal?.afterStep();
    }
  }

  /** Runs `hook` at the start of every step: the place to copy positions in. Returns a function that stops it. */
  beforeStep(hook: (seconds: number) => void): () => void {
    this.#hooks.add(callback<typeof hook>()(hook, 'hook'));
    return () => void this.#hooks.delete(hook);
  }

  /** Tells the victim at once who hit it and from where. */
  hit(hit: Hit): void {
    const given = checkHit(hit, '');
    const victim = AgentHandle.memberOf(this.#state, given.victim, 'victim');
    const attacker = this.#maybeMember(given.attacker, 'attacker');
    const position = given.position ?? attacker?.agent.position;
    if (!position) throw new ArgumentError('attacker', 'or position must be given');
    if (victim.removed || !victim.settings.hits.enabled) return;
    this.#state.journal?.called('hit', victim.id, attacker?.removed ? undefined : attacker?.id, position);
    this.#state.change((state) => state.systems.hits.feel(victim, attacker, position));
  }

  /** Makes a sound, which is heard in the next step. */
  sound(sound: Sound<Agent>): void {
    const given = SOUND(sound, '');
    const maker = this.#maybeMember(given.maker, 'maker');
    this.#state.assertIdle();
    this.#state.journal?.called('sound', maker?.removed ? undefined : maker?.id, given);
    this.#state.systems.hearing.world.sounds.push({ ...given, maker });
  }

  /** The first thing between two points, from where everything stands now. */
  raycast(from: Vector, to: Vector, options: RaycastOptions = {}): RayHit<Agent<Data>> | undefined {
    const { layers, ignore, includeTransparent } = checkRaycast(options, '');
    const viewer = this.#maybeMember(ignore, 'ignore')?.agent;
    const hit = this.#state.rays.first(
      vector(from, 'from'),
      vector(to, 'to'),
      +includeTransparent,
      { layers, viewer },
      true,
    );
    return hit as RayHit<Agent<Data>> | undefined;
  }

  /** Whether any sight gets from one point to another, from where everything stands now. Far cheaper than `raycast`. */
  hasLineOfSight(from: Vector, to: Vector, options?: LineOfSightOptions): boolean {
    assertVector(from, 'from');
    assertVector(to, 'to');
    return this.#state.rays.transmission(from, to, this.#lineFilter(options)) > 0;
  }

  /** The same for many lines, each the x, y, z of both ends. Writes 1 or 0 for each, and returns how many are clear. */
  hasLineOfSightMany(lines: ArrayLike<number>, results: WritableArray, options?: LineOfSightOptions): number {
    coordinateList(lines, 'lines', 6);
    return areLinesClear(this.#state, lines, output(results, 'results', lines.length / 6), this.#lineFilter(options));
  }

  /** Like `place`, for each of the agents with these ids. Item `i` of each list is for `ids[i]`. */
  placeMany(ids: ArrayLike<number>, positions: VectorList, forwards?: VectorList, velocities?: VectorList): void {
    placeMany(this.#state, ids, positions, forwards, velocities);
  }

  /** Writes the id of each agent's target, or 0, to `targets`. */
  readTargets(ids: ArrayLike<number>, targets: WritableArray): void {
    readTargets(this.#state, ids, targets);
  }

  /**
   * Writes the ids of each viewer and someone it sees to `pairs`, in the order of those ids, as far as they fit.
   * Returns how many pairs there are.
   */
  readSightings(pairs: WritableArray): number {
    return readSightings(this.#state, pairs);
  }

  /** The agents whose centres are within `radius` of a point now, in the order in which they were added. */
  within(center: Vector, radius: number): Agent<Data>[] {
    const members = this.#state.neighbours.within(vector(center, 'center'), amountOrInfinity(radius, 'radius'));
    return members.map(({ agent }) => agent) as Agent<Data>[];
  }

  /**
   * Listens for an event. Listeners run once the step or call that caused it is complete. Returns a function that stops
   * the listener.
   */
  on<N extends keyof WorldEvents>(event: N, listener: (event: WorldEvents<Data>[N]) => void): () => void {
    return this.#state.events.on(event, listener);
  }

  /** Stops a listener. */
  off<N extends keyof WorldEvents>(event: N, listener: (event: WorldEvents<Data>[N]) => void): void {
    this.#state.events.off(event, listener);
  }

  #lineFilter(options: LineOfSightOptions | undefined): RayFilter {
    if (options === undefined) return PLAIN_LINE;
    const { layers, ignore, target } = checkLine(options, '');
    return {
      layers,
      viewer: this.#maybeMember(ignore, 'ignore')?.agent,
      // A line cannot end at what it passes through.
      target: target === ignore ? undefined : this.#maybeMember(target, 'target')?.agent,
    };
  }

  #maybeMember(agent: unknown, field: string): Member | undefined {
    return agent === undefined || agent === null ? undefined : AgentHandle.memberOf(this.#state, agent, field);
  }
}

/** @internal A guard who sees and hears a thief, beside a pillar. */
export function makeTinyWorld(): World {
  const world = new World();
  world.obstacles.addBox({ center: { x: 1.5, y: 1.5, z: 1.5 }, size: { x: 0.5, y: 2.5, z: 0.5 } });
  world.add({ team: 'guards', position: { x: 0.5, y: 0.5, z: 0.5 }, sight: {}, hearing: {} });
  const thief = world.add({ team: 'thieves', position: { x: 0.5, y: 0.5, z: 2.5 } });
  world.sound({ position: thief.position, maker: thief });
  world.step(0.1);
  world.remove(thief);
  return world;
}
