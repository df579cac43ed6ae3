// What each kind of layer offers as walls, and how those that are chosen are built.
import { ArgumentError, coordinate, oneOf, or, positive, refuse, text, whole } from '../../../fields/checks.js';
import { boxFigure, moveBy } from '../level/figures.js';
import type { Json } from '../level/files.js';
import type { LevelPiece } from '../level/level.js';
import { materialOf } from '../level/material.js';
import { type Grid, rectangularCells, type Stamp, type WallBuilder } from '../level/wall-builder.js';
import type { Candidate, SourceLayer } from '../level/wall-rule.js';
import type { Definitions, Meaning } from './definitions.js';
import { entityOf, pairOf } from './entities.js';
import { objects, type PlacedLevel, pathOf } from './project.js';
import type { LdtkEntity } from './types.js';

/** One layer of one level. */
export interface Layer extends SourceLayer {
  json: Json;
  field: string;
  type: 'IntGrid' | 'Entities' | 'Tiles' | 'AutoLayer';
  level: string;
  grid: Grid;
}

export interface LayerContents {
  entities: LdtkEntity[];
  candidates: Candidate[];
  build(walls: Set<Candidate>, builder: WallBuilder): void;
}

/** Calls `visit` for each cell that holds a value or a tile. */
type CellWalk = (visit: (id: number, column: number, row: number) => void) => void;

const MOST_LAYERS = 256;
const MOST_KINDS_OF_CELL = 65_536;
const checkType = oneOf('IntGrid', 'Entities', 'Tiles', 'AutoLayer');

/** From the bottom up, which is the reverse of LDtk's order. */
export function layersOf(level: PlacedLevel): Layer[] {
  const list = `${level.field}.layerInstances`;
  const layers = objects(MOST_LAYERS)(level.json.layerInstances, list).map((json, i): Layer => {
    const name = text(json.__identifier, `${list}[${i}].__identifier`);
    const field = pathOf(list, name);
    const size = positive(json.__gridSize, `${field}.__gridSize`);
    const [columns, rows] = ['__cWid', '__cHei'].map((key) => whole(json[key], `${field}.${key}`));
    const [x, y] = ['__pxTotalOffsetX', '__pxTotalOffsetY'].map((key) =>
      or(coordinate, 0)(json[key], `${field}.${key}`),
    );
    const cellSize = { x: size, y: size };
    const extent = { column: 0, row: 0, columns, rows };
    const grid = { extent, offset: moveBy(level.bounds)({ x, y }), cellSize, join: rectangularCells(cellSize) };
    const type = checkType(json.__type, `${field}.__type`);
    return { json, field, type, level: level.name, grid, name, path: [name], classes: [], properties: {} };
  });
  return layers.reverse();
}

function walkValues({ json: { intGridCsv: values }, field, grid }: Layer): CellWalk {
  const { columns, rows } = grid.extent;
  const path = `${field}.intGridCsv`;
  if (!Array.isArray(values)) refuse(path, 'an array', values);
  if (values.length !== columns * rows) {
    throw new ArgumentError(path, `must hold ${columns * rows} values, its width times its height`);
  }
  return (visit) => {
    for (let i = 0; i < values.length; i++) {
      if (values[i] === 0) continue;
      const isWhole = typeof values[i] === 'number' && values[i] >>> 0 === values[i];
      visit(isWhole ? values[i] : whole(values[i], `${path}[${i}]`), i % columns, Math.floor(i / columns));
    }
  };
}

/** Rules may nudge a tile off its cell, or off the level. */
function walkTiles({ json, field, type, grid }: Layer): CellWalk {
  const key = type === 'Tiles' ? 'gridTiles' : 'autoLayerTiles';
  const tiles = objects()(json[key], `${field}.${key}`);
  return (visit) => {
    for (const [i, { px, t }] of tiles.entries()) {
      const { x, y } = pairOf(px, `${field}.${key}[${i}].px`);
      const [column, row] = [Math.round(x / grid.cellSize.x), Math.round(y / grid.cellSize.y)];
      const isInside = column >= 0 && column < grid.extent.columns && row >= 0 && row < grid.extent.rows;
      if (isInside) visit(whole(t, `${field}.${key}[${i}].t`), column, row);
    }
  };
}

function readCells(
  layer: Layer,
  walk: CellWalk,
  meanings: Map<number, Meaning> | undefined,
  describe: (id: number) => Pick<LevelPiece, 'tile' | 'value'>,
): LayerContents {
  const { name, field, grid } = layer;
  const kinds = new Map<number, Candidate>();
  walk((id) => {
    if (kinds.has(id)) return;
    if (kinds.size === MOST_KINDS_OF_CELL) throw new ArgumentError(field, `has over ${kinds.size} different cells`);
    const meaning = meanings?.get(id);
    const piece = { layers: [name], class: meaning?.name ?? '', properties: {}, ...describe(id) };
    kinds.set(id, { layer, piece, tags: meaning?.tags, field });
  });
  return {
    entities: [],
    candidates: [...kinds.values()],
    build(walls, builder) {
      const stamps = new Map<number, Stamp>();
      for (const [id, kind] of kinds) if (walls.has(kind)) stamps.set(id, builder.cellSetter(name, grid, {}));
      if (stamps.size > 0) walk((id, column, row) => stamps.get(id)?.(column, row));
    },
  };
}

export const entitiesIn = ({ json, field }: Layer): Json[] =>
  objects()(json.entityInstances, `${field}.entityInstances`);

function readEntities(layer: Layer): LayerContents {
  const offered = entitiesIn(layer).map((json, i) => {
    const field = `${layer.field}.entityInstances[${i}]`;
    const object = entityOf(json, field, { level: layer.level, layer: layer.name }, layer.grid);
    const piece = { layers: [layer.name], class: object.class, properties: { ...object.properties }, object };
    return { layer, piece, tags: object.tags, field };
  });
  return {
    entities: offered.map(({ piece }) => piece.object),
    candidates: offered,
    build(walls, builder) {
      for (const { piece, field } of offered.filter((candidate) => walls.has(candidate))) {
        const [first, , last] = piece.object.points;
        const figure = boxFigure(last.x - first.x, last.y - first.y);
        builder.addFigure(figure, moveBy(first), materialOf(piece.properties, field), piece.object);
      }
    },
  };
}

/** The tiles that rules paint over an IntGrid are only its art. */
export function contentsOf(layer: Layer, { values, tilesets }: Definitions): LayerContents {
  const { json, type, field } = layer;
  if (type === 'Entities') return readEntities(layer);
  if (type === 'IntGrid') {
    // Without the values' names, water and ladders would pass for walls.
    if (!values.has(json.layerDefUid))
      refuse(`${field}.layerDefUid`, "the uid of one of the project's layers", json.layerDefUid);
    return readCells(layer, walkValues(layer), values.get(json.layerDefUid), (value) => ({ value }));
  }
  const tileset = tilesets.get(json.overrideTilesetUid ?? json.__tilesetDefUid);
  const describe = (id: number) => ({ tile: { tileset: tileset?.name ?? '', id, hasShapes: false } });
  return readCells(layer, walkTiles(layer), tileset?.tiles, describe);
}
