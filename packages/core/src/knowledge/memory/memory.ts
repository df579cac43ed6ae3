import { or, record, text, vector } from '../../fields/checks.js';
import type { Field, ValueOf, ValuesOf } from '../../fields/field.js';
import { secondsOrInfinity, time, velocity, wholeBetween } from '../../fields/units.js';
import { PAIR_EVENT } from '../../state/events.js';

/** How something became known. Sensors of your own bring their own names. */
export type Source = 'sight' | 'proximity' | 'hit' | 'sound' | 'signal' | 'order' | (string & {});

export const MEMORY = record({
  /** Where the other was. */
  position: vector,
  /** Metres per second. Zero when the source cannot tell, as with a hit or a sound. */
  velocity,
  /** The world's time when this was true. A signal does not make it newer. */
  time,
  /** The sense that gave it. */
  source: text as Field<Source>,
  /** How many signals carried it here; 0 at first hand. */
  hops: wholeBetween(0, 2 ** 31 - 2),
});

/** What an agent last knew of another. */
export interface Memory extends ValueOf<typeof MEMORY> {}

export const MEMORY_SETTINGS = {
  /** Seconds for which news is kept. */
  span: or(secondsOrInfinity, 10),
};

/** How long an agent remembers. */
export interface MemorySettings extends ValuesOf<typeof MEMORY_SETTINGS> {}

export const MEMORY_EVENTS = {
  /** A memory ran out or was cleared, or `target` was removed. */
  forgotten: PAIR_EVENT,
};
