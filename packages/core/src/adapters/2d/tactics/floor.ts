import {
  ArgumentError,
  amount,
  amountOrInfinity,
  anything,
  coordinate,
  coordinateList,
  listOf,
  numberList,
  object,
  optional,
  or,
  positive,
  record,
  refuse,
} from '../../../fields/checks.js';
import { TileGrid } from '../../../geometry/tile-grid.js';
import type { Door, DoorOptions } from '../../../navigation/floor/doors.js';
import { Floor, type Leg, type PathOptions } from '../../../navigation/floor/floor.js';
import { type Plane, planeOf } from '../plane.js';
import { type Bounds, type Obstacle2D, SHAPE_CHECKS_2D, type TilesOptions2D } from '../shapes.js';
import type { Flat } from '../types.js';
import { checkPoint, checkScale, fields, Units, type Vector2D } from '../units.js';
import type { World2D } from '../world.js';

export interface FloorOptions2D {
  /** As for the world. Without it, the floor takes that of the first world that it is used with. */
  unitsPerMetre?: number;
  /** Units between places. Halving it makes four times as many. Default: a tile on tiles, or else half a metre. */
  spacing?: number;
  doors?: readonly Flat<DoorOptions>[];
  /** Ways that are no walk, such as a vent. Each counts as `length` units, by default its own. */
  links?: readonly { from: Vector2D; to: Vector2D; length?: number; oneWay?: boolean }[];
}

export interface ObstacleFloorOptions2D extends Omit<FloorOptions2D, 'unitsPerMetre'> {
  /** Default: the rectangle round the obstacles, with at least 8 m to spare unless one is a tile map. */
  bounds?: Bounds;
  /** Only obstacles on these layers count. Default: all. */
  layers?: number;
  /** Units that a body keeps from walls. Default 0.3 m, or less if that would close a passage of one tile. */
  radius?: number;
}

export interface Door2D extends Flat<Omit<Door, 'obstacle'>> {
  /** The obstacle that it is, which opens and shuts with it. */
  readonly obstacle?: Obstacle2D;
}

/** A baked floor starts with this mark, a version and its scale. The core's bytes follow. */
const BAKED = { mark: 0x44324850, version: 1, headerBytes: 16 };

const checkDoor = record({
  from: checkPoint,
  to: checkPoint,
  open: anything,
  blocksWalking: anything,
  openedBy: anything,
  muffling: anything,
});
const checkLink = record({ from: checkPoint, to: checkPoint, length: optional(amount), oneWay: anything });
const FLOOR_CHECKS = {
  unitsPerMetre: optional(checkScale),
  spacing: optional(positive),
  doors: or(listOf(checkDoor), []),
  links: or(listOf(checkLink), []),
};
const checkCommon = record(FLOOR_CHECKS);
const checkMesh = record({ positions: anything, indices: optional(numberList), ...FLOOR_CHECKS });
const checkArea = record({ bounds: optional(object), layers: anything, radius: optional(amount), ...FLOOR_CHECKS });

function cornersOf({ level }: Units, bounds: Record<string, unknown>): object {
  const [x, y] = [coordinate(bounds.x, 'bounds.x'), coordinate(bounds.y, 'bounds.y')];
  const far = { x: x + positive(bounds.width, 'bounds.width'), y: y + positive(bounds.height, 'bounds.height') };
  return { min: level({ x, y }, 'bounds'), max: level(far, 'bounds') };
}

function featuresToCore({ level, length }: Units, { spacing, doors, links }: ReturnType<typeof checkCommon>): object {
  const ends = { from: level, to: level };
  return {
    spacing: length(spacing),
    doors: listOf(fields({ ...ends, muffling: length }))(doors, 'doors'),
    links: links.map(({ length: units, ...link }) => ({
      ...fields<object>(ends)(link, 'links'),
      metres: length(units),
    })),
  };
}

/** The core's floor for one scale. A floor that was not told its scale guesses, and is built again if that was wrong. */
class ScaledFloor {
  units: Units;
  core: Floor;
  #isSettled: boolean;
  /** By the obstacle that each is, or else by its index. */
  #doors = new Map<unknown, Door2D>();

  constructor(
    private readonly build: (units: Units) => Floor,
    given: number | undefined,
    guess = 1,
    private readonly plane?: Plane,
  ) {
    this.#isSettled = given !== undefined;
    this.units = new Units(given ?? guess);
    this.core = this.units.quoting(() => build(this.units));
  }

