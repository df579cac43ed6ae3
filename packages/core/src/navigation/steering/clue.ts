import { finite, object, optional, or, record, vector } from '../../fields/checks.js';
import { withTraits } from '../../fields/field.js';
import { displacement } from '../../fields/units.js';
import { ZERO } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';

/** What is known of the target. A memory, a noise and a suspicion all serve. */
export interface Clue {
  /** Where the target was. */
  position: Vector;
  /** Metres per second at which it was moving. */
  velocity?: Vector | undefined;
  /** The world's time at which it was true. Default: now. */
  time?: number | undefined;
}

const checkFields = record({ position: vector, velocity: or(displacement, ZERO), time: optional(finite) });

/** Whatever else the value has is passed over. */
export const CLUE = withTraits((value: unknown, field: string) => {
  const { position, velocity, time } = object(value, field);
  return checkFields({ position, velocity, time }, field);
}, checkFields);
