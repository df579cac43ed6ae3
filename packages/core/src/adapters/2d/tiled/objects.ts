import { object, or, text, whole } from '../../../fields/checks.js';
import { boxCorners } from '../outline.js';
import type { Vector2D } from '../units.js';
import { checkCell } from './cells.js';
import { type Figure, figureOf, frameOf, moveBy, type Transform } from './figures.js';
import { type Json, pathFrom } from './files.js';
import { classOf, propertiesOf, type TiledProperties, textOrNone } from './properties.js';
import { type Tile, type Tilesets, tileFrame } from './tilesets.js';

/** Anything on an object layer: a wall, a guard's post, a round to walk. It is in the map's pixels, offsets included. */
export interface TiledObject {
  id: number;
  name: string;
  /** Its own, or else its tile's. */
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
  /** Its own, over its template's, over its tile's. */
  properties: TiledProperties;
}

export interface PlacedObject {
  object: TiledObject;
  figure: Figure;
  /** From the figure's own frame to the map. */
  frame: Transform;
  /** Of a tile object, whose figure is then the tile's image. */
  tile: Tile | undefined;
}

/** An instance with its template's fields filled in, and the tilesets that its `gid` counts in. */
async function withTemplate(instance: Json, field: string, tilesets: Tilesets): Promise<[Json, Tilesets]> {
  if (instance.template === undefined) return [instance, tilesets];
  const path = pathFrom('', text(instance.template, `${field}.template`));
  const template = await tilesets.files.open(path, 'template');
  const base = object(template.object, `${path}.object`);
  const properties = { ...propertiesOf(base, `${path}.object`), ...propertiesOf(instance, field) };
  const isReshaped = instance.polygon || instance.polyline;
  const merged = {
    ...base,
    ...(isReshaped ? { polygon: undefined, polyline: undefined } : {}),
    ...instance,
    properties,
  };
  if (instance.gid !== undefined || !template.tileset) return [merged, tilesets];
  return [merged, tilesets.ofTemplate(path, template)];
}

export async function placeObject(
  instance: Json,
  field: string,
  layer: { name: string; offset: Vector2D },
  mapTilesets: Tilesets,
): Promise<PlacedObject> {
  const [json, tilesets] = await withTemplate(instance, field, mapTilesets);
  const cell = json.gid ? checkCell(json.gid, `${field}.gid`) : 0;
  const tile = cell ? await tilesets.tileOf(cell, field) : undefined;
  const figure = figureOf(json, field);
  const outer = frameOf(figure, moveBy(layer.offset));
  let frame = outer;
  if (tile) {
    const size = { x: figure.width || tile.size.x, y: figure.height || tile.size.y };
    const toBottomLeft = moveBy({ x: -tile.anchor.x * size.x, y: (1 - tile.anchor.y) * size.y });
    const inBox = tileFrame(tile, cell, size);
    frame = (point) => outer(toBottomLeft(inBox(point)));
    Object.assign(figure, {
      width: tile.size.x,
      height: tile.size.y,
      points: boxCorners(0, 0, tile.size.x, tile.size.y),
    });
  }
  const isBoxed = figure.kind !== 'polygon' && figure.kind !== 'polyline';
  const result: TiledObject = {
    id: or(whole, 0)(json.id, `${field}.id`),
    name: textOrNone(json.name, `${field}.name`),
    class: classOf(json, field) || (tile?.class ?? ''),
    layer: layer.name,
    kind: tile ? 'tile' : figure.kind,
    position: frame(isBoxed ? { x: figure.width / 2, y: figure.height / 2 } : { x: 0, y: 0 }),
    rotation: figure.rotation,
    points: figure.points.map(frame),
    properties: { ...tile?.properties, ...propertiesOf(json, field) },
  };
  return { object: result, figure, frame, tile };
}
