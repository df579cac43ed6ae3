// Keeps a query from answering with a place whose shortest way leads past a threat.

import { clamp } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import { flatDistance } from '../../navigation/floor/plane.js';

/** Metres that a way keeps from a threat: half of what it starts with, between these two. */
const LEAST_BERTH = 3;
const MOST_BERTH = 5;
/** Metres nearer than its start that a way may still come, so that one who is close can step aside. */
const SLACK = 0.5;
/** Metres from a threat within which getting to its far side is passing it. */
const PASSING = 8;
/** Metres between a floor and the eye of one who stands on another storey: below it, and above it. */
const STOREY = [-1, 3.5];

/** Tells the points that a way from `start` must not lead through. `mayGoRound` allows a threat's far side, at a berth. */
export function tooNear(start: Vector, threats: readonly Vector[], mayGoRound = false): (point: Vector) => boolean {
  const berths = threats.map((threat) => {
    const gap = flatDistance(start, threat);
    return Math.min(gap - SLACK, clamp(gap / 2, LEAST_BERTH, MOST_BERTH));
  });
  return (point) =>
    threats.some((threat, i) => {
      const [gap, rise] = [flatDistance(point, threat), threat.y - point.y];
      if (gap >= PASSING || rise < STOREY[0] || rise > STOREY[1]) return false;
      const along = (point.x - threat.x) * (start.x - threat.x) + (point.z - threat.z) * (start.z - threat.z);
      return gap < berths[i] || (!mayGoRound && along < 0);
    });
}
