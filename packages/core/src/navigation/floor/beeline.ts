// A straight walk that gives up wherever rounding or a seam could decide it. It is much quicker than a look.

import { hypot } from '../../math/scalar.js';
import type { Corners } from './corners.js';
import type { Footing, NavMesh } from './mesh.js';

export const CLEAR = 0;
export const BLOCKED = 1;
const IN_DOUBT = 2;
/** Metres, and radians, by which a line must miss a vertex. Both are well above what a view lets pass as rounding. */
const LEAST_MISS = 2e-6;

/** The sides by which the last walk left each polygon are the first `count` of these. */
const exits: number[] = [];
let count = 0;

export const exitsOfBeeline = (): number[] => exits.slice(0, count);

/** Whether the line between two points stays on the mesh, through any door. `to` may be at one of the `corners`. */
export function beeline(mesh: NavMesh, from: Footing, to: Footing, corners?: Corners, corner = -1): number {
  const { x: xs, z: zs, first, next, twin, owner } = mesh;
  const { x, z } = from;
  const dx = to.x - x;
  const dz = to.z - z;
  const length = hypot(dx, dz);
  const margin = 2 * mesh.seam + LEAST_MISS * (1 + length);
  const slack = margin * length;
  count = 0;
  for (let { polygon } = from; polygon !== to.polygon; ) {
    const start = first[polygon];
    let side = start;
    let exit = -1;
    // How far to the left of the line a side starts and ends, times the line's length.
    let before = dx * (zs[side] - z) - dz * (xs[side] - x);
    do {
      if (before === 0 && corners?.at(side) === corner) return CLEAR;
      const end = next[side];
      const after = dx * (zs[end] - z) - dz * (xs[end] - x);
      if (before < -slack && after > slack) exit = side;
      before = after;
      side = end;
    } while (side !== start && exit < 0);
    if (exit < 0 || count > mesh.polygonCount) return IN_DOUBT;
    const sx = xs[side] - xs[exit];
    const sz = zs[side] - zs[exit];
    const beyond = sz * (to.x - xs[exit]) - sx * (to.z - zs[exit]);
    if (beyond < margin * (Math.abs(sx) + Math.abs(sz))) return IN_DOUBT;
    if (twin[exit] < 0) return BLOCKED;
    exits[count++] = exit;
    polygon = owner[twin[exit]];
  }
  return CLEAR;
}
