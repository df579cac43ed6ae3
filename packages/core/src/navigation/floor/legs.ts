import type { Vector } from '../../math/vector.js';
import type { Waypoint } from '../../state/ways.js';
import type { Doors } from './doors.js';
import type { Footing } from './mesh.js';
import { raised } from './plane.js';
import { addLeg, measured, type Passage, type Route } from './route.js';
import type { Space } from './space.js';

/** Metres above the floor at which a sound turns its corners. */
export const HEIGHT = 1;
export const NO_POINTS: readonly Vector[] = [];

/** A part of a sound's way. */
export interface Leg {
  /** Between its ends, from the last back to the first. */
  points: readonly Vector[];
  metres: number;
  /** The metres that shut doors add. */
  muffling: number;
}

/** A sound's way so far. */
export interface Trail {
  last: Waypoint | undefined;
  metres: number;
  muffling: number;
}

export const NO_TRAIL: Trail = { last: undefined, metres: 0, muffling: 0 };

/** A trail with one more leg, which ends at `turn` if the way goes on from there. */
export function extended(trail: Trail, { points, metres }: Leg, muffling: number, turn?: Vector): Trail {
  let { last } = trail;
  for (let i = points.length - 1; i >= 0; i--) last = { point: points[i], before: last };
  if (turn) last = { point: turn, before: last };
  return { last, metres: trail.metres + metres, muffling: trail.muffling + muffling };
}

export const trailOf = (leg: Leg): Trail => extended(NO_TRAIL, leg, leg.muffling);

/** For a route that runs against the sound. */
export function legOf({ points, metres, crossings }: Route, doors: Doors): Leg {
  let muffling = 0;
  for (const { door } of crossings) if (door !== undefined) muffling += doors.muffling(door);
  if (points.length <= 2) return { points: NO_POINTS, metres, muffling };
  return { points: points.slice(1, -1).map((point) => raised(point, HEIGHT)), metres, muffling };
}

/** The straight leg that a sound takes from `start` to `end`, by the passage from `end` back to `start`. */
export function legThrough(space: Space, passage: Passage, start: Footing, end: Footing): Leg {
  const route: Route = { points: [end], metres: 0, crossings: [], turns: [] };
  addLeg(route, space, passage, end, start);
  return legOf(measured(route), space.doors);
}
