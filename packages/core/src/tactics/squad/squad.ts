import {
  amount,
  amountOrInfinity,
  anything,
  callback,
  flag,
  fraction,
  listOf,
  oneOf,
  or,
  record,
  vector,
} from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import { type Floor, graphOf } from '../../navigation/floor/floor.js';
import type { Agent } from '../../world/agent.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { agentIn, assertRoomFor, livingAgentIn, MOST_MEMBERS } from '../agents.js';
import { type Chance, chancesOf, type SearchTuning, TUNING_CHECKS } from '../search/group-search.js';
import { inUse, tacticsOf } from '../world-tactics.js';
import type { SquadOrder, SquadState } from './member.js';
import { SquadMind } from './mind.js';

export interface SquadOptions extends SearchTuning {
  /** Each keeps the post where it stands. `add` gives one a round to walk. */
  members?: readonly Agent[];
  /** Seconds of searching after the last clue. Default 45. */
  giveUpAfter?: number;
  /** Metres over which a member who hunts calls others in. Default: any distance, as by radio. */
  callRange?: number;
  /** The most of the squad, from 0 to 1, that cuts the target off while the rest chase it. Default 0.6. */
  cutOffShare?: number;
  /** Seconds for which a member stops and stares before it goes to look. Default 1.5. */
  wonderTime?: number;
  /** Seconds for which it looks round before it goes back. Default 3. */
  lookAroundTime?: number;
  /** Metres from a goal that count as there. Default 1. */
  reach?: number;
  /** Whether a member goes to look at a thing that it finds changed. Default true. */
  heedsThings?: boolean;
}

export interface SquadEvents<Data = unknown> {
  /** The moment for a bark. */
  stateChanged: { agent: Agent<Data>; state: SquadState; previous: SquadState; reason: string };
}

type Listener<Data> = (event: SquadEvents<Data>['stateChanged']) => void;

export const SQUAD_CHECKS = {
  ...TUNING_CHECKS,
  giveUpAfter: or(amountOrInfinity, 45),
  callRange: or(amountOrInfinity, Infinity),
  cutOffShare: or(fraction, 0.6),
  wonderTime: or(amount, 1.5),
  lookAroundTime: or(amount, 3),
  reach: or(amount, 1),
  heedsThings: or(flag, true),
};
const checkOptions = record({ members: or(listOf(anything, MOST_MEMBERS), []), ...SQUAD_CHECKS });
const checkDuty = record({ patrol: or(listOf(vector, 10_000), []) });
const checkEvent = oneOf('stateChanged');

/** A whole mind for a group of guards. It acts only on what they sensed or were told, and moves nobody. */
export class Squad<Data = unknown> {
  readonly #mind: SquadMind;
  readonly #listeners = new Set<Listener<Data>>();

  constructor(world: World<Data>, floor: Floor, options: SquadOptions = {}) {
    if (options instanceof SquadMind) {
      this.#mind = options;
      return;
    }
    tacticsOf(world as World);
    const { members, ...settings } = checkOptions(options, '');
    this.#mind = new SquadMind(world as World, graphOf(floor), settings);
    const agents = members.map((member, i) => agentIn(world as World, member, `members[${i}]`));
    const mind = inUse(this.#mind);
    for (const agent of agents) mind.join(agent, []);
  }

  get members(): Agent<Data>[] {
    const { world, facts } = this.#mind;
    return facts.members.flatMap(({ id }) => world.get(id) ?? []) as Agent<Data>[];
  }

  /** As `GroupSearch` has it, while the squad searches. Otherwise 0. */
  get ruledOut(): number {
    const { searching } = this.#mind;
    return searching.isOver ? 0 : 1 - searching.belief.facts.remaining;
  }

  /** Adds a member, or gives one a new duty. With no `patrol` it keeps the post where it stands. */
  add(agent: Agent, duty: { patrol?: readonly Vector[] } = {}): void {
    const { world, graph } = this.#mind;
    const { patrol } = checkDuty(duty, '');
    for (const [i, stop] of patrol.entries()) graph.require(stop, `patrol[${i}]`);
    assertRoomFor(agentIn(world, agent, 'agent'), this.members);
    inUse(this.#mind).join(agent, patrol);
  }

  /** Returns whether it was a member. An agent that is removed from the world leaves by itself. */
  remove(agent: Agent): boolean {
    return !!livingAgentIn(this.#mind.world, agent, 'agent') && inUse(this.#mind).leave(agent);
  }

  /** Ends the hunt in the next update, as when the foe is dead. Newer news of a foe starts another. */
  callOff(): void {
    inUse(this.#mind).callOff();
  }

  /** Call it after `world.step`. Listeners run at its end, and one that throws does not rob the others. */
  update(seconds: number): void {
    const mind = inUse(this.#mind);
    const before = new Map(mind.facts.members.map(({ id, state }) => [id, state]));
    mind.update(amount(seconds, 'seconds'));
    const events = mind.facts.members.flatMap(({ id, state, reason }) => {
      const previous = before.get(id) as SquadState;
      return state === previous ? [] : { agent: mind.world.get(id) as Agent<Data>, state, previous, reason };
    });
    const errors = [];
    for (const event of events) {
      for (const listener of [...this.#listeners]) {
        try {
          listener(event);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    if (errors.length > 0) throw errors[0];
  }

  /** As of the last update. `undefined` for one who is not a member. */
  orderFor(agent: Agent): SquadOrder | undefined {
    if (!livingAgentIn(this.#mind.world, agent, 'agent')) return undefined;
    const { id } = agent;
    const member = this.#mind.facts.members.find((other) => other.id === id);
    const order = member
      ? { state: member.state, goal: { ...member.goal }, lookAt: { ...member.lookAt }, reason: member.reason }
      : undefined;
    stateOf(this.#mind.world).journal?.ordered(id, order);
    return order;
  }

  /** Where the squad thinks that the target may be, while it searches. */
  chances(): Chance[] {
    return chancesOf(this.#mind.searching);
  }

  /** Returns a function that stops it. */
  on(event: keyof SquadEvents, listener: (event: SquadEvents<Data>['stateChanged']) => void): () => void {
    checkEvent(event, 'event');
    this.#listeners.add(callback<Listener<Data>>()(listener, 'listener'));
    return () => void this.#listeners.delete(listener);
  }
}

/** A handle on a mind that was loaded. */
export const squadOf = (mind: SquadMind, floor: Floor): Squad =>
  new Squad(mind.world, floor, mind as unknown as SquadOptions);
