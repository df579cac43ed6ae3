// What the last sampling of a space found in each polygon, so that the next need not find it again.

import type { Cells } from './cells.js';
import type { Footing, NavMesh } from './mesh.js';
import type { Relief } from './relief.js';
import type { Space } from './space.js';
import { isAcrossDoor } from './threshold.js';

/**
 * Spacings within which a change can alter what is found in a polygon. Mending looks at places up to 1.5 away, and
 * their links depend on the mesh up to 2 beyond that.
 */
const INFLUENCE = 4;
/** Changes that are told apart. Any more are taken together. */
const MOST_CHANGES = 64;
/** The ways in which a place is linked: east, south, and the two diagonals. */
export const WAYS = 4;

class Bounds {
  minX = Infinity;
  minZ = Infinity;
  maxX = -Infinity;
  maxZ = -Infinity;

  add(x: number, z: number): void {
    this.minX = Math.min(this.minX, x);
    this.minZ = Math.min(this.minZ, z);
    this.maxX = Math.max(this.maxX, x);
    this.maxZ = Math.max(this.maxZ, z);
  }

  isWithin(gap: number, other: Bounds): boolean {
    return (
      this.minX - gap <= other.maxX &&
      this.maxX + gap >= other.minX &&
      this.minZ - gap <= other.maxZ &&
      this.maxZ + gap >= other.minZ
    );
  }
}

export interface Note {
  /** Its turn in the last sampling. */
  rank: number;
  relief: Relief;
  /** For each side: its x and z, its gate, and the polygon beyond it or -1. */
  ring: number[];
  center: Footing;
  /** Round it and the centres of its neighbours, which is where its mending goes. */
  bounds: Bounds;
  middles: number[];
  /** For each middle and way: one more than the polygon walked to, negative if a wall was between, or 0 if not tried. */
  walks: Int32Array;
  /** The x, y, z and polygon of each place that its mending added or linked. */
  mends: number[] | undefined;
  /** Whether its centre is known to be a short, straight walk from the middle of a cell, and so needs no place added. */
  isServed: boolean;
}

/** The x, y and z of the middle of each cell that lies in a polygon. */
export function middlesIn({ mesh, doors }: Space, cells: Cells, polygon: number): number[] {
  const middles: number[] = [];
  cells.forEachCellOf(mesh.outlineOf(polygon), 0, (column, row) => {
    const x = cells.originX + (column + 0.5) * cells.size;
    const z = cells.originZ + (row + 0.5) * cells.size;
    if (mesh.holds(polygon, x, z) && !isAcrossDoor(mesh, doors, polygon, x, z))
      middles.push(x, mesh.heightAt(polygon, x, z), z);
  });
  return middles;
}

const beyond = ({ twin, owner }: NavMesh, side: number): number => (twin[side] < 0 ? -1 : owner[twin[side]]);

const areSame = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((value, i) => Object.is(value, b[i]));

export class SampleNotes {
  byPolygon: Note[] = [];
  /** Where the mesh, or what has been sampled so far, differs from the last time. */
  #changes: Bounds[] = [];

  constructor(readonly space: Space) {}

