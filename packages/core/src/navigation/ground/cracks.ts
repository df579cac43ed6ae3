// Real levels are full of gaps that a foot spans: between planks, behind open treads, and where two meshes nearly meet.

import { hypot } from '../../math/scalar.js';
import { Bins } from './bins.js';
import { type Box, clip, heightOn, type Outline, padded, type Rectangle } from './outline.js';
import { type Build, type Face, FLATNESS, faceOf, LOWEST_STEP } from './scenery.js';

/** Metres. */
export const WIDEST_CRACK = 0.15;
/** Metres by which a crack's cover laps over its far side and its ends, so that no hairline is left. */
const LAP = 0.001;

/** Metres. What is shorter is ornament, such as engraving, and would cost far more than the floor round it. */
const SHORTEST_RIM = 0.04;

/** An edge of a top that no other top shares. The top is on its left, where areas are positive. */
interface Rim extends Box {
  top: Face;
  ends: Outline;
  length: number;
  /** The unit vector along it. */
  alongX: number;
  alongZ: number;
  isShared: boolean;
  /** The one before it that had the same key. */
  other: Rim | undefined;
}

function rimsOf(tops: readonly Face[], stepHeight: number): Rim[] {
  const rims: Rim[] = [];
  const byMiddle = new Map<number, Rim>();
  for (const top of tops) {
    const { corners } = top;
    for (let from = corners.length - 3, to = 0; to < corners.length; from = to, to += 3) {
      const x0 = corners[from];
      const y0 = corners[from + 1];
      const z0 = corners[from + 2];
      const x1 = corners[to];
      const y1 = corners[to + 1];
      const z1 = corners[to + 2];
      const length = hypot(x1 - x0, z1 - z0);
      if (length < SHORTEST_RIM) continue;
      const key = ((x0 + x1) * 73_856 + (z0 + z1) * 834_927) & 0x3fffffff;
      const other = byMiddle.get(key);
      let twin = other;
      for (; twin; twin = twin.other) {
        const { ends } = twin;
        if (ends[0] !== x1 || ends[2] !== z1 || ends[3] !== x0 || ends[5] !== z0) continue;
        if (Math.abs(ends[1] - y1) <= stepHeight && Math.abs(ends[4] - y0) <= stepHeight) break;
      }
      if (twin) {
        twin.isShared = true;
        continue;
      }
      const rim = {
        minX: Math.min(x0, x1),
        minZ: Math.min(z0, z1),
        maxX: Math.max(x0, x1),
        maxZ: Math.max(z0, z1),
        lowest: Math.min(y0, y1),
        highest: Math.max(y0, y1),
        top,
        ends: [x0, y0, z0, x1, y1, z1],
        length,
        alongX: (x1 - x0) / length,
        alongZ: (z1 - z0) / length,
        isShared: false,
        other,
      };
      byMiddle.set(key, rim);
      rims.push(rim);
    }
  }
  return rims.filter(({ isShared }) => !isShared);
}

const meet = ({ ends: a }: Rim, { ends: b }: Rim): boolean =>
  a[3] === b[0] && Math.abs(a[4] - b[1]) <= 2 * FLATNESS && a[5] === b[2];

/**
 * What covers the gap from `rim` to one that faces it, within a step. The lower side covers a crack. The higher covers
 * the tip of a notch, until that is as wide as the body's radius.
 */
function coverOf(rim: Rim, facing: Rim, { radius, stepHeight }: Build): Face | undefined {
  const { alongX, alongZ, top } = rim;
  const { ends, length } = rim;
  const x = ends[0];
  const z = ends[2];
  // The other rim as metres along this one, above it, and out from it.
  let span: Outline = [];
  for (let i = 0; i < 6; i += 3) {
    const dx = facing.ends[i] - x;
    const dz = facing.ends[i + 2] - z;
    const along = dx * alongX + dz * alongZ;
    span.push(along, facing.ends[i + 1] - ends[1] - ((ends[4] - ends[1]) * along) / length, dx * alongZ - dz * alongX);
  }
  if (Math.max(span[2], span[5]) < 1e-7) return undefined;
  const isNotch = meet(rim, facing) || meet(facing, rim);
  span = clip(clip(span, 0, 1, 0, isNotch ? stepHeight : LAP), 0, -1, 0, isNotch ? 2 * FLATNESS : stepHeight);
  span = clip(clip(span, 1, 0, 0, 0), -1, 0, 0, length);
  span = clip(clip(span, 0, 0, 1, 0), 0, 0, -1, Math.max(WIDEST_CRACK, isNotch ? radius : 0) + LAP);
  let [first, last, gap] = [0, 0, 0];
  for (let i = 0; i < span.length; i += 3) {
    if (span[i] < span[first]) first = i;
    if (span[i] > span[last]) last = i;
    gap = Math.max(gap, span[i + 2]);
  }
  if (gap < 1e-7 || span[last] - span[first] < 1e-6) return undefined;

  // Between level tops it runs on past both ends, to meet the next cover where two cracks cross.
  const overrun = LAP + (Math.abs(span[first + 1]) < LOWEST_STEP ? Math.min(gap, WIDEST_CRACK) / 2 : 0);
  const [start, end] = [span[first] - overrun, span[last] + overrun];
  const widest = span[first + 2] > span[last + 2] ? first : last;
  const corners = [
    [start, 0],
    [start, span[first + 2] + LAP],
    [span[widest], gap + LAP],
    [end, span[last + 2] + LAP],
    [end, 0],
  ].flatMap(([along, out]) => {
    const [cornerX, cornerZ] = [x + along * alongX + out * alongZ, z + along * alongZ - out * alongX];
    return [cornerX, heightOn(top.plane, cornerX, cornerZ), cornerZ];
  });
  return faceOf(corners, 'foothold', top.plane);
}

/** Faces that close the narrow gaps between tops. Each lies in the plane of one of the two. */
export function coversOfCracks(tops: readonly Face[], area: Rectangle, build: Build): Face[] {
  const { stepHeight } = build;
  const rims = rimsOf(tops, stepHeight);
  const bins = new Bins(rims, area);
  const covers: Face[] = [];
  for (const rim of rims) {
    for (const other of bins.near(
      padded(rim, WIDEST_CRACK + LAP),
      rim.lowest - 2 * FLATNESS,
      rim.highest + stepHeight,
    )) {
      if (other.top === rim.top || rim.alongX * other.alongX + rim.alongZ * other.alongZ > -0.1) continue;
      const cover = coverOf(rim, other, build);
      if (cover) covers.push(cover);
    }
  }
  return covers;
}
