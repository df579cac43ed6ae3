import { INSTANT } from '../math/time.js';
import { add, distance, scale, subtract, type Vector } from '../math/vector.js';

export interface Flight {
  position: Vector;
  /** Metres per second. */
  speed: number;
  /** Metres from the receiver that count as there. */
  reach: number;
  secondsLeft: number;
}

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
