// Convex polygons as seen from above.

/** x and z for each corner, wound so that `sideOf` is positive inside. */
export type Outline = readonly number[];

/** The points where `x * nx + z * nz` is at most `offset`. The normal has a length of 1. */
export type HalfPlane = readonly [nx: number, nz: number, offset: number];

/** Metres from a line within which a corner lies on it. */
const ON_LINE = 1e-8;

/** The parts of an outline inside and outside a half-plane. One that is not cut comes back as it is. */
export function cut(outline: Outline, plane: HalfPlane): [inside: Outline | undefined, outside: Outline | undefined] {
  const nx = plane[0];
  const nz = plane[1];
  const offset = plane[2];
  let least = Infinity;
  let most = -Infinity;
  for (let p = 0; p < outline.length; p += 2) {
    const beyond = outline[p] * nx + outline[p + 1] * nz - offset;
    if (beyond < least) least = beyond;
    if (beyond > most) most = beyond;
  }
  if (least >= -ON_LINE) return [undefined, outline];
  if (most <= ON_LINE) return [outline, undefined];
  const inside: number[] = [];
  const outside: number[] = [];
  for (let p = 0; p < outline.length; p += 2) {
    const q = (p + 2) % outline.length;
    const here = outline[p] * nx + outline[p + 1] * nz - offset;
    const there = outline[q] * nx + outline[q + 1] * nz - offset;
    if (here <= ON_LINE) inside.push(outline[p], outline[p + 1]);
    if (here >= -ON_LINE) outside.push(outline[p], outline[p + 1]);
    if (Math.min(here, there) >= -ON_LINE || Math.max(here, there) <= ON_LINE) continue;
    const t = here / (here - there);
    const x = outline[p] + (outline[q] - outline[p]) * t;
    const z = outline[p + 1] + (outline[q + 1] - outline[p + 1]) * t;
    inside.push(x, z);
    outside.push(x, z);
  }
  return [inside, outside];
}

function liesOutside(outline: Outline, plane: HalfPlane): boolean {
  for (let p = 0; p < outline.length; p += 2)
    if (outline[p] * plane[0] + outline[p + 1] * plane[1] - plane[2] < -ON_LINE) return false;
  return true;
}

/** What is left of an outline without the convex shape that `planes` enclose, as convex pieces added to `pieces`. */
export function subtract(outline: Outline, planes: readonly HalfPlane[], pieces: Outline[]): void {
  // Most outlines are clear of the shape, which shows without cutting them.
  for (const plane of planes) {
    if (!liesOutside(outline, plane)) continue;
    pieces.push(outline);
    return;
  }
  const before = pieces.length;
  let rest = outline;
  for (const plane of planes) {
    const [inside, outside] = cut(rest, plane);
    if (!inside) {
      pieces.length = before;
      pieces.push(outline);
      return;
    }
    if (outside) pieces.push(outside);
    rest = inside;
  }
}

/** Whether it is on average thinner than so many metres. */
export function isThinnerThan(outline: Outline, metres: number): boolean {
  let reach = 0;
  for (let p = 2; p < outline.length; p += 2)
    reach = Math.max(reach, Math.abs(outline[p] - outline[0]) + Math.abs(outline[p + 1] - outline[1]));
  return areaOf(outline) < metres * reach;
}

/** Negative if it is wound the wrong way. */
export function areaOf(outline: Outline): number {
  let sum = 0;
  for (let p = 2; p + 2 < outline.length; p += 2) {
    sum +=
      (outline[p] - outline[0]) * (outline[p + 3] - outline[1]) -
      (outline[p + 1] - outline[1]) * (outline[p + 2] - outline[0]);
  }
  return sum / 2;
}
