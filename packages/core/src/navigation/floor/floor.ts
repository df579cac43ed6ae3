import {
  ArgumentError,
  amount,
  amountOrInfinity,
  anything,
  between,
  type Check,
  callback,
  coordinate,
  flag,
  listOf,
  numberList,
  object,
  optional,
  or,
  record,
  refuse,
  text,
  vector,
  whole,
} from '../../fields/checks.js';
import type { OptionsOf } from '../../fields/field.js';
import { floorPoint, inMetres, vertical } from '../../fields/units.js';
import { type Obstacles, storeOf } from '../../geometry/obstacles.js';
import { copy, ZERO } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import { INNER_WORLDS, STATES } from '../../world/state.js';
import { attachDoors } from '../attached-floor.js';
import { checkHasRoom, OBSTACLE_FLOOR_CHECKS, type ObstacleFloorOptions, shapeAmong } from '../ground/shape-among.js';
import { bake, unbake } from './bake.js';
import { type Cost, findCheapestPath } from './costly-paths.js';
import { checkDoor, type Door, type DoorOptions, Doors } from './doors.js';
import { FloorGraph, type GraphParts } from './graph.js';
import type { Layout } from './groundwork.js';
import { joinedParts } from './islands.js';
import { findPath } from './paths.js';
import { flatDistance } from './plane.js';
import { pointAlong, type Route } from './route.js';
import { FloorShape } from './shape.js';
import {
  type Heights,
  meshOfHeights,
  originOf,
  shapeOf,
  type Tiles,
  type Triangles,
  trianglesOf,
  trianglesOfTiles,
} from './sources.js';
import { checkLink, type LinkOptions, SNAP, type Space } from './space.js';
import { SEAM } from './stitch.js';
import { slide } from './walk.js';

/** What every way to make a floor takes. */
export interface FloorOptions {
  /**
   * Metres between places. Halving it makes four times as many. On tiles it is rounded down to divide a tile evenly.
   * Default: {@value MESH_OPTIONS.spacing} on a mesh, a tile on tiles, {@value checkHeights.spacing} on heights. Among
   * obstacles it is the first of {@value SPACINGS} that gives at most {@value COMFORTABLE_PLACES} places.
   */
  spacing?: number;
  /** Its doors. At most {@value MOST_DOORS_OR_LINKS}. */
  doors?: readonly DoorOptions[];
  /** Ladders, jumps and lifts. At most {@value MOST_DOORS_OR_LINKS}. */
  links?: readonly LinkOptions[];
}

/** A navmesh, as `Floor.fromMesh` takes it. */
export interface NavMeshTriangles {
  /** The x, y and z of each vertex. */
  positions: ArrayLike<number>;
  /** Three vertices a triangle, wound either way. Default: the vertices in order. */
  indices?: ArrayLike<number> | null | undefined;
  /**
   * Metres up or down at which two edges that lie along each other, to within 1 cm sideways, are still joined. So tiled
   * and unwelded meshes work. Default: {@value MESH_OPTIONS.stepHeight}.
   */
  stepHeight?: number;
  /**
   * The radius in metres that it was made for, by which it stops short of the walls. Wider bodies then keep off by the
   * rest. Default: {@value MESH_OPTIONS.radius}.
   */
  radius?: number;
}

/** A straight part of a path. */
export interface Leg {
  /** Where it starts. */
  from: Vector;
  /** Where it ends. */
  to: Vector;
  /** The door on whose threshold it starts, as an index into `floor.doors`. */
  door?: number;
  /** The link that it is, as an index into the floor's `links`. */
  link?: number;
}

/** Spacings across the widest door. */
const WIDEST_DOOR = 500;
/** The share of the spacing by which paths over tiles and heights keep off walls. */
const WALL_MARGIN = 0.25;
const MOST_DOORS_OR_LINKS = 10_000;

