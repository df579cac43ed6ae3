import { Cells } from './cells.js';
import { type Allocate, Columns } from './columns.js';
import { copierOf, copyOf } from './copying.js';
import type { Field, OptionalField, ValuesOf } from './field.js';
import type { LookUp } from './saving.js';
import type { Tape } from './tape.js';

interface Property {
  get(): unknown;
  set(value: unknown): void;
}

/** All the declared state of one owner, such as a world. It saves, loads, captures and restores the lot. */
export class Store {
  readonly #cells = new Cells();
  readonly #properties: Property[] = [];
  readonly #tables: Columns[] = [];

  /** Returns an object with these fields at their defaults, to read and write as any other. */
  declare<F extends Record<string, OptionalField<unknown>>>(fields: F): ValuesOf<F> {
    const entries = Object.entries(fields);
    const owner = Object.fromEntries(entries.map(([key, field]) => [key, copyOf(field, field(undefined, key))]));
    for (const [key, field] of entries) this.adopt(key, field, owner, key);
    return owner as ValuesOf<F>;
  }

  /** Declares a property that some object has already. */
  adopt<Key extends string, T>(name: string, field: Field<T>, owner: Record<NoInfer<Key>, NoInfer<T>>, key: Key): void {
    const copy = (copierOf(field) ?? ((value) => value)) as (value: T) => T;
    const set = (value: T): void => {
      owner[key] = value;
    };
    this.compute(name, field, () => owner[key], set);
    if (field.lifetime === 'derived') return;
    this.rollBack(
      () => copy(owner[key]),
      (value) => set(copy(value)),
    );
  }

  /** Rolls back something that keeps a record of its own. What `get` returns must never change afterwards. */
  rollBack<T>(get: () => T, set: (value: T) => void): void {
    this.#properties.push({ get, set });
  }

  /** Saves something that rolls back in another way, as scenery does through the history. */
  compute<T>(name: string, field: Field<T>, get: () => T, set: (value: T, path: string) => void): void {
    this.#cells.add(name, { field, get, set: (_, value, path) => set(value as T, path) });
  }

  /** A table that rolls back with this. Its rows are saved by whoever knows which are in use, through its `cells`. */
  table(rowLimit: () => number, allocate?: Allocate): Columns {
    const table = new Columns(rowLimit, allocate);
    this.#tables.push(table);
    return table;
  }

  /** As plain data that survives JSON. */
  save(): Record<string, unknown> {
    return this.#cells.save(0);
  }

  /** If it throws, the store is left half loaded. */
  load(saved: unknown, path: string, lookUp: LookUp): void {
    this.#cells.load(0, saved, path, lookUp);
  }

  capture(tape: Tape): void {
    for (const { get } of this.#properties) tape.write(get());
    for (const table of this.#tables) table.capture(tape);
  }

  restore(tape: Tape): void {
    for (const { set } of this.#properties) set(tape.read());
    for (const table of this.#tables) table.restore(tape);
  }
}
