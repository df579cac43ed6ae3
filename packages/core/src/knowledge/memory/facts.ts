import type { Columns } from '../../fields/columns.js';
import { type Column, raw } from '../../fields/layouts.js';
import type { Store } from '../../fields/store.js';
import { NO_ROW } from '../../state/pair-table.js';

// A row of facts: position, velocity, then the time.
export const TIME = 6;
export const FACTS = 7;

/** Rows of facts, lent to the memories that need one. A memory of somebody in plain sight does not. */
export class Facts {
  readonly rows: Column<Float64Array>;
  readonly #table: Columns;
  #rowLimit = NO_ROW + 1;
  /** A free row holds the next in place of its first fact. */
  #firstFree = NO_ROW;

  constructor(stored: Store) {
    stored.rollBack(
      () => [this.#rowLimit, this.#firstFree],
      (numbers) => {
        [this.#rowLimit, this.#firstFree] = numbers;
      },
    );
    this.#table = stored.table(() => this.#rowLimit);
    this.rows = this.#table.declare({ rows: raw(Float64Array, FACTS) }).rows;
  }

  /** A row that holds whatever was last there. This may move the others. */
  take(): number {
    const row = this.#firstFree;
    if (row === NO_ROW) {
      this.#table.reserve(this.#rowLimit);
      return this.#rowLimit++;
    }
    this.#firstFree = this.rows.values[FACTS * row] | 0;
    return row;
  }

  giveBack(row: number): void {
    this.rows.values[FACTS * row] = this.#firstFree;
    this.#firstFree = row;
  }
}
