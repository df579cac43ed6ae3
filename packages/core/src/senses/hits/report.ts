import { unit } from '../../math/directions.js';
import { distance, subtract, type Vector } from '../../math/vector.js';

/** What a victim learns from being hit. */
export interface HitReport<Attacker = object> {
  attacker: Attacker | undefined;
  /** Where the blow came from. */
  position: Vector;
  /** From the victim toward that place, of length 1; zero if they coincide. */
  direction: Vector;
  distance: number;
}

export const reportHit = <T>(victim: Vector, attacker: T | undefined, position: Vector): HitReport<T> => ({
  attacker,
  position,
  direction: unit(subtract(position, victim)),
  distance: distance(position, victim),
});
