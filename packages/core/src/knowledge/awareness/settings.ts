import { amount, amountOrInfinity, fraction, optional, or, record } from '../../fields/checks.js';
import type { AgentSettings } from '../../world/features.js';

/** The part of `sight` that tunes the meter. Its last two fields hold for every sense, unless `awareness` has them. */
export interface AwarenessSettings {
  /** Seconds to spot a fully exposed target dead ahead, within half the range. Default 0: at once. */
  noticeTime: number;
  /** The meter's speed at full range, as a share of its speed within half of it. Default 0.35. */
  farRate: number;
  /** The meter's speed at the edge of the view, as a share of its speed dead ahead. Default 0.5. */
  edgeRate: number;
  /** The meter's speed when darkness has taken all the range, as a share of its speed in full light. Default 0.35. */
  darkRate: number;
  /** The share by which each metre per second of the target's speed quickens the meter. Default 0. */
  motionGain: number;
  /** Seconds for a full meter to drain, once the target is out of sight. Default 4. */
  calmTime: number;
  /** The level at which the agent grows suspicious. Default 0.3. */
  suspiciousAt: number;
}

/** Tunes an agent's meters, whichever senses it has. */
export interface MeterSettings {
  /** Seconds for a full meter to drain. Default: that of `sight`, or 4. */
  calmTime: number | undefined;
  /** The level at which the agent grows suspicious. Default: that of `sight`, or 0.3. */
  suspiciousAt: number | undefined;
}

export const checkMeterSettings = record<MeterSettings>({
  calmTime: optional(amountOrInfinity),
  suspiciousAt: optional(fraction),
});

const DEFAULT_CALM_TIME = 4;
const DEFAULT_SUSPICIOUS_AT = 0.3;

export const calmTimeOf = ({ awareness, sight }: AgentSettings): number =>
  awareness?.calmTime ?? sight?.calmTime ?? DEFAULT_CALM_TIME;

export const suspiciousAtOf = ({ awareness, sight }: AgentSettings): number =>
  awareness?.suspiciousAt ?? sight?.suspiciousAt ?? DEFAULT_SUSPICIOUS_AT;

export const AWARENESS_CHECKS = {
  noticeTime: or(amount, 0),
  farRate: or(fraction, 0.35),
  edgeRate: or(fraction, 0.5),
  darkRate: or(fraction, 0.35),
  motionGain: or(amount, 0),
  calmTime: or(amountOrInfinity, DEFAULT_CALM_TIME),
  suspiciousAt: or(fraction, DEFAULT_SUSPICIOUS_AT),
};

/** Whether some built-in sense of an agent is set to take time to notice. Then all whom it sees leave a meter to drain. */
export function keepsMeters({ sight, hearing }: AgentSettings): boolean {
  if (hearing?.enabled && hearing.noticeVolume) return true;
  return !!sight?.enabled && (sight.noticeTime > 0 || sight.zones.some(({ noticeTime }) => noticeTime));
}
