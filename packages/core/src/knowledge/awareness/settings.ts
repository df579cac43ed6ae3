import { amount, amountOrInfinity, fraction, or } from '../../fields/checks.js';
import type { AgentSettings } from '../../world/features.js';

/** The part of `sight` that tunes the meter. Its last two fields hold for whatever sense feeds it. */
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

export const DEFAULT_CALM_TIME = 4;
export const DEFAULT_SUSPICIOUS_AT = 0.3;

export const AWARENESS_CHECKS = {
  noticeTime: or(amount, 0),
  farRate: or(fraction, 0.35),
  edgeRate: or(fraction, 0.5),
  darkRate: or(fraction, 0.35),
  motionGain: or(amount, 0),
  calmTime: or(amountOrInfinity, DEFAULT_CALM_TIME),
  suspiciousAt: or(fraction, DEFAULT_SUSPICIOUS_AT),
};

/** Whether some built-in sense of an agent takes time to notice. Then all whom it sees leave a meter to drain. */
export function keepsMeters({ sight, hearing }: AgentSettings): boolean {
  if (hearing?.enabled && hearing.noticeVolume > 0) return true;
  return !!sight?.enabled && (sight.noticeTime > 0 || sight.zones.some(({ noticeTime }) => noticeTime));
}
