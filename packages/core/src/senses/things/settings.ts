import {
  type Check,
  data,
  fraction,
  listOf,
  or,
  orNull,
  record,
  refined,
  refuse,
  text,
  vector,
} from '../../fields/checks.js';
import type { OptionsOf } from '../../fields/field.js';
import { displacement, metresOrInfinity, seconds } from '../../fields/units.js';
import { OBSTACLE, somePoints } from '../sight/line-of-sight.js';

/** In your own words, such as `'open'`, `true` or `3`. */
export type ThingState = string | number | boolean;

export const checkState: Check<ThingState> = (value, field) => {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  // Adding zero turns -0 into 0, as JSON would.
  return Number.isFinite(value)
    ? (value as number) + 0
    : refuse(field, 'a string, a finite number, true or false', value);
};

const THING_OPTIONS = {
  /** Where it is. */
  position: vector,
  /** Its state: a string, a number or a boolean. */
  state: checkState,
  /**
   * What agents take its state to be until they learn better. `null` means that it is not there, as for a body.
   * Default: its first state.
   */
  expected: orNull(checkState),
  /** What kind of thing it is, in your own words. */
  tag: orNull(text),
  /**
   * Offsets from `position`, along the world's axes, at which it is looked at, so that a part of something large can
   * show. Default: the position itself.
   */
  points: orNull(somePoints(displacement)),
  /** The obstacle that it is, such as a door's leaf. Seeing that on the way to a point is seeing the thing. */
  obstacle: orNull(OBSTACLE),
  /** Metres within which it can be made out, if sight reaches so far. */
  range: or(metresOrInfinity, Infinity),
  /** Seconds for which it must be in sight without a break. */
  noticeTime: or(seconds, 0),
  /** The light on it. Give 1 to a lamp, which is missed from afar when it is out. Default: as measured. */
  light: orNull(fraction),
  /** The teams that heed it. Default: all. */
  teams: orNull<readonly string[]>(listOf(text)),
  /** Anything of yours. Not saved. */
  data,
};

/** What `things.add` takes. */
export interface ThingOptions extends OptionsOf<typeof THING_OPTIONS> {}

export type ThingSettings = Required<ThingOptions>;

export const checkThing = refined(record<ThingSettings>(THING_OPTIONS), (settings, _, given, before) =>
  before || (given as ThingOptions).expected !== undefined ? settings : { ...settings, expected: settings.state },
);
