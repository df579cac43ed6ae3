import {
  amount,
  amountOrInfinity,
  anything,
  type Check,
  fraction,
  listOf,
  or,
  record,
  refuse,
  text,
  vector,
} from '../../fields/checks.js';
import { StoredObstacle } from '../../geometry/stored-obstacle.js';
import { checkPoints } from '../sight/line-of-sight.js';
import type { ThingOptions, ThingState } from './things.js';

export type ThingSettings = Required<ThingOptions>;

export const checkState: Check<ThingState> = (value, field) => {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  // Adding zero turns -0 into 0, as JSON would.
  return Number.isFinite(value)
    ? (value as number) + 0
    : refuse(field, 'a string, a finite number, true or false', value);
};

export const orNull = <T>(check: Check<T>): Check<T | null> => or<T | null>(check, null);

const checkFields = record<ThingSettings>({
  position: vector,
  state: checkState,
  expected: orNull(checkState),
  tag: orNull(text),
  points: orNull(checkPoints),
  obstacle: orNull((value, field) => (value instanceof StoredObstacle ? value : refuse(field, 'an obstacle', value))),
  range: or(amountOrInfinity, Infinity),
  noticeTime: or(amount, 0),
  light: orNull(fraction),
  teams: orNull(listOf(text)),
  data: anything,
});

export function checkThing(options: unknown, before?: ThingSettings): ThingSettings {
  const settings = checkFields(options, '', before);
  if (!before && (options as ThingOptions).expected === undefined) settings.expected = settings.state;
  return settings;
}
