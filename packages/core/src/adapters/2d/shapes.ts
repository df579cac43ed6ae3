// The shapes of 2D obstacles: their options, and the checks of those.
import {
  amount,
  type Check,
  coordinate,
  listOf,
  optional,
  or,
  positive,
  type RecordCheck,
  record,
  refuse,
  removable,
  whole,
} from '../../fields/checks.js';
import type { OptionsOf } from '../../fields/field.js';
import { MATERIAL, type ObstacleOptions, TILES } from '../../geometry/obstacle-options.js';
import { checkPoint, type Vector2D } from './units.js';

/** A rectangle along the axes. Its x and y are those of its least corner, which on a screen is the top left. */
export interface Bounds {
  /** Its least x. */
  x: number;
  /** Its least y. */
  y: number;
  /** Its size along x. */
  width: number;
  /** Its size along y. */
  height: number;
}

const MOST_POINTS = 100_000;
export const ORIGIN: Vector2D = Object.freeze({ x: 0, y: 0 });

const pointList =
  (fewest: number): Check<readonly Vector2D[]> =>
  (value, field) => {
    const points = listOf(checkPoint, MOST_POINTS)(value, field);
    return points.length >= fewest ? points : refuse(`${field}.length`, `${fewest} or more`, points.length);
  };

const checkSize: Check<Vector2D> = (value, field) => {
  const { x, y } = checkPoint(value, field);
  return { x: amount(x, `${field}.x`), y: amount(y, `${field}.y`) };
};

/** What every obstacle has, whatever its shape. */
export interface ObstacleOptions2D extends ObstacleOptions {}

const SEGMENT = {
  ...MATERIAL,
  /** One end. */
  from: checkPoint,
  /** The other end. */
  to: checkPoint,
};

/** What `addSegment` takes. */
export interface SegmentOptions extends OptionsOf<typeof SEGMENT> {}

const POLYGON = {
  ...MATERIAL,
  /** Its corners, wound either way. A polygon may be concave. */
  points: pointList(3),
  /** Where the points' origin lies. */
  position: or(checkPoint, ORIGIN),
  /** Radians about that origin. */
  rotation: or(coordinate, 0),
};

/** What `addPolygon` and `addPolyline` take. */
export interface PolygonOptions extends OptionsOf<typeof POLYGON> {}

const CIRCLE = {
  ...MATERIAL,
  /** Where its middle is. */
  center: checkPoint,
  /** Its radius, in your units. */
  radius: amount,
  /** With it, `passes` and `passesSound` are the shares left after so deep a stretch, as in smoke or foliage. */
  depth: removable(positive),
};

/** What `addCircle` takes. */
export interface CircleOptions extends OptionsOf<typeof CIRCLE> {}

const RECTANGLE = {
  ...MATERIAL,
  /** Where its middle is. */
  center: checkPoint,
  /** Its full width and height. */
  size: checkSize,
  /** Radians about its centre. */
  rotation: or(coordinate, 0),
  /** With it, `passes` and `passesSound` are the shares left after so deep a stretch, as in smoke or foliage. */
  depth: removable(positive),
};

/** What `addRectangle` takes. */
export interface RectangleOptions extends OptionsOf<typeof RECTANGLE> {}

const TILES_2D = {
  ...MATERIAL,
  /** How many tiles there are along x. */
  columns: whole,
  /** How many tiles there are along y. */
  rows: whole,
  /** The side of a tile, in your units. Default: a metre. */
  tileSize: optional(positive),
  /** Says whether a tile is a wall. It is asked once for each tile. */
  isSolid: TILES.isSolid,
  /** Moves the whole map. */
  position: or(checkPoint, ORIGIN),
};

/** Tile (column, row) spans x from column × `tileSize`, and y from row × `tileSize`. */
export interface TilesOptions2D extends OptionsOf<typeof TILES_2D> {}

/** The options of each shape. */
export interface Shapes2D {
  /** For `addSegment`. */
  segment: SegmentOptions;
  /** For `addPolyline`. */
  polyline: PolygonOptions;
  /** For `addPolygon`. */
  polygon: PolygonOptions;
  /** For `addCircle`. */
  circle: CircleOptions;
  /** For `addRectangle`. */
  rectangle: RectangleOptions;
  /** For `addTiles`. */
  tiles: TilesOptions2D;
}

/** The name of an obstacle's shape. */
export type Shape2D = keyof Shapes2D;

/** A shape with its options, as `obstacles.add` takes it. */
export type Wall = {
  [S in Shape2D]: {
    /** Which shape it is. */
    shape: S;
    /** The options of that shape. */
    options: Shapes2D[S];
  };
}[Shape2D];

/** Something that stops or dims sight and sound. */
export interface Obstacle2D<S extends Shape2D = Shape2D> {
  /** Its number, which stays the same across save and load. */
  readonly id: number;
  /** Which shape it is. */
  readonly shape: S;
  /** A copy of its options as they are now, defaults included. */
  readonly options: Shapes2D[S];
  /** The `data` that you gave it. */
  readonly data: unknown;
  /** Whether it has been removed from its world. */
  readonly removed: boolean;
  /** Moves it or changes any other option. Rays feel the change at once. */
  update(changes: Partial<Shapes2D[S]>): void;
}

/** A map of solid tiles, which can change in play. */
export interface TileMap2D extends Obstacle2D<'tiles'> {
  /** Whether a tile is a wall. It is false off the map. */
  isSolid(column: number, row: number): boolean;
  /** Changes one tile, in play. */
  setSolid(column: number, row: number, solid: boolean): void;
}

export const SHAPE_CHECKS_2D: { [S in Shape2D]: RecordCheck<Shapes2D[S]> } = {
  segment: record<SegmentOptions>(SEGMENT),
  polyline: record<PolygonOptions>({ ...POLYGON, points: pointList(2) }),
  polygon: record<PolygonOptions>(POLYGON),
  circle: record<CircleOptions>(CIRCLE),
  rectangle: record<RectangleOptions>(RECTANGLE),
  tiles: record<TilesOptions2D>(TILES_2D),
};
