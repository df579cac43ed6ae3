import {
  ArgumentError,
  amount,
  amountOrInfinity,
  fraction,
  oneOf,
  optional,
  record,
  refuse,
  text,
} from '../../fields/checks.js';
import { plainData } from '../../fields/plain-data.js';
import { copy } from '../../math/directions.js';
import { type Floor, graphOf } from '../../navigation/floor/floor.js';
import { tinyLevel } from '../../navigation/specimen.js';
import { CLUE, type Clue } from '../../navigation/steering/clue.js';
import { Attachment } from '../../state/attachment.js';
import { Listeners } from '../../state/listeners.js';
import { specimenOf } from '../../state/specimens.js';
import type { Agent } from '../../world/agent.js';
import { stateOf, type WorldState } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { agentIn, livingAgentIn, walkerIn } from '../agents.js';
import { DANGER_OPTIONS, type DangerOptions } from '../fight/fields.js';
import type { Chance } from '../search/fields.js';
import { chancesOf } from '../search/group-search.js';
import type { Searching } from '../search/searching.js';
import type { Notes } from './behaviour.js';
import {
  type AnyBehaviour,
  MEMBER_OPTIONS,
  type MemberOptions,
  MOST_IN_SQUAD,
  NAMED_BEHAVIOUR,
  PLACING,
  type Placing,
  REPORT,
  type ReportOptions,
  SQUAD_OPTIONS,
  type SquadEvents,
  type SquadOptions,
  type SquadOrder,
} from './fields.js';
import { type Hunt, TASK, type TaskOptions } from './knowledge.js';
import { SquadMind } from './mind.js';
import { assertNoRival, indexOfName, type Slot, slotFor, slotsFor, tuned, withSlot } from './slots.js';
import type { Member } from './state.js';

type EventName = keyof SquadEvents;

/** One of a squad's hunts. `foe` is an agent's id. */
export interface SquadHunt<Data = unknown> extends Omit<Hunt, 'radius' | 'isSensed' | 'reason' | 'shared'> {
  /** The members who hunt that foe. */
  hunters: Agent<Data>[];
}

const checkOptions = record(SQUAD_OPTIONS);
const checkMember = record(MEMBER_OPTIONS);
const checkPlacing = record(PLACING);
const checkReport = record(REPORT);
const checkTask = optional(record(TASK));
const checkEvent = oneOf<EventName>('stateChanged', 'announced', 'aimed', 'attacked', 'barked');
const checkDanger = record(DANGER_OPTIONS);

/**
 * The minds of a group of guards, each a list of behaviours. They act only on what they sensed or were told. Given a
 * crowd, it walks them. `Own` names the states of your own behaviours.
 */
