import { resized, roomFor } from '../../math/arrays.js';
import type { Outline } from './outline.js';

/** Cells are stored in square blocks, 2 to this power across. */
const BLOCK_BITS = 4;
const IN_BLOCK = (1 << BLOCK_BITS) - 1;
const BLOCK_CELLS = 1 << (2 * BLOCK_BITS);

/** Blocks that lie very far apart share a key, which keeps it a small integer. */
const blockKey = (column: number, row: number): number =>
  (((column >> BLOCK_BITS) & 0x7fff) << 15) | ((row >> BLOCK_BITS) & 0x7fff);
const cellIn = (column: number, row: number): number => ((column & IN_BLOCK) << BLOCK_BITS) | (row & IN_BLOCK);

/**
 * Numbered items, sorted into square cells on the ground. Only blocks that hold something take memory. A cell is a
 * chain of entries, from `first` through `next` to -1.
 */
export class Cells {
  items = new Int32Array(0);
  next = new Int32Array(0);
  #entryCount = 0;
  #freeEntry = -1;
  /** Where each block starts in `#firsts`. */
  readonly #blocks = new Map<number, number>();
  #firsts = new Int32Array(0);
  /** The block last found, since the next cell that is asked for is mostly in it too. */
  #lastKey = -1;
  #lastBlock = 0;

  constructor(
    readonly originX: number,
    readonly originZ: number,
    readonly size: number,
  ) {}

  column(x: number): number {
    return Math.floor((x - this.originX) / this.size);
  }

  row(z: number): number {
    return Math.floor((z - this.originZ) / this.size);
  }

  /** Where a block starts in `#firsts`, or -1. */
  #blockAt(key: number): number {
    if (key === this.#lastKey) return this.#lastBlock;
    const block = this.#blocks.get(key);
    if (block === undefined) return -1;
    this.#lastKey = key;
    this.#lastBlock = block;
    return block;
  }

  first(column: number, row: number): number {
    const block = this.#blockAt(blockKey(column, row));
    return block < 0 ? -1 : this.#firsts[block + cellIn(column, row)];
  }

  #slotOf(column: number, row: number): number {
    let block = this.#blockAt(blockKey(column, row));
    if (block < 0) {
      block = this.#blocks.size * BLOCK_CELLS;
      this.#blocks.set(blockKey(column, row), block);
      if (block + BLOCK_CELLS > this.#firsts.length) this.#firsts = resized(this.#firsts, roomFor(block + BLOCK_CELLS));
      this.#firsts.fill(-1, block, block + BLOCK_CELLS);
    }
    return block + cellIn(column, row);
  }

  add(column: number, row: number, item: number): void {
    const slot = this.#slotOf(column, row);
    let entry = this.#freeEntry;
    if (entry >= 0) this.#freeEntry = this.next[entry];
    else entry = this.#entryCount++;
    if (entry === this.items.length) {
      this.items = resized(this.items, roomFor(entry));
      this.next = resized(this.next, roomFor(entry));
    }
    this.items[entry] = item;
    this.next[entry] = this.#firsts[slot];
    this.#firsts[slot] = entry;
  }

  remove(column: number, row: number, item: number): void {
    const { items, next } = this;
    const slot = this.#slotOf(column, row);
    for (let entry = this.#firsts[slot], before = -1; entry >= 0; before = entry, entry = next[entry]) {
      if (items[entry] !== item) continue;
      if (before < 0) this.#firsts[slot] = next[entry];
      else next[before] = next[entry];
      next[entry] = this.#freeEntry;
      this.#freeEntry = entry;
      return;
    }
  }

  /** The items of every cell within `reach` metres of a point, along each axis. */
  around(x: number, z: number, reach: number): number[] {
    const found = [];
    const lastColumn = this.column(x + reach);
    const lastRow = this.row(z + reach);
    for (let column = this.column(x - reach); column <= lastColumn; column++) {
      for (let row = this.row(z - reach); row <= lastRow; row++) {
        for (let entry = this.first(column, row); entry >= 0; entry = this.next[entry]) found.push(this.items[entry]);
      }
    }
    return found;
  }

  /** Visits the cells that a convex outline or a segment touches, once it is grown by `margin` metres. */
  forEachCellOf(outline: Outline, margin: number, visit: (column: number, row: number) => void): void {
    let least = Infinity;
    let most = -Infinity;
    for (let p = 1; p < outline.length; p += 2) {
      least = Math.min(least, outline[p]);
      most = Math.max(most, outline[p]);
    }
    for (let row = this.row(least - margin), lastRow = this.row(most + margin); row <= lastRow; row++) {
      const near = this.originZ + row * this.size - margin;
      const far = near + this.size + 2 * margin;
      let left = Infinity;
      let right = -Infinity;
      for (let p = 0; p < outline.length; p += 2) {
        const q = (p + 2) % outline.length;
        const low = Math.max(near, Math.min(outline[p + 1], outline[q + 1]));
        const high = Math.min(far, Math.max(outline[p + 1], outline[q + 1]));
        if (low > high) continue;
        const depth = outline[q + 1] - outline[p + 1];
        const width = outline[q] - outline[p];
        const xLow = depth ? outline[p] + (width * (low - outline[p + 1])) / depth : outline[p];
        const xHigh = depth ? outline[p] + (width * (high - outline[p + 1])) / depth : outline[q];
        left = Math.min(left, xLow, xHigh);
        right = Math.max(right, xLow, xHigh);
      }
      for (let column = this.column(left - margin), last = this.column(right + margin); column <= last; column++)
        visit(column, row);
    }
  }
}