  get doors(): readonly Door2D[] {
    const known = this.#doors;
    const keys = this.core.doors.map(({ obstacle }, index) => obstacle ?? index);
    this.#doors = new Map(keys.map((key, index) => [key, known.get(key) ?? this.#doorAt(index)]));
    return Object.freeze([...this.#doors.values()]);
  }

  #doorAt(index: number): Door2D {
    const first = this.core.doors[index];
    const door = (): Door => (first.obstacle ? first : this.core.doors[index]);
    const end = (name: 'from' | 'to'): Vector2D => Object.freeze(this.units.flatten(door()[name]));
    return {
      ...(first.obstacle && { obstacle: this.plane?.handleOf<Obstacle2D>(first.obstacle) as Obstacle2D }),
      get from() {
        return end('from');
      },
      get to() {
        return end('to');
      },
      get open() {
        return door().open;
      },
      set open(open: boolean) {
        door().open = open;
      },
    };
  }

  settle(perMetre: number): void {
    if (perMetre !== this.units.perMetre) {
      if (this.#isSettled) {
        throw new ArgumentError('floor', `has ${this.units.perMetre} unitsPerMetre, and this world has ${perMetre}`);
      }
      const units = new Units(perMetre);
      const core = units.quoting(() => this.build(units));
      for (const [i, { open }] of this.core.doors.entries()) core.doors[i].open = open;
      Object.assign(this, { units, core });
    }
    this.#isSettled = true;
  }
}

const settlers = new WeakMap<object, (perMetre: number) => Floor>();

/** The core's floor, at the scale of a world. */
export const coreFloorOf = (floor: object, { perMetre }: Units): Floor =>
  (settlers.get(floor) ?? refuse('floor', 'a Floor of packhunt/2d', floor))(perMetre);

/** The places where one can stand, and the ways between them. */
export class Floor2D {
  readonly #scaled: ScaledFloor;
  readonly #radius: number;
  #narrowed: { of: Floor; floor: Floor } | undefined;

  private constructor(source: unknown, radius = 0) {
    if (!(source instanceof ScaledFloor))
      throw new Error('Make a floor with Floor.fromTiles, fromObstacles or fromMesh');
    this.#scaled = source;
    this.#radius = radius;
    settlers.set(this, (perMetre) => {
      source.settle(perMetre);
      return this.#core();
    });
  }

  /** It takes the object that `obstacles.addTiles` does. Until it meets a world, a tile counts as a metre. */
  static fromTiles(options: TilesOptions2D & FloorOptions2D): Floor2D {
    const { unitsPerMetre, spacing, doors, links, ...rest } = object(options, 'options');
    const common = checkCommon({ unitsPerMetre, spacing, doors, links }, '');
    const { columns, rows, tileSize, position, isSolid: ask } = SHAPE_CHECKS_2D.tiles(rest, '');
    const { isSolid } = new TileGrid({ columns, rows, isSolid: ask });
    const build = (units: Units): Floor =>
      Floor.fromTiles({
        columns,
        rows,
        isSolid,
        tileSize: units.length(tileSize),
        position: units.level(position, 'position'),
        ...featuresToCore(units, common),
      });
    return new Floor2D(new ScaledFloor(build, common.unitsPerMetre, tileSize));
  }

  /** Wherever a body fits among a world's obstacles. It follows them as they change, and their doors are its own. */
  static fromObstacles(world: World2D, options: ObstacleFloorOptions2D = {}): Floor2D {
    const plane = planeOf(world);
    const { bounds, layers, radius, ...common } = checkArea(options, '');
    const build = (units: Units): Floor => {
      const given = { bounds: bounds && cornersOf(units, bounds), layers, radius: units.length(radius) };
      return Floor.among(
        plane.core,
        { ...given, ...featuresToCore(units, { ...common, unitsPerMetre: undefined }) },
        true,
      );
    };
    return new Floor2D(new ScaledFloor(build, plane.perMetre, 1, plane));
  }

  /** From the triangles of a navigation mesh, with x and y for each vertex. */
  static fromMesh(
    options: { positions: ArrayLike<number>; indices?: ArrayLike<number> | null } & FloorOptions2D,
  ): Floor2D {
    const { positions, indices, ...common } = checkMesh(options, '');
    const vertices = Float64Array.from(coordinateList(positions, 'positions', indices ? 2 : 6));
    const corners = indices && Array.from(indices);
    const build = (units: Units): Floor => {
      const lifted = new Float64Array(1.5 * vertices.length);
      for (const [i, value] of vertices.entries()) lifted[3 * (i >> 1) + 2 * (i & 1)] = value / units.perMetre;
      return Floor.fromMesh({ positions: lifted, indices: corners, ...featuresToCore(units, common) });
    };
    return new Floor2D(new ScaledFloor(build, common.unitsPerMetre, common.spacing && 2 * common.spacing));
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
    return new Floor2D(new ScaledFloor(() => Floor.load(bytes.subarray(BAKED.headerBytes)), perMetre));
  }

