// The shapes of 2D obstacles: their options, and the checks of those.
import {
  amount,
  anything,
  type Check,
  callback,
  coordinate,
  fraction,
  listOf,
  mask,
  optional,
  or,
  positive,
  type RecordCheck,
  record,
  refuse,
  whole,
} from '../../fields/checks.js';
import { WALKING_CHECKS, type WalkingOptions } from '../../geometry/obstacle-options.js';
import { checkPoint, type Vector2D } from './units.js';

/** The x and y are those of its least corner, which on a screen is the top left. */
export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What every obstacle has, whatever its shape. */
export interface ObstacleOptions2D extends WalkingOptions {
  /** A bit for each layer that it lies on. Default 1. */
  layers?: number;
  /** The share of sight that gets through: 0 for a wall (the default), 0.5 for smoke, 1 for glass. */
  passes?: number;
  /** The share of sound that gets through. Default 0.5. */
  passesSound?: number;
  /** The agent whose shield this is. It never blocks its owner's sight, and seeing it is seeing the owner. */
  owner?: object | null;
  /** Anything of yours. Not saved. */
  data?: unknown;
}

export interface SegmentOptions extends ObstacleOptions2D {
  from: Vector2D;
  to: Vector2D;
}

export interface PolygonOptions extends ObstacleOptions2D {
  /** Wound either way. A polygon may be concave. */
  points: readonly Vector2D[];
  /** Where the points' origin lies. */
  position?: Vector2D;
  /** Radians about that origin. */
  rotation?: number;
}

export interface CircleOptions extends ObstacleOptions2D {
  center: Vector2D;
  radius: number;
  /** With it, `passes` and `passesSound` are the shares left after so deep a stretch, as in smoke or foliage. */
  depth?: number | null;
}

export interface RectangleOptions extends ObstacleOptions2D {
  center: Vector2D;
  /** Its full width and height. */
  size: Vector2D;
  /** Radians about its centre. */
  rotation?: number;
  /** As for a circle. */
  depth?: number | null;
}

/** Tile (column, row) spans x from column × `tileSize`, and y from row × `tileSize`. */
export interface TilesOptions2D extends ObstacleOptions2D {
  columns: number;
  rows: number;
  /** Default: a metre. */
  tileSize?: number;
  /** Asked once for each tile. */
  isSolid(column: number, row: number): unknown;
  /** Moves the whole map. */
  position?: Vector2D;
}

/** The options of each shape. */
export interface Shapes2D {
  segment: SegmentOptions;
  polyline: PolygonOptions;
  polygon: PolygonOptions;
  circle: CircleOptions;
  rectangle: RectangleOptions;
  tiles: TilesOptions2D;
}

export type Shape2D = keyof Shapes2D;

/** A shape with its options, as `obstacles.add` takes it. */
export type Wall = { [S in Shape2D]: { shape: S; options: Shapes2D[S] } }[Shape2D];

/** Something that stops or dims sight and sound. */
export interface Obstacle2D<S extends Shape2D = Shape2D> {
  /** Stable, also across save and load. */
  readonly id: number;
  readonly shape: S;
  /** A copy of its options as they are now, defaults included. */
  readonly options: Shapes2D[S];
  readonly data: unknown;
  readonly removed: boolean;
  /** Moves it or changes any other option. Rays feel the change at once. */
  update(changes: Partial<Shapes2D[S]>): void;
}

/** A map of solid tiles, which can change in play. */
export interface TileMap2D extends Obstacle2D<'tiles'> {
  /** False off the map. */
  isSolid(column: number, row: number): boolean;
  setSolid(column: number, row: number, solid: boolean): void;
}

const MOST_POINTS = 100_000;
export const ORIGIN: Vector2D = Object.freeze({ x: 0, y: 0 });

const pointList =
  (fewest: number): Check<Vector2D[]> =>
  (value, field) => {
    const points = listOf(checkPoint, MOST_POINTS)(value, field);
    return points.length >= fewest ? points : refuse(`${field}.length`, `${fewest} or more`, points.length);
  };

const checkSize: Check<Vector2D> = (value, field) => {
  const { x, y } = checkPoint(value, field);
  return { x: amount(x, `${field}.x`), y: amount(y, `${field}.y`) };
};

const material = {
  layers: or(mask, 1),
  passes: or(fraction, 0),
  passesSound: or(fraction, 0.5),
  ...WALKING_CHECKS,
  owner: optional(anything as Check<object>),
  data: anything,
};
const position = or(checkPoint, ORIGIN);
const rotation = or(coordinate, 0);
const depth = optional(positive);

export const SHAPE_CHECKS_2D: { [S in Shape2D]: RecordCheck<Shapes2D[S]> } = {
  segment: record<SegmentOptions>({ from: checkPoint, to: checkPoint, ...material }),
  polyline: record<PolygonOptions>({ points: pointList(2), position, rotation, ...material }),
  polygon: record<PolygonOptions>({ points: pointList(3), position, rotation, ...material }),
  circle: record<CircleOptions>({ center: checkPoint, radius: amount, depth, ...material }),
  rectangle: record<RectangleOptions>({ center: checkPoint, size: checkSize, rotation, depth, ...material }),
  tiles: record<TilesOptions2D>({
    columns: whole,
    rows: whole,
    tileSize: optional(positive),
    isSolid: callback(),
    position,
    ...material,
  }),
};