export class Squad<Data = unknown, Own extends string = never> {
  readonly #state: WorldState;
  readonly #attachment: Attachment<SquadMind>;
  readonly #listeners = {
    stateChanged: new Listeners(),
    announced: new Listeners(),
    aimed: new Listeners(),
    attacked: new Listeners(),
    barked: new Listeners(),
  };

  constructor(world: World<Data>, floor: Floor, options: SquadOptions<NoInfer<Data>> = {}) {
    this.#state = stateOf(world);
    const { members, crowd, behaviours, wonderTime, lookAroundTime, heedsThings, ...settings } = checkOptions(
      options,
      '',
    );
    graphOf(floor);
    specimenOf(makeTinySquad);
    for (const [i, agent] of members.entries()) walkerIn(world as World, agent, `members[${i}]`);
    const slots = slotsFor(behaviours, []);
    for (const slot of slots) {
      const given = Object.entries({ wonderTime, lookAroundTime, heedsThings }).filter(([key]) => key in slot.settings);
      slot.settings = tuned(slot, Object.fromEntries(given), '');
    }
    this.#attachment = new Attachment(this.#state, new SquadMind(world as World, floor, settings, slots, crowd));
    const posting = checkMember({}, '');
    for (const agent of members) this.#mind.join(agent, posting, undefined);
    this.#attachment.joined(...members.map(({ id }) => id));
  }

  /** The agents in it. */
  get members(): Agent<Data>[] {
    return this.#agentsOf(this.#mind.facts.members);
  }

  /** Its hunts, oldest first: one for each foe that it is after. */
  get hunts(): SquadHunt<Data>[] {
    const { hunts, facts } = this.#mind;
    return hunts.all.map(({ facts: { number, foe, lead }, isInSight }) => {
      const hunters = this.#agentsOf(facts.members.filter((member) => member.hunt === number));
      const [position, velocity] = [copy(lead.position), copy(lead.velocity)];
      return { foe, position, velocity, time: lead.time, isInSight, size: hunters.length, hunters };
    });
  }

  /** Its alert level. It is 1 during a hunt, and falls to 0 over `calmTime`. */
  get alert(): number {
    return this.#mind.facts.alert;
  }

  /** As `GroupSearch` has it, while the squad searches: the mean, if for several foes. Otherwise 0. */
  get ruledOut(): number {
    const searches = this.#searches;
    return searches.reduce((sum, { belief }) => sum + (1 - belief.facts.remaining) / searches.length, 0);
  }

  /** Adds a member, or gives one a new duty. With no `patrol` it keeps the post where it stands. */
  add(agent: Agent, options: MemberOptions<Data> = {}): void {
    this.#attachment.assertLive('squad');
    const { world, floor, facts } = this.#mind;
    const { behaviours, ...posting } = checkMember(options, '');
    for (const [i, stop] of posting.isFixed ? [] : posting.patrol.entries())
      graphOf(floor).require('position' in stop ? stop.position : stop, `patrol[${i}]`);
    const known = this.#mind.memberOf((posting.isFixed ? agentIn : walkerIn)(world, agent, 'agent'));
    if (!known && facts.members.length >= MOST_IN_SQUAD)
      throw new ArgumentError('agent', `is one too many: a squad holds at most ${MOST_IN_SQUAD}`);
    const slots = behaviours && slotsFor(behaviours, facts.slots);
    for (const [i, slot] of slots?.entries() ?? []) assertNoRival(slot, this.#mindsBut(known), `behaviours[${i}]`);
    if (options.weapon === undefined) posting.weapon = known?.weapon;
    this.#edit().join(agent, posting, slots);
    if (!known) this.#attachment.joined(agent.id);
  }

  /** Takes a member out, and returns whether it was one. An agent that is removed from the world leaves by itself. */
  remove(agent: Agent): boolean {
    return !!livingAgentIn(this.#mind.world, agent, 'agent') && this.#edit().leave(agent);
  }

  /** The names of a member's behaviours, the most urgent first. With no member, those that a new one gets. */
  behavioursOf(member?: Agent): string[] {
    return this.#owners(member)[0].slots.map(({ code }) => code.name);
  }

  /** Adds a behaviour, or replaces the one of the same name. It starts from its first state. */
  addBehaviour(behaviour: string | AnyBehaviour<Data>, options: Placing = {}): void {
    const { before, member } = checkPlacing(options, '');
    const slot = slotFor(NAMED_BEHAVIOUR(behaviour, 'behaviour'), this.#mind.facts.slots, 'behaviour');
    const owners = this.#owners(member);
    if (before !== undefined) this.#slotsNamed(before, owners, 'before');
    if (member) assertNoRival(slot, this.#mindsBut(owners[0]), 'behaviour');
    const minds = owners.map(({ slots }) => withSlot(slots, slot, before));
    this.#edit();
    for (const [i, owner] of owners.entries()) {
      owner.slots = minds[i];
      if ('author' in owner && owner.author === slot.code.name) owner.author = undefined;
    }
  }

  /** Takes a behaviour from one member, or else from all. Returns whether anyone had it. */
  removeBehaviour(name: string, member?: Agent): boolean {
    text(name, 'name');
    const owners = this.#owners(member).filter(({ slots }) => indexOfName(slots, name) >= 0);
    this.#edit();
    for (const owner of owners) owner.slots = owner.slots.filter(({ code }) => code.name !== name);
    return owners.length > 0;
  }

  /** Changes some of a behaviour's settings, for one member or else for all. */
  tune(name: string, settings: Notes, member?: Agent): void {
    const changes = plainData(settings, 'settings');
    const slots = this.#slotsNamed(name, this.#owners(member), 'name');
    const results = slots.map((slot) => tuned(slot, changes, 'settings'));
    this.#edit();
    for (const [i, slot] of slots.entries()) slot.settings = results[i];
  }

  /**
   * Hands a member one task, which waits while anything is amiss. The member announces `task-done` or `task-failed`,
   * and goes back to its duty. With no task, it drops the one that it has.
   */
  assign(member: Agent, task?: TaskOptions): void {
    const given = checkTask(task, 'task');
    const own = this.#memberOf(member);
    if (given && indexOfName(own.slots, 'task') < 0) throw new ArgumentError('member', 'has no behaviour named "task"');
    const { time } = this.#edit().world;
    own.task = given && { ...given, since: time };
  }

  /** Tells the squad where a foe is or was, as from a tripwire or a script. It hunts from the next update. */
  report(clue: Clue, options: ReportOptions = {}): void {
    const { world } = this.#mind;
    const { position, velocity, time = world.time } = CLUE(clue, 'clue');
    const { foe, range } = checkReport(options, '');
    const lead = { position, velocity, time: Math.min(time, world.time), isSighting: false };
    const report = { foe: foe && agentIn(world, foe, 'foe').id, lead, range };
    const { facts } = this.#edit();
    facts.reports = [...facts.reports, report];
  }

  /** Has a member fall back for so many seconds, by default {@value Squad.markHurt.seconds}. With 0 it is well again. */
  markHurt(member: Agent, seconds = 8): void {
    const [own, lasting] = [this.#memberOf(member), amountOrInfinity(seconds, 'seconds')];
    own.dozesUntil = 0;
    own.hurtUntil = this.#edit().world.time + lasting;
  }

  /** Tells the members of something to get away from, such as a grenade. */
  markDanger(danger: DangerOptions): void {
    const { position, radius, seconds } = checkDanger(danger, 'danger');
    const { facts, world } = this.#edit();
    const others = facts.dangers.filter(({ until }) => world.time < until);
    for (const member of facts.members) member.dozesUntil = 0;
    facts.dangers = [...others, { position, radius, until: world.time + seconds }];
  }

  /** Raises the alert level to at least `level`, by default {@value Squad.raiseAlarm.level}, and sends nobody anywhere. */
  raiseAlarm(level = 1): void {
    const raised = Math.max(this.alert, fraction(level, 'level'));
    this.#edit().facts.alert = raised;
  }

  /** Ends the hunt for one foe, or else all hunts, in the next update. Newer news of a foe starts another. */
  callOff(foe?: Agent): void {
    if (foe) this.#state.memberOf(foe, 'foe');
    const { facts } = this.#edit();
    facts.callOffs = [...facts.callOffs, { foe: foe?.id }];
    facts.reports = facts.reports.filter((report) => foe && report.foe !== foe.id);
  }

  /**
   * Gives every member its order. Call it after `world.step`. Listeners run last. If one of them or a behaviour throws,
   * the others still run.
   */
  update(seconds: number): void {
    amount(seconds, 'seconds');
    if (this.#mind.facts.members.length === 0 && this.#mind.hunts.all.length === 0) return;
    const mind = this.#edit();
    const { changes, announcements, errors } = mind.update(seconds);
    // A game with a crowd may never ask for an order.
    if (mind.walking.crowd && this.#state.journal) for (const agent of this.members) this.orderFor(agent);
    for (const event of changes) this.#listeners.stateChanged.tell(event, errors);
    for (const event of announcements) this.#listeners.announced.tell(event, errors);
    for (const { name, event } of mind.attacks.news.splice(0)) this.#listeners[name].tell(event, errors);
    for (const event of mind.barks.splice(0)) {
      this.#state.journal?.noted(event.agent.id, `barks: ${event.what}`);
      this.#listeners.barked.tell(event, errors);
    }
    if (errors.length > 0) throw errors[0];
  }

  /** What a member is to do, as of the last update. It is `undefined` for one who is not a member. */
  orderFor(agent: Agent): SquadOrder<Own> | undefined {
    const mind = this.#mind;
    if (!livingAgentIn(mind.world, agent, 'agent')) return undefined;
    const order = mind.orderOf(agent.id) as SquadOrder<Own> | undefined;
    this.#state.journal?.ordered(agent.id, order);
    return order;
  }

  /** Where the squad thinks that its foes may be, while it searches. The chances add up to 1. */
  chances(): Chance[] {
    const searches = this.#searches;
    return searches.flatMap(chancesOf).map(({ position, chance }) => ({ position, chance: chance / searches.length }));
  }

  /** Listens for an event. Returns a function that stops the listener. */
  on<Name extends EventName>(event: Name, listener: (event: SquadEvents<Data, Own>[Name]) => void): () => void {
    return this.#listeners[checkEvent(event, 'event')].add(listener);
  }

  /**
   * Call it when you have finished with a squad. It then has no members, and its world no longer saves it. Only a
   * rollback brings it back.
   */
  dispose(): void {
    this.#assertIdle();
    for (const agent of this.members) this.#mind.walking.release(agent);
    this.#attachment.dispose();
  }

  get #mind(): SquadMind {
    return this.#attachment.read();
  }

  get #searches(): Searching[] {
    return this.#mind.hunts.all.flatMap(({ searching }) => (searching && !searching.isOver ? searching : []));
  }

  #assertIdle(): void {
    if (this.#mind.turn)
      throw new Error('A behaviour cannot change its squad: have it `announce`, and do that in a listener');
  }

  #edit(): SquadMind {
    this.#assertIdle();
    return this.#attachment.edit();
  }

  #agentsOf(members: readonly Member[]): Agent<Data>[] {
    const { world } = this.#mind;
    return members.flatMap(({ id }) => world.get(id) ?? []) as Agent<Data>[];
  }

  #memberOf(agent: Agent): Member {
    const mind = this.#mind;
    const member = mind.memberOf(agentIn(mind.world, agent, 'member'));
    if (member) return member;
    throw new ArgumentError('member', 'is not in this squad: add it first');
  }

  /** Whoever has a mind: one member, or else the squad itself and then all its members. */
  #owners(agent: Agent | undefined): ({ slots: Slot[] } | Member)[] {
    const { facts } = this.#mind;
    return agent === undefined ? [facts, ...facts.members] : [this.#memberOf(agent)];
  }

  #mindsBut(owner: object | undefined): Slot[][] {
    return this.#owners(undefined)
      .filter((other) => other !== owner)
      .map(({ slots }) => slots);
  }

  #slotsNamed(name: string, owners: readonly { slots: Slot[] }[], field: string): Slot[] {
    const found = owners.flatMap(({ slots }) => slots.filter(({ code }) => code.name === name));
    const names = (): string[] => [...new Set(owners.flatMap(({ slots }) => slots.map(({ code }) => code.name)))];
    return found.length > 0 ? found : refuse(field, `one of ${names().join(', ')}`, name);
  }
}

function makeTinySquad(): Squad {
  const { world, floor, guard, hideout } = tinyLevel();
  const squad = new Squad(world, floor, { members: [guard] });
  squad.report({ position: hideout });
  squad.update(0.01);
  return squad;
}
