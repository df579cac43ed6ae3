import { type BoxTree, DONE, empty, pad, TreeWalk } from './box-tree.js';
import { buildTree } from './build-tree.js';
import { Sleeve } from './room.js';
import { GRAZE, type Segment } from './segment.js';

/** A leaf is its first triangle times this, plus how many more it has. */
const LEAF_SIZE = 4;

const walk = new TreeWalk();
const sleeve = new Sleeve();

/** A mesh in its own space, with a tree over its triangles. Obstacles may share one. */
export class Triangles {
  readonly positions: Float64Array;
  /** In the order of the tree's leaves. */
  readonly indices: Int32Array;
  readonly tree: BoxTree;

  constructor(positions: Float64Array, indices: Int32Array) {
    const order = new Int32Array(indices.length / 3);
    const bounds = new Float32Array(6 * order.length);
    for (let triangle = 0; triangle < order.length; triangle++) {
      order[triangle] = triangle;
      const at = 6 * triangle;
      empty(bounds, at);
      for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        for (let axis = 0; axis < 3; axis++) {
          const value = positions[3 * indices[corner] + axis];
          if (value < bounds[at + axis]) bounds[at + axis] = value;
          if (value > bounds[at + axis + 3]) bounds[at + axis + 3] = value;
        }
      }
      pad(bounds, at);
    }
    this.tree = buildTree(bounds, order, LEAF_SIZE, (start, count) => start * LEAF_SIZE + count - 1);
    this.positions = positions;
    this.indices = new Int32Array(indices.length);
    for (let i = 0; i < indices.length; i++) this.indices[i] = indices[3 * order[(i / 3) | 0] + (i % 3)];
  }

  /** Finds any hit, or the nearest. Shortens the segment's limit to it. */
  hits(ray: Segment, nearest: boolean): boolean {
    let found = false;
    walk.start();
    for (let leaf = walk.next(this.tree, ray); leaf !== DONE; leaf = walk.next(this.tree, ray)) {
      if (!this.hitsRun(ray, leaf >> 2, (leaf & 3) + 1)) continue;
      if (!nearest) return true;
      found = true;
    }
    return found;
  }

  /** Shrinks the segment's room until no triangle is in it, or to 0. */
  narrow(ray: Segment): void {
    sleeve.fit(ray);
    walk.start();
    for (let leaf = walk.next(this.tree, ray); leaf !== DONE && ray.room > 0; leaf = walk.next(this.tree, ray)) {
      sleeve.narrow(ray, this.positions, this.indices, leaf >> 2, (leaf & 3) + 1);
    }
  }

  /**
   * Tests a run of triangles from both sides. Corners are first projected along the ray, so triangles that share
   * an edge judge it by the same numbers and no ray slips between them (Woop, Benthin and Wald's watertight test).
   */
  hitsRun(ray: Segment, first: number, count: number): boolean {
    const { positions, indices } = this;
    const { x, y, z, dx, dy, dz } = ray;
    const sizeX = Math.abs(dx);
    const sizeY = Math.abs(dy);
    const sizeZ = Math.abs(dz);
    const w = sizeX >= sizeY && sizeX >= sizeZ ? 0 : sizeY >= sizeZ ? 1 : 2;
    const u = w === 0 ? 1 : 0;
    const v = w === 2 ? 1 : 2;
    const startU = w === 0 ? y : x;
    const startV = w === 2 ? y : z;
    const startW = w === 0 ? x : w === 1 ? y : z;
    const alongW = w === 0 ? dx : w === 1 ? dy : dz;
    const slopeU = (w === 0 ? dy : dx) / alongW;
    const slopeV = (w === 2 ? dy : dz) / alongW;
    let found = false;
    for (let triangle = first; triangle < first + count; triangle++) {
      const a = 3 * indices[3 * triangle];
      const b = 3 * indices[3 * triangle + 1];
      const c = 3 * indices[3 * triangle + 2];
      const aw = positions[a + w] - startW;
      const bw = positions[b + w] - startW;
      const cw = positions[c + w] - startW;
      const av = positions[a + v] - startV - slopeV * aw;
      const bv = positions[b + v] - startV - slopeV * bw;
      const cv = positions[c + v] - startV - slopeV * cw;
      if ((av > 0 && bv > 0 && cv > 0) || (av < 0 && bv < 0 && cv < 0)) continue;
      const au = positions[a + u] - startU - slopeU * aw;
      const bu = positions[b + u] - startU - slopeU * bw;
      const cu = positions[c + u] - startU - slopeU * cw;
      if ((au > 0 && bu > 0 && cu > 0) || (au < 0 && bu < 0 && cu < 0)) continue;
      const weightA = cu * bv - cv * bu;
      const weightB = au * cv - av * cu;
      const weightC = bu * av - bv * au;
      if ((weightA < 0 || weightB < 0 || weightC < 0) && (weightA > 0 || weightB > 0 || weightC > 0)) continue;
      // Not a number, and so no hit, when the ray lies in the triangle's plane or has no length.
      const share = (weightA * aw + weightB * bw + weightC * cw) / (weightA + weightB + weightC) / alongW;
      if (!(share > GRAZE && share <= ray.limit)) continue;
      ray.hit = share;
      ray.limit = share;
      ray.part = triangle;
      found = true;
    }
    return found;
  }
}
