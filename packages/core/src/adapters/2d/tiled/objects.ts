import { or, whole } from '../../../fields/checks.js';
import { atan2 } from '../../../math/portable.js';
import { boxFigure, type Figure, moveBy, type Transform } from '../level/figures.js';
import { type Json, textOrNone } from '../level/files.js';
import { ORIGIN } from '../shapes.js';
import type { Vector2D } from '../units.js';
import { checkCell } from './cells.js';
import { figureOf, frameOf, type PlacedFigure } from './figures.js';
import type { Layout } from './layouts.js';
import { classOf, propertiesOf } from './properties.js';
import { withTemplate } from './templates.js';
import { type Tile, type Tilesets, tileFrame } from './tilesets.js';
import type { TiledObject } from './types.js';

export interface PlacedObject {
  object: TiledObject;
  /** For a tile object, the ground that its image stands on. */
  figure: Figure;
  /** From the figure's own frame, or the tile's image, to the ground. */
  frame: Transform;
  tile: Tile | undefined;
}

/** From above, an image covers its box. Seen at a slant it stands on a cell, as wide as itself, at its bottom. */
function footprintOf({ size }: Tile, { orientation, outline, cellSize }: Layout): [Figure, middle: Vector2D] {
  const box = boxFigure(size.x, size.y);
  if (orientation === 'orthogonal') return [box, { x: size.x / 2, y: size.y / 2 }];
  const scale = Math.min(size.x / cellSize.x, size.y / cellSize.y);
  const points = outline.map(({ x, y }) => ({ x: size.x / 2 + (x - cellSize.x / 2) * scale, y: size.y + y * scale }));
  return [
    { ...box, kind: 'polygon', points },
    { x: size.x / 2, y: size.y - (cellSize.y * scale) / 2 },
  ];
}

/** The way that an object's own x axis runs on the ground. */
function headingOf(figure: PlacedFigure, { orientation, project, toGround }: Layout): number {
  if (orientation === 'orthogonal' || figure.rotation === 0) return figure.rotation;
  const [from, to] = [ORIGIN, { x: 1, y: 0 }].map(frameOf(figure, project)).map(toGround);
  return atan2(to.y - from.y, to.x - from.x);
}

export async function placeObject(
  instance: Json,
  field: string,
  layer: { name: string; offset: Vector2D },
  mapTilesets: Tilesets,
): Promise<PlacedObject> {
  const { files, layout } = mapTilesets;
  const { json, template } = await withTemplate(instance, field, '', files);
  const hasOwnTileset = template?.file.tileset && instance.gid === undefined;
  const tilesets = hasOwnTileset ? mapTilesets.ofTemplate(template.path, template.file) : mapTilesets;
  const cell = json.gid ? checkCell(json.gid, `${field}.gid`) : 0;
  const tile = cell ? await tilesets.tileOf(cell, field) : undefined;
  const drawn = figureOf(json, field);
  const [toLayer, toMap] = [frameOf(drawn, layout.project, !!tile || drawn.kind === 'text'), moveBy(layer.offset)];
  const outer: Transform = (point) => layout.toGround(toMap(toLayer(point)));
  const isBoxed = drawn.kind !== 'polygon' && drawn.kind !== 'polyline';
  let frame = outer;
  let figure: Figure = drawn;
  let middle = isBoxed ? { x: drawn.width / 2, y: drawn.height / 2 } : ORIGIN;
  if (tile) {
    const size = { x: drawn.width || tile.size.x, y: drawn.height || tile.size.y };
    const toBottomLeft = moveBy({ x: -tile.anchor.x * size.x, y: (1 - tile.anchor.y) * size.y });
    const inBox = tileFrame(tile, cell, size, layout);
    frame = (point) => outer(toBottomLeft(inBox(point)));
    [figure, middle] = footprintOf(tile, layout);
  }
  const object: TiledObject = {
    id: or(whole, 0)(json.id, `${field}.id`),
    name: textOrNone(json.name, `${field}.name`),
    class: classOf(json, field) || (tile?.class ?? ''),
    layer: layer.name,
    kind: tile ? 'tile' : drawn.kind,
    position: frame(middle),
    rotation: headingOf(drawn, layout),
    points: figure.points.map(frame),
    properties: { ...tile?.properties, ...propertiesOf(json, field) },
  };
  return { object, figure, frame, tile };
}
