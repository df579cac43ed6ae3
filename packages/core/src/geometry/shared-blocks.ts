import { NO_BLOCK } from '../kernel/layout/heap.js';
import type { Heap } from './heap.js';

/** Keeps one block on a heap for each object in use, such as the sight settings that a whole crowd shares. */
export class SharedBlocks<Key extends object> {
  readonly #blocks = new Map<Key, { handle: number; users: number }>();

  constructor(
    private readonly heap: Heap,
    private readonly contentsOf: (key: Key) => Uint8Array | readonly number[],
  ) {}

  /** Lets go of one key's block and returns the handle of another's. Either may be absent. */
  swap(before: Key | undefined, key: Key | undefined): number {
    if (key && key === before) return this.handleOf(key);
    const handle = key ? this.#use(key) : NO_BLOCK;
    const old = before && this.#blocks.get(before);
    if (old && --old.users === 0) {
      this.heap.free(old.handle);
      this.#blocks.delete(before);
    }
    return handle;
  }

  handleOf(key: Key): number {
    return this.#blocks.get(key)?.handle ?? NO_BLOCK;
  }

  #use(key: Key): number {
    let block = this.#blocks.get(key);
    if (!block) {
      block = { handle: this.heap.store(this.contentsOf(key)), users: 0 };
      this.#blocks.set(key, block);
    }
    block.users++;
    return block.handle;
  }
}
