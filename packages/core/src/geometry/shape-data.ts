import { ArgumentError } from '../fields/checks.js';
import { type Affine, compose, flatten, inverseRows, type Quaternion, transform } from '../math/affine.js';
import { readVector } from '../math/arrays.js';
import { FORWARD, UP, ZERO } from '../math/directions.js';
import { Frame } from '../math/frame.js';
import { cos, sin } from '../math/portable.js';
import { RADIANS_PER_DEGREE } from '../math/scalar.js';
import { add, dot, length, scale, subtract, type Vector } from '../math/vector.js';
import type {
  BoxOptions,
  CapsuleOptions,
  MeshPlacement,
  ObstacleOptions,
  Shape,
  TilesOptions,
} from './obstacle-options.js';
import type { Triangles } from './triangles.js';

/** A shape as the kernel reads it, and the box around it: low x, y, z, then high. */
export interface ShapeData {
  numbers: number[];
  bounds: number[];
}

const ONE = { x: 1, y: 1, z: 1 };

function turnOf({ rotation, yaw }: MeshPlacement): Quaternion {
  if (rotation && typeof yaw === 'number') throw new ArgumentError('yaw', 'cannot be given along with rotation');
  const half = ((yaw ?? 0) * RADIANS_PER_DEGREE) / 2;
  return rotation ?? { x: 0, y: sin(half), z: 0, w: cos(half) };
}

/** The bounds of a box with half sizes `half` about `middle`, once placed by `m`. */
export function placedBounds(m: Affine, middle: Vector, half: Vector): number[] {
  const { x, y, z } = transform(m, middle);
  const reach = (i: number): number =>
    Math.abs(m[i]) * half.x + Math.abs(m[i + 3]) * half.y + Math.abs(m[i + 6]) * half.z;
  return [x - reach(0), y - reach(1), z - reach(2), x + reach(0), y + reach(1), z + reach(2)];
}

/** The numbers are the centre, three unit axes and three half sizes. */
function boxData(m: Affine, half: Vector): ShapeData {
  return {
    numbers: [m[9], m[10], m[11], m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], half.x, half.y, half.z],
    bounds: placedBounds(m, ZERO, half),
  };
}

/** A capsule is kept as the box round it, with y along its axis. */
function capsuleData(start: Vector, end: Vector, radius: number): ShapeData {
  const half = scale(subtract(end, start), 0.5);
  const reach = length(half);
  const { side, up, ahead } = new Frame().set(FORWARD, reach > 0 ? half : UP);
  return boxData(flatten(side, up, ahead, add(start, half)), { x: radius, y: radius + reach, z: radius });
}

/** No less than the most by which a matrix lengthens any vector, and equal to that unless it shears. */
function stretchOf(rows: number[]): number {
  const axes = [0, 3, 6].map((at) => readVector(rows, at));
  return Math.sqrt(Math.max(...axes.map((a) => axes.reduce((sum, b) => sum + Math.abs(dot(a, b)), 0))));
}

/** What takes a point of a mesh into the world. */
export function placementOf(placement: MeshPlacement): Affine {
  const { matrix, position } = placement;
  return matrix
    ? Array.from(matrix).filter((_, i) => i % 4 !== 3)
    : compose(position as Vector, turnOf(placement), placement.scale as Vector);
}

/** The numbers are the mesh's origin, the rows of the matrix that takes a direction into its space, and its stretch. */
export function meshData(placement: MeshPlacement, { middle, half }: Triangles): ShapeData {
  const m = placementOf(placement);
  const rows = inverseRows(m);
  if (!rows.every((value) => Math.abs(value) < 1e12)) {
    throw new ArgumentError(
      placement.matrix ? 'matrix' : 'scale',
      'must not flatten the mesh to nothing along any axis',
    );
  }
  return {
    numbers: [...m.slice(9), ...rows, stretchOf(rows)],
    bounds: placedBounds(m, middle, half),
  };
}

/** The numbers are the map's corner, unused axes, and a tile's width and height. */
export function tilesData(options: TilesOptions): ShapeData {
  const { columns, rows, tileSize, height, position } = options as Required<TilesOptions>;
  if (options.door) throw new ArgumentError('door', 'cannot be a whole tile map: make the door a box');
  const extent = { x: columns * tileSize, y: height, z: rows * tileSize };
  return {
    numbers: [...flatten(position, ZERO, ZERO, ZERO), tileSize, height],
    bounds: flatten(position, add(position, extent)),
  };
}

export function solidData(shape: Shape, options: ObstacleOptions): ShapeData {
  const { center, size, start = center, end = center, radius } = options as BoxOptions & CapsuleOptions;
  if (shape !== 'box') return capsuleData(start, end, radius);
  return boxData(compose(center, turnOf(options), ONE), scale(size, 0.5));
}
