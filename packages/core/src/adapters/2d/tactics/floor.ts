import {
  ArgumentError,
  coordinate,
  coordinateList,
  flag,
  isAbsent,
  listOf,
  object,
  optional,
  positive,
  record,
  reference,
  refuse,
} from '../../../fields/checks.js';
import { floorPoint, metres, metresOrInfinity } from '../../../fields/units.js';
import type { Door } from '../../../navigation/floor/doors.js';
import {
  AMONG_OPTIONS,
  Floor,
  type FloorOptions,
  MESH_OPTIONS,
  PATH_OPTIONS,
  TILES_OPTIONS,
} from '../../../navigation/floor/floor.js';
import type { ObstacleFloorOptions } from '../../../navigation/ground/shape-among.js';
import { OBSTACLE } from '../../../senses/sight/line-of-sight.js';
import { CORE, Face, UNITS } from '../face/face.js';
import { frozen, withForm } from '../face/forms.js';
import { byHand, caller, defineFace, method } from '../face/members.js';
import { type Bounds, SHAPE_CHECKS_2D, type TilesOptions2D } from '../shapes.js';
import type { FlatMembers } from '../types.js';
import { checkScale, splitUnits, Units } from '../units.js';
import { type AnyWorld2D, unitsOf, WORLD } from '../world.js';

declare module '../types.js' {
  interface Faces {
    floor: [Floor, Floor2D];
  }
}

/** What every way to make a floor takes, in your units. */
export interface FloorOptions2D extends FlatMembers<FloorOptions> {
  /** That of the worlds that it is used with. By default a tile, or twice a mesh's `spacing`, is a metre. */
  unitsPerMetre?: number;
}

/** What `Floor.fromObstacles` takes. A 2D floor needs no ground. */
export interface ObstacleFloorOptions2D
  extends FlatMembers<FloorOptions & Pick<ObstacleFloorOptions, 'radius' | 'layers'>> {
  /**
   * The part of the level to cover. Default: the rectangle round the obstacles, with at least 8 m to spare unless one
   * is a tile map.
   */
  bounds?: Bounds;
}

/** A door of a floor, in `{ x, y }`. */
export interface Door2D extends FlatMembers<Door> {}

/** A baked floor starts with this mark, a version and its scale. The core's bytes follow. */
const BAKED = { mark: 0x44324850, version: 1, headerBytes: 16 };

function cornersOf({ level }: Units, bounds: Record<string, unknown>): object {
  const [x, y] = [coordinate(bounds.x, 'bounds.x'), coordinate(bounds.y, 'bounds.y')];
  const far = { x: x + positive(bounds.width, 'bounds.width'), y: y + positive(bounds.height, 'bounds.height') };
  return { min: level({ x, y }, 'bounds'), max: level(far, 'bounds') };
}

class DoorFace extends Face<Door> {
  toJSON(this: Door2D): object {
    return { from: this.from, to: this.to, open: this.open };
  }
}

const DOOR = defineFace(DoorFace, 'door', { from: floorPoint, to: floorPoint, open: flag, obstacle: OBSTACLE });

export interface Floor2D extends FlatMembers<Floor, 'bake'> {}

/** The places where one can stand, and the ways between them. */
export class Floor2D extends Face<Floor> {
  private constructor(units: Units, core: Floor) {
    if (!(core instanceof Floor)) throw new Error('Make a floor with Floor.fromTiles, fromObstacles or fromMesh');
    super(units, core);
  }

  /** From a grid of tiles. It takes the object that `obstacles.addTiles` does. */
  static fromTiles(options: TilesOptions2D & FloorOptions2D): Floor2D {
    const { unitsPerMetre, spacing, doors, links, ...rest } = object(options, 'options');
    const { columns, rows, tileSize, position, isSolid } = SHAPE_CHECKS_2D.tiles(rest, '');
    const [units] = splitUnits({ unitsPerMetre }, tileSize);
    const tiles = { columns, rows, tileSize, position, isSolid, spacing, doors, links };
    return new Floor2D(units, caller<Floor>({ options: TILES_OPTIONS })(units, Floor.fromTiles, [tiles]));
  }

