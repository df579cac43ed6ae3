import { flag, optional, record, vector } from '../../fields/checks.js';
import { shared, type ValueOf, type ValuesOf } from '../../fields/field.js';
import { id, metres, metresOrInfinity, seconds } from '../../fields/units.js';
import { copy } from '../../math/directions.js';
import { INSTANT } from '../../math/time.js';
import { add, distance, scale, subtract, type Vector } from '../../math/vector.js';
import { PAIR } from '../../state/events.js';
import { AGENT } from '../../state/member.js';
import { MEMORY } from '../memory/memory.js';
import { MEMBER } from '../state.js';
import type { CommunicatorSettings } from './settings.js';

export const SIGNAL = record({
  /** Its number, which stays the same in flight. */
  id,
  /** The sender. Absent once that has been removed. */
  from: optional(AGENT),
  /** The ally that it flies to. */
  to: AGENT,
  /** The foe that it tells of. */
  target: AGENT,
  /** Where the signal is now. */
  position: vector,
  /** The dated sighting that it carries, with this hop counted. */
  memory: MEMORY,
});

/** A signal on its way, at the moment it was read. */
export type Signal = ValueOf<typeof SIGNAL>;

export const ALERT_EVENTS = {
  /** `agent` sent a signal. */
  signalSent: record({
    ...PAIR,
    /** The signal, as it was then. */
    signal: SIGNAL,
  }),
  /** A signal reached `agent`. It is not `accepted` if its news is too old. */
  signalReceived: record({
    ...PAIR,
    /** The signal, as it was then. */
    signal: SIGNAL,
    /** False if its news was too old to count. */
    accepted: flag,
  }),
};

export const FLIGHT = {
  position: vector,
  /** Metres per second. */
  speed: metresOrInfinity,
  /** Metres from the receiver that count as there. */
  reach: metres,
  secondsLeft: seconds,
};

export type Flight = ValuesOf<typeof FLIGHT>;

export const launch = (position: Vector, settings: CommunicatorSettings): Flight => ({
  position,
  speed: settings.signalSpeed,
  reach: settings.signalReach,
  secondsLeft: settings.signalLifetime,
});

/** Any of its three agents may have been removed since it left. */
export const FLYING_SIGNAL = record({
  id,
  from: optional(MEMBER),
  to: MEMBER,
  target: MEMBER,
  memory: shared(MEMORY),
  ...FLIGHT,
});
export type FlyingSignal = ValueOf<typeof FLYING_SIGNAL>;

export const isAlive = ({ to, target }: FlyingSignal): boolean => !to.removed && !target.removed;

export const viewOf = ({ id, from, to, target, position, memory }: FlyingSignal): Signal => ({
  id,
  from: from?.removed ? undefined : from?.agent,
  to: to.agent,
  target: target.agent,
  position: copy(position),
  memory: { ...memory, position: copy(memory.position), velocity: copy(memory.velocity) },
});

/** Moves a signal toward where its receiver is now. It cannot overshoot, however long the step. */
export function fly(flight: Flight, goal: Vector, seconds: number): 'flying' | 'arrived' | 'expired' {
  const airborne = Math.min(seconds, flight.secondsLeft);
  const travel = airborne > 0 ? flight.speed * airborne : 0;
  const away = distance(flight.position, goal);
  if (away - travel <= flight.reach + 1e-9) return 'arrived';
  flight.position = add(flight.position, scale(subtract(goal, flight.position), travel / away));
  flight.secondsLeft -= seconds;
  return flight.secondsLeft > INSTANT ? 'flying' : 'expired';
}

/** Like `fly`, round some corners first. */
export function flyVia(
  flight: Flight,
  corners: readonly Vector[],
  goal: Vector,
  seconds: number,
): 'flying' | 'arrived' | 'expired' {
  let left = seconds;
  for (const corner of corners) {
    const needed = distance(flight.position, corner) / flight.speed || 0;
    if (needed > Math.min(left, flight.secondsLeft)) {
      const { reach } = flight;
      // Nearing a corner is not arriving.
      flight.reach = -1;
      const outcome = fly(flight, corner, left);
      flight.reach = reach;
      return outcome;
    }
    flight.position = corner;
    flight.secondsLeft -= needed;
    left -= needed;
  }
  return fly(flight, goal, left);
}
