import type { Quaternion } from '../math/affine.js';
import { ZERO } from '../math/directions.js';
import type { Vector } from '../math/vector.js';
import {
  ArgumentError,
  amount,
  anything,
  type Check,
  coordinate,
  fraction,
  mask,
  object,
  optional,
  or,
  type RecordCheck,
  record,
  refuse,
  vector,
} from '../validate/checks.js';

/** What every obstacle has, whatever its shape. */
export interface Material {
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

interface Turned {
  rotation?: Quaternion | null;
  /** Degrees about +y, turning +z toward +x: a short way to give `rotation`. */
  yaw?: number | null;
}

export interface BoxOptions extends Material, Turned {
  center: Vector;
  /** Full lengths of the edges. */
  size: Vector;
}

export interface SphereOptions extends Material {
  center: Vector;
  radius: number;
}

export interface CapsuleOptions extends Material {
  /** The centres of the two caps. */
  start: Vector;
  end: Vector;
  radius: number;
}

/** Where a mesh stands. */
export interface MeshPlacement extends Material, Turned {
  position?: Vector;
  scale?: Vector;
  /** Sixteen numbers, column by column, as in three.js. Stands in for position, rotation and scale. */
  matrix?: ArrayLike<number> | null;
}

export interface MeshOptions extends MeshPlacement {
  /** x, y, z of each vertex. */
  positions: ArrayLike<number>;
  /** Three vertices for each triangle. Without it, vertices are taken three at a time. */
  indices?: ArrayLike<number> | null;
}

export interface Shapes {
  box: BoxOptions;
  sphere: SphereOptions;
  capsule: CapsuleOptions;
  mesh: MeshPlacement;
}

export type Shape = keyof Shapes;

function numbers(value: unknown, field: string): ArrayLike<unknown> {
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
  return isList ? (value as ArrayLike<unknown>) : refuse(field, 'a flat array of numbers', value);
}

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
  const list = numbers(value, field);
  if (list.length !== 16) refuse(`${field}.length`, '16', list.length);
  return Array.from(list, (item, i) => coordinate(item, `${field}[${i}]`));
};

const material = {
  layers: or(mask, 1),
  passes: or(fraction, 0),
  passesSound: or(fraction, 0.5),
  owner: optional<object>(object),
  data: anything,
};
const turned = { rotation: optional(quaternion), yaw: optional(coordinate) };

export const SHAPE_CHECKS: { [S in Shape]: RecordCheck<Shapes[S]> } = {
  box: record<BoxOptions>({ center: vector, size, ...turned, ...material }),
  sphere: record<SphereOptions>({ center: vector, radius: amount, ...material }),
  capsule: record<CapsuleOptions>({ start: vector, end: vector, radius: amount, ...material }),
  mesh: record<MeshPlacement>({
    position: or(vector, ZERO),
    scale: or(vector, { x: 1, y: 1, z: 1 }),
    matrix: optional(matrix),
    ...turned,
    ...material,
  }),
};

/** Copies a mesh's arrays. The loops name a field only on failure, since meshes are large. */
export function checkMesh(positionsGiven: unknown, indicesGiven: unknown): [Float64Array, Int32Array] {
  const given = numbers(positionsGiven, 'positions');
  if (given.length % 3) refuse('positions.length', 'a multiple of 3', given.length);
  const positions = new Float64Array(given.length);
  for (let i = 0; i < given.length; i++) {
    const value = given[i];
    if (typeof value !== 'number' || !(Math.abs(value) <= 1e9)) coordinate(value, `positions[${i}]`);
    positions[i] = value as number;
  }
  const vertices = positions.length / 3;
  const corners = optional(numbers)(indicesGiven, 'indices');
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
