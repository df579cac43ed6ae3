import {
  ArgumentError,
  amount,
  amountOrInfinity,
  anything,
  between,
  type Check,
  callback,
  coordinate,
  listOf,
  numberList,
  object,
  optional,
  or,
  record,
  refuse,
  vector,
  whole,
} from '../../fields/checks.js';
import { ZERO } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import { bake, unbake } from './bake.js';
import { checkDoor, type Door, type DoorOptions, Doors } from './doors.js';
import { checkLink, FloorGraph, type GraphParts, type LinkOptions, SNAP } from './graph.js';
import { narrow } from './narrow.js';
import { findPath, pointAlong, type Walker } from './paths.js';
import { sample } from './sample.js';
import { type Heights, meshOfHeights, meshOfTiles, surfaceOf, type Tiles } from './sources.js';
import { Surface, type SurfaceData } from './surface.js';

export interface FloorOptions {
  /** Metres between places. Halving it makes four times as many. Default: 0.5 on a mesh, a tile on tiles, 1 on heights. */
  spacing?: number;
  doors?: readonly DoorOptions[];
  /** Ladders, jumps and lifts. */
  links?: readonly LinkOptions[];
}

export interface NavMeshTriangles {
  /** Three numbers a vertex. */
  positions: ArrayLike<number>;
  /** Three vertices a triangle, wound either way. Default: the vertices in order. */
  indices?: ArrayLike<number> | null | undefined;
  /** Metres up or down at which two edges that lie along each other are still joined. Default 0.5. */
  stepHeight?: number;
}

export interface PathOptions {
  /** What a metre costs at a point of the floor: 1 as a rule, more to avoid it, and `Infinity` to forbid it. */
  cost?(point: Vector): number;
}

/** The share of the spacing by which paths over tiles and heights keep off walls. */
const WALL_MARGIN = 0.25;
const MOST_DOORS_OR_LINKS = 10_000;

const corner: Check<{ x: number; z: number }> = (value, field) => {
  const { x, z } = object(value, field);
  return { x: coordinate(x, `${field}.x`), z: coordinate(z, `${field}.z`) };
};
const size = between(0.01, 1000);
const FEATURES = {
  doors: or(listOf(checkDoor, MOST_DOORS_OR_LINKS), []),
  links: or(listOf(checkLink, MOST_DOORS_OR_LINKS), []),
};
const checkMesh = record({
  positions: numberList,
  indices: optional(numberList),
  stepHeight: or(amount, 0.5),
  spacing: or(size, 0.5),
  ...FEATURES,
});
const checkTiles = record({
  columns: whole,
  rows: whole,
  tileSize: or(size, 1),
  isSolid: callback<Tiles['isSolid']>(),
  position: or(vector, ZERO),
  // So that one object serves here and for `obstacles.addTiles`.
  height: anything,
  spacing: optional(size),
  ...FEATURES,
});
const checkHeights = record({
  heightAt: callback<Heights['heightAt']>(),
  min: corner,
  max: corner,
  maxSlope: or(between(0, 89), 45),
  spacing: or(size, 1),
  ...FEATURES,
});
const checkPath = record({ cost: optional(callback<(point: Vector) => number>()) });

function walkerOf(options: PathOptions): Walker {
  const { cost } = checkPath(options, '');
  if (!cost) return {};
  return {
    cost(point) {
      const price = cost(point);
      return typeof price === 'number' && price >= 1 ? price : refuse('cost()', 'a number, 1 or more', price);
    },
  };
}

const graphs = new WeakMap<Floor, FloorGraph>();

export const graphOf = (floor: Floor): FloorGraph => graphs.get(floor) ?? refuse('floor', 'a Floor', floor);

/** The places where one can stand, and the ways between them. Points given to it may be up to 3 m above it. */
export class Floor {
  readonly #graph: FloorGraph;

