import { ArgumentError } from '../fields/checks.js';
import { FIRST_TILE_BYTE, TILE_COLUMNS, TILE_ROWS } from '../kernel/layout/obstacles.js';
import type { TilesOptions } from './obstacle-options.js';

const MAX_TILES = 4096 * 4096;

/** Which tiles of a map are solid. */
export class TileGrid {
  readonly columns: number;
  readonly rows: number;
  /** The block that the kernel reads. */
  readonly bytes: Uint8Array;

  constructor({ columns, rows, isSolid }: TilesOptions) {
    if (Math.max(1, columns) * Math.max(1, rows) > MAX_TILES) {
      throw new ArgumentError('columns', `times rows must be at most ${MAX_TILES}, not ${columns} times ${rows}`);
    }
    this.columns = columns;
    this.rows = rows;
    this.bytes = new Uint8Array(FIRST_TILE_BYTE + columns * rows);
    const header = new Int32Array(this.bytes.buffer, 0, 2);
    header[TILE_COLUMNS] = columns;
    header[TILE_ROWS] = rows;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++)
        this.bytes[this.byteOf(column, row)] = isSolid(column, row) ? 1 : 0;
    }
  }

  /** False off the map. */
  readonly isSolid = (column: number, row: number): boolean =>
    column >= 0 && column < this.columns && row >= 0 && this.bytes[this.byteOf(column, row)] === 1;

  tileOf(byte: number): [column: number, row: number] {
    return [(byte - FIRST_TILE_BYTE) % this.columns, Math.floor((byte - FIRST_TILE_BYTE) / this.columns)];
  }

  byteOf(column: number, row: number): number {
    return FIRST_TILE_BYTE + row * this.columns + column;
  }
}
