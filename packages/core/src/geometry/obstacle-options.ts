import {
  ArgumentError,
  amount,
  type Check,
  callback,
  coordinate,
  coordinateList,
  data,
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
  refined,
  refuse,
  removable,
  text,
  vector,
  whole,
} from '../fields/checks.js';
import type { OptionsOf } from '../fields/field.js';
import { displacement, floorPoint, inMetres, metres, vertical } from '../fields/units.js';
import type { Quaternion } from '../math/affine.js';
import { ZERO } from '../math/directions.js';

/** Who may open a door: everybody, or the teams that are named. */
export type Openers = 'anyone' | readonly string[];

const quaternion: Check<Quaternion> = (value, field) => {
  const { x, y, z } = vector(value, field);
  const w = coordinate(object(value, field).w, `${field}.w`);
  if (x * x + y * y + z * z + w * w < 1e-12) throw new ArgumentError(field, 'must not be zero');
  return { x, y, z, w };
};

const size = refined(displacement, (result, field) => {
  for (const axis of ['x', 'y', 'z'] as const) amount(result[axis], `${field}.${axis}`);
  return result;
});

const matrix: Check<ArrayLike<number>> = (value, field) => {
  const list = numberList(value, field);
  if (list.length !== 16) refuse(`${field}.length`, '16', list.length);
  return Array.from(list, (item, i) => coordinate(item, `${field}[${i}]`));
};

export const checkOpeners: Check<Openers> = (value, field) => {
  if (value === 'anyone') return value;
  return Array.isArray(value) ? listOf(text)(value, field) : refuse(field, '"anyone" or a list of teams', value);
};

const WALKING_CHECKS = {
  /**
   * Whether it is a wall or ground to a floor from obstacles. Default: true, unless it is smoke or foliage, which is to
   * say that it has a `depth`, or dims sight and is bulky.
   */
  blocksWalking: removable(flag),
  /** Makes it a door. While open it stops nothing: no sight, no sound and no walker. */
  door: removable(oneOf('open', 'shut')),
  /** The teams that may open it, if it is a door, or `'anyone'`. Default: none. */
  openedBy: removable(checkOpeners),
};

/** How an obstacle meets those who walk. */
export interface WalkingOptions extends OptionsOf<typeof WALKING_CHECKS> {}

export const MATERIAL = {
  ...WALKING_CHECKS,
  /** A bit for each layer that it lies on. */
  layers: or(mask, 1),
  /** The share of sight that gets through: 0 for a wall, 0.5 for smoke, 1 for glass. */
  passes: or(fraction, 0),
  /** The share of a sound's reach that gets through. */
  passesSound: or(fraction, 0.5),
  /** The agent whose gun or shield this is. It never blocks its owner's sight, and seeing it is seeing the owner. */
  owner: removable<object>(object),
  /** Anything of yours. Not saved. */
  data,
};

/** What every obstacle has, whatever its shape. */
export interface ObstacleOptions extends OptionsOf<typeof MATERIAL> {}

const TURNED = {
  /** How it is turned, as a quaternion. */
  rotation: removable(quaternion),
  /** Degrees about +y, turning +z toward +x: a short way to give `rotation`. */
  yaw: removable(coordinate),
};

/** The two ways to turn a box or a mesh. */
export interface RotationOptions extends OptionsOf<typeof TURNED> {}

export const SOLID = {
  ...MATERIAL,
  /** Metres. With it, `passes` and `passesSound` are the shares left after so deep a stretch, as in smoke or foliage. */
  depth: removable(inMetres(positive)),
};

/** What a box, a sphere and a capsule share. */
export interface SolidOptions extends OptionsOf<typeof SOLID> {}

const BOX = {
  ...TURNED,
  ...SOLID,
  /** Where its middle is. */
  center: vector,
  /** The full lengths of its edges, in metres. */
  size,
};

/** What `addBox` takes. */
export interface BoxOptions extends OptionsOf<typeof BOX> {}

const SPHERE = {
  ...SOLID,
  /** Where its middle is. */
  center: vector,
  /** Its radius, in metres. */
  radius: metres,
};

/** What `addSphere` takes. */
export interface SphereOptions extends OptionsOf<typeof SPHERE> {}

const CAPSULE = {
  ...SOLID,
  /** The centre of one cap. */
  start: vector,
  /** The centre of the other cap. */
  end: vector,
  /** Its radius, in metres. */
  radius: metres,
};

/** What `addCapsule` takes. */
export interface CapsuleOptions extends OptionsOf<typeof CAPSULE> {}

const MESH_PLACEMENT = {
  ...TURNED,
  ...MATERIAL,
  /** Where its origin lies. */
  position: or(vector, ZERO),
  /** Its scale along each of its own axes. */
  scale: or(vector, { x: 1, y: 1, z: 1 }),
  /** Sixteen numbers, column by column, as in three.js. Stands in for position, rotation and scale. */
  matrix: removable(matrix),
  /**
   * How often `passes` and `passesSound` apply. `false` is once, as for a bush of many leaves. `true` is for thick
   * solids cut into several meshes: a face and the next are one wall. Default: at each wall, be it a solid or a sheet.
   */
  countWalls: removable(flag),
};

/** Where a mesh stands. */
export interface MeshPlacement extends OptionsOf<typeof MESH_PLACEMENT> {}

/** What `addMesh` takes. */
export interface MeshOptions extends MeshPlacement {
  /** The x, y and z of each vertex, in one flat array, typed or plain. */
  positions: ArrayLike<number>;
  /** Three vertices for each triangle. Without it, vertices are taken three at a time. */
  indices?: ArrayLike<number> | null;
}

export const TILES = {
  ...MATERIAL,
  /** How many tiles there are along x. */
  columns: whole,
  /** How many tiles there are along z. */
  rows: whole,
  /** The side of a tile, in metres. */
  tileSize: or(inMetres(positive), 1),
  /** The height of a solid tile, in metres. */
  height: vertical(or(metres, 3)),
  /** Says whether a tile is a wall. It is asked once for each tile. */
  isSolid: callback<(column: number, row: number) => unknown>(),
  /** Moves the whole map. */
  position: or(floorPoint, ZERO),
};

/** Tile (column, row) spans x from column × `tileSize` and z from row × `tileSize`, and y from 0 to `height`. */
export interface TilesOptions extends OptionsOf<typeof TILES> {}

/** The options of each shape. */
export interface Shapes {
  /** For `addBox`. */
  box: BoxOptions;
  /** For `addSphere`. */
  sphere: SphereOptions;
  /** For `addCapsule`. */
  capsule: CapsuleOptions;
  /** For `addMesh` and `addInstance`. */
  mesh: MeshPlacement;
  /** For `addTiles`. */
  tiles: TilesOptions;
}

/** The name of an obstacle's shape. */
export type Shape = keyof Shapes;

/** Those on which it stops sight and sound now. */
export const layersOf = ({ layers, door }: ObstacleOptions): number => (door === 'open' ? 0 : (layers as number));

export const SHAPE_CHECKS: { [S in Shape]: RecordCheck<Shapes[S]> } = {
  box: record<BoxOptions>(BOX),
  sphere: record<SphereOptions>(SPHERE),
  capsule: record<CapsuleOptions>(CAPSULE),
  mesh: record<MeshPlacement>(MESH_PLACEMENT),
  tiles: record<TilesOptions>(TILES),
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
