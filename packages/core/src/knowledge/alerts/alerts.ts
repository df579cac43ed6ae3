import { listOf, optional, or, record, refined, refuse, whole } from '../../fields/checks.js';
import type { ColumnsOf } from '../../fields/columns.js';
import { shared, type ValueOf, type ValuesOf } from '../../fields/field.js';
import { LazyColumns } from '../../fields/lazy-columns.js';
import { id, time } from '../../fields/units.js';
import { FOE, FRIEND } from '../../kernel/layout/agents.js';
import { INSTANT, isDue } from '../../math/time.js';
import { distance, type Vector } from '../../math/vector.js';
import type { Channels } from '../../state/events.js';
import type { System } from '../../state/system.js';
import type { Way } from '../../state/ways.js';
import type { Awareness } from '../awareness/awareness.js';
import type { Memories } from '../memory/memories.js';
import { MEMORY, type Memory } from '../memory/memory.js';
import type { KnowledgeSettings } from '../settings.js';
import type { Member, State } from '../state.js';
import type { Targeting } from '../targeting/targeting.js';
import type { CommunicatorSettings } from './settings.js';
import {
  ALERT_EVENTS,
  FLYING_SIGNAL,
  type Flight,
  type FlyingSignal,
  flyVia,
  isAlive,
  launch,
  viewOf,
} from './signal.js';

const NOBODY: readonly number[] = [];

/** Metres that a target must be from where an ally knows it to be, for an update to be worth sending. */
const STALE_GAP = 2;

const LATE_NEWS = shared(record({ target: id, memory: MEMORY, heardAt: time }));

const SENT_SIGNAL = refined(FLYING_SIGNAL, (signal, path) =>
  signal.target === signal.to ? refuse(`${path}.target`, 'another agent', signal.to.id) : signal,
);

const WORLD = {
  /** Oldest first. Those whose receiver or target has been removed stay until the next step. */
  signals: or(listOf(SENT_SIGNAL), []),
  nextSignalId: or(id, 1),
};

/** An agent's alarm runs from when it goes from no target to one. */
const ALARM = {
  signalsSent: or(whole, 0),
  /** The ids of the allies that it has signalled. */
  told: or<readonly number[]>(shared(listOf(whole)), NOBODY),
  /** When it last emptied that list. Absent until the alarm starts. */
  toldClearedAt: optional(time),
  /** When it last looked for an ally. */
  signalTriedAt: optional(time),
  /** The ids of all that it has signalled in this alarm, whom it keeps up to date, and when it last saw to that. */
  informed: or<readonly number[]>(shared(listOf(whole)), NOBODY),
  updatedAt: optional(time),
  /** The last news of a foe that reached it too late for its memory span. */
  lateNews: optional(LATE_NEWS),
};

/** Moves the signals in flight, and lets each communicator that is due send another. */
export class Alerts implements System<KnowledgeSettings> {
  readonly world: ValuesOf<typeof WORLD>;
  readonly #alarms: LazyColumns<typeof ALARM>;
  readonly #events: Channels<typeof ALERT_EVENTS>;
  readonly #communicators: (CommunicatorSettings | undefined)[] = [];
  #enabledCount = 0;