  /** Starts a sampling of these polygons in this order, and forgets what may no longer hold. */
  begin(cells: Cells, polygons: readonly number[]): void {
    const old: (Note | undefined)[] = this.byPolygon;
    const notes = new Array<Note>(this.space.mesh.polygonCount);
    this.byPolygon = notes;
    this.#changes = [];
    let lastRank = -1;
    for (let rank = 0; rank < polygons.length; rank++) {
      const polygon = polygons[rank];
      const note = old[polygon];
      // What is found depends on the order too, so one that is out of its turn counts as changed.
      if (note && note.rank > lastRank && this.#holds(note, cells, polygon)) {
        lastRank = note.rank;
        note.rank = rank;
        notes[polygon] = note;
        old[polygon] = undefined;
      } else {
        notes[polygon] = this.#noteOf(cells, polygon, rank);
        this.#changedAt(notes[polygon].ring, 1);
      }
    }
    for (const gone of old) {
      if (!gone) continue;
      this.#changedAt(gone.ring, 1);
      this.#changedAt(gone.mends ?? [], 2);
    }
    for (const polygon of polygons) if (this.#isNearChange(notes[polygon])) this.#refresh(notes[polygon]);
  }

  /** Whether mending a polygon is sure to add nothing. */
  isSound(polygon: number): boolean {
    const note = this.byPolygon[polygon];
    return note.mends?.length === 0 && !this.#isNearChange(note);
  }

  /** Mending that comes out otherwise than the last time is a change to the polygons that follow. */
  mended(polygon: number, mends: number[]): void {
    const note = this.byPolygon[polygon];
    const before = note.mends ?? [];
    note.mends = mends;
    if (areSame(before, mends)) return;
    this.#changedAt(before, 2);
    this.#changedAt(mends, 2);
  }

  #holds(note: Note, cells: Cells, polygon: number): boolean {
    const { mesh } = this.space;
    const { ring } = note;
    let side = mesh.first[polygon];
    let hasDoor = false;
    for (let at = 0; at < ring.length; at += 4, side = mesh.next[side]) {
      if (!Object.is(mesh.x[side], ring[at]) || !Object.is(mesh.z[side], ring[at + 1])) return false;
      if (mesh.gate[side] !== ring[at + 2] || beyond(mesh, side) !== ring[at + 3]) return false;
      hasDoor ||= mesh.gate[side] !== 0;
    }
    if (side !== mesh.first[polygon] || note.relief !== mesh.relief[polygon]) return false;
    // A joint may have become a corner, and a door may have turned round.
    const { x, z } = mesh.centerOf(polygon);
    if (x !== note.center.x || z !== note.center.z) return false;
    return !hasDoor || areSame(note.middles, middlesIn(this.space, cells, polygon));
  }

  #noteOf(cells: Cells, polygon: number, rank: number): Note {
    const { mesh } = this.space;
    const ring: number[] = [];
    for (const side of mesh.sidesOf(polygon))
      ring.push(mesh.x[side], mesh.z[side], mesh.gate[side], beyond(mesh, side));
    const middles = middlesIn(this.space, cells, polygon);
    return {
      rank,
      relief: mesh.relief[polygon],
      ring,
      center: mesh.centerOf(polygon),
      bounds: boundsOf(ring, 1),
      middles,
      walks: new Int32Array((WAYS * middles.length) / 3),
      mends: undefined,
      isServed: false,
    };
  }

  #refresh(note: Note): void {
    const { ring } = note;
    note.walks.fill(0);
    note.isServed = false;
    note.bounds = boundsOf(ring, 1);
    for (let at = 3; at < ring.length; at += 4) {
      const center = this.byPolygon[ring[at]]?.center;
      if (center) note.bounds.add(center.x, center.z);
    }
  }

  #changedAt(points: readonly number[], zAt: number): void {
    if (points.length === 0) return;
    const changes = this.#changes;
    const bounds = boundsOf(points, zAt);
    const known = changes.find((other) => other.isWithin(0, bounds)) ?? changes[MOST_CHANGES - 1];
    known?.add(bounds.minX, bounds.minZ);
    known?.add(bounds.maxX, bounds.maxZ);
    if (!known) changes.push(bounds);
  }

  #isNearChange({ bounds }: Note): boolean {
    const gap = INFLUENCE * this.space.ground.layout.spacing + this.space.mesh.seam;
    for (const change of this.#changes) if (change.isWithin(gap, bounds)) return true;
    return false;
  }
}

/** Of points that have four numbers each: x first, and z at `zAt`. */
function boundsOf(points: readonly number[], zAt: number): Bounds {
  const bounds = new Bounds();
  for (let at = 0; at < points.length; at += 4) bounds.add(points[at], points[at + zAt]);
  return bounds;
}
