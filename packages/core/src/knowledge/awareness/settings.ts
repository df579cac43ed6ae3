import { amount, fraction, optional, or } from '../../fields/checks.js';
import type { ValuesOf } from '../../fields/field.js';
import { perMetre, seconds, secondsOrInfinity } from '../../fields/units.js';

const DEFAULT_CALM_TIME = 4;
const DEFAULT_SUSPICIOUS_AT = 0.3;

export const AWARENESS_SETTINGS = {
  /** Seconds to spot a fully exposed target dead ahead, within half the range. With 0 it spots at once. */
  noticeTime: or(seconds, 0),
  /** The meter's speed at full range, as a share of its speed within half of it. */
  farRate: or(fraction, 0.35),
  /** The meter's speed at the edge of the view, as a share of its speed dead ahead. */
  edgeRate: or(fraction, 0.5),
  /** The meter's speed when darkness has taken all the range, as a share of its speed in full light. */
  darkRate: or(fraction, 0.35),
  /** The share by which each metre per second of the target's speed quickens the meter. */
  motionGain: or(perMetre(amount), 0),
  /** Seconds for a full meter to drain, once the target is out of sight. */
  calmTime: or(secondsOrInfinity, DEFAULT_CALM_TIME),
  /** The level at which the agent grows suspicious. */
  suspiciousAt: or(fraction, DEFAULT_SUSPICIOUS_AT),
};

/**
 * The part of `sight` that tunes the meter. `calmTime` and `suspiciousAt` hold for every sense, unless `awareness` has
 * them.
 */
export interface AwarenessSettings extends ValuesOf<typeof AWARENESS_SETTINGS> {}

export const METER_SETTINGS = {
  /** Seconds for a full meter to drain. Default: that of `sight`, or {@value DEFAULT_CALM_TIME}. */
  calmTime: optional(secondsOrInfinity),
  /** The level at which the agent grows suspicious. Default: that of `sight`, or {@value DEFAULT_SUSPICIOUS_AT}. */
  suspiciousAt: optional(fraction),
};

/** Tunes an agent's meters, whichever senses it has. */
export interface MeterSettings extends ValuesOf<typeof METER_SETTINGS> {}

/** What the meter reads of the senses that feed it. */
export interface MeterFeeds {
  sight?: (AwarenessSettings & { enabled: boolean; zones: readonly { noticeTime?: number }[] }) | undefined;
  hearing?: { enabled: boolean; noticeVolume?: number } | undefined;
}

type MeterTuning = MeterFeeds & { awareness?: MeterSettings };

export const calmTimeOf = ({ awareness, sight }: MeterTuning): number =>
  awareness?.calmTime ?? sight?.calmTime ?? DEFAULT_CALM_TIME;

export const suspiciousAtOf = ({ awareness, sight }: MeterTuning): number =>
  awareness?.suspiciousAt ?? sight?.suspiciousAt ?? DEFAULT_SUSPICIOUS_AT;

/** Whether some built-in sense of an agent is set to take time to notice. Then all whom it sees leave a meter to drain. */
export function keepsMeters({ sight, hearing }: MeterTuning): boolean {
  if (hearing?.enabled && hearing.noticeVolume) return true;
  return !!sight?.enabled && (sight.noticeTime > 0 || sight.zones.some(({ noticeTime }) => noticeTime));
}
