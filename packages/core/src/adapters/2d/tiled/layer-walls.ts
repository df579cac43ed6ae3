import type { Vector2D } from '../units.js';
import type { Chunk } from './cells.js';
import { frameOf, moveBy, type Transform } from './figures.js';
import type { Layer } from './layers.js';
import type { PlacedObject } from './objects.js';
import { isEmptyCell, type Tile, type Tilesets, tileFrame } from './tilesets.js';
import type { WallBuilder } from './wall-builder.js';
import { materialOf, type TiledPiece, type WallRule } from './wall-rule.js';

type Stamp = (column: number, row: number) => void;

/** Pixels by which a rectangle drawn by hand may miss the edges of its cell, and still count as the whole cell. */
const WHOLE_CELL_SLACK = 0.01;

const describeTile = ({ tileset, id, shapes }: Tile): TiledPiece['tile'] => ({
  tileset,
  id,
  hasShapes: shapes.length > 0,
});

/** `frame` has its origin at the bottom left of the cell. */
function fillsCell({ shapes }: Tile, frame: Transform, cell: Vector2D): boolean {
  if (shapes.length !== 1 || shapes[0].figure.kind !== 'rectangle') return false;
  const corners = shapes[0].figure.points.map(frameOf(shapes[0].figure, frame));
  const isAt = (value: number, edge: number): boolean => Math.abs(value - edge) <= WHOLE_CELL_SLACK;
  return [0, cell.x].every((left) =>
    [0, -cell.y].every((top) => corners.some(({ x, y }) => isAt(x, left) && isAt(y, top))),
  );
}

/** Turns the tiles and objects that a rule picks into walls. */
export class LayerWalls {
  /** The layers that gave any. */
  readonly sources = new Set<Layer>();

  constructor(
    private readonly isWall: WallRule,
    private readonly builder: WallBuilder,
    private readonly tilesets: Tilesets,
  ) {}

  async addTiles(layer: Layer, chunks: Chunk[]): Promise<void> {
    const stamps = new Map<number, Stamp | undefined>();
    for (const { column, row, columns, cells } of chunks) {
      for (let i = 0; i < cells.length; i++) {
        const cell = cells[i];
        if (isEmptyCell(cell)) continue;
        if (!stamps.has(cell)) stamps.set(cell, await this.#stampOf(layer, cell));
        stamps.get(cell)?.(column + (i % columns), row + Math.floor(i / columns));
      }
    }
  }

  addObject(layer: Layer, { object, figure, frame, tile }: PlacedObject, field: string): void {
    if (figure.kind === 'text' || figure.points.length < 2) return;
    const properties = { ...layer.properties, ...object.properties };
    const piece = {
      layers: [...layer.path],
      class: object.class,
      properties,
      object,
      tile: tile && describeTile(tile),
    };
    if (!this.isWall(piece, field)) return;
    this.sources.add(layer);
    if (tile?.shapes.length) this.builder.addShapes(tile, frame, properties, field, object);
    else this.builder.addFigure(figure, frame, materialOf(properties, field), object);
  }

  /** What one tile, flipped one way, adds at each cell that holds it. */
  async #stampOf(layer: Layer, cell: number): Promise<Stamp | undefined> {
    const { builder, tilesets } = this;
    const { cellSize } = tilesets;
    const tile = await tilesets.tileOf(cell, layer.field);
    const field = `${layer.field}.tiles[${tile.tileset} ${tile.id}]`;
    const properties = { ...layer.properties, ...tile.properties };
    const piece = { layers: [...layer.path], class: tile.class, properties, tile: describeTile(tile) };
    if (!this.isWall(piece, field)) return undefined;
    this.sources.add(layer);
    const inCell = tileFrame(tile, cell, tile.fitsGrid ? cellSize : tile.size);
    if (tile.shapes.length === 0 || fillsCell(tile, inCell, cellSize)) {
      const material = materialOf({ ...properties, ...tile.shapes[0]?.properties }, field);
      return builder.cellSetter(tile.class || layer.name, layer.offset, material);
    }
    const data = { name: tile.class || layer.name };
    return (column, row) => {
      const { x, y } = layer.offset;
      const toMap = moveBy({ x: x + column * cellSize.x, y: y + (row + 1) * cellSize.y });
      builder.addShapes(tile, (point) => toMap(inCell(point)), properties, field, data);
    };
  }
}
