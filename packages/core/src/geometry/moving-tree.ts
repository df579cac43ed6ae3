import { ensureCapacity } from '../math/arrays.js';
import { area, BoxTree, BRANCH, DEEPEST, empty, include, LINK, NODE, pad } from './box-tree.js';
import { buildTree } from './build-tree.js';

/** The spare word of a node's first branch: the branch that links to the node. */
const PARENT = 7;
/** An item that has moved gets this share of its size as room to move on in, before the tree must change again. */
const ROOM = 0.15;
const ABSENT = -1;

const merged = new Float32Array(6);

/** A tree over numbered boxes that come, move and go. Changes wait until the tree is next needed. */
export class MovingTree {
  #tree = buildTree(new Float32Array(0), new Int32Array(0), 1, () => 0);
  #used = NODE;
  readonly #freeNodes: number[] = [];
  #bounds = new Float32Array(0);
  /** Per item, the branch that holds it. */
  readonly #branches: number[] = [];
  readonly #waiting = new Set<number>();
  #count = 0;
  #insertedSinceBuild = 0;

  get isEmpty(): boolean {
    return this.#count + this.#waiting.size === 0;
  }

  /** Adds an item, or gives it a new box. */
  set(item: number, box: Float32Array): void {
    while (this.#branches.length <= item) this.#branches.push(ABSENT);
    this.#bounds = ensureCapacity(this.#bounds, 6 * item + 6);
    const bounds = this.#bounds;
    const at = 6 * item;
    const moved = this.#branches[item] !== ABSENT;
    if (moved) {
      let fits = true;
      for (let i = 0; i < 3; i++) fits &&= box[i] > bounds[at + i] && box[i + 3] < bounds[at + i + 3];
      if (fits) return;
      this.delete(item);
    }
    const room = moved ? ROOM * Math.sqrt(area(box, 0) / 3) : 0;
    for (let i = 0; i < 6; i++) bounds[at + i] = box[i] + (i < 3 ? -room : room);
    pad(bounds, at);
    this.#waiting.add(item);
  }

  delete(item: number): void {
    if (this.#waiting.delete(item)) return;
    const branch = this.#branches[item];
    this.#branches[item] = ABSENT;
    this.#count--;
    if (branch === 0) {
      empty(this.#tree.boxes, 0);
      return;
    }
    const node = branch - (branch % NODE);
    const parent = this.#tree.links[node + PARENT];
    this.#moveBranch(branch ^ BRANCH, parent);
    this.#freeNodes.push(node);
    this.#refitAbove(parent);
  }

  /** The tree, with every change in it. Its leaves are the items. */
  current(): BoxTree {
    if (this.#waiting.size > 0) this.#settle();
    return this.#tree;
  }

  #settle(): void {
    // Insertions slowly spoil a tree. Building anew after as many as it has items keeps the average cost low.
    this.#insertedSinceBuild += this.#waiting.size;
    if (this.#insertedSinceBuild <= this.#count) {
      for (const item of this.#waiting) {
        if (!this.#insert(item)) break;
        this.#waiting.delete(item);
      }
    }
    if (this.#waiting.size > 0) this.#rebuild();
  }

  #rebuild(): void {
    const branches = this.#branches;
    const waiting = this.#waiting;
    const items = Int32Array.from(branches.keys()).filter((item) => branches[item] !== ABSENT || waiting.has(item));
    const bounds = new Float32Array(6 * items.length);
    for (let i = 0; i < bounds.length; i++) bounds[i] = this.#bounds[6 * items[(i / 6) | 0] + (i % 6)];
    this.#tree = buildTree(bounds, items, 1, (start) => items[start]);
    this.#used = this.#tree.links.length;
    for (let branch = 0; branch < this.#used; branch += BRANCH) if (branch !== BRANCH) this.#adopt(branch);
    this.#count = items.length;
    this.#freeNodes.length = 0;
    this.#insertedSinceBuild = 0;
    waiting.clear();
  }

  /** Pairs an item with the leaf whose box it enlarges least. Fails where that would make the tree too deep. */
  #insert(item: number): boolean {
    let branch = 0;
    for (let depth = 0; this.#tree.links[branch + LINK] >= 0; depth++) {
      if (depth > DEEPEST - 4) return false;
      const node = this.#tree.links[branch + LINK];
      branch = this.#growth(node, item) <= this.#growth(node + BRANCH, item) ? node : node + BRANCH;
    }
    const node = this.#freeNodes.pop() ?? this.#newNode();
    const { boxes, links } = this.#tree;
    this.#moveBranch(branch, node);
    for (let i = 0; i < 6; i++) boxes[node + BRANCH + i] = this.#bounds[6 * item + i];
    links[node + BRANCH + LINK] = ~item;
    links[branch + LINK] = node;
    this.#adopt(node + BRANCH);
    this.#adopt(branch);
    this.#refitAbove(node);
    this.#count++;
    return true;
  }

  #growth(branch: number, item: number): number {
    for (let i = 0; i < 6; i++) merged[i] = this.#tree.boxes[branch + i];
    include(merged, 0, this.#bounds, 6 * item);
    return area(merged, 0) - area(this.#tree.boxes, branch);
  }

  #newNode(): number {
    this.#used += NODE;
    const links = ensureCapacity(this.#tree.links, this.#used);
    if (links !== this.#tree.links) this.#tree = new BoxTree(links.buffer as ArrayBuffer);
    return this.#used - NODE;
  }

  #moveBranch(from: number, to: number): void {
    this.#tree.links.copyWithin(to, from, from + LINK + 1);
    this.#adopt(to);
  }

  /** Tells a branch's node or item where it hangs. */
  #adopt(branch: number): void {
    const link = this.#tree.links[branch + LINK];
    if (link < 0) this.#branches[~link] = branch;
    else this.#tree.links[link + PARENT] = branch;
  }

  #refitAbove(branch: number): void {
    const { boxes, links } = this.#tree;
    for (let node = branch - (branch % NODE); node > 0; ) {
      const parent = links[node + PARENT];
      empty(boxes, parent);
      include(boxes, parent, boxes, node);
      include(boxes, parent, boxes, node + BRANCH);
      node = parent - (parent % NODE);
    }
  }
}
