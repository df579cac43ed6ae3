import type { Tape } from '../../fields/tape.js';
import { FOE, FRIEND } from '../../kernel/layout/agents.js';
import { INSTANT, isDue } from '../../math/time.js';
import { distance, type Vector } from '../../math/vector.js';
import type { System } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import type { State } from '../../state/state.js';
import type { Way } from '../../state/ways.js';
import type { AgentSettings } from '../../world/features.js';
import type { Memory } from '../memory/memories.js';
import type { CommunicatorSettings } from './settings.js';
import { type Flight, type FlyingSignal, flyVia, isAlive, launch, viewOf } from './signal.js';

/** How many signals one alarm has used, whom it has told, and when. */
export class Alarm {
  sent = 0;
  /** Agents' ids. The list is replaced, never changed. */
  told = NOBODY;
  /** NaN until it first looks for an ally. */
  triedAt = Number.NaN;
  clearedAt = 0.5;

  constructor(now: number) {
    this.clearedAt = now;
  }
}

const NOBODY: readonly number[] = [];

const copyAlarms = (alarms: readonly (Alarm | undefined)[]): (Alarm | undefined)[] =>
  alarms.map((alarm) => alarm && Object.assign(new Alarm(0), alarm));

const copySignals = (signals: readonly FlyingSignal[]): FlyingSignal[] => signals.map((signal) => ({ ...signal }));

/** Moves the signals in flight, and lets each communicator that is due send another. */
export class Alerts implements System {
  /** Oldest first. Those whose receiver or target has been removed stay until the next step. */
  signals: FlyingSignal[] = [];
  nextSignalId = 1;
  /** Per slot. */
  alarms: (Alarm | undefined)[] = [];
  readonly #communicators: (CommunicatorSettings | undefined)[] = [];
  #enabledCount = 0;

  constructor(private readonly state: State) {}

  join({ slot }: Member): void {
    this.alarms[slot] = undefined;
  }

  derive({ slot }: Member, before: AgentSettings | undefined, after: AgentSettings | undefined): void {
    this.#communicators[slot] = after?.communicator;
    this.#enabledCount += +!!after?.communicator?.enabled - +!!before?.communicator?.enabled;
  }

  step(): void {
    if (this.signals.length > 0) this.#deliver();
    if (this.#enabledCount === 0) return;
    const { order, members, bySlot, systems } = this.state;
    // They go by id, since each draws a random number.
    for (let i = 0; i < members.size; i++) {
      const slot = order[i];
      const settings = this.#communicators[slot];
      const isTime = settings?.enabled && systems.targeting.targetOf(slot) && this.#tick(slot, settings);
      if (isTime && this.#hasAllyToTell(slot, settings)) this.#send(bySlot[slot], settings);
    }
  }

  /** An agent has gone from no target to one. */
  raiseAlarm(slot: number): void {
    if (this.#communicators[slot]) this.alarms[slot] = new Alarm(this.state.time);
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
  alliesOf(from: Member, settings: CommunicatorSettings, isWanted: (ally: Member) => boolean): Member[] {
    const { state } = this;
    return state.neighbours
      .within(state.positionOf(from), settings.range)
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

  capture(tape: Tape): void {
    tape.write(this.nextSignalId);
    tape.write(copySignals(this.signals));
    tape.write(copyAlarms(this.alarms));
  }

  restore(tape: Tape): void {
    this.nextSignalId = tape.read();
    this.signals = copySignals(tape.read());
    this.alarms = copyAlarms(tape.read());
  }

  #deliver(): void {
    const { state } = this;
    this.signals = this.signals.filter((signal) => {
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
    state.events.emit('signalReceived', { agent: to.agent, target: target.agent, signal: viewOf(signal), accepted });
    if (!accepted) return;
    memories.learn(to.slot, target.slot, own?.time === memory.time ? own : memory);
    const isFoe = (slot: number): boolean => state.attitudeOf(to.slot, slot) === FOE;
    const isEngaged = (): boolean => targeting.isInGrace(to.slot) || awareness.seenBy(to.slot).some(isFoe);
    if (targeting.targetOf(to.slot) !== target && isFoe(target.slot) && !isEngaged()) targeting.set(to, target);
    // One agent may change its target twice in this phase, and must be told of that in order.
    state.events.endBatch();
  }

  /** Runs an alarm's timers, and says whether it is time to look for an ally to signal. */
  #tick(slot: number, { interval, maxSignals, toldSpan }: CommunicatorSettings): boolean {
    const now = this.state.time;
    this.alarms[slot] ??= new Alarm(now);
    const alarm = this.alarms[slot];
    if (now - alarm.clearedAt >= toldSpan - INSTANT) {
      alarm.told = NOBODY;
      alarm.clearedAt = now;
    }
    if (alarm.sent >= maxSignals || now - alarm.triedAt < interval - INSTANT) return false;
    alarm.triedAt = now;
    return true;
  }

  #needsTelling(slot: number, ally: Member): boolean {
    const { targeting } = this.state.systems;
    const target = targeting.targetOf(slot);
    return ally !== target && targeting.targetOf(ally.slot) !== target && !this.alarms[slot]?.told.includes(ally.id);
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

  #send(from: Member, settings: CommunicatorSettings): void {
    const { state } = this;
    const { targeting, memory: memories } = state.systems;
    const target = targeting.targetOf(from.slot) as Member;
    const alarm = this.alarms[from.slot] as Alarm;
    const memory = memories.recall(from.slot, target.slot) as Memory;
    if (memory.hops >= settings.maxHops) return;
    const allies = this.alliesOf(from, settings, (ally) => this.#needsTelling(from.slot, ally));
    if (allies.length === 0) return;
    const to = allies[state.random.index(allies.length)];
    alarm.sent++;
    alarm.told = [...alarm.told, to.id];
    const signal = {
      id: this.nextSignalId++,
      from,
      to,
      target,
      memory: { ...memory, source: 'signal', hops: memory.hops + 1 },
      ...launch(state.positionOf(from), settings),
    };
    this.signals.push(signal);
    state.events.emit('signalSent', { agent: from.agent, target: target.agent, signal: viewOf(signal) });
  }
}
