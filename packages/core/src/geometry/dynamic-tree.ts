import { TREE_ORIGIN } from '../kernel/layout/bvh.js';
import { ensureCapacity } from '../math/arrays.js';
import { roundOutward, typicalMiddle } from './boxes.js';
import { buildBvh } from './bvh-builder.js';
import { BvhNodes } from './bvh-nodes.js';
import type { Heap } from './heap.js';

// An item's flags.
const IN_TREE = 1;
const WANTED = 2;
const LISTED = 4;

/** A tree this small is simply built anew. */
const FEW_ITEMS = 8;
/** When more than one item in so many has moved, refitting the whole tree is cheaper than moving each. */
const REFIT_ABOVE = 24;
/** The tree is built anew once its nodes cover this many times their first area, or it has gained so many levels. */
const MAX_SPRAWL = 2;
const MAX_ADDED_LEVELS = 30;

/** A BVH over numbered boxes that come, move and go. Changes wait until `settle`. */
export class DynamicTree {
  /** No less than how far any box moved outward as it was last settled. */
  drift = 0.5;
  readonly #nodes: BvhNodes;
  #origin: Float64Array = new Float64Array(3);
  #boxes = new Float64Array(0);
  #flags = new Uint8Array(0);
  /** The items that have come or moved since the tree was settled. */
  #changed = new Int32Array(0);
  #changedCount = 0;
  #newcomers = 0;
  #size = 0;
  readonly #box = new Float32Array(6);

  constructor(
    private readonly heap: Heap,
    private readonly handle: number,
  ) {
    this.#nodes = new BvhNodes(heap, handle);
  }

  /** Adds an item, or gives it a new box: low x, y, z, then high. */
  set(item: number, box: ArrayLike<number>): void {
    if (item >= this.#flags.length) {
      this.#flags = ensureCapacity(this.#flags, item + 1);
      this.#boxes = ensureCapacity(this.#boxes, 6 * this.#flags.length);
      this.#nodes.reserve(this.#flags.length);
    }
    for (let i = 0; i < 6; i++) this.#boxes[6 * item + i] = box[i];
    const flags = this.#flags[item];
    if (!(flags & WANTED)) this.#newcomers++;
    this.#flags[item] = flags | WANTED | LISTED;
    if (flags & LISTED) return;
    this.#changed = ensureCapacity(this.#changed, this.#changedCount + 1);
    this.#changed[this.#changedCount++] = item;
  }

  delete(item: number): void {
    if (this.#flags[item] & IN_TREE) {
      this.#nodes.remove(item);
      this.#size--;
    } else {
      this.#newcomers--;
    }
    this.#flags[item] &= LISTED;
  }

  /** Brings the tree up to date, for the kernel to read. */
  settle(): void {
    this.drift = this.#newcomers > 0 ? Infinity : 0;
    if (this.#changedCount === 0) return;
    const isMostlyNew = this.#newcomers > 0 && (this.#size < FEW_ITEMS || this.#newcomers > this.#size / 4);
    if (isMostlyNew || !this.#applyChanges()) this.#rebuild();
    this.#changedCount = 0;
    this.#newcomers = 0;
  }

  /** Returns whether the tree is still worth keeping. */
  #applyChanges(): boolean {
    const nodes = this.#nodes;
    const box = this.#box;
    const refits = REFIT_ABOVE * (this.#changedCount - this.#newcomers) > this.#size;
    for (let i = 0; i < this.#changedCount; i++) {
      if (nodes.addedLevels > MAX_ADDED_LEVELS) return false;
      const item = this.#changed[i];
      const flags = this.#flags[item];
      this.#flags[item] = flags & WANTED ? IN_TREE | WANTED : 0;
      if (!(flags & WANTED)) continue;
      roundOutward(box, 0, this.#boxes, 6 * item, this.#origin);
      if (flags & IN_TREE) this.drift = Math.max(this.drift, nodes.overhang(item, box));
      if (!(flags & IN_TREE)) {
        nodes.insert(item, box);
        this.#size++;
      } else if (refits || nodes.staysInside(item, box)) {
        nodes.setBox(item, box);
      } else {
        nodes.remove(item);
        nodes.insert(item, box);
      }
    }
    return !refits || nodes.refit() <= MAX_SPRAWL;
  }

  #rebuild(): void {
    this.drift = Infinity;
    const flags = this.#flags;
    const list = this.#nodes.items();
    for (const item of this.#changed.subarray(0, this.#changedCount)) {
      if (flags[item] === (WANTED | LISTED)) list.push(item);
      flags[item] = flags[item] & WANTED ? IN_TREE | WANTED : 0;
    }
    const items = Int32Array.from(list);
    this.#origin = typicalMiddle(this.#boxes, items.length, (i) => items[i]);
    const boxes = new Float32Array(6 * items.length);
    for (let i = 0; i < items.length; i++) roundOutward(boxes, 6 * i, this.#boxes, 6 * items[i], this.#origin);
    this.#nodes.load(buildBvh(boxes, items, 1, (start) => items[start]));
    this.heap.doubles.set(this.#origin, this.heap.addressOf(this.handle) / 8 + TREE_ORIGIN);
    this.#size = items.length;
  }
}
