import type { Creature, TrainingJob } from '../../../src/creatures/internal.js';
import type { PenOrder } from '../pen/frame.js';
import type { Entry } from '../race/heat.js';

export type Request =
  | { job: TrainingJob }
  | { race: Entry }
  /** Replaces the pen's creature. With `inPlace`, the new one takes over where the old one stands. */
  | { admit: Creature; inPlace: boolean }
  | { advance: PenOrder };
