import {
  ArgumentError,
  type Check,
  callback,
  listOf,
  object,
  optional,
  or,
  positive,
  record,
  text,
  whole,
} from '../../../fields/checks.js';
import type { Bounds, Wall } from '../shapes.js';
import type { Vector2D } from '../units.js';
import { CellReader, type Chunk } from './cells.js';
import { Files, type Json, openFile, type ReadFile } from './files.js';
import { LayerWalls } from './layer-walls.js';
import { type Layer, layersOf } from './layers.js';
import { placeObject, type TiledObject } from './objects.js';
import { propertiesOf, type TiledProperties } from './properties.js';
import { Tilesets } from './tilesets.js';
import { type Extent, WallBuilder } from './wall-builder.js';
import { plainName, ruleOfLayers, type TiledPiece, usualRule, type WallRule } from './wall-rule.js';

export interface TiledOptions {
  /**
   * The names of the layers or groups that hold walls, or a test of your own. By default a wall is whatever has the
   * property `collides`, has collision shapes, or has a class or layer with a name such as "Walls" or "Collision".
   */
  walls?: readonly string[] | ((piece: TiledPiece) => unknown);
  /** Gives the text, bytes or parsed JSON of a tileset or template, or a promise of it, by its path from the map. */
  readFile?(path: string): unknown;
  /** What refusals call the map. Default `'map'`. */
  name?: string;
}

export interface TiledLayer {
  name: string;
  kind: 'tiles' | 'objects';
  hasWalls: boolean;
}

/** A Tiled map, in its own pixels. */
export interface TiledLevel {
  /** For `obstacles.add`. The `data` of one that came from an object is that `TiledObject`. */
  walls: Wall[];
  /** Every object, wall or not. */
  objects: TiledObject[];
  /** The tile and object layers, from the bottom up. */
  layers: TiledLayer[];
  /** The map's rectangle. That of an infinite map holds all its chunks and objects. */
  bounds: Bounds;
  tileWidth: number;
  tileHeight: number;
  properties: TiledProperties;
}

const checkWalls: Check<TiledOptions['walls']> = (value, field) =>
  typeof value === 'function' ? (value as () => unknown) : optional(listOf(text))(value, field);
const checkOptions = record({ walls: checkWalls, readFile: optional(callback<ReadFile>()), name: or(text, 'map') });

const namesOf = (layers: Layer[]): string =>
  layers
    .slice(0, 40)
    .map(({ name }) => JSON.stringify(name.slice(0, 40)))
    .join(', ') || 'none';

function ruleOf(walls: TiledOptions['walls'], layers: Layer[]): WallRule {
  if (!walls) return usualRule;
  if (typeof walls === 'function') return (piece) => !!walls(piece);
  const known = new Set(layers.map(({ name }) => plainName(name)));
  const unknown = walls.findIndex((name) => !known.has(plainName(name)));
  if (unknown >= 0) throw new ArgumentError(`walls[${unknown}]`, `names no layer; the map has ${namesOf(layers)}`);
  return ruleOfLayers([...walls]);
}

function boundsOf(points: Vector2D[]): Bounds {
  let [left, top, right, bottom] = points.length > 0 ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 0];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

const cornersOf = ({ column, row, columns, rows }: Extent): Vector2D[] => [
  { x: column, y: row },
  { x: column + columns, y: row + rows },
];

function assertOrthogonal({ orientation, layers }: Json, name: string): void {
  if (!Array.isArray(layers)) throw new ArgumentError(name, 'is not a Tiled map: it has no layers');
  if (text(orientation, `${name}.orientation`) === 'orthogonal') return;
  throw new ArgumentError(name, `is ${String(orientation).slice(0, 40)}, and only orthogonal maps can be read`);
}

/** Reads the walls and objects of a map that Tiled saved as `.tmx` or `.tmj`, given its text, bytes or parsed JSON. */
export async function readTiled(source: string | object, options: TiledOptions = {}): Promise<TiledLevel> {
  const { walls: wanted, readFile, name } = checkOptions(options, '');
  const map = openFile(source, name, 'map');
  assertOrthogonal(map, name);
  const cellSize = {
    x: positive(map.tilewidth, `${name}.tilewidth`),
    y: positive(map.tileheight, `${name}.tileheight`),
  };
  const tilesets = new Tilesets(map.tilesets, `${name}.tilesets`, '', new Files(readFile), cellSize);
  const layers = layersOf(map, name);
  const rule = ruleOf(wanted, layers);

  const reader = new CellReader();
  const chunks = new Map<Layer, Chunk[]>();
  for (const layer of layers) {
    if (layer.type === 'tilelayer') chunks.set(layer, await reader.chunksOf(layer.json, layer.field));
  }
  const isInfinite = map.infinite === true || map.infinite === '1';
  const page = {
    column: 0,
    row: 0,
    columns: whole(map.width, `${name}.width`),
    rows: whole(map.height, `${name}.height`),
  };
  const spanned = boundsOf([...(isInfinite ? [] : [page]), ...[...chunks.values()].flat()].flatMap(cornersOf));
  const extent = { column: spanned.x, row: spanned.y, columns: spanned.width, rows: spanned.height };

  const builder = new WallBuilder(name, extent, cellSize);
  const layerWalls = new LayerWalls(rule, builder, tilesets);
  const objects: TiledObject[] = [];
  for (const layer of layers) {
    await layerWalls.addTiles(layer, chunks.get(layer) ?? []);
    for (const json of or(listOf(object), [])(layer.json.objects, `${layer.field}.objects`)) {
      const field = `${layer.field}.objects[id ${Number(json.id)}]`;
      const placed = await placeObject(json, field, layer, tilesets);
      objects.push(placed.object);
      layerWalls.addObject(layer, placed, field);
    }
  }
  const walls = builder.finish();
  if (!wanted && walls.length === 0) {
    throw new ArgumentError(
      name,
      `has nothing that is marked as a wall: give walls, from its layers ${namesOf(layers)}`,
    );
  }

  const inPixels = ([layer, list]: [Pick<Layer, 'offset'>, Extent[]]): Vector2D[] =>
    list
      .flatMap(cornersOf)
      .map(({ x, y }) => ({ x: layer.offset.x + x * cellSize.x, y: layer.offset.y + y * cellSize.y }));
  const corners = isInfinite
    ? [...[...chunks].flatMap(inPixels), ...objects.flatMap(({ points }) => points)]
    : inPixels([{ offset: { x: 0, y: 0 } }, [page]]);
  return {
    walls,
    objects,
    layers: layers
      .filter(({ type }) => type === 'tilelayer' || type === 'objectgroup')
      .map((layer) => ({
        name: layer.name,
        kind: layer.type === 'tilelayer' ? 'tiles' : 'objects',
        hasWalls: layerWalls.sources.has(layer),
      })),
    bounds: boundsOf(corners),
    tileWidth: cellSize.x,
    tileHeight: cellSize.y,
    properties: propertiesOf(map, name),
  };
}