  /** In the order in which they were given, and then those that are obstacles. */
  get doors(): readonly Door2D[] {
    return this.#scaled.doors;
  }

  /** Units between places. */
  get spacing(): number {
    return this.#scaled.units.fromMetres(this.#core().spacing);
  }

  /** Every place, as a new list. */
  places(): Vector2D[] {
    return this.#core().places().map(this.#scaled.units.flatten);
  }

  /** The point itself if it is on the floor, or else the nearest that is, `within` so many units. Default 1.5 m. */
  nearest(point: Vector2D, within?: number): Vector2D | undefined {
    const { level, length, flatten } = this.#scaled.units;
    const found = this.#core().nearest(level(point, 'point'), length(within));
    return found && flatten(found);
  }

  /** Units on foot along `path`, or `Infinity` if there is none. */
  distance(from: Vector2D, to: Vector2D, options: Flat<PathOptions> = {}): number {
    return this.#scaled.units.fromMetres(this.#core().distance(...this.#question(from, to, options)));
  }

  /** Points on the floor, both ends included, or `undefined` if there is no way or an end is off the floor. */
  path(from: Vector2D, to: Vector2D, options: Flat<PathOptions> = {}): Vector2D[] | undefined {
    return this.#core()
      .path(...this.#question(from, to, options))
      ?.map(this.#scaled.units.flatten);
  }

  /** The point of the floor that is at most `length` along `path`. With no way there, it is `from`. */
  moveToward(from: Vector2D, to: Vector2D, length: number, options: Flat<PathOptions> = {}): Vector2D {
    const { perMetre, flatten } = this.#scaled.units;
    const [start, end, walker] = this.#question(from, to, options);
    return flatten(this.#core().moveToward(start, end, amountOrInfinity(length, 'length') / perMetre, walker));
  }

  /** The straight parts of `path`, each with the door that it starts in or the link that it is. */
  legs(from: Vector2D, to: Vector2D, options: Flat<PathOptions> = {}): Flat<Leg>[] | undefined {
    const { flatten } = this.#scaled.units;
    return this.#core()
      .legs(...this.#question(from, to, options))
      ?.map((leg) => ({ ...leg, from: flatten(leg.from), to: flatten(leg.to) }));
  }

  /** The point nearest to `to` that can be walked to, or `undefined` if `from` is off the floor. */
  nearestReachable(from: Vector2D, to: Vector2D): Vector2D | undefined {
    const { level, flatten } = this.#scaled.units;
    const found = this.#core().nearestReachable(level(from, 'from'), level(to, 'to'));
    return found && flatten(found);
  }

  /** Where a straight move toward `to` ends, if it slides along walls and shut doors. Off the floor, it is `from`. */
  slide(from: Vector2D, to: Vector2D): Vector2D {
    const { level, flatten } = this.#scaled.units;
    return flatten(this.#core().slide(level(from, 'from'), level(to, 'to')));
  }

  /** This floor for a body that keeps `radius` from its edges. The two share their doors. Make it once and keep it. */
  forBody(radius: number): Floor2D {
    if (amount(radius, 'radius') === this.#radius) return this;
    if (radius < this.#radius) refuse('radius', `at least this floor's own ${this.#radius}`, radius);
    const floor = new Floor2D(this.#scaled, radius);
    floor.#core();
    return floor;
  }

  /** The floor as bytes, to store or to send from a worker. They hold its scale, which is then fixed. */
  bake(): Uint8Array {
    const body = this.#core().bake();
    const bytes = new Uint8Array(BAKED.headerBytes + body.length);
    const header = new DataView(bytes.buffer);
    header.setUint32(0, BAKED.mark, true);
    header.setUint32(4, BAKED.version, true);
    header.setFloat64(8, this.#scaled.units.perMetre, true);
    bytes.set(body, BAKED.headerBytes);
    return bytes;
  }

  #core(): Floor {
    const { core, units } = this.#scaled;
    if (this.#radius === 0) return core;
    if (this.#narrowed?.of !== core) {
      this.#narrowed = { of: core, floor: units.quoting(() => core.forBody(units.length(this.#radius))) };
    }
    return this.#narrowed.floor;
  }

  #question(from: unknown, to: unknown, options: unknown): Parameters<Floor['path']> {
    const { level, pointCallback } = this.#scaled.units;
    return [level(from, 'from'), level(to, 'to'), fields({ cost: pointCallback })(options, '')];
  }
}
