/** The most cells along x or z. It keeps a cell's key a small integer. */
export const MOST_CELLS = 32_000;
/** Cells are stored in square blocks, 2 to this power across. */
const BLOCK_BITS = 4;
const IN_BLOCK = (1 << BLOCK_BITS) - 1;
const BLOCKS_ACROSS = 4096;

const blockKey = (column: number, row: number): number => (column >> BLOCK_BITS) * BLOCKS_ACROSS + (row >> BLOCK_BITS);
const cellIn = (column: number, row: number): number => ((column & IN_BLOCK) << BLOCK_BITS) | (row & IN_BLOCK);

/**
 * Numbered items, sorted into square cells on the ground. Only blocks that hold something take memory. A cell is a
 * chain of entries, from `first` through `next` to -1.
 */
export class Lattice {
  readonly items: number[] = [];
  readonly next: number[] = [];
  readonly #depths: number[] = [];
  /** Where each block starts in `#firsts`. */
  readonly #blocks = new Map<number, number>();
  readonly #firsts: number[] = [];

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

  first(column: number, row: number): number {
    const block = this.#blocks.get(blockKey(column, row));
    return block === undefined ? -1 : this.#firsts[block + cellIn(column, row)];
  }

  /** Returns how many items the cell now holds. */
  add(column: number, row: number, item: number): number {
    const firsts = this.#firsts;
    let block = this.#blocks.get(blockKey(column, row));
    if (block === undefined) {
      block = firsts.length;
      this.#blocks.set(blockKey(column, row), block);
      for (let cell = 0; cell < 1 << (2 * BLOCK_BITS); cell++) firsts.push(-1);
    }
    const before = firsts[block + cellIn(column, row)];
    const depth = before < 0 ? 1 : this.#depths[before] + 1;
    firsts[block + cellIn(column, row)] = this.items.push(item) - 1;
    this.next.push(before);
    this.#depths.push(depth);
    return depth;
  }

  /** The items of every cell within `reach` metres of a point, along each axis. */
  around(x: number, z: number, reach: number): number[] {
    const found = [];
    const lastColumn = Math.min(this.column(x + reach), MOST_CELLS);
    const lastRow = Math.min(this.row(z + reach), MOST_CELLS);
    for (let column = Math.max(this.column(x - reach), -1); column <= lastColumn; column++) {
      for (let row = Math.max(this.row(z - reach), -1); row <= lastRow; row++) {
        for (let entry = this.first(column, row); entry >= 0; entry = this.next[entry]) found.push(this.items[entry]);
      }
    }
    return found;
  }

  /** Visits the cells that a triangle touches, once it is grown by `margin` metres. `corners` has nine numbers for each. */
  forEachCellOf(
    corners: Float64Array,
    triangle: number,
    margin: number,
    visit: (column: number, row: number) => void,
  ): void {
    const at = 9 * triangle;
    const lastRow = this.row(Math.max(corners[at + 2], corners[at + 5], corners[at + 8]) + margin);
    for (
      let row = this.row(Math.min(corners[at + 2], corners[at + 5], corners[at + 8]) - margin);
      row <= lastRow;
      row++
    ) {
      const near = this.originZ + row * this.size - margin;
      const far = near + this.size + 2 * margin;
      let left = Infinity;
      let right = -Infinity;
      for (let side = 0; side < 3; side++) {
        const p = at + 3 * side;
        const q = at + 3 * ((side + 1) % 3);
        const low = Math.max(near, Math.min(corners[p + 2], corners[q + 2]));
        const high = Math.min(far, Math.max(corners[p + 2], corners[q + 2]));
        if (low > high) continue;
        const depth = corners[q + 2] - corners[p + 2];
        const width = corners[q] - corners[p];
        const xLow = depth ? corners[p] + (width * (low - corners[p + 2])) / depth : corners[p];
        const xHigh = depth ? corners[p] + (width * (high - corners[p + 2])) / depth : corners[q];
        left = Math.min(left, xLow, xHigh);
        right = Math.max(right, xLow, xHigh);
      }
      for (let column = this.column(left - margin), last = this.column(right + margin); column <= last; column++)
        visit(column, row);
    }
  }
}
