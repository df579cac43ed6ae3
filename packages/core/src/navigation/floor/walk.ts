// Straight moves over a mesh. None of them allocates.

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

/** The x and z of where a move is headed. V8 boxes numbers that are passed on their own, so frequent calls pass this. */
export type Aim = Float64Array;

const given: Aim = new Float64Array(2);
const glancing: Aim = new Float64Array(2);
/** The x and z of where the walk under way starts, and of where it ends. */
const line = new Float64Array(4);
const hit: Hit = { polygon: 0, share: 0.5, side: -1 };
const queue: number[] = [];

/** With no tolls, every door is open. */
export const isBarred = (mesh: NavMesh, side: number, tolls: Tolls | undefined): boolean =>
  mesh.twin[side] < 0 || (tolls !== undefined && tolls[mesh.gate[side]] === Infinity);

/** Of the polygons round the start of a side, the one in which a walk from there toward (x, z) begins, or -1. */
function onwardFrom(mesh: NavMesh, start: number, aim: Aim, tolls: Tolls | undefined): number {
  const x = aim[0];
  const z = aim[1];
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

/** The side by which `line` leaves a polygon, or -1 if it ends there. */
function exitOf(mesh: NavMesh, polygon: number): number {
  const { x: xs, z: zs, next } = mesh;
  const fromX = line[0];
  const fromZ = line[1];
  const x = line[2];
  const z = line[3];
  const dx = x - fromX;
  const dz = z - fromZ;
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
        dx * (zs[side] - fromZ) - dz * (xs[side] - fromX),
        dz * (xs[end] - fromX) - dx * (zs[end] - fromZ),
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

/** Sets `hit.share` to where `line` meets a wall. Returns the side that starts at the end which it grazes, or -1. */
function meet(mesh: NavMesh, side: number): number {
  const fromX = line[0];
  const fromZ = line[1];
  const dx = line[2] - fromX;
  const dz = line[3] - fromZ;
  const ax = mesh.x[side];
  const az = mesh.z[side];
  const sx = mesh.x[mesh.next[side]] - ax;
  const sz = mesh.z[mesh.next[side]] - az;
  const length = Math.sqrt(sx * sx + sz * sz);
  const start = (sx * (fromZ - az) - sz * (fromX - ax)) / length;
  const share = Math.min(1, Math.max(0, start / (start - (sx * (line[3] - az) - sz * (line[2] - ax)) / length)));
  hit.share = share;
  const along = ((fromX + dx * share - ax) * sx + (fromZ + dz * share - az) * sz) / (sx * sx + sz * sz);
  const end = along < 0.5 ? side : mesh.next[side];
  const miss = dx * (mesh.z[end] - fromZ) - dz * (mesh.x[end] - fromX);
  return Math.abs(miss) <= 2 * TOUCH * Math.sqrt(dx * dx + dz * dz) ? end : -1;
}

/** Walks straight toward (x, z), as far as it can. The next call overwrites the result. */
export function raycast(mesh: NavMesh, from: Footing, x: number, z: number, tolls?: Tolls): Readonly<Hit> {
  given[0] = x;
  given[1] = z;
  return raycastTo(mesh, from, given, tolls);
}

export function raycastTo(mesh: NavMesh, from: Footing, aim: Aim, tolls?: Tolls): Readonly<Hit> {
  line[0] = from.x;
  line[1] = from.z;
  line[2] = aim[0];
  line[3] = aim[1];
  let { polygon } = from;
  hit.share = 0;
  let side = exitOf(mesh, polygon);
  for (let steps = 0; side >= 0 && steps <= mesh.polygonCount; steps++) {
    if (isBarred(mesh, side, tolls)) {
      // A walk that only grazes the end of a wall goes on beyond it.
      const end = meet(mesh, side);
      const onward = end >= 0 ? onwardFrom(mesh, end, aim, tolls) : -1;
      if (onward < 0 || onward === polygon) break;
      polygon = onward;
    } else polygon = mesh.owner[mesh.twin[side]];
    side = exitOf(mesh, polygon);
  }
  hit.polygon = polygon;
  if (side < 0) hit.share = 1;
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
  given[0] = to.x;
  given[1] = to.z;
  const { side, polygon } = raycastTo(mesh, from, given, tolls);
  return side < 0 && (polygon === to.polygon || Math.abs(mesh.heightAt(polygon, to.x, to.z) - to.y) < SAME_STOREY);
}

/** Moves `at` toward (x, z). What a wall stops of the move is lost, and the rest goes on along the wall. */
export function slide(mesh: NavMesh, at: Footing, x: number, z: number, tolls?: Tolls): void {
  given[0] = x;
  given[1] = z;
  slideTo(mesh, at, given, tolls);
}

export function slideTo(mesh: NavMesh, at: Footing, aim: Aim, tolls?: Tolls): void {
  const x = aim[0];
  const z = aim[1];
  const wantedX = x - at.x;
  const wantedZ = z - at.z;
  let dx = wantedX;
  let dz = wantedZ;
  for (let glance = 0; glance < MOST_GLANCES && dx * wantedX + dz * wantedZ > 0; glance++) {
    glancing[0] = at.x + dx;
    glancing[1] = at.z + dz;
    const { polygon, share, side } = raycastTo(mesh, at, glancing, tolls);
    at.polygon = polygon;
    if (side < 0) {
      at.x = glance ? at.x + dx : x;
      at.z = glance ? at.z + dz : z;
      break;
    }
    const ax = mesh.x[side];
    const az = mesh.z[side];
    const sx = mesh.x[mesh.next[side]] - ax;
    const sz = mesh.z[mesh.next[side]] - az;
    const squared = sx * sx + sz * sz;
    const fraction = Math.min(
      1,
      Math.max(0, ((at.x + dx * share - ax) * sx + (at.z + dz * share - az) * sz) / squared),
    );
    const along = ((dx * sx + dz * sz) * (1 - share)) / squared;
    at.x = ax + sx * fraction;
    at.z = az + sz * fraction;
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
