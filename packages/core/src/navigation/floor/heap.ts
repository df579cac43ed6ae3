import { resized, roomFor } from './arrays.js';

/** A binary heap of numbered items, least key first. */
export class Heap {
  size = 0;
  #items = new Int32Array(0);
  #keys = new Float64Array(0);

  get leastKey(): number {
    return this.size > 0 ? this.#keys[0] : Infinity;
  }

  push(item: number, key: number): void {
    if (this.size === this.#items.length) {
      this.#items = resized(this.#items, roomFor(this.size));
      this.#keys = resized(this.#keys, roomFor(this.size));
    }
    const items = this.#items;
    const keys = this.#keys;
    let at = this.size++;
    for (let above = (at - 1) >> 1; at > 0 && keys[above] > key; at = above, above = (at - 1) >> 1) {
      items[at] = items[above];
      keys[at] = keys[above];
    }
    items[at] = item;
    keys[at] = key;
  }

  pop(): number {
    const items = this.#items;
    const keys = this.#keys;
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
      at = child;
    }
    items[at] = items[size];
    keys[at] = key;
    return top;
  }
}
