import { FOE, FRIEND } from '../kernel/layout/agents.js';
import { INSTANT, isDue } from '../math/time.js';
import type { Vector } from '../math/vector.js';
import type { Memory } from '../memory/memories.js';
import type { Tape } from '../rollback/tape.js';
import type { System } from '../world/feature.js';
import type { AgentSettings } from '../world/features.js';
import type { Member } from '../world/member.js';
import type { State } from '../world/state.js';
import type { Way } from '../world/ways.js';
import type { CommunicatorSettings } from './settings.js';
import { type Flight, type FlyingSignal, flyVia, isAlive, launch, viewOf } from './signal.js';

/** How many signals one alarm has used, whom it has told, and when. It is replaced, never changed. */
export interface Alarm {
  readonly sent: number;
  /** Agents' ids. */
  readonly told: readonly number[];
  readonly triedAt: number | undefined;
  readonly clearedAt: number;
}

const newAlarm = (now: number): Alarm => ({ sent: 0, told: [], triedAt: undefined, clearedAt: now });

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
      if (settings?.enabled && systems.targeting.targetOf(slot) && this.#tick(slot, settings))
        this.#send(bySlot[slot], settings);
    }
  }

  /** An agent has gone from no target to one. */
  raiseAlarm(slot: number): void {
    if (this.#communicators[slot]) this.alarms[slot] = newAlarm(this.state.time);
  }

  /** What keeps a communicator from an ally in its range, if anything. */
  obstacleBetween(
    { agent }: Member,
    { agent: ally }: Member,
    settings: CommunicatorSettings,
  ): 'out-of-range' | 'blocked' | 'filtered' | undefined {
    const { layers, range } = settings;
    if ((this.#wayBetween(agent.position, ally.position, range)?.metres ?? 0) > range) return 'out-of-range';
    if (layers && this.state.rays.transmission(agent.eye, ally.eye, { layers, viewer: agent, target: ally }) === 0) {
      return 'blocked';
    }
    return settings.filter && !settings.filter(agent, ally) ? 'filtered' : undefined;
  }

  /** The friends whom a communicator can reach, among those that are wanted, in the order of their ids. */
  alliesOf(from: Member, settings: CommunicatorSettings, isWanted: (ally: Member) => boolean): Member[] {
    const { state } = this;
    return state.neighbours
      .within(state.positionOf(from), settings.range)
      .filter((ally) => ally !== from && state.attitudeOf(from.slot, ally.slot) === FRIEND && isWanted(ally))
      .filter((ally) => !this.obstacleBetween(from, ally, settings));
  }

  /** Moves a signal for one step toward its receiver. */
  advance(flight: Flight, to: Member): 'flying' | 'arrived' | 'expired' {
    const goal = this.state.positionOf(to);
    const way = this.#wayBetween(flight.position, goal, flight.speed * flight.secondsLeft + flight.reach);
    if (way?.metres === Infinity) return 'expired';
    return flyVia(flight, way?.points.slice(1, -1) ?? [], goal, this.state.seconds);
  }

  #wayBetween(from: Vector, to: Vector, limit: number): Way | undefined {
    const { ways } = this.state;
    return ways?.carriesAlerts ? ways.find(from, to, limit) : undefined;
  }

  capture(tape: Tape): void {
    tape.write(this.nextSignalId);
    tape.write(copySignals(this.signals));
    tape.write(this.alarms.slice());
  }

  restore(tape: Tape): void {
    this.nextSignalId = tape.read();
    this.signals = copySignals(tape.read());
    this.alarms = tape.read<Alarm[]>().slice();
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
    if (targeting.targetOf(to.slot) !== target && isFoe(target.slot) && !awareness.seenBy(to.slot).some(isFoe)) {
      targeting.set(to, target);
    }
    // One agent may change its target twice in this phase, and must be told of that in order.
    state.events.endBatch();
  }

  /** Runs an alarm's timers, and says whether it is time to look for an ally to signal. */
  #tick(slot: number, { interval, maxSignals, toldSpan }: CommunicatorSettings): boolean {
    const now = this.state.time;
    let alarm = this.alarms[slot] ?? newAlarm(now);
    if (now - alarm.clearedAt >= toldSpan - INSTANT) alarm = { ...alarm, told: [], clearedAt: now };
    const isTime = alarm.sent < maxSignals && isDue(now, alarm.triedAt, interval);
    this.alarms[slot] = isTime ? { ...alarm, triedAt: now } : alarm;
    return isTime;
  }

  #send(from: Member, settings: CommunicatorSettings): void {
    const { state } = this;
    const { targeting, memory: memories } = state.systems;
    const target = targeting.targetOf(from.slot) as Member;
    const alarm = this.alarms[from.slot] as Alarm;
    const memory = memories.recall(from.slot, target.slot) as Memory;
    if (memory.hops >= settings.maxHops) return;
    const allies = this.alliesOf(
      from,
      settings,
      (ally) => ally !== target && targeting.targetOf(ally.slot) !== target && !alarm.told.includes(ally.id),
    );
    if (allies.length === 0) return;
    const to = allies[state.random.index(allies.length)];
    this.alarms[from.slot] = { ...alarm, sent: alarm.sent + 1, told: [...alarm.told, to.id] };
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
