// Opens walls that lie along each other.

import { hypot } from '../../math/scalar.js';
import { type NavMesh, SAME_POINT } from './mesh.js';

/** Metres by which the edges of a navmesh may miss each other, seen from above, and still meet. */
export const SEAM = 0.01;
/** The same for edges that differ only by rounding. */
export const FLUSH = 1e-6;

/** Of the angle between two edges that lie along each other. */
const LEAST_COSINE = 0.9;

/** Splits a side where the start of another side lies along it. */
function splitAtStartOf(mesh: NavMesh, side: number, other: number): number {
  const [x, z] = [mesh.x[other], mesh.z[other]];
  const fraction = mesh.fractionAlong(side, x, z);
  const [ownX, ownZ] = [mesh.xAlong(side, fraction), mesh.zAlong(side, fraction)];
  return hypot(ownX - x, ownZ - z) <= SAME_POINT ? mesh.split(side, x, z) : mesh.split(side, ownX, ownZ);
}

function meetsAt(mesh: NavMesh, side: number, other: number, fraction: number, gap: number, step: number): boolean {
  const x = mesh.xAlong(side, fraction);
  const z = mesh.zAlong(side, fraction);
  if (mesh.gapTo(other, x, z) > gap) return false;
  return Math.abs(mesh.heightAt(mesh.owner[side], x, z) - mesh.heightAt(mesh.owner[other], x, z)) <= step + 1e-4;
}

/**
 * Opens the stretch along which two walls run against each other, within `gap` metres sideways and `step` in height.
 * What is left of each stays wall, as sides of its own. Returns one of the two sides that were opened, or -1.
 */
export function join(mesh: NavMesh, side: number, other: number, gap: number, step: number): number {
  const { x, z, next } = mesh;
  if (mesh.isSealed[side] || mesh.isSealed[other]) return -1;
  const end = next[side];
  const otherEnd = next[other];
  const length = mesh.lengthOf(side);
  const otherLength = mesh.lengthOf(other);
  // All is measured along the longer one, whose direction is the surer.
  if (otherLength > length) return join(mesh, other, side, gap, step);
  const from = mesh.fractionAlong(side, x[otherEnd], z[otherEnd]);
  const to = mesh.fractionAlong(side, x[other], z[other]);
  const low = Math.max(0, from);
  const high = Math.min(1, to);
  if ((to - from) * length < LEAST_COSINE * otherLength) return -1;
  if ((high - low) * length < Math.min(gap, otherLength / 2)) return -1;
  if (!meetsAt(mesh, side, other, low, gap, step) || !meetsAt(mesh, side, other, high, gap, step)) return -1;

  if ((1 - to) * length > gap) splitAtStartOf(mesh, side, other);
  if (-from * length > gap) splitAtStartOf(mesh, other, side);
  const own = from * length > gap ? splitAtStartOf(mesh, side, otherEnd) : side;
  const theirs = (to - 1) * length > gap ? splitAtStartOf(mesh, other, end) : other;
  mesh.pair(own, theirs);
  return own;
}

/** Joins a wall to whichever wall of a polygon runs against it. */
export function joinToPolygon(mesh: NavMesh, side: number, polygon: number, gap: number, step: number): void {
  const first = mesh.first[polygon];
  let other = first;
  do {
    const { x, z, next, twin } = mesh;
    if (twin[side] >= 0) return;
    if (twin[other] < 0) {
      const dx = x[next[side]] - x[side];
      const dz = z[next[side]] - z[side];
      const here = dx * (z[other] - z[side]) - dz * (x[other] - x[side]);
      const there = dx * (z[next[other]] - z[side]) - dz * (x[next[other]] - x[side]);
      const slack = gap * (Math.abs(dx) + Math.abs(dz));
      const isAgainst = dx * (x[next[other]] - x[other]) + dz * (z[next[other]] - z[other]) < 0;
      if (isAgainst && Math.min(here, there) <= slack && Math.max(here, there) >= -slack)
        join(mesh, side, other, gap, step);
    }
    other = mesh.next[other];
  } while (other !== first);
}

/** Visits each wall of a polygon, and also those that splitting them leaves. */
export function forEachWall(mesh: NavMesh, polygon: number, visit: (side: number) => void): void {
  const first = mesh.first[polygon];
  let side = first;
  do {
    if (mesh.twin[side] < 0) visit(side);
    side = mesh.next[side];
  } while (side !== first);
}
