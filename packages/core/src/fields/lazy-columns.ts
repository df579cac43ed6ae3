import { Columns, type ColumnsOf, type Extension, inOwnArray } from './columns.js';
import type { Field } from './field.js';
import type { Layout } from './layouts.js';
import type { Tape } from './tape.js';

const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;
const isSame = (a: unknown, b: unknown): boolean => Object.is(a, b) || (isEmptyList(a) && isEmptyList(b));

/**
 * More fields of a table's rows, for a feature that many worlds do without. They take no memory until they are first
 * used, and are saved and rolled back as if they had always been there. The kernel may read them after `use`.
 */
export class LazyColumns<F extends Record<string, Field | Layout>> implements Extension {
  /** Absent for as long as every row has its defaults. */
  ifUsed: ColumnsOf<F> | undefined;
  /** Until they are used, its first row stands for all. */
  readonly #table: Columns;
  readonly #columns: ColumnsOf<F>;

  /** Must come before the first row. */
  constructor(parent: Columns, fields: F) {
    this.#table = new Columns(parent.rowLimit, (type, handle) =>
      (handle === undefined ? inOwnArray : parent.allocate)(type, handle),
    );
    this.#columns = this.#table.declare(fields);
    this.#table.open(0);
    parent.extend(this);
    for (const [name, { field, get, set }] of this.#table.cells) {
      parent.cells.add(name, {
        field,
        get: (row) => get(this.ifUsed ? row : 0),
        set: (row, value, path) => {
          if (!this.ifUsed && isSame(value, get(0))) return;
          this.use();
          set(row, value, path);
        },
      });
    }
  }

  use(): ColumnsOf<F> {
    return this.ifUsed ?? this.#openAll();
  }

  open(row: number): void {
    if (this.ifUsed) this.#table.open(row);
  }

  capture(tape: Tape): void {
    tape.write(this.ifUsed);
    if (this.ifUsed) this.#table.capture(tape);
  }

  restore(tape: Tape): void {
    this.ifUsed = tape.read();
    if (this.ifUsed) this.#table.restore(tape);
    else this.#table.open(0);
  }

  #openAll(): ColumnsOf<F> {
    for (let row = 0, limit = this.#table.rowLimit(); row < limit; row++) this.#table.open(row);
    this.ifUsed = this.#columns;
    return this.#columns;
  }
}
