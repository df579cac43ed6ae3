import { resized, roomFor } from '../../math/arrays.js';

/** A binary heap of numbered items, least key first. */
export class Heap {
  size = 0;
  #items = new Int32Array(0);
  #keys = new Float64Array(0);

  /** By item: where it is in the heap. */
  readonly #indexOf: Int32Array | undefined;

  /** Given a count that all items are under, it can `lower` their keys. */
  constructor(itemCount?: number) {
    this.#indexOf = itemCount === undefined ? undefined : new Int32Array(itemCount);
  }

  get leastKey(): number {
    return this.size > 0 ? this.#keys[0] : Infinity;
  }

  push(item: number, key: number): void {
    if (this.size === this.#items.length) {
      this.#items = resized(this.#items, roomFor(this.size));
      this.#keys = resized(this.#keys, roomFor(this.size));
    }
    this.#raise(this.size++, item, key);
  }

  /** For an item that it holds. */
  lower(item: number, key: number): void {
    this.#raise((this.#indexOf as Int32Array)[item], item, key);
  }

  #raise(from: number, item: number, key: number): void {
    const items = this.#items;
    const keys = this.#keys;
    const indexOf = this.#indexOf;
    let at = from;
    for (let above = (at - 1) >> 1; at > 0 && keys[above] > key; at = above, above = (at - 1) >> 1) {
      items[at] = items[above];
      keys[at] = keys[above];
      if (indexOf) indexOf[items[at]] = at;
    }
    items[at] = item;
    keys[at] = key;
    if (indexOf) indexOf[items[at]] = at;
  }

  pop(): number {
    const items = this.#items;
    const keys = this.#keys;
    const indexOf = this.#indexOf;
    const top = items[0];
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      // The slot past the end still holds `key`, so it is safe to compare with, and this needs no branch.
      child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      items[at] = items[child];
      keys[at] = keys[child];
      if (indexOf) indexOf[items[at]] = at;
      at = child;
    }
    items[at] = items[size];
    keys[at] = key;
    if (indexOf) indexOf[items[at]] = at;
    return top;
  }
}
