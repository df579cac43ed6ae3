import { amountOrInfinity, flag, listOf, or } from '../fields/checks.js';
import type { Vector } from '../math/vector.js';
import { type Attitude, checkAttitude } from '../state/teams.js';
import type { AgentChanges } from './features.js';

/** The settings that belong to no one sense. */
export interface CommonSettings {
  team: string;
  /** Default +y. */
  up: Vector;
  /** Multiplies its exposure to others: 1 by default, 0 for unseeable. */
  visibility: number;
}

/** What the sensors that scan for agents share. */
export interface ScanSettings {
  enabled: boolean;
  /** Metres. */
  range: number;
  /** Seconds between checks. Default 0: every step. */
  interval: number;
  /** Whom it reports. Default `['foe']`. */
  detects: readonly Attitude[];
}

/** Leave a field out to keep it; `null` takes a part away, or puts a field back to its default. */
export type Changes<T> = { [K in keyof T]?: T[K] | null };

export interface AgentOptions<Data = unknown> extends AgentChanges<Data> {
  team: string;
  /** The body's centre; the eye too, unless `sight.eye` offsets it. */
  position: Vector;
  /** Any length but zero. Default +z. */
  forward?: Vector;
  /** Anything of yours. Not saved. */
  data?: Data;
}

export const checkEnabled = or(flag, true);
export const checkDetects = or<readonly Attitude[]>(listOf(checkAttitude, 3), ['foe']);
export const SCAN_CHECKS = { enabled: checkEnabled, interval: or(amountOrInfinity, 0), detects: checkDetects };
