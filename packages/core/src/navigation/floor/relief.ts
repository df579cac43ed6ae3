// The height of the ground within one polygon.

/** A plane, on which y is `level + slopeX * x + slopeZ * z`; or, where the ground is uneven, its triangles. */
export interface Relief {
  level: number;
  slopeX: number;
  slopeZ: number;
  /** Nine numbers each. */
  triangles: Float64Array | undefined;
}

/** Metres by which ground may leave a plane and still count as one. */
const EVEN = 1e-6;

/** Twice the area from above of the triangle whose numbers start at `at`. */
const spanOf = (t: ArrayLike<number>, at: number): number =>
  (t[at + 3] - t[at]) * (t[at + 8] - t[at + 2]) - (t[at + 5] - t[at + 2]) * (t[at + 6] - t[at]);

export function reliefOf(triangles: readonly number[]): Relief {
  let widest = 0;
  for (let at = 9; at < triangles.length; at += 9) {
    if (Math.abs(spanOf(triangles, at)) > Math.abs(spanOf(triangles, widest))) widest = at;
  }
  const [ax, ay, az, bx, by, bz, cx, cy, cz] = triangles.slice(widest, widest + 9);
  const span = spanOf(triangles, widest);
  // Adding 0 turns -0 into 0.
  const slopeX = ((by - ay) * (cz - az) - (cy - ay) * (bz - az)) / span + 0;
  const slopeZ = ((cy - ay) * (bx - ax) - (by - ay) * (cx - ax)) / span + 0;
  const level = ay - slopeX * ax - slopeZ * az;
  let isEven = true;
  for (let at = 0; at < triangles.length && isEven; at += 3)
    isEven = Math.abs(level + slopeX * triangles[at] + slopeZ * triangles[at + 2] - triangles[at + 1]) <= EVEN;
  return { level, slopeX, slopeZ, triangles: isEven ? undefined : Float64Array.from(triangles) };
}

export const isSamePlane = (a: Relief, b: Relief): boolean =>
  !a.triangles && !b.triangles && Object.is(a.level, b.level) && a.slopeX === b.slopeX && a.slopeZ === b.slopeZ;

/** It is short so that V8 inlines it, and then does not box the numbers. */
export function heightIn({ level, slopeX, slopeZ, triangles }: Relief, x: number, z: number): number {
  return triangles ? heightOnTriangles(triangles, x, z) : level + slopeX * x + slopeZ * z;
}

function heightOnTriangles(t: Float64Array, x: number, z: number): number {
  // A point a hair outside them all takes the triangle that it is least outside of.
  let height = 0;
  let deepest = -Infinity;
  for (let at = 0; at < t.length && deepest < 0; at += 9) {
    const span = spanOf(t, at);
    const dx = x - t[at];
    const dz = z - t[at + 2];
    const second = (dx * (t[at + 8] - t[at + 2]) - dz * (t[at + 6] - t[at])) / span;
    const third = ((t[at + 3] - t[at]) * dz - (t[at + 5] - t[at + 2]) * dx) / span;
    const depth = Math.min(second, third, 1 - second - third);
    if (!(depth > deepest)) continue;
    deepest = depth;
    const b = Math.max(0, second);
    const c = Math.max(0, third);
    const sum = b + c + Math.max(0, 1 - second - third);
    height = t[at + 1] + (b * (t[at + 4] - t[at + 1]) + c * (t[at + 7] - t[at + 1])) / sum;
  }
  return height;
}

/** The fractions of the line from (x, z) along (dx, dz) at which it crosses an edge of the triangles, in order. */
export function creasesAlong(t: Float64Array, x: number, z: number, dx: number, dz: number): number[] {
  const fractions = [];
  for (let p = 0; p < t.length; p += 3) {
    const q = p % 9 === 6 ? p - 6 : p + 3;
    const here = dx * (t[p + 2] - z) - dz * (t[p] - x);
    const there = dx * (t[q + 2] - z) - dz * (t[q] - x);
    if (here > 0 || there < 0 || here === there) continue;
    const share = here / (here - there);
    const along = (t[p] + (t[q] - t[p]) * share - x) * dx + (t[p + 2] + (t[q + 2] - t[p + 2]) * share - z) * dz;
    fractions.push(along / (dx * dx + dz * dz));
  }
  return fractions.sort((a, b) => a - b);
}
