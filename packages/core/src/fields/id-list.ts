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

  [Symbol.iterator](): IterableIterator<T> {
    if (!this.#isSorted) this.#items = new Map([...this.#items].sort(([a], [b]) => a - b));
    this.#isSorted = true;
    return this.#items.values();
  }
}
