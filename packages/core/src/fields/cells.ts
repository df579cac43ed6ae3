import { object, pathTo, refuseKey } from './checks.js';
import type { Field } from './field.js';
import { type LookUp, loadValue, saveValue } from './saving.js';

/** A field, with the way to read and write it in any row. */
export interface Cell<T = unknown> {
  readonly field: Field<T>;
  get(row: number): T;
  set(row: number, value: T, path: string): void;
}

/** What is saved of each row of a table, by name. */
export class Cells {
  readonly #cells = new Map<string, Cell>();

  add(name: string, cell: Cell): void {
    if (this.#cells.has(name)) throw new Error(`The field ${name} is declared twice`);
    if (!cell.field.lifetime) this.#cells.set(name, cell);
  }

  [Symbol.iterator](): IterableIterator<[string, Cell]> {
    return this.#cells.entries();
  }

  save(row: number): Record<string, unknown> {
    const result: Record<string, unknown> = {};
    for (const [name, { field, get }] of this.#cells) {
      const saved = saveValue(field, get(row));
      if (saved !== undefined) result[name] = saved;
    }
    return result;
  }

  /** In the order of their declarations, so that a field may refer to what an earlier one has loaded. */
  load(row: number, saved: unknown, path: string, lookUp: LookUp): void {
    const given = object(saved, path);
    for (const key of Object.keys(given)) if (!this.#cells.has(key)) refuseKey(path, key, this.#cells.keys());
    for (const [name, { field, set }] of this.#cells) {
      const at = pathTo(path, name);
      set(row, loadValue(field, given[name], at, lookUp), at);
    }
  }
}
