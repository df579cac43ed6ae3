// Flat polygons in space, and the rectangles round them as seen from above.

import { hypot } from '../../math/scalar.js';

/** x, y and z of each corner. */
export type Outline = number[];

export interface Rectangle {
  minX: number;
  minZ: number;
  maxX: number;
  maxZ: number;
}

export interface Box extends Rectangle {
  /** The least and the most y. */
  lowest: number;
  highest: number;
}

/** y = `alongX` × x + `alongZ` × z + `base`. */
export interface Plane {
  alongX: number;
  alongZ: number;
  base: number;
}

export const heightOn = ({ alongX, alongZ, base }: Plane, x: number, z: number): number =>
  alongX * x + alongZ * z + base;

/** Moves corners up or down on to a plane. Two faces agree on where they cross only if each lies right in its own. */
export function flatten(outline: Outline, plane: Plane): void {
  for (let i = 0; i < outline.length; i += 3) outline[i + 1] = heightOn(plane, outline[i], outline[i + 2]);
}

export const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.minX <= b.maxX && b.minX <= a.maxX && a.minZ <= b.maxZ && b.minZ <= a.maxZ;

export const padded = ({ minX, minZ, maxX, maxZ }: Rectangle, by: number): Rectangle => ({
  minX: minX - by,
  minZ: minZ - by,
  maxX: maxX + by,
  maxZ: maxZ + by,
});

export const intersection = (a: Rectangle, b: Rectangle): Rectangle => ({
  minX: Math.max(a.minX, b.minX),
  minZ: Math.max(a.minZ, b.minZ),
  maxX: Math.min(a.maxX, b.maxX),
  maxZ: Math.min(a.maxZ, b.maxZ),
});

export const union = (a: Rectangle, b: Rectangle): Rectangle => ({
  minX: Math.min(a.minX, b.minX),
  minZ: Math.min(a.minZ, b.minZ),
  maxX: Math.max(a.maxX, b.maxX),
  maxZ: Math.max(a.maxZ, b.maxZ),
});

export function rectangleRound(outline: Outline): Rectangle {
  const round = { minX: outline[0], minZ: outline[2], maxX: outline[0], maxZ: outline[2] };
  for (let i = 3; i < outline.length; i += 3) {
    round.minX = Math.min(round.minX, outline[i]);
    round.maxX = Math.max(round.maxX, outline[i]);
    round.minZ = Math.min(round.minZ, outline[i + 2]);
    round.maxZ = Math.max(round.maxZ, outline[i + 2]);
  }
  return round;
}

/** Its area is positive. */
export function outlineOf({ minX, minZ, maxX, maxZ }: Rectangle, y: number): Outline {
  return [minX, y, minZ, maxX, y, minZ, maxX, y, maxZ, minX, y, maxZ];
}

/** Seen from above. It is positive if the corners run from +x toward +z. */
export function areaOf(outline: Outline): number {
  let twice = 0;
  for (let i = 6; i < outline.length; i += 3) {
    twice +=
      (outline[i - 3] - outline[0]) * (outline[i + 2] - outline[2]) -
      (outline[i - 1] - outline[2]) * (outline[i] - outline[0]);
  }
  return twice / 2;
}

export function reversed(outline: Outline): Outline {
  const result: Outline = [];
  for (let i = outline.length - 3; i >= 0; i -= 3) result.push(outline[i], outline[i + 1], outline[i + 2]);
  return result;
}

/** The part of a convex outline where a·x + b·y + c·z + d is 0 or more. It is `outline` itself if that is all of it. */
export function clip(outline: Outline, a: number, b: number, c: number, d: number): Outline {
  let kept = 0;
  for (let i = 0; i < outline.length; i += 3) {
    if (a * outline[i] + b * outline[i + 1] + c * outline[i + 2] + d >= 0) kept += 3;
  }
  if (kept === outline.length) return outline;
  const result: Outline = [];
  if (kept === 0) return result;
  let from = outline.length - 3;
  let before = a * outline[from] + b * outline[from + 1] + c * outline[from + 2] + d;
  for (let to = 0; to < outline.length; from = to, to += 3) {
    const after = a * outline[to] + b * outline[to + 1] + c * outline[to + 2] + d;
    if (before * after < 0) {
      // Always measured from the kept end, so that two outlines that share an edge cut it at the same bits.
      const inner = before > 0 ? from : to;
      const outer = before > 0 ? to : from;
      const share = before > 0 ? before / (before - after) : after / (after - before);
      for (let i = 0; i < 3; i++) result.push(outline[inner + i] + share * (outline[outer + i] - outline[inner + i]));
    }
    if (after >= 0) result.push(outline[to], outline[to + 1], outline[to + 2]);
    before = after;
  }
  return result;
}

export function clipTo(outline: Outline, { minX, minZ, maxX, maxZ }: Rectangle): Outline {
  return clip(clip(clip(clip(outline, 1, 0, 0, -minX), -1, 0, 0, maxX), 0, 0, 1, -minZ), 0, 0, -1, maxZ);
}

/** The part of a convex outline that is from `low` to `high` metres above a plane. */
export function clipAbove(outline: Outline, { alongX, alongZ, base }: Plane, low: number, high: number): Outline {
  return clip(clip(outline, -alongX, 1, -alongZ, -base - low), alongX, -1, alongZ, base + high);
}

/** The part of a convex outline that is over another, or within about `reach` of that. The other's area is positive. */
export function clipNear(outline: Outline, other: Outline, reach: number): Outline {
  let result = clipTo(outline, padded(rectangleRound(other), reach));
  for (let from = other.length - 3, to = 0; to < other.length; from = to, to += 3) {
    const a = other[from + 2] - other[to + 2];
    const c = other[to] - other[from];
    result = clip(result, a, 0, c, reach * hypot(a, c) - a * other[from] - c * other[from + 2]);
  }
  return result;
}

/** Whether all of `other` is beyond an edge of a convex outline of positive area, or less than `depth` inside it. */
export function liesBeyond(outline: Outline, other: Outline, depth: number): boolean {
  for (let from = outline.length - 3, to = 0; to < outline.length; from = to, to += 3) {
    const a = outline[from + 2] - outline[to + 2];
    const c = outline[to] - outline[from];
    const limit = depth * hypot(a, c);
    let i = 0;
    while (i < other.length && a * (other[i] - outline[from]) + c * (other[i + 2] - outline[from + 2]) < limit) i += 3;
    if (i === other.length) return true;
  }
  return false;
}

/** Seen from above. A point on an edge that two outlines share is in just one of them. */
export function holds(outline: Outline, x: number, z: number): boolean {
  let isInside = false;
  for (let from = outline.length - 3, to = 0; to < outline.length; from = to, to += 3) {
    if (outline[from] > x === outline[to] > x) continue;
    const left = outline[from] > x ? to : from;
    const right = from + to - left;
    const rise = (outline[right + 2] - outline[left + 2]) * (x - outline[left]);
    if ((z - outline[left + 2]) * (outline[right] - outline[left]) < rise) isInside = !isInside;
  }
  return isInside;
}
