import { fraction, record, vector } from '../../fields/checks.js';
import type { ValueOf } from '../../fields/field.js';
import { PAIR, PAIR_EVENT } from '../../state/events.js';
import { AGENT } from '../../state/member.js';

export const SUSPICION = record({
  /** Whom the meter is for. */
  target: AGENT,
  /** How full the meter is. */
  awareness: fraction,
  /** Where the last glimpse or sound was. */
  position: vector,
});

export type Suspicion = ValueOf<typeof SUSPICION>;

export const AWARENESS_EVENTS = {
  /** `agent` began to see `target`. */
  spotted: PAIR_EVENT,
  /** `agent` no longer sees `target`, or `target` was removed. */
  lost: PAIR_EVENT,
  /** A meter passed `suspiciousAt`. */
  suspicious: record({
    ...PAIR,
    /** Where the glimpse or sound was. */
    position: vector,
  }),
  /** A meter that had passed `suspiciousAt` is empty again. */
  calmed: PAIR_EVENT,
};