  private constructor(parts: unknown) {
    if (!((parts as GraphParts | undefined)?.surface instanceof Surface))
      throw new Error('Make a floor with Floor.fromMesh, fromTiles or fromHeights');
    this.#graph = new FloorGraph(parts as GraphParts);
    graphs.set(this, this.#graph);
  }

  /** From the triangles of any navigation mesh. */
  static fromMesh(options: NavMeshTriangles & FloorOptions): Floor {
    const { positions, indices, stepHeight, spacing, ...features } = checkMesh(options, '');
    return Floor.#build(surfaceOf({ positions, indices }, { spacing, stepHeight, margin: 0 }), false, features);
  }

  /** At y = 0. Tile (column, row) spans x from column × `tileSize`, and z from row × `tileSize`. */
  static fromTiles(options: Tiles & FloorOptions): Floor {
    const given = checkTiles(options, '');
    const spacing = given.tileSize / Math.ceil(given.tileSize / (given.spacing ?? given.tileSize) - 1e-9);
    const layout = { spacing, stepHeight: 0, margin: WALL_MARGIN * spacing, origin: given.position };
    return Floor.#build(surfaceOf(meshOfTiles(given), layout), true, given);
  }

  /** From the height of open ground. */
  static fromHeights(options: Heights & FloorOptions): Floor {
    const given = checkHeights(options, '');
    const { spacing, min } = given;
    const layout = { spacing, stepHeight: 0, margin: WALL_MARGIN * spacing, origin: min };
    return Floor.#build(surfaceOf(meshOfHeights(given, spacing), layout), true, given);
  }

  /** Brings back what `bake` gave. */
  static load(baked: Uint8Array | ArrayBuffer): Floor {
    return new Floor(unbake(baked));
  }

  static #build(
    data: SurfaceData,
    fitsLattice: boolean,
    { doors, links }: { doors: Required<DoorOptions>[]; links: LinkOptions[] },
  ): Floor {
    const surface = new Surface(data);
    return new Floor({ surface, samples: sample(surface, fitsLattice), radius: 0, doors: new Doors(doors), links });
  }

  /** In the order in which they were given. */
  get doors(): readonly Door[] {
    return this.#graph.doors.handles;
  }

  /** Metres between places. */
  get spacing(): number {
    return this.#graph.surface.data.spacing;
  }

  /** Every place, as a new list. */
  places(): Vector[] {
    return this.#graph.places.map(({ x, y, z }) => ({ x, y, z }));
  }

  /** The point of the floor under `point`, or else the nearest that is `within` so many metres to the side. Default 1.5. */
  nearest(point: Vector, within: number = SNAP): Vector | undefined {
    const footing = this.#graph.locate(
      vector(point, 'point'),
      between(0, 1000 * this.spacing)(within, 'within'),
    )?.footing;
    return footing && { x: footing.x, y: footing.y, z: footing.z };
  }

  /** Metres on foot along `path`, or `Infinity` if there is none. */
  distance(from: Vector, to: Vector, options: PathOptions = {}): number {
    return findPath(this.#graph, vector(from, 'from'), vector(to, 'to'), walkerOf(options))?.metres ?? Infinity;
  }

  /** Points on the floor, both ends included, or `undefined` if there is no way or an end is off the floor. */
  path(from: Vector, to: Vector, options: PathOptions = {}): Vector[] | undefined {
    return findPath(this.#graph, vector(from, 'from'), vector(to, 'to'), walkerOf(options))?.points;
  }

  /** The point of the floor that is at most `metres` along `path`. With no way there, it is `from`, unchanged. */
  moveToward(from: Vector, to: Vector, metres: number, options: PathOptions = {}): Vector {
    const start = vector(from, 'from');
    const stride = amountOrInfinity(metres, 'metres');
    const path = findPath(this.#graph, start, vector(to, 'to'), walkerOf(options));
    return path ? pointAlong(path, stride) : start;
  }

  /** This floor for a body that keeps `radius` metres from its edges. The two share their doors. Make it once and keep it. */
  forBody(radius: number): Floor {
    const { parts } = this.#graph;
    if (between(parts.radius, 100 * this.spacing)(radius, 'radius') === parts.radius) return this;
    const samples = narrow(parts.surface, parts.samples, radius);
    if (samples.places.length === 0) throw new ArgumentError('radius', `of ${radius} m fits nowhere on this floor`);
    return new Floor({ ...parts, samples, radius });
  }

  /** The floor as bytes, to store or to send from a worker. */
  bake(): Uint8Array {
    return bake(this.#graph.parts);
  }
}
