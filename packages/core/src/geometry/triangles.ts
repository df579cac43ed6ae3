import {
  LANES,
  LEAF_HINGES,
  LEAF_WORDS,
  MESH_CORNERS,
  MESH_EXTENT,
  MESH_LEAVES,
  MESH_PARTS,
  MESH_TRIANGLE_PARTS,
  NODE_HIGH,
  NODE_LINKS,
  NODE_LOW,
  PART_HIGH,
  PART_KIND,
  PART_LOW,
  PART_WORDS,
  TREE_ORIGIN,
  TREE_ROOT,
} from '../kernel/layout/bvh.js';
import { readVector } from '../math/arrays.js';
import { add, scale, subtract, type Vector } from '../math/vector.js';
import { makeEmpty, roundOutward } from './boxes.js';
import { buildBvh } from './bvh-builder.js';
import { Hinges } from './hinges.js';
import { findParts, type MeshParts } from './mesh-parts.js';
import { weld } from './weld.js';

/** Writes the box round the vertices that a range of `indices` names. */
function bound(box: Float64Array, positions: Float64Array, indices: Int32Array, start: number, end: number): void {
  makeEmpty(box, 0);
  for (let corner = start; corner < end; corner++) {
    for (let axis = 0; axis < 3; axis++) {
      const value = positions[3 * indices[corner] + axis];
      if (value < box[axis]) box[axis] = value;
      if (value > box[axis + 3]) box[axis + 3] = value;
    }
  }
}

/** The kernel's rows for a mesh's parts. `boxes` are those of its triangles. */
function partRows({ partOf, kinds }: MeshParts, boxes: Float32Array): Int32Array {
  const floats = new Float32Array(PART_WORDS * kinds.length);
  const ints = new Int32Array(floats.buffer);
  kinds.forEach((kind, part) => {
    makeEmpty(floats, PART_WORDS * part + PART_LOW);
    ints[PART_WORDS * part + PART_KIND] = kind;
  });
  for (let triangle = 0; triangle < partOf.length; triangle++) {
    for (let axis = 0, row = PART_WORDS * partOf[triangle]; axis < 3; axis++, row++) {
      floats[row + PART_LOW] = Math.min(floats[row + PART_LOW], boxes[6 * triangle + axis]);
      floats[row + PART_HIGH] = Math.max(floats[row + PART_HIGH], boxes[6 * triangle + 3 + axis]);
    }
  }
  return ints;
}

/** A mesh in its own space, with a BVH over its triangles. Obstacles may share one, also between worlds. */
export class Triangles {
  /** The block that the kernel reads. */
  readonly bytes: Uint8Array;
  /** The box round it. */
  readonly middle: Vector;
  readonly half: Vector;
  /** For each triangle as it was given, its number in the tree. */
  readonly places: Int32Array;
  readonly #views: { ints: Int32Array; floats: Float32Array; doubles: Float64Array };

