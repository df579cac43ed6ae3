import { ArgumentError } from '../../../fields/checks.js';
import { solidRuns } from '../outline.js';
import type { Wall } from '../shapes.js';
import type { Vector2D } from '../units.js';
import type { Chunk } from './cells.js';
import { type Figure, frameOf, type Transform, wallOf } from './figures.js';
import type { TiledProperties } from './properties.js';
import type { Tile } from './tilesets.js';
import { type Material, materialOf } from './wall-rule.js';

/** The cells that a map's tile layers span. */
export type Extent = Omit<Chunk, 'cells'>;

/** The whole tiles that share an offset and a material, from any number of layers. */
interface Grid {
  name: string;
  offset: Vector2D;
  material: Material;
  solid: Uint8Array;
}

const MOST_SHAPES = 200_000;
const MOST_POINTS = 4_000_000;
const MOST_GRID_CELLS = 4096 * 4096;
const MOST_CELLS_IN_ALL = 8 * MOST_GRID_CELLS;

/** Collects a map's walls: whole tiles as few tile maps, and each other shape as an obstacle of its own. */
export class WallBuilder {
  readonly #shapes: Wall[] = [];
  #pointsSoFar = 0;
  readonly #grids = new Map<string, Grid>();

  constructor(
    private readonly file: string,
    private readonly extent: Extent,
    private readonly cellSize: Vector2D,
  ) {}

  addFigure(figure: Figure, frame: Transform, material: Material, data: unknown): void {
    this.#pointsSoFar += figure.points.length;
    if (this.#pointsSoFar > MOST_POINTS) throw new ArgumentError(this.file, `has over ${MOST_POINTS} corners`);
    const wall = wallOf(figure, frame);
    if (wall) this.#add(wall, material, data);
  }

  /** The shapes of a tile, each with its own properties over those given. */
  addShapes(tile: Tile, frame: Transform, properties: TiledProperties, field: string, data: unknown): void {
    for (const { figure, properties: own } of tile.shapes) {
      this.addFigure(figure, frameOf(figure, frame), materialOf({ ...properties, ...own }, field), data);
    }
  }

  /** Returns a function that makes a cell solid. */
  cellSetter(name: string, offset: Vector2D, { depth, ...material }: Material): (column: number, row: number) => void {
    const { extent } = this;
    const key = JSON.stringify([offset, material]);
    const count = extent.columns * extent.rows;
    if (count > MOST_GRID_CELLS) {
      throw new ArgumentError(this.file, `spans ${extent.columns} by ${extent.rows} tiles, over ${MOST_GRID_CELLS}`);
    }
    if (!this.#grids.has(key) && count * (this.#grids.size + 1) > MOST_CELLS_IN_ALL) {
      throw new ArgumentError(this.file, `has over ${this.#grids.size} kinds of wall tile, too many for its size`);
    }
    const grid = this.#grids.get(key) ?? { name, offset, material, solid: new Uint8Array(count) };
    this.#grids.set(key, grid);
    return (column, row) => {
      grid.solid[(row - extent.row) * extent.columns + column - extent.column] = 1;
    };
  }

  /** The tile maps come first. */
  finish(): Wall[] {
    const { columns, rows, column, row } = this.extent;
    const { x: width, y: height } = this.cellSize;
    const tileMaps: Wall[] = [];
    for (const { name, offset, material, solid } of this.#grids.values()) {
      const position = { x: offset.x + column * width, y: offset.y + row * height };
      const isSolid = (column: number, row: number): boolean =>
        column >= 0 && column < columns && solid[row * columns + column] === 1;
      if (width === height) {
        const options = { columns, rows, tileSize: width, position, isSolid, ...material, data: { name } };
        tileMaps.push({ shape: 'tiles', options });
        continue;
      }
      // A tile map's tiles are square, so oblong ones are joined into a rectangle for each run.
      for (const [first, end, row] of solidRuns(columns, rows, isSolid)) {
        const center = { x: position.x + ((first + end) / 2) * width, y: position.y + (row + 0.5) * height };
        const size = { x: (end - first) * width, y: height };
        this.#add({ shape: 'rectangle', options: { center, size } }, material, { name });
      }
    }
    return [...tileMaps, ...this.#shapes];
  }

  #add(wall: Wall, { depth, ...material }: Material, data: unknown): void {
    const hasDepth = depth && (wall.shape === 'circle' || wall.shape === 'rectangle');
    Object.assign(wall.options, material, hasDepth && { depth }, { data });
    if (this.#shapes.push(wall) > MOST_SHAPES) throw new ArgumentError(this.file, `has over ${MOST_SHAPES} shapes`);
  }
}
