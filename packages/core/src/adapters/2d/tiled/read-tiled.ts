import { listOf, object, or, record, text, whole } from '../../../fields/checks.js';
import { moveBy } from '../level/figures.js';
import { boundsOf } from '../level/level.js';
import { type Extent, WallBuilder } from '../level/wall-builder.js';
import { chooseWalls, LEVEL_OPTION_CHECKS } from '../level/wall-rule.js';
import { ORIGIN } from '../shapes.js';
import type { Vector2D } from '../units.js';
import { CellReader } from './cells.js';
import { Files, openFile } from './files.js';
import { LayerWalls } from './layer-walls.js';
import { layersOf } from './layers.js';
import { type Layout, layoutOf } from './layouts.js';
import { placeObject } from './objects.js';
import { propertiesOf } from './properties.js';
import { Tilesets } from './tilesets.js';
import type { TiledLevel, TiledObject, TiledOptions } from './types.js';

const checkOptions = record({ ...LEVEL_OPTION_CHECKS, name: or(text, 'map') });

function spanOf(extents: Extent[]): Extent {
  const { x, y, width, height } = boundsOf(
    extents.flatMap(({ column, row, columns, rows }) => [
      { x: column, y: row },
      { x: column + columns, y: row + rows },
    ]),
  );
  return { column: x, row: y, columns: width, rows: height };
}

/** The outermost points of some cells, on the ground. Every other line may be shifted, so two at each side count. */
function rimOf({ column, row, columns, rows }: Extent, offset: Vector2D, layout: Layout): Vector2D[] {
  const ends = (count: number): number[] => [0, 1, count - 1].filter((i) => i >= 0 && i < count);
  const corners = ends(columns).flatMap((i) => ends(rows).map((j) => layout.cornerOf(column + i, row + j)));
  const points = corners.flatMap((corner) => layout.outline.map(moveBy(corner)).map(moveBy(offset)));
  const { x, y, width, height } = boundsOf(points.map(layout.toGround));
  return points.length > 0
    ? [
        { x, y },
        { x: x + width, y: y + height },
      ]
    : [];
}

/**
 * Reads the walls and objects of a map that Tiled saved as `.tmx` or `.tmj`, given its text, bytes or parsed JSON.
 * - Whole tiles become one tile map for all that share an offset and a material. On a finite map its columns and rows
 *   are Tiled's. Oblong and staggered tiles become rectangles, and hexagonal ones polygons.
 * - A tile's collision shapes become obstacles of their own, flipped, turned, offset and scaled with the tile.
 * - A rectangle, a circle, a polygon or a polyline keeps its shape. An ellipse or a capsule becomes a polygon.
 * - A tile object becomes its tile's shapes, or else its box. A point, a text or an image layer is no wall.
 */
export async function readTiled(source: string | object, options: TiledOptions = {}): Promise<TiledLevel> {
  const { walls: wanted, readFile, name } = checkOptions(options, '');
  const map = openFile(source, name, 'map');
  const layout = layoutOf(map, name);
  const tilesets = new Tilesets(map.tilesets, `${name}.tilesets`, '', new Files(readFile), layout);
  const layers = layersOf(map, name);
  const page = {
    column: 0,
    row: 0,
    columns: whole(map.width, `${name}.width`),
    rows: whole(map.height, `${name}.height`),
  };

  const reader = new CellReader();
  const parts: LayerWalls[] = [];
  for (const layer of layers) {
    if (layer.type === 'tilelayer')
      parts.push(new LayerWalls(layer, await reader.chunksOf(layer.json, layer.field), tilesets));
    if (layer.type === 'objectgroup') parts.push(new LayerWalls(layer, [], tilesets));
  }
  const objects: TiledObject[] = [];
  for (const part of parts) {
    const { layer } = part;
    await part.offerTiles();
    for (const json of or(listOf(object), [])(layer.json.objects, `${layer.field}.objects`)) {
      const field = `${layer.field}.objects[id ${Number(json.id)}]`;
      const placed = await placeObject(json, field, layer, tilesets);
      objects.push(placed.object);
      part.offerObject(placed, field);
    }
  }

  const walls = chooseWalls(
    { file: name, layers, objects, candidates: parts.flatMap((part) => part.candidates) },
    wanted,
  );
  const isInfinite = map.infinite === true || map.infinite === '1';
  const extent = spanOf([...(isInfinite ? [] : [page]), ...parts.flatMap(({ chunks }) => chunks)]);
  const builder = new WallBuilder(name);
  for (const part of parts) part.build(walls, builder, extent);

  const rimOfLayer = ({ layer, chunks }: LayerWalls) => chunks.flatMap((chunk) => rimOf(chunk, layer.offset, layout));
  const rim = isInfinite
    ? [...parts.flatMap(rimOfLayer), ...objects.flatMap(({ points }) => points)]
    : rimOf(page, ORIGIN, layout);
  return {
    walls: builder.finish(),
    objects,
    layers: parts.map(({ layer, candidates }) => ({
      name: layer.name,
      kind: layer.type === 'tilelayer' ? 'tiles' : 'objects',
      hasWalls: candidates.some((candidate) => walls.has(candidate)),
    })),
    bounds: boundsOf(rim),
    tileWidth: map.tilewidth as number,
    tileHeight: map.tileheight as number,
    properties: propertiesOf(map, name),
    toScreen: layout.toScreen,
    toGround: layout.toGround,
  };
}