const corner: Check<{ x: number; z: number }> = (value, field) => {
  const { x, z } = object(value, field);
  return { x: coordinate(x, `${field}.x`), z: coordinate(z, `${field}.z`) };
};
const size = inMetres(between(0.01, 1000));
const FEATURES = {
  doors: or(listOf(checkDoor, MOST_DOORS_OR_LINKS), []),
  links: or(listOf(checkLink, MOST_DOORS_OR_LINKS), []),
};
export const MESH_OPTIONS = record({
  positions: numberList,
  indices: optional(numberList),
  stepHeight: vertical(or(amount, 0.5)),
  radius: or(inMetres(amount), 0),
  spacing: or(size, 0.5),
  ...FEATURES,
});
export const TILES_OPTIONS = record({
  columns: whole,
  rows: whole,
  tileSize: or(size, 1),
  isSolid: callback<Tiles['isSolid']>(),
  position: or(floorPoint, ZERO),
  // So that one object serves here and for `obstacles.addTiles`.
  height: vertical(anything),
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
const AMONG_FIELDS = { ...OBSTACLE_FLOOR_CHECKS, spacing: optional(size), ...FEATURES };
export const AMONG_OPTIONS = record(AMONG_FIELDS);
const checkRecipe = record({ ...AMONG_FIELDS, isFlat: flag, isSquared: flag, bodyRadius: amount });
const PATH_FIELDS = {
  /** What a metre costs at a point of the floor: 1 as a rule, more to avoid it, and `Infinity` to forbid it. */
  cost: optional(callback<(point: Vector) => number>([floorPoint])),
  /** Whose way it is. It leads through the shut doors that this team may open. */
  team: optional(text),
};
export const PATH_OPTIONS = record(PATH_FIELDS);
/** Whose way a path is, and what it should avoid. */
export interface PathOptions extends OptionsOf<typeof PATH_FIELDS> {}

const gridLayout = ({ x, z }: { x: number; z: number }, spacing: number): Layout => ({
  originX: x,
  originZ: z,
  spacing,
  stepHeight: 0,
  margin: WALL_MARGIN * spacing,
});

function costOf(options: PathOptions | undefined): Cost | undefined {
  const cost = options === undefined ? undefined : PATH_OPTIONS(options, '').cost;
  if (!cost) return undefined;
  return (point) => {
    const price = cost(point);
    return typeof price === 'number' && price >= 1 ? price : refuse('cost()', 'a number, 1 or more', price);
  };
}

function checkFeatures(shape: FloorShape, { doors, links }: { doors: DoorOptions[]; links: LinkOptions[] }): void {
  for (const [i, link] of links.entries()) {
    for (const end of ['from', 'to'] as const)
      if (!shape.snap(link[end], SNAP)) throw new ArgumentError(`links[${i}].${end}`, 'is not on the floor');
  }
  for (const door of doors.keys())
    if (!shape.standsAcross(door)) throw new ArgumentError(`doors[${door}]`, 'does not stand across the floor');
}

/** The route that a walker takes between two points, which may be off the floor. */
export function routeBetween(
  graph: FloorGraph,
  start: Vector,
  end: Vector,
  cost?: Cost,
  team?: string,
): Route | undefined {
  const { space } = graph;
  const [from, to] = [space.locate(start), space.locate(end)];
  if (!from || !to) return undefined;
  const tolls = graph.doors.tollsFor(team);
  return cost ? findCheapestPath(graph, from, to, tolls, cost) : findPath(graph.parts.shape, space, from, to, tolls);
}

const graphs = new WeakMap<Floor, FloorGraph>();

export const graphOf = (floor: Floor): FloorGraph => graphs.get(floor) ?? refuse('floor', 'a Floor', floor);

export const spaceOf = (floor: Floor): Space => graphOf(floor).space;

/** Plain data, for a floor that follows these obstacles. */
export const recipeOf = ({ parts: { among, radius } }: FloorGraph, store: object): object | undefined =>
  among?.store === store ? { ...among.recipe, bodyRadius: radius } : undefined;

/** The places where one can stand, and the ways between them. Points given to it may be up to 3 m above it. */
export class Floor {
  readonly #graph: FloorGraph;

  private constructor(parts: unknown) {
    if (!((parts as GraphParts | undefined)?.shape instanceof FloorShape))
      throw new Error('Make a floor with Floor.fromObstacles, fromMesh, fromTiles or fromHeights');
    this.#graph = new FloorGraph(parts as GraphParts);
    graphs.set(this, this.#graph);
  }

  /** From the triangles of any navigation mesh. */
  static fromMesh(options: NavMeshTriangles & FloorOptions): Floor {
    const { positions, indices, stepHeight, radius, spacing, ...features } = MESH_OPTIONS(options, '');
    const source = trianglesOf({ positions, indices }, spacing);
    return Floor.#build(
      source,
      { ...originOf(source, spacing), spacing, stepHeight, margin: 0, clearance: radius, seam: SEAM },
      features,
    );
  }

  /**
   * From a grid of tiles at y = 0. Tile (column, row) spans x from column × `tileSize`, and z from row × `tileSize`.
   */
  static fromTiles(options: Tiles & FloorOptions): Floor {
    const given = TILES_OPTIONS(options, '');
    const spacing = given.tileSize / Math.ceil(given.tileSize / (given.spacing ?? given.tileSize) - 1e-9);
    return Floor.#build(trianglesOfTiles(given, spacing), gridLayout(given.position, spacing), given);
  }

  /** From the height of open ground. */
  static fromHeights(options: Heights & FloorOptions): Floor {
    const given = checkHeights(options, '');
    const { spacing, min } = given;
    return Floor.#build(trianglesOf(meshOfHeights(given, spacing), spacing), gridLayout(min, spacing), given);
  }

  /**
   * Wherever a body can stand among a world's obstacles. It follows them as they change, and their doors are its own.
   * - Glass is a wall or ground: an obstacle with `passes: 1`, or with less if it is under 0.5 m thick.
   * - A tile map is its own ground. Solid tiles have no ground on top, unless they are only a step high.
   * - A closed mesh is a room if it faces inward and is at least 8 m wide and 2 m high, unless it stands empty on wider
   *   ground. It is a sky if it is 100 m every way. Any other is solid.
   * - An open mesh is ground from either side, but for the back of the ceilings of an interior of 2,000 triangles or
   *   more.
   */
  static fromObstacles(
    world: {
      /** The world's obstacles. */
      obstacles: Obstacles;
    },
    options: ObstacleFloorOptions & FloorOptions = {},
  ): Floor {
    return Floor.among(world, options, false);
  }

  /** @internal With `isFlat` the ground is level and needs no obstacle, as in 2D. */
  static among(world: { obstacles: Obstacles }, options: unknown, isFlat: boolean): Floor {
    const store = storeOf(object(world, 'world').obstacles ?? world, 'world.obstacles');
    const given = AMONG_OPTIONS(options, '');
    const among = shapeAmong(store, { ...given, isFlat });
    checkHasRoom(among);
    checkFeatures(among.shape, given);
    const floor = new Floor({ shape: among.shape, radius: among.recipe.radius, among });
    const state = STATES.get(INNER_WORLDS.get(world) ?? world);
    if (state) attachDoors(state, floor.#graph);
    return floor;
  }

  /** @internal From what `recipeOf` gave. The obstacles may have changed in any way since that floor was made. */
  static fromRecipe({ obstacles }: { obstacles: Obstacles }, recipe: unknown): Floor {
    const { bodyRadius, ...given } = checkRecipe(recipe, 'floor');
    const among = shapeAmong(storeOf(obstacles, 'obstacles'), given);
    return new Floor({ shape: among.shape, radius: bodyRadius, among });
  }

  /** Brings back what `bake` gave. */
  static load(baked: Uint8Array | ArrayBuffer): Floor {
    return new Floor(unbake(baked));
  }

  static #build(
    source: Triangles,
    layout: Layout,
    { doors, links }: { doors: Required<DoorOptions>[]; links: LinkOptions[] },
  ): Floor {
    const widest = WIDEST_DOOR * layout.spacing;
    for (const [i, { from, to }] of doors.entries())
      if (flatDistance(from, to) > widest)
        throw new ArgumentError(`doors[${i}]`, (quote) => `can be at most ${quote.length(widest)} wide`);
    const shape = shapeOf(source, layout, new Doors(doors), links);
    checkFeatures(shape, { doors, links });
    return new Floor({ shape, radius: 0, source, pedigree: { radii: [] } });
  }

  /** Its doors, in the order in which they were given, and then those that are obstacles. */
  get doors(): readonly Door[] {
    const { doors } = this.#graph;
    doors.refresh?.();
    return doors.handles;
  }

  /** Metres between places. */
  get spacing(): number {
    return this.#graph.parts.shape.layout.spacing;
  }

  /** Every place, as a new list. */
  places(): Vector[] {
    const graph = this.#graph;
    return Array.from({ length: graph.placeCount }, (_, place) => graph.pointOf(place));
  }

  /**
   * Its shape, as for drawing: for each part that no walk joins to another, the corners of its convex polygons. Doors
   * join parts, open or shut, and links do not.
   */
  islands(): Vector[][][] {
    const { space } = this.#graph;
    const { mesh } = space;
    const cornersOf = (polygon: number): Vector[] =>
      mesh.cornersOf(polygon).map((side) => copy(mesh.footing(polygon, mesh.x[side], mesh.z[side])));
    return joinedParts(mesh, space.polygons()).map((part) => part.map(cornersOf));
  }

  /**
   * The point of the floor under `point`, or else the nearest that is `within` so many metres to the side: by default
   * {@value SNAP}.
   */
  nearest(point: Vector, within: number = SNAP): Vector | undefined {
    const footing = this.#graph.space.locate(
      vector(point, 'point'),
      inMetres(between(0, 1000 * this.spacing))(within, 'within'),
    );
    return footing && copy(footing);
  }

  #route(from: Vector, to: Vector, options: PathOptions | undefined): Route | undefined {
    return routeBetween(
      this.#graph,
      vector(from, 'from'),
      vector(to, 'to'),
      costOf(options),
      options?.team ?? undefined,
    );
  }

  /** Metres on foot along `path`, or `Infinity` if there is none. */
  distance(from: Vector, to: Vector, options?: PathOptions): number {
    return this.#route(from, to, options)?.metres ?? Infinity;
  }

  /**
   * The shortest way as seen from above: points on the floor that follow its slopes, both ends included. It is
   * `undefined` if there is no way or an end is off the floor.
   */
  path(from: Vector, to: Vector, options?: PathOptions): Vector[] | undefined {
    return this.#route(from, to, options)?.points.map(copy);
  }

  /** The straight parts of `path`, each with the door that it starts in or the link that it is. */
  legs(from: Vector, to: Vector, options?: PathOptions): Leg[] | undefined {
    const route = this.#route(from, to, options);
    if (!route) return undefined;
    const { points, crossings } = route;
    const legs = points.slice(1).map((end, i): Leg => ({ from: copy(points[i]), to: copy(end) }));
    for (const { at, door, link } of crossings) {
      if (at < legs.length) Object.assign(legs[at], link === undefined ? { door } : { link });
    }
    return legs;
  }

  /**
   * The point of the floor that is at most `metres` along `path`. With no way there, it is `from`, unchanged. A link is
   * crossed in one step. Each call finds the path afresh.
   */
  moveToward(from: Vector, to: Vector, metres: number, options?: PathOptions): Vector {
    const stride = amountOrInfinity(metres, 'metres');
    const route = this.#route(from, to, options);
    return copy(route ? pointAlong(this.#graph.space.mesh, route, stride) : vector(from, 'from'));
  }

  /** The point nearest to `to` that can be walked to, however far off `to` is; or `undefined` if `from` is off the floor. */
  nearestReachable(from: Vector, to: Vector): Vector | undefined {
    const { space, doors } = this.#graph;
    const [start, goal] = [space.locate(vector(from, 'from')), vector(to, 'to')];
    return start && copy(space.nearestReachable(start, goal, doors.tolls(false)));
  }

  /**
   * Where a straight move toward `to` ends, if it slides along walls and shut doors: for moving a player. Off the
   * floor, it is `from`.
   */
  slide(from: Vector, to: Vector): Vector {
    const { space, doors } = this.#graph;
    const [start, { x, z }] = [vector(from, 'from'), vector(to, 'to')];
    const at = space.locate(start);
    if (!at) return copy(start);
    slide(space.mesh, at, x, z, doors.tolls(false));
    // Right on a shut door, the next move could start from its far side.
    const isOnDoor = space.mesh.sidesOf(at.polygon).some((side) => space.mesh.gapTo(side, at.x, at.z) < 1e-6);
    return copy(isOnDoor && doors.open.includes(false) ? space.mesh.within(at.polygon, at.x, at.z) : at);
  }

  /** This floor for a body that keeps `radius` metres from its edges. The two share their doors. */
  forBody(radius: number): Floor {
    const { parts } = this.#graph;
    const { shape, pedigree } = parts;
    const kept = Math.max(parts.radius, shape.layout.clearance ?? 0);
    // A floor from obstacles starts with a radius that nobody may have asked for, so it also serves a smaller body.
    const least = parts.source ? parts.radius : 0;
    if (inMetres(between(least, 100 * this.spacing))(radius, 'radius') <= kept && radius >= parts.radius) return this;
    if (shape.spaceFor(radius).mesh.polygonCount === 0)
      throw new ArgumentError('radius', (quote) => `of ${quote.length(radius)} fits nowhere on this floor`);
    return new Floor({ ...parts, radius, pedigree: pedigree && { ...pedigree, radii: [...pedigree.radii, radius] } });
  }

  /** The floor as bytes, to store or to send from a worker. */
  bake(): Uint8Array {
    return bake(this.#graph.parts);
  }
}