  constructor(private readonly state: State<{ memory: Memories; awareness: Awareness; targeting: Targeting }>) {
    this.world = state.stored.declare(WORLD);
    this.#alarms = new LazyColumns(state.agents, ALARM);
    this.#events = state.events.declare(ALERT_EVENTS);
    state.systems.targeting.onFirstTarget = (slot) => {
      if (this.#communicators[slot]) this.restart(slot, state.time);
    };
  }

  get alarms(): ColumnsOf<typeof ALARM> {
    return this.#alarms.use();
  }

  derive({ slot }: Member, before: KnowledgeSettings | undefined, after: KnowledgeSettings | undefined): void {
    this.#communicators[slot] = after?.communicator;
    this.#enabledCount += +!!after?.communicator?.enabled - +!!before?.communicator?.enabled;
  }

  step(): void {
    if (this.world.signals.length > 0) this.#deliver();
    if (this.#enabledCount === 0) return;
    const { order, members, bySlot, systems } = this.state;
    // They go by id, since each draws a random number.
    for (let i = 0; i < members.size; i++) {
      const slot = order[i];
      const settings = this.#communicators[slot];
      if (!settings?.enabled || !systems.targeting.targetOf(slot)) continue;
      if (settings.sendsUpdates && this.alarms.informed.values[slot].length > 0) this.#update(bySlot[slot], settings);
      if (this.#tick(slot, settings) && this.#hasAllyToTell(slot, settings)) this.#tellOne(bySlot[slot], settings);
    }
  }

  /** Without a time, the new alarm starts when the agent next has a target to tell of. */
  restart(slot: number, now = Number.NaN): void {
    const { signalsSent, told, toldClearedAt, signalTriedAt } = this.alarms;
    signalsSent.values[slot] = 0;
    told.values[slot] = NOBODY;
    toldClearedAt.values[slot] = now;
    signalTriedAt.values[slot] = Number.NaN;
    this.alarms.informed.values[slot] = NOBODY;
  }

  /** It is kept for a memory span from when it was heard. */
  lateNewsOf({ slot, settings }: Member): ValueOf<typeof LATE_NEWS> | undefined {
    const news = this.#alarms.ifUsed?.lateNews.values[slot];
    return news && !isDue(this.state.time, news.heardAt, settings.memory.span) ? news : undefined;
  }

  /** What keeps a communicator from an ally in its range, if anything. */
  obstacleBetween(
    { agent }: Member,
    { agent: ally }: Member,
    settings: CommunicatorSettings,
  ): 'out-of-range' | 'blocked' | 'filtered' | undefined {
    const { layers, range } = settings;
    if ((this.#findWay(agent.position, ally.position, range)?.metres ?? 0) > range) return 'out-of-range';
    if (layers && this.state.rays.transmission(agent.eye, ally.eye, { layers, viewer: agent, target: ally }) === 0) {
      return 'blocked';
    }
    if (!settings.filter) return undefined;
    const passes = !!settings.filter(agent, ally);
    this.state.journal?.answered('filter', agent.id, ally.id, passes);
    return passes ? undefined : 'filtered';
  }

  /** The friends whom a communicator can reach, among those that are wanted, in the order of their ids. */
  alliesOf<M extends Member>(from: M, settings: CommunicatorSettings, isWanted: (ally: M) => boolean): M[] {
    const { state } = this;
    return (state.neighbours.within(state.positionOf(from), settings.range) as M[])
      .filter((ally) => ally !== from && state.attitudeOf(from.slot, ally.slot) === FRIEND && isWanted(ally))
      .filter((ally) => !this.obstacleBetween(from, ally, settings));
  }

  /** Metres that a signal has to fly: round the walls, if it goes that way and there is one within the limit. */
  flightDistance(from: Vector, to: Vector, limit: number): number {
    const corners = this.#findWay(from, to, limit)?.points.slice(1, -1) ?? [];
    return [...corners, to].reduce((sum, point, i) => sum + distance(corners[i - 1] ?? from, point), 0);
  }

  /** Moves a signal for one step toward its receiver. */
  advance(flight: Flight, to: Member): 'flying' | 'arrived' | 'expired' {
    const goal = this.state.positionOf(to);
    const way = this.#findWay(flight.position, goal, flight.speed * flight.secondsLeft + flight.reach);
    if (way?.metres === Infinity) return 'expired';
    return flyVia(flight, way?.points.slice(1, -1) ?? [], goal, this.state.seconds);
  }

  #findWay(from: Vector, to: Vector, limit: number): Way | undefined {
    const { ways } = this.state;
    return ways?.carriesAlerts ? ways.find(from, to, limit) : undefined;
  }

  #deliver(): void {
    const { state } = this;
    this.world.signals = this.world.signals.filter((signal) => {
      if (!isAlive(signal)) return false;
      const outcome = this.advance(signal, signal.to);
      if (outcome === 'arrived') this.#receive({ ...signal, position: state.positionOf(signal.to) });
      return outcome === 'flying';
    });
    state.events.endBatch();
  }

  #receive(signal: FlyingSignal): void {
    const { state } = this;
    const { memory: memories, targeting, awareness } = state.systems;
    const { to, target, memory } = signal;
    const own = memories.recall(to.slot, target.slot);
    const accepted = !(own && own.time > memory.time) && !isDue(state.time, memory.time, to.settings.memory.span);
    this.#events.signalReceived.emit({ agent: to.agent, target: target.agent, signal: viewOf(signal), accepted });
    const isFoe = (slot: number): boolean => state.attitudeOf(to.slot, slot) === FOE;
    if (!accepted && !own && isFoe(target.slot))
      this.alarms.lateNews.values[to.slot] = { target: target.id, memory, heardAt: state.time };
    if (!accepted) return;
    memories.learn(to.slot, target.slot, own?.time === memory.time ? own : memory);
    const isEngaged = (): boolean => targeting.isInGrace(to.slot) || awareness.seenBy(to.slot).some(isFoe);
    if (targeting.targetOf(to.slot) !== target && isFoe(target.slot) && !isEngaged()) targeting.set(to, target);
    // One agent may change its target twice in this phase, and must be told of that in order.
    state.events.endBatch();
  }

  /** Runs an alarm's timers, and says whether it is time to look for an ally to signal. */
  #tick(slot: number, { interval, maxSignals, toldSpan }: CommunicatorSettings): boolean {
    const now = this.state.time;
    const { signalsSent, told, toldClearedAt, signalTriedAt } = this.alarms;
    if (!(now - toldClearedAt.values[slot] < toldSpan - INSTANT)) {
      told.values[slot] = NOBODY;
      toldClearedAt.values[slot] = now;
    }
    if (signalsSent.values[slot] >= maxSignals || now - signalTriedAt.values[slot] < interval - INSTANT) return false;
    signalTriedAt.values[slot] = now;
    return true;
  }

  #needsTelling(slot: number, ally: Member): boolean {
    const { targeting } = this.state.systems;
    const target = targeting.targetOf(slot);
    return (
      ally !== target && targeting.targetOf(ally.slot) !== target && !this.alarms.told.values[slot].includes(ally.id)
    );
  }

