// Where ground falls away in a steep slope, as at a bevel or the lip of a pit, the first of that slope bears a foot.

import { hypot } from '../../math/scalar.js';
import { WIDEST_CRACK } from './cracks.js';
import { areaOf, clip, clipTo, flatten, type Outline, padded, rectangleRound } from './outline.js';
import { type Build, type Face, FLATNESS, faceOf } from './scenery.js';

/** Metres of fall for each metre, past which a slope is a sheer drop. */
export const SHEER = 4;

/** Square metres. */
const LEAST_AREA = 0.005;

const keyOf = (corners: Outline, at: number): number =>
  (corners[at] * 73_856 + corners[at + 1] * 19_349 + corners[at + 2] * 834_927) & 0x3fffffff;

function mayHaveFringe({ kind, plane, lowest, highest }: Face): boolean {
  const fall = hypot(plane.alongX, plane.alongZ);
  // A narrower bevel is covered as a crack.
  return kind === 'steep' && fall <= SHEER && highest - lowest >= WIDEST_CRACK * fall;
}

/**
 * The parts of steep faces that lie within a step below a corner that they share with a top. None is wider than the
 * body's radius, so its centre stays over the top.
 */
export function fringesOf(faces: readonly Face[], { radius, stepHeight }: Build): Face[] {
  const slopes = faces.filter(mayHaveFringe);
  if (slopes.length === 0) return [];
  const lips = new Set<number>();
  for (const { kind, corners } of faces) {
    for (let at = 0; kind === 'top' && at < corners.length; at += 3) lips.add(keyOf(corners, at));
  }
  const fringes: Face[] = [];
  for (const { corners, plane } of slopes) {
    const fall = hypot(plane.alongX, plane.alongZ);
    const shared: Outline = [];
    let lip = -Infinity;
    for (let at = 0; at < corners.length; at += 3) {
      if (!lips.has(keyOf(corners, at))) continue;
      shared.push(corners[at], 0, corners[at + 2]);
      lip = Math.max(lip, corners[at + 1]);
    }
    if (shared.length === 0) continue;
    flatten(corners, plane);
    const band = clip(clip(corners, 0, -1, 0, lip + FLATNESS), 0, 1, 0, Math.min(stepHeight, radius * fall) - lip);
    const fringe = clipTo(band, padded(rectangleRound(shared), radius));
    if (areaOf(fringe) > LEAST_AREA) fringes.push(faceOf(fringe, 'foothold', plane));
  }
  return fringes;
}