  constructor(positions: Float64Array, indices: Int32Array) {
    const box = new Float64Array(6);
    if (indices.length > 0) bound(box, positions, indices, 0, indices.length);
    this.half = scale(subtract(readVector(box, 3), readVector(box, 0)), 0.5);
    this.middle = add(readVector(box, 0), this.half);
    // Near the origin the corners are left as they are, and then 32 bits mostly hold them exactly.
    const middle = [this.middle.x, this.middle.y, this.middle.z];
    const isFarOff = Math.max(...middle.map(Math.abs)) > 8 * Math.max(this.half.x, this.half.y, this.half.z);
    const origin = new Float64Array(isFarOff ? middle : [0, 0, 0]);
    const extent = Math.max(...box.map((value, i) => Math.abs(value - origin[i % 3])));
    const isExact = !isFarOff && positions.every((value) => Math.fround(value) === value);

    const order = Int32Array.from({ length: indices.length / 3 }, (_, triangle) => triangle);
    const boxes = new Float32Array(6 * order.length);
    for (let triangle = 0; triangle < order.length; triangle++) {
      bound(box, positions, indices, 3 * triangle, 3 * triangle + 3);
      roundOutward(boxes, 6 * triangle, box, 0, origin);
    }
    const parts = findParts(weld(positions, this), indices);
    const rows = partRows(parts, boxes);
    const hinges = new Hinges(positions, indices);
    this.places = new Int32Array(order.length);
    let leaves = 0;
    const nodes = buildBvh(boxes, order, LANES, (start, count) => {
      hinges.pairOff(order, start, count);
      for (let lane = 0; lane < count; lane++) this.places[order[start + lane]] = LANES * leaves + lane;
      return LANES * leaves++ + count - 1;
    });

    const leafWords = LEAF_WORDS * leaves;
    const triangleParts = nodes.length + leafWords + (isExact ? 0 : 2 * 9 * LANES * leaves);
    const firstPart = triangleParts + LANES * leaves;
    this.bytes = new Uint8Array(8 * Math.ceil((firstPart + rows.length) / 2));
    const { buffer } = this.bytes;
    this.#views = { ints: new Int32Array(buffer), floats: new Float32Array(buffer), doubles: new Float64Array(buffer) };
    const { ints, floats, doubles } = this.#views;
    ints.set(nodes);
    doubles.set(origin, TREE_ORIGIN);
    doubles[MESH_EXTENT] = extent;
    ints[MESH_LEAVES] = nodes.length;
    ints[MESH_CORNERS] = isExact ? 0 : (nodes.length + leafWords) / 2;
    ints[MESH_TRIANGLE_PARTS] = triangleParts;
    ints[MESH_PARTS] = firstPart;
    ints.set(rows, firstPart);
    this.#eachTriangle((lane, exact, triangle) => {
      ints[triangleParts + this.places[triangle]] = parts.partOf[triangle];
      ints[lane + LEAF_HINGES] = hinges.values[triangle];
      for (let i = 0; i < 9; i++) {
        const value = positions[3 * indices[3 * triangle + Math.floor(i / 3)] + (i % 3)];
        floats[lane + LANES * i] = value - origin[i % 3];
        if (!isExact) doubles[exact + i] = value;
      }
    });
  }

  /** Nine numbers to a triangle, exactly as they were given. */
  corners(): number[] {
    const corners: number[] = [];
    for (const place of this.places) this.cornersAt(place, corners);
    return corners;
  }

  /** Adds the nine numbers of the triangle at a place in the tree to a list. */
  cornersAt(place: number, corners: number[] = []): number[] {
    const { ints, floats, doubles } = this.#views;
    const lane = ints[MESH_LEAVES] + LEAF_WORDS * (place >> 2) + (place & 3);
    const exact = ints[MESH_CORNERS];
    for (let i = 0; i < 9; i++) corners.push(exact ? doubles[exact + 9 * place + i] : floats[lane + LANES * i]);
    return corners;
  }

  /** The box round each part: low x, y, z, then high. */
  *partBoxes(): Iterable<number[]> {
    const { ints, floats, doubles } = this.#views;
    for (let row = ints[MESH_PARTS]; row + PART_WORDS <= ints.length; row += PART_WORDS)
      yield [PART_LOW, PART_HIGH].flatMap((end) =>
        [0, 1, 2].map((i) => floats[row + end + i] + doubles[TREE_ORIGIN + i]),
      );
  }

  /** Walks into each box that `enters` accepts. `visit` gets the first and last place of a leaf that it just accepted. */
  search(
    enters: (x: number, y: number, z: number, halfX: number, halfY: number, halfZ: number) => boolean,
    visit: (first: number, last: number) => void,
  ): void {
    const { ints, floats, doubles } = this.#views;
    const follow = (link: number): void => {
      if (link < 0) visit(~link - (~link % LANES), ~link);
      for (let lane = link; link > 0 && lane < link + LANES && ints[lane + NODE_LINKS] !== 0; lane++) {
        const low = lane + NODE_LOW;
        const high = lane + NODE_HIGH;
        const halfX = (floats[high] - floats[low]) / 2;
        const halfY = (floats[high + LANES] - floats[low + LANES]) / 2;
        const halfZ = (floats[high + 2 * LANES] - floats[low + 2 * LANES]) / 2;
        const x = doubles[TREE_ORIGIN] + floats[low] + halfX;
        const y = doubles[TREE_ORIGIN + 1] + floats[low + LANES] + halfY;
        const z = doubles[TREE_ORIGIN + 2] + floats[low + 2 * LANES] + halfZ;
        if (enters(x, y, z, halfX, halfY, halfZ)) follow(ints[lane + NODE_LINKS]);
      }
    };
    const { middle, half } = this;
    if (enters(middle.x, middle.y, middle.z, half.x, half.y, half.z)) follow(ints[TREE_ROOT]);
  }

  /** `visit` gets the indexes of a triangle's first 32-bit and first 64-bit coordinates. */
  #eachTriangle(visit: (lane: number, exact: number, triangle: number) => void): void {
    const { ints } = this.#views;
    this.places.forEach((place, triangle) => {
      visit(ints[MESH_LEAVES] + LEAF_WORDS * (place >> 2) + (place & 3), ints[MESH_CORNERS] + 9 * place, triangle);
    });
  }
}
