import { ArgumentError } from '../../../fields/checks.js';
import { solidRuns } from '../outline.js';
import type { Wall } from '../shapes.js';
import type { Vector2D } from '../units.js';
import { type Figure, type Transform, wallOf } from './figures.js';
import type { Material } from './material.js';

/** A rectangle of cells. */
export interface Extent {
  column: number;
  row: number;
  columns: number;
  rows: number;
}

/** Makes few walls of many cells. `isSolid` counts from the extent's first cell, and is false outside it. */
export type CellJoiner = (
  extent: Extent,
  offset: Vector2D,
  isSolid: (column: number, row: number) => boolean,
) => Iterable<Wall>;

/** Where a layer's cells lie on the ground. Layers whose grids hold the same numbers share their walls. */
export interface Grid {
  extent: Extent;
  offset: Vector2D;
  cellSize: Vector2D;
  join: CellJoiner;
}

/** Adds whatever one tile or value makes at a cell. */
export type Stamp = (column: number, row: number) => void;

/** The whole cells that share a grid and a material, from any number of layers. */
interface SolidCells {
  name: string;
  grid: Grid;
  material: Material;
  solid: Uint8Array;
}

const MOST_SHAPES = 200_000;
const MOST_POINTS = 4_000_000;
const MOST_GRID_CELLS = 4096 * 4096;
const MOST_CELLS_IN_GRIDS = 8 * MOST_GRID_CELLS;
const MOST_CELLS_IN_LAYERS = 2 ** 25;

/** Counts the cells of all of a file's layers, so that a small file cannot unpack into a vast one. */
export class CellBudget {
  #spent = 0;

  spend(columns: number, rows: number, field: string): void {
    this.#spent += Math.max(1, columns) * Math.max(1, rows);
    if (this.#spent <= MOST_CELLS_IN_LAYERS) return;
    throw new ArgumentError(field, `takes the map past ${MOST_CELLS_IN_LAYERS} tiles in all`);
  }
}

export const rectangularCells = ({ x: width, y: height }: Vector2D): CellJoiner =>
  function* ({ column, row, columns, rows }, offset, isSolid) {
    const position = { x: offset.x + column * width, y: offset.y + row * height };
    if (width === height) {
      yield { shape: 'tiles', options: { columns, rows, tileSize: width, position, isSolid } };
      return;
    }
    // A tile map's tiles are square, so oblong ones are joined into a rectangle for each run.
    for (const [first, end, row] of solidRuns(columns, rows, isSolid)) {
      const center = { x: position.x + ((first + end) / 2) * width, y: position.y + (row + 0.5) * height };
      yield { shape: 'rectangle', options: { center, size: { x: (end - first) * width, y: height } } };
    }
  };

/** Collects a level's walls: whole cells as few obstacles, and each other shape as one of its own. */
export class WallBuilder {
  readonly #tileMaps: Wall[] = [];
  readonly #shapes: Wall[] = [];
  readonly #cells = new Map<string, SolidCells>();
  #pointsSoFar = 0;
  #cellsSoFar = 0;

  constructor(private readonly file: string) {}

  addFigure(figure: Figure, frame: Transform, material: Material, data: unknown): void {
    const wall = wallOf(figure, frame);
    if (wall) this.#add(wall, material, data);
  }

  /** Returns a function that makes a cell solid. */
  cellSetter(name: string, grid: Grid, { depth, ...material }: Material): Stamp {
    const key = JSON.stringify([grid, material]);
    const { solid } = this.#cells.get(key) ?? this.#open(key, name, grid, material);
    const { extent } = grid;
    return (column, row) => {
      solid[(row - extent.row) * extent.columns + column - extent.column] = 1;
    };
  }

  /** The tile maps come first. */
  finish(): Wall[] {
    for (const { name, grid, material, solid } of this.#cells.values()) {
      const { columns } = grid.extent;
      const isSolid = (column: number, row: number): boolean =>
        column >= 0 && column < columns && solid[row * columns + column] === 1;
      for (const wall of grid.join(grid.extent, grid.offset, isSolid)) this.#add(wall, material, { name });
    }
    return [...this.#tileMaps, ...this.#shapes];
  }

  #open(key: string, name: string, grid: Grid, material: Material): SolidCells {
    const { columns, rows } = grid.extent;
    const count = columns * rows;
    if (count > MOST_GRID_CELLS) {
      throw new ArgumentError(this.file, `spans ${columns} by ${rows} tiles, over ${MOST_GRID_CELLS}`);
    }
    this.#cellsSoFar += count;
    if (this.#cellsSoFar > MOST_CELLS_IN_GRIDS) {
      throw new ArgumentError(this.file, `has over ${this.#cells.size} kinds of wall tile, too many for its size`);
    }
    const cells = { name, grid, material, solid: new Uint8Array(count) };
    this.#cells.set(key, cells);
    return cells;
  }

  #add(wall: Wall, { depth, ...material }: Material, data: unknown): void {
    const hasDepth = depth && (wall.shape === 'circle' || wall.shape === 'rectangle');
    Object.assign(wall.options, material, hasDepth && { depth }, { data });
    (wall.shape === 'tiles' ? this.#tileMaps : this.#shapes).push(wall);
    this.#pointsSoFar += 'points' in wall.options ? wall.options.points.length : 4;
    if (this.#pointsSoFar > MOST_POINTS) throw new ArgumentError(this.file, `has over ${MOST_POINTS} corners`);
    if (this.#shapes.length > MOST_SHAPES) throw new ArgumentError(this.file, `has over ${MOST_SHAPES} shapes`);
  }
}
