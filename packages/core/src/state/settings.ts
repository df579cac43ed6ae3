import { amount, direction, flag, listOf, or, text } from '../fields/checks.js';
import type { ValuesOf } from '../fields/field.js';
import { secondsOrInfinity, vertical } from '../fields/units.js';
import { UP } from '../math/directions.js';
import { type Attitude, checkAttitude } from './teams.js';

export const COMMON = {
  /** The name of its team: any string. */
  team: text,
  /** Its upward direction, which orients offsets, the body and `verticalFov`. */
  up: vertical(or(direction, UP)),
  /** Multiplies its exposure to others. With 0 it cannot be seen. */
  visibility: or(amount, 1),
};

/** The settings that belong to no one sense. */
export interface CommonSettings extends ValuesOf<typeof COMMON> {}

export const SCAN = {
  /** Give false to switch it off. */
  enabled: or(flag, true),
  /** Seconds between checks. With 0 it checks in every step. */
  interval: or(secondsOrInfinity, 0),
  /** Whom it reports, by its attitude to them. */
  detects: or<readonly Attitude[]>(listOf(checkAttitude, 3), ['foe']),
};

/** What the sensors that scan for agents share. */
export interface ScanSettings extends ValuesOf<typeof SCAN> {
  /** How far it reaches, in metres. */
  range: number;
}

/** Leave a field out to keep it; `null` takes a part away, or puts a field back to its default. */
export type Changes<T> = { [K in keyof T]?: T[K] | null };
