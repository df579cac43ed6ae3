import { ArgumentError, listOf, object, oneOf, or, positive, text, whole } from '../../../fields/checks.js';
import { ORIGIN } from '../shapes.js';
import { checkPoint, type Vector2D } from '../units.js';
import { type Figure, figureOf, type Transform } from './figures.js';
import { type Files, type Json, pathFrom } from './files.js';
import { classOf, propertiesOf, type TiledProperties, textOrNone } from './properties.js';

const FLIP_X = 0x8000_0000;
const FLIP_Y = 0x4000_0000;
const FLIP_DIAGONAL = 0x2000_0000;
/** The fourth flag turns hexagons, and may be left over in any map. */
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

export interface Tile {
  tileset: string;
  id: number;
  class: string;
  properties: TiledProperties;
  /** What was drawn on it in the collision editor. */
  shapes: { figure: Figure; properties: TiledProperties }[];
  size: Vector2D;
  offset: Vector2D;
  anchor: Vector2D;
  /** Whether a tile layer draws it at the size of a cell, and not its own. */
  fitsGrid: boolean;
  keepsAspect: boolean;
}

/** From a tile's image to a box of `size`, whose bottom left is at the origin, with the flips of `cell`. */
export function tileFrame(tile: Tile, cell: number, size: Vector2D): Transform {
  const stretch = { x: size.x / tile.size.x, y: size.y / tile.size.y };
  const least = Math.min(stretch.x, stretch.y);
  const scale = tile.keepsAspect ? { x: least, y: least } : stretch;
  const isDiagonal = cell & FLIP_DIAGONAL;
  const box = isDiagonal ? { x: size.y, y: size.x } : size;
  return (point) => {
    const centred = { x: (point.x - tile.size.x / 2) * scale.x, y: (point.y - tile.size.y / 2) * scale.y };
    const { x, y } = isDiagonal ? { x: centred.y, y: centred.x } : centred;
    return {
      x: (cell & FLIP_X ? -x : x) + box.x / 2 + tile.offset.x * scale.x,
      y: (cell & FLIP_Y ? -y : y) - box.y / 2 + tile.offset.y * scale.y,
    };
  };
}

class Tileset {
  readonly #entries = new Map<unknown, Json>();

  constructor(
    private readonly json: Json,
    private readonly field: string,
    private readonly cellSize: Vector2D,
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

  tile(id: number): Tile {
    const { json, field, cellSize } = this;
    const entry = this.#entries.get(id) ?? {};
    const path = `${field}.tiles[id ${id}]`;
    const { objects } = or(object, {})(entry.objectgroup, `${path}.objectgroup`);
    const shapeOf = (shape: unknown, at: string): Tile['shapes'][number] => ({
      figure: figureOf(object(shape, at), at),
      properties: propertiesOf(object(shape, at), at),
    });
    const [x, y] = ANCHORS[checkAlignment(json.objectalignment, `${field}.objectalignment`)];
    return {
      tileset: textOrNone(json.name, `${field}.name`),
      id,
      class: classOf(entry, path),
      properties: propertiesOf(entry, path),
      shapes: or(listOf(shapeOf), [])(objects, `${path}.objectgroup.objects`).filter(
        ({ figure }) => figure.points.length > 1 && figure.kind !== 'text',
      ),
      size: {
        x: positive(entry.width ?? entry.imagewidth ?? json.tilewidth ?? cellSize.x, `${field}.tilewidth`),
        y: positive(entry.height ?? entry.imageheight ?? json.tileheight ?? cellSize.y, `${field}.tileheight`),
      },
      offset: or(checkPoint, ORIGIN)(json.tileoffset, `${field}.tileoffset`),
      anchor: { x, y },
      fitsGrid: json.tilerendersize === 'grid',
      keepsAspect: json.fillmode === 'preserve-aspect-fit',
    };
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
    readonly cellSize: Vector2D,
  ) {
    this.#listed = or(listOf(object, 10_000), [])(listed, field)
      .map((json, i) => ({ firstId: whole(json.firstgid, `${field}[${i}].firstgid`), json, field: `${field}[${i}]` }))
      .sort((a, b) => b.firstId - a.firstId);
  }

  /** A template counts its tile's id in a tileset of its own. */
  ofTemplate(path: string, { tileset }: Json): Tilesets {
    const own =
      this.#ofTemplates.get(path) ?? new Tilesets([tileset], `${path}.tileset`, path, this.files, this.cellSize);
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
    if (!entry.opened && entry.json.source !== undefined) {
      entry.field = pathFrom(this.home, text(entry.json.source, `${entry.field}.source`));
      entry.json = await this.files.open(entry.field, 'tileset');
    }
    entry.opened ??= new Tileset(entry.json, entry.field, this.cellSize);
    const tile = entry.opened.tile(id - entry.firstId);
    this.#tiles.set(id, tile);
    return tile;
  }
}

export const isEmptyCell = (cell: number): boolean => (cell & ID_BITS) === 0;