  /** Wherever a body fits among a world's obstacles. It follows them as they change, and their doors are its own. */
  static fromObstacles(world: AnyWorld2D, options: ObstacleFloorOptions2D = {}): Floor2D {
    const units = unitsOf(world);
    const { bounds, ...rest } = object(options, 'options');
    const given = { ...rest, bounds: isAbsent(bounds) ? undefined : cornersOf(units, object(bounds, 'bounds')) };
    const call = caller<Floor>({ world: WORLD, options: AMONG_OPTIONS });
    return new Floor2D(units, call(units, Floor.among, [world, given, true], Floor));
  }

  /** From the triangles of a navigation mesh, with x and y for each vertex. */
  static fromMesh(
    options: {
      /** The x and y of each vertex. */
      positions: ArrayLike<number>;
      /** Three vertices a triangle, wound either way. Default: the vertices in order. */
      indices?: ArrayLike<number> | null;
    } & FloorOptions2D,
  ): Floor2D {
    const spacing = optional(positive)(object(options, 'options').spacing, 'spacing');
    const [units, mesh] = splitUnits(options, spacing && 2 * spacing);
    const flat = coordinateList(mesh.positions, 'positions', mesh.indices ? 2 : 6);
    const positions = new Float64Array(1.5 * flat.length);
    for (let i = 0; i < flat.length; i++) positions[3 * (i >> 1) + 2 * (i & 1)] = flat[i] / units.perMetre;
    return new Floor2D(
      units,
      caller<Floor>({ options: MESH_OPTIONS })(units, Floor.fromMesh, [{ ...mesh, positions }]),
    );
  }

  /** Brings back what `bake` gave. */
  static load(baked: Uint8Array | ArrayBuffer): Floor2D {
    const bytes = baked instanceof ArrayBuffer ? new Uint8Array(baked) : baked;
    if (!ArrayBuffer.isView(bytes)) refuse('baked', 'the bytes of a baked floor', baked);
    const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    if (bytes.length < BAKED.headerBytes || header.getUint32(0, true) !== BAKED.mark) {
      throw new ArgumentError('baked', 'is not a floor that packhunt/2d baked');
    }
    const version = header.getUint32(4, true);
    if (version !== BAKED.version)
      refuse('baked.version', `${BAKED.version} (a later one needs a later packhunt)`, version);
    const perMetre = checkScale(header.getFloat64(8, true), 'baked.unitsPerMetre');
    return new Floor2D(new Units(perMetre), Floor.load(bytes.subarray(BAKED.headerBytes)));
  }

  /** The floor as bytes, to store or to send from a worker. They hold its scale. */
  bake(): Uint8Array {
    const body = this[CORE].bake();
    const bytes = new Uint8Array(BAKED.headerBytes + body.length);
    const header = new DataView(bytes.buffer);
    header.setUint32(0, BAKED.mark, true);
    header.setUint32(4, BAKED.version, true);
    header.setFloat64(8, this[UNITS].perMetre, true);
    bytes.set(body, BAKED.headerBytes);
    return bytes;
  }
}

const [ENDS, POINTS] = [{ from: floorPoint, to: floorPoint }, listOf(floorPoint)];
const QUESTION = { ...ENDS, options: PATH_OPTIONS };

/** A floor belongs to no world, so the core cannot tell whether it has the right scale. */
export const FLOOR = withForm(reference('floor'), {
  lift(floor, { perMetre }, path) {
    if (!(floor instanceof Floor2D)) refuse(path, 'a Floor of packhunt/2d', floor);
    const own = floor[UNITS].perMetre;
    if (own === perMetre) return floor[CORE];
    throw new ArgumentError(
      path,
      `has ${own} unitsPerMetre, and this world has ${perMetre}; make it with \`unitsPerMetre: ${perMetre}\``,
    );
  },
});

defineFace(Floor2D, 'floor', {
  doors: frozen(listOf(DOOR)),
  spacing: metres,
  places: method({}, POINTS),
  islands: method({}, listOf(listOf(POINTS))),
  nearest: method({ point: floorPoint, within: metres }, floorPoint),
  distance: method(QUESTION, metresOrInfinity),
  path: method(QUESTION, POINTS),
  legs: method(QUESTION, listOf(record(ENDS))),
  moveToward: method({ ...ENDS, length: metresOrInfinity, options: PATH_OPTIONS }, floorPoint),
  nearestReachable: method(ENDS, floorPoint),
  slide: method(ENDS, floorPoint),
  forBody: method({ radius: metres }, FLOOR),
  bake: byHand,
});
