import { Alarm, type CommunicatorSettings } from '../../alerting/communicator.js';
import { fly } from '../../alerting/signal.js';
import { copy } from '../../math/directions.js';
import { isDue } from '../../math/time.js';
import { NONE } from '../../targeting/chains.js';
import type { Memory } from '../../targeting/memories.js';
import { FOE, FRIEND } from '../../targeting/teams.js';
import type { Signal } from '../agent.js';
import { learn, recall } from '../knowledge.js';
import { byId, type Member } from '../member.js';
import type { FlyingSignal, State } from '../state.js';
import { setTarget } from './choose.js';

export const viewOf = ({ id, from, to, target, position, memory }: FlyingSignal): Signal => ({
  id,
  from: from?.agent,
  to: to.agent,
  target: target.agent,
  position: copy(position),
  memory: { ...memory, position: copy(memory.position), velocity: copy(memory.velocity) },
});

/** Moves the signals in flight, and hands over those that arrive. */
export function deliverSignals(state: State): void {
  if (state.signals.length === 0) return;
  state.signals = state.signals.filter((signal) => {
    const goal = state.positionOf(signal.to);
    const outcome = fly(signal, goal, state.seconds);
    if (outcome === 'arrived') receive(state, { ...signal, position: goal });
    return outcome === 'flying';
  });
}

function receive(state: State, signal: FlyingSignal): void {
  const { to, target, memory } = signal;
  const own = recall(state, to, target);
  const accepted = !(own && own.time > memory.time) && !isDue(state.time, memory.time, to.settings.memory.span);
  state.events.emit('signalReceived', { agent: to.agent, target: target.agent, signal: viewOf(signal), accepted });
  if (!accepted) return;
  learn(state, to, target, own?.time === memory.time ? own : memory);
  if (to.target !== target && state.regard(to.slot, target.slot) === FOE && !seesFoe(state, to)) {
    setTarget(state, to, target);
  }
  // One agent may change its target twice in this phase, and must be told of that in order.
  state.events.endBatch();
}

function seesFoe(state: State, { slot }: Member): boolean {
  const { memories } = state;
  for (let record = memories.firstSeen(slot); record !== NONE; record = memories.next(record)) {
    if (state.regard(slot, memories.subject(record)) === FOE) return true;
  }
  return false;
}

const due: Member[] = [];

/** Lets each communicator that is due signal one ally. They go by id, since each draws a random number. */
export function sendSignals(state: State): void {
  if (state.talkers.size === 0) return;
  for (const member of state.talkers) {
    if (!member.target) continue;
    member.alarm ??= new Alarm(state.time);
    if (member.alarm.tick(state.time, member.settings.communicator as CommunicatorSettings)) due.push(member);
  }
  if (due.length > 0) for (const member of due.splice(0).sort(byId)) send(state, member);
}

function send(state: State, from: Member): void {
  const settings = from.settings.communicator as CommunicatorSettings;
  const target = from.target as Member;
  const alarm = from.alarm as Alarm;
  const memory = recall(state, from, target) as Memory;
  if (memory.hops >= settings.maxHops) return;
  const position = state.positionOf(from);
  const allies = state
    .within(position, settings.range)
    .filter((ally) => ally !== from && ally !== target && state.regard(from.slot, ally.slot) === FRIEND)
    .filter((ally) => ally.target !== target && !alarm.told.includes(ally.id));
  if (allies.length === 0) return;
  const to = allies[state.random.index(allies.length)];
  alarm.noteSignalTo(to.id);
  const signal = {
    id: state.nextSignalId++,
    from,
    to,
    target,
    memory: { ...memory, source: 'signal', hops: memory.hops + 1 },
    position,
    speed: settings.signalSpeed,
    reach: settings.signalReach,
    secondsLeft: settings.signalLifetime,
  };
  state.signals.push(signal);
  state.events.emit('signalSent', { agent: from.agent, target: target.agent, signal: viewOf(signal) });
}
