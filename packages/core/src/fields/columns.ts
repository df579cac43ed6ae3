import { ensureCapacity, type NumberArray } from '../math/arrays.js';
import type { Vector } from '../math/vector.js';
import { type Cell, Cells } from './cells.js';
import { copierOf, copyOf } from './copying.js';
import type { Field, ValueOf } from './field.js';
import { type ArrayType, bits, type Column, type Layout, packed } from './layouts.js';
import type { Tape } from './tape.js';

interface NumberColumn<T extends NumberArray = NumberArray> extends Column<T> {
  ensureCapacity(length: number): unknown;
}

/** Finds room for a column of numbers. */
export type Allocate = <T extends NumberArray>(type: ArrayType<T>, handle: number | undefined) => NumberColumn<T>;

export const inOwnArray: Allocate = (type) => ({
  values: new type(new ArrayBuffer(0), 0, 0),
  ensureCapacity(length) {
    this.values = ensureCapacity(this.values, length);
  },
});

type ValuesFor<T> = [T] extends [boolean] ? Uint8Array : [T] extends [number | Vector | undefined] ? Float64Array : T[];

export type ColumnsOf<F> = {
  readonly [K in keyof F]: Column<F[K] extends Layout<infer T> ? T : ValuesFor<ValueOf<F[K]>>>;
};

function layoutOf(name: string, field: Field): Layout | undefined {
  const kind = field.shape?.kind;
  // In V8, `{}` shares its shapes with literals of four fields. A field named `x` in one would box the x of all those.
  const fields = Object.create(null);
  fields[name] = field;
  if (kind === 'flag') return bits(fields);
  return kind === 'number' || kind === 'vector' ? packed(fields) : undefined;
}

/** Fields of a table's rows that are kept elsewhere. */
export type Extension = Pick<Columns, 'open' | 'capture' | 'restore'>;

/** A table with a row for each agent, pair or the like. Numbers, vectors and flags lie in typed arrays. */
export class Columns {
  readonly cells = new Cells();
  /** The rows that it has room for. */
  #capacity = 0;
  readonly #numbers: { column: NumberColumn; width: number; isRolledBack: boolean }[] = [];
  readonly #fills: { column: NumberColumn; width: number; fill: number }[] = [];
  readonly #objects: { column: Column<unknown[]>; copy: ((value: unknown) => unknown) | undefined }[] = [];
  readonly #defaults: { cell: Cell; value: unknown }[] = [];
  readonly #extensions: Extension[] = [];

  /** No row that is in use is numbered `rowLimit()` or higher. */
  constructor(
    readonly rowLimit: () => number,
    readonly allocate = inOwnArray,
  ) {}

  /** Must come before the first row. */
  declare<F extends Record<string, Field | Layout>>(fields: F): ColumnsOf<F> {
    const entries = Object.entries(fields).map(([name, field]) => {
      const layout = typeof field === 'function' ? layoutOf(name, field) : field;
      return [name, layout ? this.#addNumbers(layout) : this.#addObjects(name, field as Field)];
    });
    return Object.fromEntries(entries);
  }

  extend(extension: Extension): void {
    this.#extensions.push(extension);
  }

  /** Saves something that is packed into other columns, and so rolls back with those. */
  compute<T>(name: string, field: Field<T>, get: Cell<T>['get'], set: Cell<T>['set']): void {
    this.cells.add(name, { field, get, set });
  }

  /** Makes room for a row, which holds whatever was last there. */
  reserve(row: number): void {
    if (row >= this.#capacity) this.#grow(row + 1);
  }

  /** Makes room for a row, and puts each field that has a default back to that. */
  open(row: number): void {
    this.reserve(row);
    for (const { column, width, fill } of this.#fills) column.values.fill(fill, width * row, width * (row + 1));
    for (const { cell, value } of this.#defaults) cell.set(row, value && copyOf(cell.field, value), '');
    for (const extension of this.#extensions) extension.open(row);
  }

  capture(tape: Tape): void {
    const rows = Math.min(this.#capacity, this.rowLimit());
    for (const { column, width, isRolledBack } of this.#numbers) {
      if (isRolledBack) tape.writeArray(column.values, width * rows);
    }
    for (const { column, copy } of this.#objects) tape.write(copy ? column.values.map(copy) : column.values.slice());
    for (const extension of this.#extensions) extension.capture(tape);
  }

  restore(tape: Tape): void {
    for (const { column, isRolledBack } of this.#numbers) if (isRolledBack) tape.readArray(column.values);
    for (const { column, copy } of this.#objects) {
      const values = tape.read<unknown[]>();
      column.values = copy ? values.map(copy) : values.slice();
    }
    for (const extension of this.#extensions) extension.restore(tape);
  }

  #grow(rows: number): void {
    for (const { column, width } of this.#numbers) column.ensureCapacity(width * rows);
    this.#capacity = Math.min(...this.#numbers.map(({ column, width }) => Math.floor(column.values.length / width)));
  }

  #addNumbers(layout: Layout): Column<NumberArray> {
    const { type, width, handle, isRolledBack, fill } = layout;
    const column = this.allocate(type, handle);
    this.#numbers.push({ column, width, isRolledBack });
    if (fill !== undefined) this.#fills.push({ column, width, fill });
    for (const [name, cell] of layout.cellsOf(column)) this.#addCell(name, cell);
    return column;
  }

  #addObjects(name: string, field: Field): Column<unknown[]> {
    const column: Column<unknown[]> = { values: [] };
    if (field.lifetime !== 'derived') this.#objects.push({ column, copy: copierOf(field) });
    this.#addCell(name, {
      field,
      get: (row) => column.values[row],
      set(row, value) {
        column.values[row] = value;
      },
    });
    return column;
  }

  #addCell(name: string, cell: Cell): void {
    this.cells.add(name, cell);
    if (cell.field.isOptional) this.#defaults.push({ cell, value: cell.field(undefined, name) });
  }
}
