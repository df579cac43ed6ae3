// Where the plane of an eye cuts each shape of obstacle.
import { BOX_FACES } from '../../geometry/box-faces.js';
import type { Heap } from '../../geometry/heap.js';
import type { TileGrid } from '../../geometry/tile-grid.js';
import { LANES, LEAF_WORDS, MESH_CORNERS, MESH_LEAVES, TREE_ORIGIN } from '../../kernel/layout/bvh.js';
import { HALF_SIZE, SHAPE_AXES, SHAPE_ORIGIN, TILE_HEIGHT, TILE_SIZE } from '../../kernel/layout/obstacles.js';
import { inverseRows } from '../../math/affine.js';
import { readVector } from '../../math/arrays.js';
import type { Vector } from '../../math/vector.js';
import type { FlatPoint } from './bearing.js';
import { AT_THE_EYE, type Horizon, type WallSink } from './horizon.js';
import { cutFace, type Projection } from './projection.js';
import { walkTree } from './walk-tree.js';

const TRIANGLE = [0, 1, 2];
const ALL_FACES = 63;
/** A block of no more tiles than this is not halved again. */
const SMALLEST_BLOCK = 16;
/** How often a quarter of a round outline may be halved. */
const MAX_HALVINGS = 8;

const corners = new Float64Array(24);

/** Each method takes the index in `doubles` at which an obstacle's numbers start. */
export class CrossSection {
  constructor(
    private readonly heap: Heap,
    private readonly eye: Vector,
    private readonly world: Projection,
    private readonly horizon: Horizon,
    /** Metres by which a straight piece may stray from a curve. */
    private readonly tolerance: number,
  ) {}

  box(sink: WallSink, shape: number): void {
    const { x, y, z } = readVector(this.heap.doubles, shape + HALF_SIZE);
    const space = this.#spaceOf(shape, this.#axesOf(shape));
    for (let i = 0; i < 8; i++) space.put(corners, i, i & 1 ? x : -x, i & 2 ? y : -y, i & 4 ? z : -z);
    for (const face of BOX_FACES) cutFace(sink, corners, face);
  }

