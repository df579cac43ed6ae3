// Range, view and rays by hand, for the peers. Poses are in typed arrays, three numbers to an actor.
import { SIGHT } from './city.js';
import { EYE, POINT_HEIGHTS } from './guard.js';

/** Told the ray as x, y, z, a unit direction and a length. */
export type IsBlocked = (ray: Float64Array) => boolean;

/** Counts those whom the viewer at offset `at` sees, among the offsets from `first` up to `end`. */
export type CountSeen = (at: number, first: number, end: number) => number;

const RANGE_SQUARED = SIGHT.range ** 2;
const LEAST_COSINE_SQUARED = Math.cos((SIGHT.fov * Math.PI) / 360) ** 2;
const [HEAD, CHEST, KNEES] = POINT_HEIGHTS;

export function aim(ray: Float64Array, dx: number, dy: number, dz: number): Float64Array {
  const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
  ray[3] = dx / length;
  ray[4] = dy / length;
  ray[5] = dz / length;
  ray[6] = length;
  return ray;
}

export function pointSight(places: Float64Array, headings: Float64Array, isBlocked: IsBlocked): CountSeen {
  const ray = new Float64Array(7);
  return (at, first, end) => {
    let seen = 0;
    for (let other = first; other < end; other += 3) {
      const dx = places[other] - places[at];
      const dy = places[other + 1] - places[at + 1];
      const dz = places[other + 2] - places[at + 2];
      const squared = dx * dx + dy * dy + dz * dz;
      if (squared > RANGE_SQUARED) continue;
      const ahead = dx * headings[at] + dy * headings[at + 1] + dz * headings[at + 2];
      if (ahead < 0 || ahead * ahead < LEAST_COSINE_SQUARED * squared) continue;
      for (let axis = 0; axis < 3; axis++) ray[axis] = places[at + axis];
      if (!isBlocked(aim(ray, dx, dy, dz))) seen++;
    }
    return seen;
  };
}

/**
 * A body is in range and view if its centre or any point is. Guards stand upright and look level, so only the one
 * nearest the eye's height needs testing. Every point gets its ray, since a meter fills by the share that shows.
 */
export function guardSight(places: Float64Array, headings: Float64Array, isBlocked: IsBlocked): CountSeen {
  const ray = new Float64Array(7);
  return (at, first, end) => {
    const x = places[at] + EYE.z * headings[at];
    const y = places[at + 1] + EYE.y;
    const z = places[at + 2] + EYE.z * headings[at + 2];
    let seen = 0;
    for (let other = first; other < end; other += 3) {
      const dx = places[other] - x;
      const dz = places[other + 2] - z;
      const level = dx * dx + dz * dz;
      if (level > RANGE_SQUARED) continue;
      const ahead = dx * headings[at] + dz * headings[at + 2];
      if (ahead < 0) continue;
      const dy = places[other + 1] - y;
      const rise = Math.min(Math.abs(dy), Math.abs(dy + HEAD), Math.abs(dy + CHEST), Math.abs(dy + KNEES));
      const squared = level + rise * rise;
      if (squared > RANGE_SQUARED || ahead * ahead < LEAST_COSINE_SQUARED * squared) continue;
      ray[0] = x;
      ray[1] = y;
      ray[2] = z;
      let showing = 0;
      for (let point = 0; point < POINT_HEIGHTS.length; point++) {
        if (!isBlocked(aim(ray, dx, dy + POINT_HEIGHTS[point], dz))) showing++;
      }
      if (showing > 0) seen++;
    }
    return seen;
  };
}
