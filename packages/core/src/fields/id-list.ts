import { eachOf, listOf, or, refuse } from './checks.js';
import type { Field } from './field.js';
import type { Store } from './store.js';
import { id } from './units.js';

/** Things by id, listed in the order of their ids even after a rollback has brought old ones back. */
export class IdList<T extends { readonly id: number }> implements Iterable<T> {
  nextId = 1;
  #items = new Map<number, T>();
  #highestId = 0;
  #isSorted = true;

  get size(): number {
    return this.#items.size;
  }

  get(id: number): T | undefined {
    return this.#items.get(id);
  }

  has(item: T): boolean {
    return this.#items.get(item.id) === item;
  }

  add(item: T): void {
    if (this.has(item)) return;
    if (item.id <= this.#highestId) this.#isSorted = false;
    this.#highestId = Math.max(this.#highestId, item.id);
    this.nextId = Math.max(this.nextId, item.id + 1);
    this.#items.set(item.id, item);
  }

  /** After a rollback its id may be another's, and that one stays. */
  delete(item: T): void {
    if (this.has(item)) this.#items.delete(item.id);
  }

  /** For loading: items come in the order of their ids. */
  assertNext(id: number): void {
    if (id < this.nextId) refuse('id', 'higher than the one before', id);
  }

  /** Has a store save the items. They roll back through the history. */
  declareItems<Saved extends { id: number }>(
    stored: Store,
    name: string,
    item: Field<Saved>,
    save: (item: T) => Saved,
    load: (saved: Saved) => void,
  ): void {
    const loadNext = (saved: Saved): void => {
      this.assertNext(saved.id);
      load(saved);
    };
    stored.compute(
      name,
      or(listOf(item), []),
      () => Array.from(this, save),
      (list, path) => eachOf(list, path, loadNext),
    );
  }

  /** Has a store save and roll back the next id. Declare the items first. */
  declareNextId(stored: Store, name: string): void {
    const get = (): number => this.nextId;
    stored.compute(name, or(id, 1), get, (saved) => {
      this.nextId = Math.max(this.nextId, saved);
    });
    stored.rollBack(get, (nextId) => {
      this.nextId = nextId;
    });
  }

  [Symbol.iterator](): IterableIterator<T> {
    if (!this.#isSorted) this.#items = new Map([...this.#items].sort(([a], [b]) => a - b));
    this.#isSorted = true;
    return this.#items.values();
  }
}
