import { amount, callback, flag, optional, or, record } from '../../fields/checks.js';
import type { ValueOf, ValuesOf } from '../../fields/field.js';
import { metres, seconds, secondsOrInfinity } from '../../fields/units.js';
import { AGENT } from '../../state/member.js';
import { MEMORY } from '../memory/memory.js';

export const CANDIDATE = record({
  /** The one who chooses. */
  agent: AGENT,
  /** The foe to score. */
  target: AGENT,
  /** Whether it sees that foe now. */
  seen: flag,
  /** What it last knew of that foe. */
  memory: MEMORY,
  /** Metres to the remembered position. */
  distance: metres,
  /** Seconds since the memory was true. */
  age: seconds,
});

/** A remembered foe, as a `targeting.score` function gets it. */
export type Candidate = ValueOf<typeof CANDIDATE>;

export const TARGETING_SETTINGS = {
  /** The share by which a rival must outscore the target to replace it. */
  margin: or(amount, 0.2),
  /** Seconds for which the built-in score still takes the target as seen, once it is hidden. */
  graceTime: or(secondsOrInfinity, 0.7),
  /**
   * Scores a remembered foe: the highest wins, and `-Infinity` rules one out. Not saved. Default: the nearest in sight
   * wins, or else the one with the freshest news.
   */
  score: optional(callback<(candidate: Candidate) => number>([CANDIDATE])),
};

export interface TargetingSettings extends ValuesOf<typeof TARGETING_SETTINGS> {}

export const TARGETING_EVENTS = {
  /** `agent` chose another target, or has none left. */
  targetChanged: record({
    /** The one to whom it happened. */
    agent: AGENT,
    /** Its new target, if it has one. */
    target: optional(AGENT),
    /** Its old target, if it had one. */
    previous: optional(AGENT),
  }),
};
