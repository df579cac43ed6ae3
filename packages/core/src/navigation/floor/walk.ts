// Straight moves over a mesh. None of them allocates.

import { clamp, hypot } from '../../math/scalar.js';
import type { Tolls } from './doors.js';
import { type Footing, type NavMesh, SAME_STOREY, TOUCH } from './mesh.js';

/** Walls that one slide may follow. */
const MOST_GLANCES = 8;

export interface Hit {
  /** The polygon in which the walk ends, and the share of it that is clear. */
  polygon: number;
  share: number;
  /** The wall or barred door that stops it, or -1. */
  side: number;
}

const hit: Hit = { polygon: 0, share: 0.5, side: -1 };
const queue: number[] = [];

/** With no tolls, every door is open. */
export const isBarred = (mesh: NavMesh, side: number, tolls: Tolls | undefined): boolean =>
  mesh.twin[side] < 0 || (tolls !== undefined && tolls[mesh.gate[side]] === Infinity);

/** Of the polygons round the start of a side, the one in which a walk from there toward (x, z) begins, or -1. */
function onwardFrom(mesh: NavMesh, start: number, x: number, z: number, tolls: Tolls | undefined): number {
  for (let turn = 0; turn < 2; turn++) {
    let side = start;
    do {
      const before = mesh.previous(side);
      if (mesh.depthIn(side, x, z) >= -TOUCH && mesh.depthIn(before, x, z) >= -TOUCH) return mesh.owner[side];
      if (isBarred(mesh, turn ? before : side, tolls)) break;
      side = turn ? mesh.twin[before] : mesh.next[mesh.twin[side]];
    } while (side !== start);
  }
  return -1;
}

/** The side by which the line from `from` leaves a polygon on its way to (x, z), or -1 if that point is in it. */
function exitOf(mesh: NavMesh, polygon: number, from: Footing, x: number, z: number): number {
  const { x: xs, z: zs, next } = mesh;
  const dx = x - from.x;
  const dz = z - from.z;
  const first = mesh.first[polygon];
  let exit = -1;
  let leastMiss = Infinity;
  let side = first;
  do {
    const end = next[side];
    const sx = xs[end] - xs[side];
    const sz = zs[end] - zs[side];
    const inside = sx * (z - zs[side]) - sz * (x - xs[side]);
    if (inside < 0 && inside * inside > TOUCH * TOUCH * (sx * sx + sz * sz) && sx * dz - sz * dx < 0) {
      const miss = Math.max(
        dx * (zs[side] - from.z) - dz * (xs[side] - from.x),
        dz * (xs[end] - from.x) - dx * (zs[end] - from.z),
      );
      if (miss < leastMiss) {
        exit = side;
        leastMiss = miss;
      }
    }
    side = end;
  } while (side !== first);
  return exit;
}

/** Walks straight toward (x, z), as far as it can. The next call overwrites the result. */
export function raycast(mesh: NavMesh, from: Footing, x: number, z: number, tolls?: Tolls): Readonly<Hit> {
  const dx = x - from.x;
  const dz = z - from.z;
  let { polygon } = from;
  let share = 0;
  let side = exitOf(mesh, polygon, from, x, z);
  for (let steps = 0; side >= 0 && steps <= mesh.polygonCount; steps++) {
    if (isBarred(mesh, side, tolls)) {
      const start = mesh.depthIn(side, from.x, from.z);
      share = clamp(start / (start - mesh.depthIn(side, x, z)), 0, 1);
      // A walk that only grazes the end of a wall goes on beyond it.
      const end = mesh.fractionAlong(side, from.x + dx * share, from.z + dz * share) < 0.5 ? side : mesh.next[side];
      const miss = dx * (mesh.z[end] - from.z) - dz * (mesh.x[end] - from.x);
      const onward = Math.abs(miss) <= 2 * TOUCH * hypot(dx, dz) ? onwardFrom(mesh, end, x, z, tolls) : -1;
      if (onward < 0 || onward === polygon) break;
      polygon = onward;
    } else polygon = mesh.owner[mesh.twin[side]];
    side = exitOf(mesh, polygon, from, x, z);
  }
  hit.polygon = polygon;
  hit.share = side < 0 ? 1 : share;
  hit.side = side;
  return hit;
}

/** The polygon that a straight walk to (x, z) reaches, or -1 at a wall. */
export function walk(mesh: NavMesh, from: Footing, x: number, z: number, tolls?: Tolls): number {
  const { side, polygon } = raycast(mesh, from, x, z, tolls);
  return side < 0 ? polygon : -1;
}

/** Whether a straight walk leads from one to the other, and not to a storey above or below it. */
export function connects(mesh: NavMesh, from: Footing, to: Footing, tolls?: Tolls): boolean {
  if (from.polygon === to.polygon) return true;
  const reached = walk(mesh, from, to.x, to.z, tolls);
  return reached === to.polygon || (reached >= 0 && Math.abs(mesh.heightAt(reached, to.x, to.z) - to.y) < SAME_STOREY);
}

/** Moves `at` toward (x, z). What a wall stops of the move is lost, and the rest goes on along the wall. */
export function slide(mesh: NavMesh, at: Footing, x: number, z: number, tolls?: Tolls): void {
  const wantedX = x - at.x;
  const wantedZ = z - at.z;
  let dx = wantedX;
  let dz = wantedZ;
  for (let glance = 0; glance < MOST_GLANCES && dx * wantedX + dz * wantedZ > 0; glance++) {
    const { polygon, share, side } = raycast(mesh, at, at.x + dx, at.z + dz, tolls);
    at.polygon = polygon;
    if (side < 0) {
      at.x = glance ? at.x + dx : x;
      at.z = glance ? at.z + dz : z;
      break;
    }
    const fraction = clamp(mesh.fractionAlong(side, at.x + dx * share, at.z + dz * share), 0, 1);
    const sx = mesh.x[mesh.next[side]] - mesh.x[side];
    const sz = mesh.z[mesh.next[side]] - mesh.z[side];
    const along = ((dx * sx + dz * sz) * (1 - share)) / (sx * sx + sz * sz);
    at.x = mesh.xAlong(side, fraction);
    at.z = mesh.zAlong(side, fraction);
    dx = sx * along;
    dz = sz * along;
  }
  at.y = mesh.heightAt(at.polygon, at.x, at.z);
}

/** Writes the walls and barred doors within `reach` metres into `sides`, as many as fit, and returns their count. */
export function wallsNear(
  mesh: NavMesh,
  at: Footing,
  reach: number,
  tolls: Tolls | undefined,
  sides: Int32Array,
): number {
  let count = 0;
  mesh.startVisits();
  mesh.visit(at.polygon);
  queue[0] = at.polygon;
  for (let done = 0, queued = 1; done < queued; done++) {
    const first = mesh.first[queue[done]];
    let side = first;
    do {
      if (mesh.gapTo(side, at.x, at.z) <= reach) {
        if (isBarred(mesh, side, tolls)) {
          if (count < sides.length) sides[count++] = side;
        } else if (mesh.visit(mesh.owner[mesh.twin[side]])) queue[queued++] = mesh.owner[mesh.twin[side]];
      }
      side = mesh.next[side];
    } while (side !== first);
  }
  return count;
}
