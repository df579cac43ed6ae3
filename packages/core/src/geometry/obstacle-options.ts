import {
  ArgumentError,
  amount,
  anything,
  type Check,
  callback,
  coordinate,
  coordinateList,
  flag,
  fraction,
  listOf,
  mask,
  numberList,
  object,
  oneOf,
  optional,
  or,
  positive,
  type RecordCheck,
  record,
  refuse,
  text,
  vector,
  whole,
} from '../fields/checks.js';
import type { Quaternion } from '../math/affine.js';
import { ZERO } from '../math/directions.js';
import type { Vector } from '../math/vector.js';

/** Who may open a door: everybody, or the teams that are named. */
export type Openers = 'anyone' | readonly string[];

/** How an obstacle meets those who walk. */
export interface WalkingOptions {
  /** Default: true, unless it is smoke or foliage, which is to say that it has a `depth`, or dims sight and is bulky. */
  blocksWalking?: boolean | null;
  /** Makes it a door. While open it stops nothing: no sight, no sound and no walker. */
  door?: 'open' | 'shut' | null;
  /** The teams that may open it, if it is a door, or `'anyone'`. Default: none. */
  openedBy?: Openers | null;
}

/** What every obstacle has, whatever its shape. */
export interface ObstacleOptions extends WalkingOptions {
  /** A bit for each layer that it lies on. Default 1. */
  layers?: number;
  /** The share of sight that gets through: 0 for a wall (the default), 0.5 for smoke, 1 for glass. */
  passes?: number;
  /** The share of sound that gets through. Default 0.5. */
  passesSound?: number;
  /** The agent whose gun or shield this is. It never blocks its owner's sight, and seeing it is seeing the owner. */
  owner?: object | null;
  /** Anything of yours. Not saved. */
  data?: unknown;
}

export interface RotationOptions {
  rotation?: Quaternion | null;
  /** Degrees about +y, turning +z toward +x: a short way to give `rotation`. */
  yaw?: number | null;
}

export interface SolidOptions extends ObstacleOptions {
  /** Metres. With it, `passes` and `passesSound` are the shares left after so deep a stretch, as in smoke or foliage. */
  depth?: number | null;
}

export interface BoxOptions extends SolidOptions, RotationOptions {
  center: Vector;
  /** Full lengths of the edges. */
  size: Vector;
}

export interface SphereOptions extends SolidOptions {
  center: Vector;
  radius: number;
}

export interface CapsuleOptions extends SolidOptions {
  /** The centres of the two caps. */
  start: Vector;
  end: Vector;
  radius: number;
}

/** Where a mesh stands. */
export interface MeshPlacement extends ObstacleOptions, RotationOptions {
  position?: Vector;
  scale?: Vector;
  /** Sixteen numbers, column by column, as in three.js. Stands in for position, rotation and scale. */
  matrix?: ArrayLike<number> | null;
  /**
   * By default `passes` and `passesSound` apply at each wall, be it a solid or a sheet. `false` applies them once, as
   * for a bush of many leaves. `true` is for thick solids cut into several meshes: a face and the next are one wall.
   */
  countWalls?: boolean | null;
}

export interface MeshOptions extends MeshPlacement {
  /** x, y, z of each vertex. */
  positions: ArrayLike<number>;
  /** Three vertices for each triangle. Without it, vertices are taken three at a time. */
  indices?: ArrayLike<number> | null;
}

/** Tile (column, row) spans x from column × `tileSize` and z from row × `tileSize`, and y from 0 to `height`. */
export interface TilesOptions extends ObstacleOptions {
  columns: number;
  rows: number;
  /** Metres. Default 1. */
  tileSize?: number;
  /** Metres. Default 3. */
  height?: number;
  /** Asked once for each tile. */
  isSolid(column: number, row: number): unknown;
  /** Moves the whole map. */
  position?: Vector;
}

/** The options of each shape. */
export interface Shapes {
  box: BoxOptions;
  sphere: SphereOptions;
  capsule: CapsuleOptions;
  mesh: MeshPlacement;
  tiles: TilesOptions;
}

export type Shape = keyof Shapes;

const quaternion: Check<Quaternion> = (value, field) => {
  const { x, y, z } = vector(value, field);
  const w = coordinate(object(value, field).w, `${field}.w`);
  if (x * x + y * y + z * z + w * w < 1e-12) throw new ArgumentError(field, 'must not be zero');
  return { x, y, z, w };
};

const size: Check<Vector> = (value, field) => {
  const result = vector(value, field);
  for (const axis of ['x', 'y', 'z'] as const) amount(result[axis], `${field}.${axis}`);
  return result;
};

const matrix: Check<number[]> = (value, field) => {
  const list = numberList(value, field);
  if (list.length !== 16) refuse(`${field}.length`, '16', list.length);
  return Array.from(list, (item, i) => coordinate(item, `${field}[${i}]`));
};

export const checkOpeners: Check<Openers> = (value, field) => {
  if (value === 'anyone') return value;
  return Array.isArray(value) ? listOf(text)(value, field) : refuse(field, '"anyone" or a list of teams', value);
};

export const WALKING_CHECKS = {
  blocksWalking: optional(flag),
  door: optional(oneOf('open', 'shut')),
  openedBy: optional(checkOpeners),
};

/** Those on which it stops sight and sound now. */
export const layersOf = ({ layers, door }: ObstacleOptions): number => (door === 'open' ? 0 : (layers as number));

const material = {
  layers: or(mask, 1),
  passes: or(fraction, 0),
  passesSound: or(fraction, 0.5),
  ...WALKING_CHECKS,
  owner: optional<object>(object),
  data: anything,
};
const turned = { rotation: optional(quaternion), yaw: optional(coordinate) };
const solid = { ...material, depth: optional(positive) };

export const SHAPE_CHECKS: { [S in Shape]: RecordCheck<Shapes[S]> } = {
  box: record<BoxOptions>({ center: vector, size, ...turned, ...solid }),
  sphere: record<SphereOptions>({ center: vector, radius: amount, ...solid }),
  capsule: record<CapsuleOptions>({ start: vector, end: vector, radius: amount, ...solid }),
  mesh: record<MeshPlacement>({
    position: or(vector, ZERO),
    scale: or(vector, { x: 1, y: 1, z: 1 }),
    matrix: optional(matrix),
    ...turned,
    ...material,
    countWalls: optional(flag),
  }),
  tiles: record<TilesOptions>({
    columns: whole,
    rows: whole,
    tileSize: or(positive, 1),
    height: or(amount, 3),
    isSolid: callback(),
    position: or(vector, ZERO),
    ...material,
  }),
};

/** Copies a mesh's arrays. The loops name a field only on failure, since meshes are large. */
export function checkMesh(positionsGiven: unknown, indicesGiven: unknown): [Float64Array, Int32Array] {
  const given = coordinateList(positionsGiven, 'positions', 3);
  const positions = new Float64Array(given);
  const vertices = positions.length / 3;
  const corners = optional(numberList)(indicesGiven, 'indices');
  if (!corners && vertices % 3) refuse('positions.length', 'a multiple of 9 when there are no indices', given.length);
  if (corners && corners.length % 3) refuse('indices.length', 'a multiple of 3', corners.length);
  const indices = new Int32Array(corners?.length ?? vertices);
  for (let i = 0; i < indices.length; i++) {
    const value = corners ? corners[i] : i;
    if (typeof value !== 'number' || value >>> 0 !== value || value >= vertices) {
      refuse(`indices[${i}]`, `a whole number below ${vertices}`, value);
    }
    indices[i] = value;
  }
  return [positions, indices];
}
