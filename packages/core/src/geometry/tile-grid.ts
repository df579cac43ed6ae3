import { ArgumentError } from '../fields/checks.js';
import { FIRST_TILE_BYTE, TILE_COLUMNS, TILE_ROWS } from '../kernel/layout/obstacles.js';
import type { TilesOptions } from './obstacle-options.js';

const MAX_TILES = 4096 * 4096;
/** The bytes that a rollback copies when one of them changes. */
const CHUNK_BYTES = 4096;

/** A grid's bytes at one moment. Chunks that did not change are shared with other moments. */
export type SavedTiles = readonly Uint8Array[];

/** Which tiles of a map are solid. */
export class TileGrid {
  readonly columns: number;
  readonly rows: number;
  /** The block that the kernel reads. */
  readonly bytes: Uint8Array;
  /** As it was last saved, less the chunks that have changed since. */
  #chunks: (Uint8Array | undefined)[] = [];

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

  setByte(at: number, value: number): void {
    this.bytes[at] = value;
    const chunk = Math.floor(at / CHUNK_BYTES);
    if (this.#chunks[chunk]) this.#chunks[chunk] = undefined;
  }

  save(): SavedTiles {
    for (let at = 0; at < this.bytes.length; at += CHUNK_BYTES) {
      this.#chunks[at / CHUNK_BYTES] ??= this.bytes.slice(at, at + CHUNK_BYTES);
    }
    return this.#chunks.slice() as SavedTiles;
  }

  /** `onChange` gets the place of each byte that it changes. */
  restore(saved: SavedTiles, onChange: (at: number) => void): void {
    saved.forEach((chunk, i) => {
      if (this.#chunks[i] === chunk) return;
      this.#chunks[i] = chunk;
      for (let offset = 0, at = CHUNK_BYTES * i; offset < chunk.length; offset++, at++) {
        if (this.bytes[at] === chunk[offset]) continue;
        this.bytes[at] = chunk[offset];
        onChange(at);
      }
    });
  }

  byteOf(column: number, row: number): number {
    return FIRST_TILE_BYTE + row * this.columns + column;
  }
}
