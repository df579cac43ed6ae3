import { ArgumentError, listOf, object, oneOf, or, positive, text, whole } from '../../../fields/checks.js';
import { cos, sin } from '../../../math/portable.js';
import { type Figure, moveBy, type Transform, unmoved } from '../level/figures.js';
import { type Json, textOrNone } from '../level/files.js';
import type { LevelProperties } from '../level/level.js';
import { ORIGIN } from '../shapes.js';
import { checkPoint, type Vector2D } from '../units.js';
import { figureOf, frameOf } from './figures.js';
import { type Files, pathFrom } from './files.js';
import { isometricProjection, type Layout } from './layouts.js';
import { classOf, propertiesOf } from './properties.js';
import { withTemplate } from './templates.js';

const FLIP_X = 0x8000_0000;
const FLIP_Y = 0x4000_0000;
/** It turns a hexagon by 60°. */
const FLIP_DIAGONAL = 0x2000_0000;
/** It turns a hexagon by 120°, and may be left over in any map. */
const TURN_TWICE = 0x1000_0000;
const ID_BITS = 0x0fff_ffff;
const MOST_TILES = 500_000;

/** The point of a tile object that its position gives, as shares of its size. */
const ANCHORS = {
  unspecified: [0, 1],
  topleft: [0, 0],
  top: [0.5, 0],
  topright: [1, 0],
  left: [0, 0.5],
  center: [0.5, 0.5],
  right: [1, 0.5],
  bottomleft: [0, 1],
  bottom: [0.5, 1],
  bottomright: [1, 1],
};
const checkAlignment = or(oneOf(...(Object.keys(ANCHORS) as (keyof typeof ANCHORS)[])), 'unspecified');

/** Something drawn in the collision editor. */
interface TileShape {
  figure: Figure;
  /** From the figure's own frame to the tile's image. */
  frame: Transform;
  properties: LevelProperties;
}

export interface Tile {
  tileset: string;
  id: number;
  class: string;
  properties: LevelProperties;
  shapes: TileShape[];
  size: Vector2D;
  offset: Vector2D;
  anchor: Vector2D;
  /** Whether a tile layer draws it at the size of a cell, and not its own. */
  fitsGrid: boolean;
  keepsAspect: boolean;
}

/** From a tile's image to a box of `size`, whose bottom left is at the origin, with the flips of `cell`. */
export function tileFrame(tile: Tile, cell: number, size: Vector2D, { orientation }: Layout): Transform {
  const stretch = { x: size.x / tile.size.x, y: size.y / tile.size.y };
  const least = Math.min(stretch.x, stretch.y);
  const scale = tile.keepsAspect ? { x: least, y: least } : stretch;
  const isHexagonal = orientation === 'hexagonal';
  const isDiagonal = !isHexagonal && cell & FLIP_DIAGONAL;
  const sixths = isHexagonal ? (cell & FLIP_DIAGONAL ? 1 : 0) + (cell & TURN_TWICE ? 2 : 0) : 0;
  const [cosine, sine] = [cos((sixths * Math.PI) / 3), sin((sixths * Math.PI) / 3)];
  const box = isDiagonal ? { x: size.y, y: size.x } : size;
  return (point) => {
    const centred = { x: (point.x - tile.size.x / 2) * scale.x, y: (point.y - tile.size.y / 2) * scale.y };
    const swapped = isDiagonal ? { x: centred.y, y: centred.x } : centred;
    const [x, y] = [cell & FLIP_X ? -swapped.x : swapped.x, cell & FLIP_Y ? -swapped.y : swapped.y];
    return {
      x: x * cosine - y * sine + box.x / 2 + tile.offset.x * scale.x,
      y: x * sine + y * cosine - box.y / 2 + tile.offset.y * scale.y,
    };
  };
}

class Tileset {
  readonly #entries = new Map<unknown, Json>();

  constructor(
    private readonly json: Json,
    private readonly field: string,
    /** The path of the file that holds it. */
    private readonly home: string,
    private readonly files: Files,
    private readonly layout: Layout,
  ) {
    // Before Tiled 1.2, tiles and their properties were two objects, keyed by id.
    const { tiles = [], tileproperties = {} } = json;
    const keyed = (value: unknown, key: string) => Object.entries(object(value, `${field}.${key}`));
    const listed = Array.isArray(tiles)
      ? listOf(object)(tiles, `${field}.tiles`)
      : keyed(tiles, 'tiles').map(([id, tile]) => ({ ...object(tile, `${field}.tiles`), id: +id }));
    for (const tile of listed) this.#entries.set(tile.id, tile);
    for (const [id, properties] of keyed(tileproperties, 'tileproperties')) {
      this.#entries.set(+id, { ...this.#entries.get(+id), properties });
    }
  }

