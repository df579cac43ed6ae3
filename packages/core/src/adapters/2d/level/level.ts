// What every level editor's reader gives.
import type { Bounds, Wall } from '../shapes.js';
import type { Vector2D } from '../units.js';

/** Custom properties or fields, by name. */
export type LevelProperties = Record<string, unknown>;

/** A wall, a guard's post, a round to walk. It lies on the ground, offsets included. */
export interface LevelObject<Id = number | string> {
  /** Its id in the editor. */
  id: Id;
  /** Its name in the editor. */
  name: string;
  /** Its class in the editor. */
  class: string;
  /** The name of its layer. */
  layer: string;
  /** The shape that it was drawn as. */
  kind: 'rectangle' | 'ellipse' | 'capsule' | 'polygon' | 'polyline' | 'point' | 'text' | 'tile';
  /**
   * The middle of a box, an ellipse or a tile, and the origin of anything else. Offsets, turns and templates are
   * applied.
   */
  position: Vector2D;
  /** Radians from +x toward +y. */
  rotation: number;
  /** Its corners, or points along its curve. */
  points: Vector2D[];
  /** Its custom properties, by name. */
  properties: LevelProperties;
}

/** One of a level's tile or object layers. */
export interface LevelLayer {
  /** The layer's name in the editor. */
  name: string;
  /** What it holds. */
  kind: 'tiles' | 'objects';
  /** Whether any wall came from it. */
  hasWalls: boolean;
}

/** A level on the ground, where neighbouring tiles are `tileWidth` apart. Seen from straight above, that is in pixels. */
export interface Level<Item = LevelObject> {
  /** For `obstacles.add`, tile maps first. The `data` of one that came from an object is that object. */
  walls: Wall[];
  /** Every object, wall or not. */
  objects: Item[];
  /** The tile and object layers, from the bottom up. */
  layers: LevelLayer[];
  /** The rectangle that holds it. It serves as the `bounds` of `Floor.fromObstacles`. */
  bounds: Bounds;
  /** The width of a tile, in pixels. In LDtk, the grid size of the lowest layer with walls. */
  tileWidth: number;
  /** The height of a tile, in pixels. */
  tileHeight: number;
  /** The map's custom properties. In LDtk, the level's fields, if only one was read. */
  properties: LevelProperties;
  /** Where the editor draws a point of the ground, in pixels. On an orthogonal map, that is the same point. */
  toScreen(point: Vector2D): Vector2D;
  /** The point of the ground under one of the editor's pixels. */
  toGround(point: Vector2D): Vector2D;
}

/** A tile or an object that may be a wall. */
export interface LevelPiece<Item = LevelObject> {
  /** The names of its groups, and last of its layer. */
  layers: string[];
  /** The class of the tile or object. In LDtk, a value's name or a tile's first tag. */
  class: string;
  /** Its own, over those of its layer and groups. */
  properties: LevelProperties;
  /** Present for a tile or a tile object. The id counts from 0 within the tileset, as the editor shows it. */
  tile?: {
    /** The name of its tileset. */
    tileset: string;
    /** Its number in that tileset. */
    id: number;
    /** Whether it has shapes from the collision editor. */
    hasShapes: boolean;
  };
  /** Present for a cell of an IntGrid. */
  value?: number;
  /** Present for an object. */
  object?: Item;
}

/** What the readers of both editors take. */
export interface LevelOptions<Item = LevelObject> {
  /**
   * The names of the layers or groups that hold walls, or a test of your own. Default: what the level marks as a wall.
   */
  walls?: readonly string[] | ((piece: LevelPiece<Item>) => unknown);
  /**
   * Gives the text, bytes or parsed JSON of a tileset, template or level that the file names, or a promise of it. The
   * path leads from the file's folder. Return `{}` for a tileset of plain squares that you do not have.
   */
  readFile?(path: string): unknown;
  /** What error messages call the file. */
  name?: string;
}

export function boundsOf(points: Vector2D[]): Bounds {
  let [left, top, right, bottom] = points.length > 0 ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 0];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