  /** One with nobody to tell goes on trying, so this much allocates nothing. */
  #hasAllyToTell(slot: number, settings: CommunicatorSettings): boolean {
    const { state } = this;
    for (let i = state.neighbours.around(slot, settings) - 1; i >= 0; i--) {
      const other = state.neighbours.found.values[i];
      if (other === slot || state.attitudeOf(slot, other) !== FRIEND) continue;
      if (this.#needsTelling(slot, state.bySlot[other])) return true;
    }
    return false;
  }

  #tellOne(from: Member, settings: CommunicatorSettings): void {
    const { state } = this;
    const { targeting, memory: memories } = state.systems;
    const target = targeting.targetOf(from.slot) as Member;
    const { signalsSent, told, informed, updatedAt } = this.alarms;
    const memory = memories.recall(from.slot, target.slot) as Memory;
    if (memory.hops >= settings.maxHops) return;
    const allies = this.alliesOf(from, settings, (ally) => this.#needsTelling(from.slot, ally));
    if (allies.length === 0) return;
    const to = allies[state.random.index(allies.length)];
    signalsSent.values[from.slot]++;
    told.values[from.slot] = [...told.values[from.slot], to.id];
    if (settings.sendsUpdates && !informed.values[from.slot].includes(to.id)) {
      if (informed.values[from.slot].length === 0) updatedAt.values[from.slot] = state.time;
      informed.values[from.slot] = [...informed.values[from.slot], to.id];
    }
    this.#send(from, to, target, memory, settings);
  }

  /** Updates go only to those that it has told, so they spread the alarm no further, and do not count as its signals. */
  #update(from: Member, settings: CommunicatorSettings): void {
    const { state } = this;
    const { targeting, memory: memories } = state.systems;
    const { informed, updatedAt } = this.alarms;
    if (!(state.time - updatedAt.values[from.slot] >= settings.interval - INSTANT)) return;
    updatedAt.values[from.slot] = state.time;
    const target = targeting.targetOf(from.slot) as Member;
    const record = memories.find(from.slot, target.slot);
    const allyIds = informed.values[from.slot];
    // Mostly nobody needs one, and then this allocates nothing.
    for (let i = 0; i < allyIds.length; i++) {
      const ally = state.members.get(allyIds[i]);
      if (!ally || targeting.targetOf(ally.slot) !== target || state.attitudeOf(from.slot, ally.slot) !== FRIEND)
        continue;
      if (!memories.outdates(record, memories.find(ally.slot, target.slot), STALE_GAP)) continue;
      const memory = memories.read(record);
      if (memory.hops >= settings.maxHops) return;
      const isInRange = distance(state.positionOf(from), state.positionOf(ally)) <= settings.range;
      if (isInRange && !this.obstacleBetween(from, ally, settings)) this.#send(from, ally, target, memory, settings);
    }
  }

  #send(from: Member, to: Member, target: Member, memory: Memory, settings: CommunicatorSettings): void {
    const { state } = this;
    const signal = {
      id: this.world.nextSignalId++,
      from,
      to,
      target,
      memory: { ...memory, source: 'signal', hops: memory.hops + 1 },
      ...launch(state.positionOf(from), settings),
    };
    this.world.signals.push(signal);
    this.#events.signalSent.emit({ agent: from.agent, target: target.agent, signal: viewOf(signal) });
  }
}