  async tile(id: number): Promise<Tile> {
    const { json, field } = this;
    const { cellSize, orientation } = this.layout;
    const entry = this.#entries.get(id) ?? {};
    const path = `${field}.tiles[id ${id}]`;
    const alignment = checkAlignment(json.objectalignment, `${field}.objectalignment`);
    const [x, y] = ANCHORS[alignment === 'unspecified' && orientation === 'isometric' ? 'bottom' : alignment];
    const size = {
      x: positive(entry.width ?? entry.imagewidth ?? json.tilewidth ?? cellSize.x, `${field}.tilewidth`),
      y: positive(entry.height ?? entry.imageheight ?? json.tileheight ?? cellSize.y, `${field}.tileheight`),
    };
    return {
      tileset: textOrNone(json.name, `${field}.name`),
      id,
      class: classOf(entry, path),
      properties: propertiesOf(entry, path),
      shapes: await this.#shapesOf(entry, size, `${path}.objectgroup`),
      size,
      offset: or(checkPoint, ORIGIN)(json.tileoffset, `${field}.tileoffset`),
      anchor: { x, y },
      fitsGrid: json.tilerendersize === 'grid',
      keepsAspect: json.fillmode === 'preserve-aspect-fit',
    };
  }

  async #shapesOf(entry: Json, size: Vector2D, field: string): Promise<TileShape[]> {
    const { objects } = or(object, {})(entry.objectgroup, field);
    const shapes: TileShape[] = [];
    for (const [i, instance] of or(listOf(object), [])(objects, `${field}.objects`).entries()) {
      const at = `${field}.objects[${i}]`;
      const { json } = await withTemplate(instance, at, this.home, this.files);
      const figure = figureOf(json, at);
      if (figure.points.length < 2 || figure.kind === 'text') continue;
      shapes.push({ figure, frame: frameOf(figure, this.#projection(size)), properties: propertiesOf(json, at) });
    }
    return shapes;
  }

  /** An isometric tileset's shapes are drawn on one cell of its grid, at the bottom left of the image. */
  #projection(size: Vector2D): Transform {
    const field = `${this.field}.grid`;
    const { orientation, width, height } = or(object, {})(this.json.grid, field);
    if (orientation !== 'isometric') return unmoved;
    const cell = { x: positive(width, `${field}.width`), y: positive(height, `${field}.height`) };
    const [project, lower] = [isometricProjection(cell, 1), moveBy({ x: 0, y: size.y - cell.y })];
    return (point) => lower(project(point));
  }
}

/** The tilesets of a map or a template. One that no tile uses is never read. */
export class Tilesets {
  readonly #listed: { firstId: number; json: Json; field: string; opened?: Tileset }[];
  readonly #tiles = new Map<number, Tile>();
  readonly #ofTemplates = new Map<string, Tilesets>();

  /** `home` is the path of the file that lists them, from the map's folder. */
  constructor(
    listed: unknown,
    field: string,
    private readonly home: string,
    readonly files: Files,
    readonly layout: Layout,
  ) {
    this.#listed = or(listOf(object, 10_000), [])(listed, field)
      .map((json, i) => ({ firstId: whole(json.firstgid, `${field}[${i}].firstgid`), json, field: `${field}[${i}]` }))
      .sort((a, b) => b.firstId - a.firstId);
  }

  /** A template counts its tile's id in a tileset of its own. */
  ofTemplate(path: string, { tileset }: Json): Tilesets {
    const own =
      this.#ofTemplates.get(path) ?? new Tilesets([tileset], `${path}.tileset`, path, this.files, this.layout);
    this.#ofTemplates.set(path, own);
    return own;
  }

  async tileOf(cell: number, field: string): Promise<Tile> {
    const id = cell & ID_BITS;
    const known = this.#tiles.get(id);
    if (known) return known;
    if (this.#tiles.size >= MOST_TILES)
      throw new ArgumentError(field, `takes the map past ${MOST_TILES} different tiles`);
    const entry = this.#listed.find(({ firstId }) => firstId <= id);
    if (!entry) throw new ArgumentError(field, `holds tile ${id}, which is in no tileset`);
    entry.opened ??= await this.#open(entry.json, entry.field);
    const tile = await entry.opened.tile(id - entry.firstId);
    this.#tiles.set(id, tile);
    return tile;
  }

  async #open(listed: Json, field: string): Promise<Tileset> {
    const { home, files, layout } = this;
    if (listed.source === undefined) return new Tileset(listed, field, home, files, layout);
    const path = pathFrom(home, text(listed.source, `${field}.source`));
    return new Tileset(await files.open(path, 'tileset'), path, path, files, layout);
  }
}

export const isEmptyCell = (cell: number): boolean => (cell & ID_BITS) === 0;
