import type { Obstacles } from '../geometry/obstacles.js';
import { ALL_LAYERS, type RayHit, type RayTest } from '../geometry/rays.js';
import { copy, FORWARD } from '../math/directions.js';
import type { Vector } from '../math/vector.js';
import { SOUND_CHECKS, type Sound } from '../senses/hearing.js';
import { reportHit } from '../senses/hit.js';
import type { Teams } from '../targeting/teams.js';
import {
  ArgumentError,
  amount,
  amountOrInfinity,
  anything,
  callback,
  direction,
  finite,
  flag,
  mask,
  object,
  optional,
  or,
  record,
  refuse,
  vector,
} from '../validate/checks.js';
import type { Agent, Signal } from './agent.js';
import { checkSettings } from './check-settings.js';
import type { WorldEvents } from './events.js';
import { AgentHandle } from './handle.js';
import { freshNews, learn } from './knowledge.js';
import { agentsOf, type Member } from './member.js';
import { viewOf } from './phases/alert.js';
import { chooseTarget } from './phases/choose.js';
import { applySettings, join, leave } from './roster.js';
import type { AgentOptions } from './settings.js';
import { State } from './state.js';
import { step } from './step.js';

export interface WorldOptions<Data = unknown> {
  /** The same seed and the same calls give the same events, in every JavaScript engine. Default 1. */
  seed?: number;
  /** Your own ray test, used as well as `world.obstacles`. Not saved. */
  raycast?: RayTest<Agent<Data>>;
}

export interface Hit {
  victim: Agent;
  attacker?: Agent | undefined;
  /** Where the blow came from. Default: where the attacker is now. */
  position?: Vector;
}

export interface RaycastOptions {
  /** A bit for each layer that counts. Default: all. */
  layers?: number;
  /** An agent whose body and gear the ray passes through. */
  ignore?: Agent | undefined;
  /** Whether glass and smoke stop it too. By default only what passes no sight does. */
  includeTransparent?: boolean;
}

const checkOptions = record<{ seed: number; raycast?: RayTest }>({
  seed: or(finite, 1),
  raycast: optional(callback()),
});
const checkHit = record({ victim: anything, attacker: anything, position: optional(vector) });
const checkSound = record({ ...SOUND_CHECKS, maker: anything });
const checkRaycast = record({ layers: or(mask, ALL_LAYERS), ignore: anything, includeTransparent: or(flag, false) });

const states = new WeakMap<World, State>();

export const stateOf = (world: World): State => states.get(world) ?? refuse('world', 'a World', world);

/** Agents, the obstacles between them, and what each knows of the others. `Data` is the type of each agent's `data`. */
export class World<Data = unknown> {
  readonly obstacles: Obstacles;
  readonly teams: Teams;
  readonly #state: State;
  readonly #hooks = new Set<() => void>();

  constructor(options: WorldOptions<Data> = {}) {
    const { seed, raycast } = checkOptions(options, '');
    const state = new State(seed, raycast);
    this.#state = state;
    states.set(this, state);
    this.obstacles = state.obstacles;
    this.teams = state.teams;
    state.store.checkOwner = (owner, field) => {
      if (AgentHandle.memberOf(state, owner, field).removed) throw new ArgumentError(field, 'was removed');
    };
  }

  /** Seconds stepped so far. */
  get time(): number {
    return this.#state.time;
  }

  /** In the order in which they were added. */
  get agents(): Agent<Data>[] {
    return agentsOf(this.#state.members.values()) as Agent<Data>[];
  }

  /** The signals in flight, oldest first. */
  get signals(): Signal<Data>[] {
    return this.#state.signals.map(viewOf) as Signal<Data>[];
  }

  add(options: AgentOptions<Data> & (undefined extends Data ? unknown : { data: Data })): Agent<Data> {
    const state = this.#state;
    const { position, forward, data, ...rest } = object(options, 'options');
    const settings = checkSettings(rest, '');
    const place = vector(position, 'position');
    const heading = or(direction, FORWARD)(forward, 'forward');
    state.assertIdle();
    const member = join(state, state.nextAgentId++, place, heading, settings);
    new AgentHandle(state, member).data = data;
    applySettings(state, member, settings);
    return member.agent as Agent<Data>;
  }

  /** Everyone loses and forgets it at once, and the obstacles that it owns go too. Returns whether it was here. */
  remove(agent: Agent): boolean {
    const member = AgentHandle.memberOf(this.#state, agent, 'agent');
    if (member.removed) return false;
    this.#state.change((state) => {
      AgentHandle.keepPose(agent);
      leave(state, member);
    });
    return true;
  }

  get(id: number): Agent<Data> | undefined {
    return this.#state.members.get(id)?.agent as Agent<Data> | undefined;
  }

  /** Runs every sense, then memory, targets and alerts, and last the listeners. */
  step(seconds: number): void {
    const state = this.#state;
    amount(seconds, 'seconds');
    if (state.events.isDelivering) throw new Error('A listener cannot step the world');
    state.assertIdle();
    if (this.#hooks.size > 0) for (const hook of this.#hooks) hook();
    state.seconds = seconds;
    state.change(step);
  }

  /** Runs `hook` at the start of every step: the place to copy positions in. Returns a function that stops it. */
  beforeStep(hook: () => void): () => void {
    this.#hooks.add(callback<() => void>()(hook, 'hook'));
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
    this.#state.change((state) => {
      const { agent } = victim;
      state.events.emit('hit', { agent, ...reportHit(agent.position, attacker?.agent, copy(position)) });
      if (!attacker || attacker.removed || attacker === victim) return;
      learn(state, victim, attacker, freshNews(state, attacker, 'hit', position));
      chooseTarget(state, victim.slot);
    });
  }

  /** Makes a sound, which is heard in the next step. */
  sound(sound: Sound<Agent>): void {
    const given = checkSound(sound, '');
    const maker = this.#maybeMember(given.maker, 'maker');
    this.#state.assertIdle();
    this.#state.sounds.push({ ...given, maker: maker?.removed ? undefined : maker });
  }

  /** The first thing between two points, from where everything stands now. */
  raycast(from: Vector, to: Vector, options: RaycastOptions = {}): RayHit<Agent<Data>> | undefined {
    const { layers, ignore, includeTransparent } = checkRaycast(options, '');
    const viewer = this.#maybeMember(ignore, 'ignore')?.agent;
    const hit = this.#state.rays.first(vector(from, 'from'), vector(to, 'to'), +includeTransparent, layers, viewer);
    return hit as RayHit<Agent<Data>> | undefined;
  }

  /** The agents whose centres are within `radius` of a point now, in the order in which they were added. */
  within(center: Vector, radius: number): Agent<Data>[] {
    const members = this.#state.within(vector(center, 'center'), amountOrInfinity(radius, 'radius'));
    return agentsOf(members) as Agent<Data>[];
  }

  /** Listeners run once the step or call that caused the event is complete. Returns a function that stops it. */
  on<N extends keyof WorldEvents>(event: N, listener: (event: WorldEvents<Data>[N]) => void): () => void {
    return this.#state.events.on(event, listener);
  }

  off<N extends keyof WorldEvents>(event: N, listener: (event: WorldEvents<Data>[N]) => void): void {
    this.#state.events.off(event, listener);
  }

  #maybeMember(agent: unknown, field: string): Member | undefined {
    return agent === undefined || agent === null ? undefined : AgentHandle.memberOf(this.#state, agent, field);
  }
}
