import { amount, direction, flag, listOf, or, text } from '../fields/checks.js';
import type { ValuesOf } from '../fields/field.js';
import { secondsOrInfinity, vertical } from '../fields/units.js';
import { UP } from '../math/directions.js';
import { type Attitude, checkAttitude } from './teams.js';

export const COMMON = {
  team: text,
  /** Default +y. */
  up: vertical(or(direction, UP)),
  /** Multiplies its exposure to others: 1 by default, 0 for unseeable. */
  visibility: or(amount, 1),
};

/** The settings that belong to no one sense. */
export interface CommonSettings extends ValuesOf<typeof COMMON> {}

export const SCAN = {
  enabled: or(flag, true),
  /** Seconds between checks. Default 0: every step. */
  interval: or(secondsOrInfinity, 0),
  /** Whom it reports. Default `['foe']`. */
  detects: or<readonly Attitude[]>(listOf(checkAttitude, 3), ['foe']),
};

/** What the sensors that scan for agents share. */
export interface ScanSettings extends ValuesOf<typeof SCAN> {
  /** Metres. */
  range: number;
}

/** Leave a field out to keep it; `null` takes a part away, or puts a field back to its default. */
export type Changes<T> = { [K in keyof T]?: T[K] | null };
