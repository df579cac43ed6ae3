// A door's threshold becomes sides of the mesh, so that a shut door is a wall like any other.

import { clamp } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import { DOOR_REACH, type Doors } from './doors.js';
import { type NavMesh, TOUCH } from './mesh.js';
import { cut, type Outline } from './outline.js';
import { flatDistance, fractionAlong, mix, sideOf } from './plane.js';
import { FLUSH } from './stitch.js';

/** Whether a point on a polygon's edge is on a threshold, and belongs to its other side as `isCrossed` has it. */
export function isAcrossDoor(mesh: NavMesh, doors: Doors, polygon: number, x: number, z: number): boolean {
  if (doors.settings.length === 0) return false;
  const first = mesh.first[polygon];
  let side = first;
  do {
    if (mesh.gate[side] && mesh.gapTo(side, x, z) <= TOUCH) {
      const { from, to } = doors.settings[doors.doorsAt(mesh.gate[side])[0]];
      if (sideOf(from, to, mesh.centerOf(polygon)) > 0 !== sideOf(from, to, { x, y: 0, z }) > 0) return true;
    }
    side = mesh.next[side];
  } while (side !== first);
  return false;
}

export class Threshold {
  readonly width: number;

  /** `door` gives its line, so that the last bits of a cut do not depend on the walls that its ends reach. */
  constructor(
    readonly from: Vector,
    readonly to: Vector,
    private readonly door: { from: Vector; to: Vector } = { from, to },
  ) {
    this.width = flatDistance(from, to);
  }

  get outline(): Outline {
    return [this.from.x, this.from.z, this.to.x, this.to.z];
  }

  /** Metres to one side of its line, or negative to the other. */
  #offsetOf(x: number, z: number): number {
    const { from, to } = this.door;
    return sideOf(from, to, { x, y: 0, z }) / flatDistance(from, to);
  }

  #fractionOf(x: number, z: number): number {
    return fractionAlong(this.from, this.to, { x, y: 0, z });
  }

  /** Whether it overlaps a stretch of its line, on the storey of a polygon. */
  #covers(mesh: NavMesh, polygon: number, one: number, other: number): boolean {
    const [low, high] = [clamp(Math.min(one, other), 0, 1), clamp(Math.max(one, other), 0, 1)];
    const { x, y, z } = mix(this.from, this.to, (low + high) / 2);
    const isAcross = (high - low) * this.width > FLUSH || (low > 0 && high < 1);
    return isAcross && Math.abs(mesh.heightAt(polygon, x, z) - y) <= DOOR_REACH;
  }

  /** Whether a step from one point to another passes through it. A point on it counts as behind it. */
  isCrossed(a: Vector, b: Vector): boolean {
    const { from, to } = this;
    const before = sideOf(this.door.from, this.door.to, a);
    const after = sideOf(this.door.from, this.door.to, b);
    if (before > 0 === after > 0) return false;
    const crossing = mix(a, b, before / (before - after));
    const t = fractionAlong(from, to, crossing);
    return t >= -1e-6 && t <= 1 + 1e-6 && Math.abs(crossing.y - mix(from, to, t).y) <= DOOR_REACH;
  }

  /** The two halves of a polygon that it runs through. */
  halvesOf(mesh: NavMesh, polygon: number): Outline[] | undefined {
    const { from, to } = this.door;
    const width = flatDistance(from, to);
    const [nx, nz] = [(from.z - to.z) / width, (to.x - from.x) / width];
    const [behind, before] = cut(mesh.outlineOf(polygon), [nx, nz, nx * from.x + nz * from.z]);
    if (!behind || !before) return undefined;
    const along = [];
    for (let p = 0; p < behind.length; p += 2) {
      if (this.#offsetOf(behind[p], behind[p + 1]) > -FLUSH) along.push(this.#fractionOf(behind[p], behind[p + 1]));
    }
    const isSliver = (half: Outline): boolean =>
      half.every((x, p) => p % 2 === 1 || Math.abs(this.#offsetOf(x, half[p + 1])) <= 4 * FLUSH);
    if (isSliver(behind) || isSliver(before)) return undefined;
    return this.#covers(mesh, polygon, Math.min(...along), Math.max(...along)) ? [behind, before] : undefined;
  }

  /** The open sides of a polygon that lie on it. One that runs past its end is split there first. */
  sidesOf(mesh: NavMesh, polygon: number): number[] {
    const isBefore = (other: number): boolean => {
      const { x, z } = mesh.centerOf(other);
      return this.#offsetOf(x, z) > 0;
    };
    const isOnIt = (side: number): boolean => {
      const { x, z, twin, owner } = mesh;
      const end = mesh.next[side];
      const offset = Math.max(Math.abs(this.#offsetOf(x[side], z[side])), Math.abs(this.#offsetOf(x[end], z[end])));
      if (twin[side] < 0 || offset > mesh.seam + 5 * FLUSH || isBefore(polygon) === isBefore(owner[twin[side]]))
        return false;
      return this.#covers(mesh, polygon, this.#fractionOf(x[side], z[side]), this.#fractionOf(x[end], z[end]));
    };
    for (const { x, z } of [this.from, this.to]) {
      for (const side of mesh.sidesOf(polygon).filter(isOnIt)) {
        const twin = mesh.twin[side];
        const [own, theirs] = [mesh.fractionAlong(side, x, z), mesh.fractionAlong(twin, x, z)];
        if (Math.min(own, 1 - own, theirs, 1 - theirs) * mesh.lengthOf(side) <= FLUSH) continue;
        const rest = mesh.split(side, mesh.xAlong(side, own), mesh.zAlong(side, own));
        const twinRest = mesh.split(twin, mesh.xAlong(twin, theirs), mesh.zAlong(twin, theirs));
        mesh.pair(side, twinRest);
        mesh.pair(rest, twin);
        mesh.gate[rest] = mesh.gate[twinRest] = mesh.gate[side];
      }
    }
    return mesh.sidesOf(polygon).filter(isOnIt);
  }
}