  /** The cut is convex, so each chord is split at the point farthest beyond it, until that is near enough. */
  capsule(sink: WallSink, shape: number): void {
    const { x: radius, y: halfLength } = readVector(this.heap.doubles, shape + HALF_SIZE);
    const { matrix } = this.#spaceOf(shape, this.#axesOf(shape));
    const middle = readVector(matrix, 9);
    const axis = readVector(matrix, 3);
    const reach = halfLength - radius;
    if (Math.abs(middle.y) - reach * Math.abs(axis.y) >= radius) return;

    // The capsule is a row of balls, each of which the plane cuts in a disc.
    const farthestToward = (x: number, z: number): FlatPoint => {
      const lean = axis.x * x + axis.z * z;
      const bestHeight = (radius * lean * Math.sign(axis.y)) / Math.sqrt(lean * lean + axis.y * axis.y);
      const best = axis.y === 0 ? Math.sign(lean) * reach : (bestHeight - middle.y) / axis.y;
      const along = Math.max(-reach, Math.min(reach, best));
      const height = middle.y + along * axis.y;
      const disc = Math.sqrt(Math.max(0, radius * radius - height * height));
      return { x: middle.x + along * axis.x + disc * x, z: middle.z + along * axis.z + disc * z };
    };
    const follow = (a: FlatPoint, b: FlatPoint, halvings: number): void => {
      const length = Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.z - a.z) * (b.z - a.z));
      if (length === 0) return;
      const outX = (b.z - a.z) / length;
      const outZ = (a.x - b.x) / length;
      const beyond = farthestToward(outX, outZ);
      const gap = (beyond.x - a.x) * outX + (beyond.z - a.z) * outZ;
      if (gap <= this.tolerance || halvings === MAX_HALVINGS) {
        sink.addWall(a.x, a.z, b.x, b.z);
      } else {
        follow(a, beyond, halvings + 1);
        follow(beyond, b, halvings + 1);
      }
    };
    const poles = [farthestToward(1, 0), farthestToward(0, 1), farthestToward(-1, 0), farthestToward(0, -1)];
    for (let i = 0; i < 4; i++) follow(poles[i], poles[(i + 1) % 4], 0);
  }

  /** `mesh` is the index of its block in `ints`. */
  mesh(sink: WallSink, shape: number, mesh: number): void {
    const { ints, floats, doubles } = this.heap;
    const space = this.#spaceOf(shape, inverseRows(this.#axesOf(shape)));
    const exact = ints[mesh + MESH_CORNERS];
    const { x, y, z } = readVector(doubles, (mesh >> 1) + TREE_ORIGIN);
    walkTree(this.heap, mesh, space, this.horizon, (last) => {
      for (let triangle = last - (last % LANES); triangle <= last; triangle++) {
        const lane = mesh + ints[mesh + MESH_LEAVES] + LEAF_WORDS * (triangle >> 2) + (triangle & 3);
        for (let i = 0; i < 3; i++) {
          const at = exact > 0 ? (mesh >> 1) + exact + 9 * triangle + 3 * i : lane + 3 * LANES * i;
          if (exact > 0) space.put(corners, i, doubles[at], doubles[at + 1], doubles[at + 2]);
          else space.put(corners, i, x + floats[at], y + floats[at + LANES], z + floats[at + 2 * LANES]);
        }
        cutFace(sink, corners, TRIANGLE);
      }
    });
  }

  /** Halves the map again and again, the eye's half first, and passes over each block that is already hidden. */
  tiles(sink: WallSink, shape: number, { columns, rows, isSolid }: TileGrid): void {
    const { doubles } = this.heap;
    const size = doubles[shape + TILE_SIZE];
    const height = doubles[shape + TILE_HEIGHT];
    const origin = readVector(doubles, shape + SHAPE_ORIGIN);
    const space = this.#spaceOf(shape, [size, 0, 0, 0, 1, 0, 0, 0, size]);
    const eyeColumn = (this.eye.x - origin.x) / size;
    const eyeRow = (this.eye.z - origin.z) / size;
    const eyeHeight = this.eye.y - origin.y;
    const lids = (eyeHeight < 0 ? 4 : 0) | (eyeHeight > height ? 8 : 0);
    const own = 0.5 + AT_THE_EYE / size;

    /** A bit for each face that is turned to the eye and has no tile against it. */
    const facesOf = (column: number, row: number): number => {
      if (Math.abs(column + 0.5 - eyeColumn) <= own && Math.abs(row + 0.5 - eyeRow) <= own) return ALL_FACES;
      let faces = lids;
      if (eyeColumn < column && !isSolid(column - 1, row)) faces |= 1;
      if (eyeColumn > column + 1 && !isSolid(column + 1, row)) faces |= 2;
      if (eyeRow < row && !isSolid(column, row - 1)) faces |= 16;
      if (eyeRow > row + 1 && !isSolid(column, row + 1)) faces |= 32;
      return faces;
    };
    const cutTile = (column: number, row: number): void => {
      const faces = facesOf(column, row);
      if (faces === 0) return;
      for (let i = 0; i < 8; i++) space.put(corners, i, column + (i & 1), i & 2 ? height : 0, row + (i >> 2));
      for (let face = 0; face < 6; face++) if (faces & (1 << face)) cutFace(sink, corners, BOX_FACES[face]);
    };
    const cutBlock = (column: number, row: number, across: number, down: number): void => {
      const [halfX, halfY, halfZ] = [across / 2, height / 2, down / 2];
      if (space.rank(this.horizon, column + halfX, halfY, row + halfZ, halfX, halfY, halfZ) === Infinity) return;
      if (across * down <= SMALLEST_BLOCK) {
        for (let z = row; z < row + down; z++) {
          for (let x = column; x < column + across; x++) if (isSolid(x, z)) cutTile(x, z);
        }
        return;
      }
      const skipX = across >= down ? across >> 1 : 0;
      const skipZ = across >= down ? 0 : down >> 1;
      const isEyeInSecond = skipX > 0 ? eyeColumn >= column + skipX : eyeRow >= row + skipZ;
      if (!isEyeInSecond) cutBlock(column, row, skipX || across, skipZ || down);
      cutBlock(column + skipX, row + skipZ, across - skipX, down - skipZ);
      if (isEyeInSecond) cutBlock(column, row, skipX || across, skipZ || down);
    };
    cutBlock(0, 0, columns, rows);
  }

  #axesOf(shape: number): number[] {
    const axes = [];
    for (let i = 0; i < 9; i++) axes.push(this.heap.doubles[shape + SHAPE_AXES + i]);
    return axes;
  }

  #spaceOf(shape: number, axes: number[]): Projection {
    const { x, y, z } = readVector(this.heap.doubles, shape + SHAPE_ORIGIN);
    axes.push(x, y, z);
    return this.world.of(axes);
  }
}
