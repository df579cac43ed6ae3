import type { Point } from '../math/frame.js';
import { clamp } from '../math/scalar.js';

export interface AwarenessSettings {
  /** Seconds to spot a fully exposed target dead ahead, within half the range. Default 0: at once. */
  noticeTime: number;
  /** The meter's speed at full range, as a share of its speed within half of it. Default 0.35. */
  farRate: number;
  /** The meter's speed at the edge of the view, as a share of its speed dead ahead. Default 0.5. */
  edgeRate: number;
  /** Seconds for a full meter to drain, once the target is out of sight. Default 4. */
  calmTime: number;
  /** The level at which the agent grows suspicious. Default 0.3. */
  suspiciousAt: number;
}

/** How near one agent is to spotting another. */
export interface Meter {
  /** From 0 to 1. */
  level: number;
  /** Where the target was last glimpsed. */
  position: Point;
  /** From passing `suspiciousAt` until empty. */
  suspicious: boolean;
  /** Set only during a look. */
  shows: boolean;
}

/** `far` and `aside` run from 0, at the eye and dead ahead, to 1 at the limits of sight. */
export function fillRate({ farRate, edgeRate }: AwarenessSettings, far: number, aside: number): number {
  return (1 - (1 - farRate) * clamp(2 * far - 1, 0, 1)) * (1 - (1 - edgeRate) * clamp(aside, 0, 1));
}

export function fill(meter: Meter, { noticeTime }: AwarenessSettings, seconds: number): void {
  const level = meter.level + seconds / noticeTime;
  meter.level = level > 1 - 1e-9 ? 1 : level;
}

export function drain(meter: Meter, { calmTime }: AwarenessSettings, seconds: number): void {
  const level = calmTime > 0 ? meter.level - seconds / calmTime : 0;
  meter.level = level < 1e-9 ? 0 : level;
}
