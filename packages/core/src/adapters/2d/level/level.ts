// What every level editor's reader gives.
import type { Bounds, Wall } from '../shapes.js';
import type { Vector2D } from '../units.js';

/** Custom properties or fields, by name. */
export type LevelProperties = Record<string, unknown>;

/** A wall, a guard's post, a round to walk. It lies on the ground, offsets included. */
export interface LevelObject<Id = number | string> {
  id: Id;
  name: string;
  class: string;
  /** The name of its layer. */
  layer: string;
  kind: 'rectangle' | 'ellipse' | 'capsule' | 'polygon' | 'polyline' | 'point' | 'text' | 'tile';
  /** The middle of a box, an ellipse or a tile, and the origin of anything else. */
  position: Vector2D;
  /** Radians from +x toward +y. */
  rotation: number;
  /** Its corners, or points along its curve. */
  points: Vector2D[];
  properties: LevelProperties;
}

export interface LevelLayer {
  name: string;
  kind: 'tiles' | 'objects';
  hasWalls: boolean;
}

/** A level on the ground, where neighbouring tiles are `tileWidth` apart. Seen from straight above, that is in pixels. */
export interface Level<Item = LevelObject> {
  /** For `obstacles.add`. The `data` of one that came from an object is that object. */
  walls: Wall[];
  /** Every object, wall or not. */
  objects: Item[];
  /** The tile and object layers, from the bottom up. */
  layers: LevelLayer[];
  /** The rectangle that holds it. */
  bounds: Bounds;
  tileWidth: number;
  tileHeight: number;
  properties: LevelProperties;
  /** Where the editor draws a point of the ground, in pixels. */
  toScreen(point: Vector2D): Vector2D;
  /** The point of the ground under one of the editor's pixels. */
  toGround(point: Vector2D): Vector2D;
}

/** A tile or an object that may be a wall. */
export interface LevelPiece<Item = LevelObject> {
  /** The names of its groups, and last of its layer. */
  layers: string[];
  class: string;
  /** Its own, over those of its layer and groups. */
  properties: LevelProperties;
  /** Present for a tile or a tile object. The id counts from 0 within the tileset, as the editor shows it. */
  tile?: { tileset: string; id: number; hasShapes: boolean };
  /** Present for a cell of an IntGrid. */
  value?: number;
  object?: Item;
}

export interface LevelOptions<Item = LevelObject> {
  /** The names of the layers that hold walls, or a test of your own. By default, what the level marks as a wall. */
  walls?: readonly string[] | ((piece: LevelPiece<Item>) => unknown);
  /** Gives the text, bytes or parsed JSON of a file that the level names, or a promise of it, by its relative path. */
  readFile?(path: string): unknown;
  /** What refusals call the file. */
  name?: string;
}

export function boundsOf(points: Vector2D[]): Bounds {
  let [left, top, right, bottom] = points.length > 0 ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 0];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
