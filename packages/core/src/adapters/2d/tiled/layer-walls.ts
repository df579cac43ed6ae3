// What a layer offers as walls, and how those that are chosen are built.
import { moveBy, type Transform } from '../level/figures.js';
import type { LevelPiece } from '../level/level.js';
import { materialOf } from '../level/material.js';
import type { Extent, Stamp, WallBuilder } from '../level/wall-builder.js';
import type { Candidate } from '../level/wall-rule.js';
import { ORIGIN } from '../shapes.js';
import type { Vector2D } from '../units.js';
import type { Chunk } from './cells.js';
import type { Layer } from './layers.js';
import type { PlacedObject } from './objects.js';
import { isEmptyCell, type Tile, type Tilesets, tileFrame } from './tilesets.js';

interface TileCandidate extends Candidate {
  tile: Tile;
}

/** Pixels by which a shape drawn by hand may miss the corners of its cell, and still count as the whole cell. */
const WHOLE_CELL_SLACK = 0.01;

const describeTile = ({ tileset, id, shapes }: Tile): LevelPiece['tile'] => ({
  tileset,
  id,
  hasShapes: shapes.length > 0,
});

/** `inCell` leads from the tile's image to the frame of `outline`. */
function fillsCell({ shapes }: Tile, inCell: Transform, outline: Vector2D[]): boolean {
  const [{ figure, frame }] = shapes;
  if (shapes.length > 1 || figure.kind === 'polyline' || figure.points.length !== outline.length) return false;
  const corners = figure.points.map(frame).map(inCell);
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= WHOLE_CELL_SLACK;
  return outline.every((wanted) => corners.some(({ x, y }) => isNear(x, wanted.x) && isNear(y, wanted.y)));
}

/** The shapes of a tile, each with its own properties over those of the piece. */
function addShapes(builder: WallBuilder, tile: Tile, toGround: Transform, { piece, field }: Candidate, data: unknown) {
  for (const { figure, frame, properties } of tile.shapes) {
    const material = materialOf({ ...piece.properties, ...properties }, field);
    builder.addFigure(figure, (point) => toGround(frame(point)), material, data);
  }
}

export class LayerWalls {
  /** By cell, which is a tile flipped one way. */
  readonly #tiles = new Map<number, TileCandidate>();
  readonly #objects = new Map<Candidate, PlacedObject>();

  constructor(
    readonly layer: Layer,
    readonly chunks: Chunk[],
    private readonly tilesets: Tilesets,
  ) {}

  get candidates(): Candidate[] {
    return [...this.#tiles.values(), ...this.#objects.keys()];
  }

  async offerTiles(): Promise<void> {
    const { layer } = this;
    for (const { cells } of this.chunks) {
      for (let i = 0; i < cells.length; i++) {
        if (isEmptyCell(cells[i]) || this.#tiles.has(cells[i])) continue;
        const tile = await this.tilesets.tileOf(cells[i], layer.field);
        const properties = { ...layer.properties, ...tile.properties };
        const piece = { layers: [...layer.path], class: tile.class, properties, tile: describeTile(tile) };
        this.#tiles.set(cells[i], { layer, piece, tile, field: `${layer.field}.tiles[${tile.tileset} ${tile.id}]` });
      }
    }
  }

  offerObject(placed: PlacedObject, field: string): void {
    const { layer } = this;
    const { object, figure, tile } = placed;
    if (figure.kind === 'text' || figure.points.length < 2) return;
    const properties = { ...layer.properties, ...object.properties };
    const piece = {
      layers: [...layer.path],
      class: object.class,
      properties,
      object,
      tile: tile && describeTile(tile),
    };
    this.#objects.set({ layer, piece, field }, placed);
  }

  /** `extent` holds the cells of every layer. */
  build(walls: Set<Candidate>, builder: WallBuilder, extent: Extent): void {
    const stamps = new Map<number, Stamp>();
    for (const [cell, candidate] of this.#tiles) {
      if (walls.has(candidate)) stamps.set(cell, this.#stampOf(cell, candidate, builder, extent));
    }
    for (const { column, row, columns, cells } of stamps.size > 0 ? this.chunks : []) {
      for (let i = 0; i < cells.length; i++)
        stamps.get(cells[i])?.(column + (i % columns), row + Math.floor(i / columns));
    }
    for (const [candidate, { object, figure, frame, tile }] of this.#objects) {
      if (!walls.has(candidate)) continue;
      if (tile?.shapes.length) addShapes(builder, tile, frame, candidate, object);
      else builder.addFigure(figure, frame, materialOf(candidate.piece.properties, candidate.field), object);
    }
  }

  #stampOf(cell: number, candidate: TileCandidate, builder: WallBuilder, extent: Extent): Stamp {
    const { layout } = this.tilesets;
    const { cellSize, toGround, join } = layout;
    const { tile, piece, field } = candidate;
    const name = tile.class || this.layer.name;
    const inCell = tileFrame(tile, cell, tile.fitsGrid ? cellSize : tile.size, layout);
    if (tile.shapes.length === 0 || fillsCell(tile, inCell, layout.outline)) {
      const [from, to] = [ORIGIN, this.layer.offset].map(toGround);
      const grid = { extent, offset: { x: to.x - from.x, y: to.y - from.y }, cellSize, join };
      return builder.cellSetter(name, grid, materialOf({ ...piece.properties, ...tile.shapes[0]?.properties }, field));
    }
    const [data, shift] = [{ name }, moveBy(this.layer.offset)];
    return (column, row) => {
      const toMap = moveBy(shift(layout.cornerOf(column, row)));
      addShapes(builder, tile, (point) => toGround(toMap(inCell(point))), candidate, data);
    };
  }
}
