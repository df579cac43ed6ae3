import { ensureCapacity } from '../math/arrays.js';

export const NONE = -1;

/** Many doubly linked lists of numbered items in flat arrays. An item is on at most one of them. */
export class Chains {
  // Items are stored plus one, so that fresh zeros mean none.
  private heads = new Int32Array(0);
  private links = new Int32Array(0);

  reserve(chains: number): void {
    this.heads = ensureCapacity(this.heads, chains);
  }

  first(chain: number): number {
    return this.heads[chain] - 1;
  }

  next(item: number): number {
    return this.links[2 * item] - 1;
  }

  add(chain: number, item: number): void {
    this.links = ensureCapacity(this.links, 2 * item + 2);
    const next = this.first(chain);
    this.links[2 * item] = next + 1;
    this.links[2 * item + 1] = 0;
    if (next !== NONE) this.links[2 * next + 1] = item + 1;
    this.heads[chain] = item + 1;
  }

  delete(chain: number, item: number): void {
    const next = this.next(item);
    const previous = this.links[2 * item + 1] - 1;
    if (next !== NONE) this.links[2 * next + 1] = previous + 1;
    if (previous === NONE) this.heads[chain] = next + 1;
    else this.links[2 * previous] = next + 1;
  }

  list(chain: number): number[] {
    const items = [];
    for (let item = this.first(chain); item !== NONE; item = this.next(item)) items.push(item);
    return items;
  }
}
