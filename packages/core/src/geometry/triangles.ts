import { type BoxTree, DONE, empty, pad, TreeWalk } from './box-tree.js';
import { buildTree } from './build-tree.js';
import { Sleeve } from './room.js';
import { GRAZE, type Segment } from './segment.js';

/** A leaf is its first triangle times this, plus how many more it has. */
const LEAF_SIZE = 4;

const walk = new TreeWalk();
const sleeve = new Sleeve();
/** The ray's start and direction, so that an axis can be picked by number. */
const line = new Float64Array(6);

/** A mesh in its own space, with a tree over its triangles. Obstacles may share one. */
export class Triangles {
  /** Nine numbers to a triangle, in the order of the tree's leaves; in 32 bits if that loses nothing. */
  readonly corners: Float32Array | Float64Array;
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
    const fits = positions.every((value) => Math.fround(value) === value);
    this.corners = new (fits ? Float32Array : Float64Array)(3 * indices.length);
    for (let corner = 0; corner < indices.length; corner++) {
      const vertex = indices[3 * order[(corner / 3) | 0] + (corner % 3)];
      for (let axis = 0; axis < 3; axis++) this.corners[3 * corner + axis] = positions[3 * vertex + axis];
    }
  }

  /** Finds any hit, or the nearest. Shortens the segment's limit to it. */
  hits(ray: Segment, nearest: boolean): boolean {
    let found = false;
    walk.start();
    for (let leaf = walk.next(this.tree, ray); leaf !== DONE; leaf = walk.next(this.tree, ray)) {
      if (!this.#hitsRun(ray, leaf >> 2, (leaf & 3) + 1)) continue;
      if (!nearest) return true;
      found = true;
    }
    return found;
  }

  /** Tries one triangle, then those stored round it, which lie round it too. */
  hitsNear(ray: Segment, triangle: number): boolean {
    const { length } = this.corners;
    if (9 * triangle < length && this.#hitsRun(ray, triangle, 1)) return true;
    const first = Math.max(0, triangle - 5);
    return this.#hitsRun(ray, first, Math.min(11, length / 9 - first));
  }

  /** Shrinks the segment's room by one triangle or, if that is negative, by all. */
  narrow(ray: Segment, triangle: number): void {
    sleeve.fit(ray);
    if (triangle >= 0) {
      if (9 * triangle < this.corners.length) sleeve.narrow(ray, this.corners, triangle, 1);
      return;
    }
    walk.start();
    for (let leaf = walk.next(this.tree, ray); leaf !== DONE && ray.room > 0; leaf = walk.next(this.tree, ray)) {
      sleeve.narrow(ray, this.corners, leaf >> 2, (leaf & 3) + 1);
    }
  }

  /**
   * Tests a run of triangles from both sides. Corners are first projected along the ray, so triangles that share
   * an edge judge it by the same numbers and no ray slips between them (Woop, Benthin and Wald's watertight test).
   */
  #hitsRun(ray: Segment, first: number, count: number): boolean {
    const { corners } = this;
    line[0] = ray.x;
    line[1] = ray.y;
    line[2] = ray.z;
    line[3] = ray.dx;
    line[4] = ray.dy;
    line[5] = ray.dz;
    // w is the axis along which the ray runs farthest.
    let w = +(Math.abs(ray.dy) > Math.abs(ray.dx));
    w += (2 - w) * +(Math.abs(ray.dz) > Math.abs(line[3 + w]));
    const u = +(w === 0);
    const v = 3 - u - w;
    const slopeU = line[3 + u] / line[3 + w];
    const slopeV = line[3 + v] / line[3 + w];
    let found = false;
    for (let triangle = first; triangle < first + count; triangle++) {
      const at = 9 * triangle;
      const aw = corners[at + w] - line[w];
      const bw = corners[at + 3 + w] - line[w];
      const cw = corners[at + 6 + w] - line[w];
      const au = corners[at + u] - line[u] - slopeU * aw;
      const bu = corners[at + 3 + u] - line[u] - slopeU * bw;
      const cu = corners[at + 6 + u] - line[u] - slopeU * cw;
      const av = corners[at + v] - line[v] - slopeV * aw;
      const bv = corners[at + 3 + v] - line[v] - slopeV * bw;
      const cv = corners[at + 6 + v] - line[v] - slopeV * cw;
      const weightA = cu * bv - cv * bu;
      const weightB = au * cv - av * cu;
      const weightC = bu * av - bv * au;
      const sum = weightA + weightB + weightC;
      if ((+(weightA < 0) | +(weightB < 0) | +(weightC < 0)) & (+(weightA > 0) | +(weightB > 0) | +(weightC > 0)))
        continue;
      // Rounding can zero the weights of a distant triangle that is seen edge on.
      if (!(straddles(au, bu, cu) & straddles(av, bv, cv))) continue;
      // Not a number, and so no hit, when the ray lies in the triangle's plane or has no length.
      const share = (weightA * aw + weightB * bw + weightC * cw) / sum / line[3 + w];
      if (!(share > GRAZE && share <= ray.limit)) continue;
      ray.hit = share;
      ray.limit = share;
      ray.part = triangle;
      found = true;
    }
    return found;
  }
}

/** 1 if 0 lies within the range of three numbers. */
const straddles = (a: number, b: number, c: number): number =>
  (+(a <= 0) | +(b <= 0) | +(c <= 0)) & (+(a >= 0) | +(b >= 0) | +(c >= 0));
