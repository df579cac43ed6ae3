import { amount, amountOrInfinity, vector } from '../../fields/checks.js';
import { copy } from '../../math/directions.js';
import { INSTANT } from '../../math/time.js';
import { add, distance, scale, subtract, type Vector } from '../../math/vector.js';
import type { Member } from '../../state/member.js';
import type { Agent } from '../../world/agent.js';
import { orInfinity } from '../../world/snapshot/checks.js';
import type { Memory } from '../memory/memories.js';
import type { CommunicatorSettings } from './settings.js';

/** A signal on its way, at the moment it was read. */
export interface Signal<Data = unknown> {
  /** Stays the same in flight. */
  id: number;
  /** Absent once the sender has been removed. */
  from: Agent<Data> | undefined;
  to: Agent<Data>;
  target: Agent<Data>;
  position: Vector;
  /** The dated sighting that it carries, with this hop counted. */
  memory: Memory;
}

export interface Flight {
  position: Vector;
  /** Metres per second. */
  speed: number;
  /** Metres from the receiver that count as there. */
  reach: number;
  secondsLeft: number;
}

export const FLIGHT_CHECKS = {
  position: vector,
  speed: orInfinity(amountOrInfinity),
  reach: amount,
  secondsLeft: amount,
};

export const launch = (position: Vector, settings: CommunicatorSettings): Flight => ({
  position,
  speed: settings.signalSpeed,
  reach: settings.signalReach,
  secondsLeft: settings.signalLifetime,
});

/** Any of its three agents may have been removed since it left. */
export interface FlyingSignal extends Flight {
  id: number;
  from: Member | undefined;
  to: Member;
  target: Member;
  memory: Memory;
}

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
