import { FRIEND } from '../../kernel/layout/agents.js';
import { distance } from '../../math/vector.js';
import { round } from '../../state/words.js';
import type { Knowledge } from '../knowledge.js';
import type { Member, State } from '../state.js';
import { isAlive } from './signal.js';

/** Why an ally has or has not been told of the agent's target. */
export interface AlertExplanation {
  /**
   * Why, in one word.
   * - `switched-off`, `no-target`: it has nothing to send.
   * - `knows`: the ally already has this target.
   * - `in-flight`: a signal is on its way.
   * - `too-many-hops`: its news has come through `maxHops` signals.
   * - `out-of-range`, `blocked`, `filtered`: by `range`, `layers` or `filter`.
   * - `too-slow`: a signal would not get there in `signalLifetime`.
   * - `too-old`: its news is older than the ally's memory span.
   * - `already-told`: it has signalled this ally within `toldSpan`.
   * - `silent`: it has sent `maxSignals`.
   * - `waiting`: for its `interval`, or for this ally to be picked.
   */
  reason:
    | 'switched-off'
    | 'no-target'
    | 'knows'
    | 'too-many-hops'
    | 'out-of-range'
    | 'blocked'
    | 'filtered'
    | 'too-slow'
    | 'too-old'
    | 'in-flight'
    | 'already-told'
    | 'silent'
    | 'waiting';
  /** The reason as a sentence, with its figures. */
  text: string;
}

/** Nothing unless the agent has a communicator and the other is its friend. */
export function explainAlert(state: State<Knowledge>, member: Member, ally: Member): AlertExplanation | undefined {
  const { communicator: settings } = member.settings;
  if (!settings || member === ally || state.attitudeOf(member.slot, ally.slot) !== FRIEND) return undefined;
  const { alerts, targeting, memory } = state.systems;
  const target = targeting.targetOf(member.slot);
  if (!settings.enabled) return { reason: 'switched-off', text: 'Its communicator is switched off.' };
  if (!target || target === ally) return { reason: 'no-target', text: 'It has no target to tell of.' };
  if (targeting.targetOf(ally.slot) === target) return { reason: 'knows', text: 'The ally already has this target.' };

  const away = distance(state.positionOf(member), state.positionOf(ally));
  const flight = settings.signalLifetime > 0 ? settings.signalSpeed * settings.signalLifetime : 0;
  const toFly = alerts.flightDistance(state.positionOf(member), state.positionOf(ally), settings.range);
  const isTooSlow = toFly > flight + settings.signalReach;
  if (
    !isTooSlow &&
    alerts.world.signals.some((signal) => signal.from === member && signal.to === ally && isAlive(signal))
  ) {
    return { reason: 'in-flight', text: 'A signal is on its way to the ally.' };
  }
  const hops = memory.recall(member.slot, target.slot)?.hops ?? 0;
  if (hops >= settings.maxHops) {
    return {
      reason: 'too-many-hops',
      text: `Its news has come through ${hops} signals, and maxHops is ${settings.maxHops}.`,
    };
  }
  if (away > settings.range) {
    const [gap, range] = state.unit.toldApart(away, settings.range);
    return { reason: 'out-of-range', text: `The ally is ${gap} away, and the communicator reaches ${range}.` };
  }
  const obstacle = alerts.obstacleBetween(member, ally, settings);
  if (obstacle === 'out-of-range') {
    return {
      reason: obstacle,
      text: `The way along the floor is over the communicator's ${state.unit.tell(settings.range)}.`,
    };
  }
  if (obstacle === 'blocked')
    return { reason: obstacle, text: 'Something on communicator.layers stands between them.' };
  if (obstacle) return { reason: obstacle, text: 'Its communicator.filter rules the ally out.' };
  if (isTooSlow) {
    const [gap, covered] = state.unit.toldApart(toFly, flight + settings.signalReach);
    const pace = `a signalSpeed of ${state.unit.tellExactly(settings.signalSpeed)}/s for a signalLifetime of ${settings.signalLifetime} s`;
    return {
      reason: 'too-slow',
      text: `A signal would end on the way: the ally is ${gap} away, and ${pace} reaches ${covered}.`,
    };
  }

  const age = state.time - (memory.recall(member.slot, target.slot)?.time ?? state.time);
  const { span } = ally.settings.memory;
  if (age >= span) {
    const text = `Its news is ${round(age)} s old, and the ally's memory.span is ${span} s. Only a squad acts on that.`;
    return { reason: 'too-old', text };
  }

  const { told, signalsSent, signalTriedAt } = alerts.alarms;
  if (told.values[member.slot].includes(ally.id)) {
    return { reason: 'already-told', text: `It has signalled the ally, and does so once in ${settings.toldSpan} s.` };
  }
  if (signalsSent.values[member.slot] >= settings.maxSignals) {
    return { reason: 'silent', text: `It has sent all its ${settings.maxSignals} signals.` };
  }
  const wait = Math.max(0, signalTriedAt.values[member.slot] + settings.interval - state.time) || 0;
  return { reason: 'waiting', text: `Its next signal leaves in ${round(wait)} s, to one of the allies in range.` };
}
