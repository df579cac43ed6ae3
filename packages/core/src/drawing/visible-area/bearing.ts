// Directions in the plane of an eye, which has x to the side and z ahead. A bearing runs from -2 (behind) through 0
// (ahead) to 2 (behind again). It names a point on the diamond |x| + |z| = 1, so it sorts as an angle does, with no
// trigonometry, and within each quarter the inverse of the distance to a straight wall is linear in it.

export const BEHIND = 2;

export function bearingOf(x: number, z: number): number {
  const aside = x / (Math.abs(x) + Math.abs(z));
  return z >= 0 ? aside : (x < 0 ? -BEHIND : BEHIND) - aside;
}

export const xAt = (bearing: number): number => (bearing > 1 ? 2 - bearing : bearing < -1 ? -2 - bearing : bearing);

export const zAt = (bearing: number): number => 1 - Math.abs(bearing);

/** A point in the plane, in metres from the eye. */
export interface FlatPoint {
  x: number;
  z: number;
}

export function pointAt(bearing: number, distance: number): FlatPoint {
  const x = xAt(bearing);
  const z = zAt(bearing);
  const factor = distance / Math.sqrt(x * x + z * z);
  return { x: x * factor, z: z * factor };
}
