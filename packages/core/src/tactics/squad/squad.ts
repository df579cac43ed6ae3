import { amount, callback, oneOf, record } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import { type Floor, graphOf } from '../../navigation/floor/floor.js';
import { Attachment } from '../../state/attachment.js';
import type { Agent } from '../../world/agent.js';
import { stateOf, type WorldState } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { assertRoomFor, livingAgentIn, walkerIn } from '../agents.js';
import type { Chance } from '../search/fields.js';
import { chancesOf } from '../search/group-search.js';
import {
  DUTY,
  SQUAD_OPTIONS,
  type SquadEvents,
  type SquadOptions,
  type SquadOrder,
  type SquadState,
} from './fields.js';
import { SquadMind } from './mind.js';

type Listener<Data> = (event: SquadEvents<Data>['stateChanged']) => void;

const checkOptions = record(SQUAD_OPTIONS);
const checkDuty = record(DUTY);
const checkEvent = oneOf('stateChanged');

/** A whole mind for a group of guards. It acts only on what they sensed or were told. Given a crowd, it walks them. */
export class Squad<Data = unknown> {
  readonly #state: WorldState;
  readonly #attachment: Attachment<SquadMind>;
  readonly #listeners = new Set<Listener<Data>>();

  constructor(world: World<Data>, floor: Floor, options: SquadOptions = {}) {
    this.#state = stateOf(world);
    const { members, crowd, ...settings } = checkOptions(options, '');
    for (const [i, agent] of members.entries()) walkerIn(world as World, agent, `members[${i}]`);
    this.#attachment = new Attachment(this.#state, new SquadMind(world as World, graphOf(floor), settings, crowd));
    for (const agent of members) this.#mind.join(agent, []);
    this.#attachment.joined(...members.map(({ id }) => id));
  }

  get #mind(): SquadMind {
    return this.#attachment.read();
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
    this.#attachment.assertLive('squad');
    const { patrol } = checkDuty(duty, '');
    for (const [i, stop] of patrol.entries()) graph.require(stop, `patrol[${i}]`);
    const { members } = this;
    assertRoomFor(walkerIn(world, agent, 'agent'), members);
    this.#attachment.edit().join(agent, patrol);
    if (!members.includes(agent as Agent<Data>)) this.#attachment.joined(agent.id);
  }

  /** Returns whether it was a member. An agent that is removed from the world leaves by itself. */
  remove(agent: Agent): boolean {
    return !!livingAgentIn(this.#mind.world, agent, 'agent') && this.#attachment.edit().leave(agent);
  }

  /** Ends the hunt in the next update, as when the foe is dead. Newer news of a foe starts another. */
  callOff(): void {
    this.#attachment.edit().callOff();
  }

  /** Call it after `world.step`. Listeners run at its end, and one that throws does not rob the others. */
  update(seconds: number): void {
    amount(seconds, 'seconds');
    if (this.#mind.facts.members.length === 0 && this.#mind.searching.isOver) return;
    const mind = this.#attachment.edit();
    const before = new Map(mind.facts.members.map(({ id, state }) => [id, state]));
    mind.update(seconds);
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
    const { world, facts } = this.#mind;
    if (!livingAgentIn(world, agent, 'agent')) return undefined;
    const { id } = agent;
    const member = facts.members.find((other) => other.id === id);
    const order = member
      ? { state: member.state, goal: { ...member.goal }, lookAt: { ...member.lookAt }, reason: member.reason }
      : undefined;
    this.#state.journal?.ordered(id, order);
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

  /** Ends it for good: it has no members, and its world no longer saves it. Only a rollback brings it back. */
  dispose(): void {
    for (const agent of this.members) this.#mind.walking.release(agent);
    this.#attachment.dispose();
  }
}
