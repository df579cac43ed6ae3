import { InputError } from '../../../src/input/internal.js';
import { LIMITS } from './protocol.js';

/** For whatever has no colour of its own. */
export const CLAY = 0xd9cbbd;

export function checkTriangleCount(count: number): void {
  if (count > LIMITS.triangles) {
    throw new InputError(`it has more than the limit of ${LIMITS.triangles.toLocaleString('en')} triangles`);
  }
}

/** Of a face or an outline. Ear clipping can take time by the square of this. */
export const MOST_CORNERS = 10_000;

type Corner = readonly [x: number, y: number, z: number];

/** The corners of a box's sides, anticlockwise from outside. Bits 0, 1 and 2 of a corner choose its x, y and z. */
const BOX_SIDES = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
];

/** Triangles in a file's own units. They are doubles until centred, as a model may lie far from its origin. */
export class Model {
  readonly positions: number[] = [];
  readonly indices: number[] = [];
  /** One 0xRRGGBB for each vertex. */
  readonly colors: number[] = [];

  get vertexCount(): number {
    return this.colors.length;
  }

  addVertex(x: number, y: number, z: number, color = CLAY): void {
    this.positions.push(x, y, z);
    this.colors.push(color);
  }

  addTriangle(a: number, b: number, c: number): void {
    this.indices.push(a, b, c);
    checkTriangleCount(this.indices.length / 3);
  }

  addBox(min: Corner, max: Corner, color: number): void {
    const first = this.vertexCount;
    for (let corner = 0; corner < 8; corner++) {
      const [x, y, z] = [0, 1, 2].map((axis) => ((corner >> axis) & 1 ? max : min)[axis]);
      this.addVertex(x, y, z, color);
    }
    for (const [a, b, c, d] of BOX_SIDES) {
      this.addTriangle(first + a, first + b, first + c);
      this.addTriangle(first + a, first + c, first + d);
    }
  }
}
