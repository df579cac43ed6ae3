import { LANES, NODE_LINKS, NODE_WORDS, TREE_ROOT } from '../kernel/layout/bvh.js';
import { ensureCapacity } from '../math/arrays.js';
import { area, include, makeEmpty } from './boxes.js';
import { clearLane, writeLane } from './bvh-builder.js';
import type { Heap, Table } from './heap.js';

// Words of a node that the kernel does not read.
/** The lane that links to the node. */
const PARENT = 7 * LANES;
/** The sum of its box's edges when it was made. */
const BUILT_SIZE = PARENT + 1;

/** The root hangs from this, as if it were a lane. It has a link but no box. */
const ROOT_LANE = TREE_ROOT - NODE_LINKS;

const nodeOf = (lane: number): number => lane - (lane % NODE_WORDS);

/**
 * The nodes of a BVH that changes, on a heap. A full node splits in two and hands the new one to its parent, as in a
 * B-tree, so no order of insertions makes the tree deep. A lane is named by its first word.
 */
export class BvhNodes {
  /** Levels gained since the tree was built. */
  addedLevels = 0;
  readonly #ints: Table<Int32Array>;
  readonly #floats: Table<Float32Array>;
  /** Per item, the lane that holds it. */
  #lanes = new Int32Array(0);
  #used = NODE_WORDS;
  readonly #freeNodes: number[] = [];
  readonly #box = new Float32Array(12);
  /** The boxes and links of a full node's children and a newcomer. */
  readonly #crowdBoxes = new Float32Array(6 * (LANES + 1));
  readonly #crowdLinks = new Int32Array(LANES + 1);

  constructor(heap: Heap, handle: number) {
    this.#ints = heap.table(handle, Int32Array);
    this.#floats = heap.table(handle, Float32Array);
    this.#ints.resize(NODE_WORDS);
  }

  reserve(items: number): void {
    this.#lanes = ensureCapacity(this.#lanes, items);
  }

  /** Takes the words of a newly built tree. */
  load(words: Int32Array): void {
    this.#ints.ensureCapacity(words.length).set(words);
    this.#used = words.length;
    this.#freeNodes.length = 0;
    this.addedLevels = 0;
    this.#hang(ROOT_LANE, words[TREE_ROOT]);
    for (let node = NODE_WORDS; node < words.length; node += NODE_WORDS) {
      for (let lane = node; lane < node + LANES; lane++) this.#hang(lane, words[lane + NODE_LINKS]);
      this.#noteSize(node);
    }
  }

  items(): number[] {
    const ints = this.#ints.values;
    const items = [];
    const links = [ints[TREE_ROOT]];
    for (const link of links) {
      if (link < 0) items.push(~link);
      else if (link > 0) for (let i = 0; i < LANES; i++) links.push(ints[link + i + NODE_LINKS]);
    }
    return items;
  }

  /** Needs a root that is a node. */
  insert(item: number, box: Float32Array): void {
    const ints = this.#ints.values;
    let node = ints[TREE_ROOT];
    for (let link = node; link > 0; link = ints[this.#cheapestLane(node, box) + NODE_LINKS]) node = link;
    this.#addChild(node, ~item, box, 0);
  }

  remove(item: number): void {
    const ints = this.#ints.values;
    const lane = this.#lanes[item];
    if (lane === ROOT_LANE) {
      ints[TREE_ROOT] = 0;
      return;
    }
    const node = nodeOf(lane);
    clearLane(this.#floats.values, ints, lane);
    let children = 0;
    let lastLink = 0;
    for (let i = 0; i < LANES; i++) {
      if (ints[node + i + NODE_LINKS] === 0) continue;
      children++;
      lastLink = ints[node + i + NODE_LINKS];
    }
    this.#refitAbove(node);
    if (children > 1) return;
    this.#hang(ints[node + PARENT], lastLink);
    this.#freeNodes.push(node);
  }

  /** Whether an item's new box lies within that of its node, so that changing it in place spoils nothing. */
  staysInside(item: number, box: Float32Array): boolean {
    const lane = this.#lanes[item];
    const outer = lane === ROOT_LANE ? lane : this.#ints.values[nodeOf(lane) + PARENT];
    if (outer === ROOT_LANE) return true;
    const floats = this.#floats.values;
    for (let i = 0; i < 3; i++) {
      if (box[i] < floats[outer + LANES * i] || box[i + 3] > floats[outer + LANES * (i + 3)]) return false;
    }
    return true;
  }

  /** The most by which a box reaches out of the one that an item has, along any axis. A lone item has none. */
  overhang(item: number, box: Float32Array): number {
    const lane = this.#lanes[item];
    if (lane === ROOT_LANE) return Infinity;
    const floats = this.#floats.values;
    let most = 0;
    for (let i = 0; i < 3; i++)
      most = Math.max(most, floats[lane + LANES * i] - box[i], box[i + 3] - floats[lane + LANES * (i + 3)]);
    return most;
  }

  /** Changes an item's box, and none above it. */
  setBox(item: number, box: Float32Array): void {
    if (this.#lanes[item] !== ROOT_LANE) writeLane(this.#floats.values, this.#lanes[item], box, 0);
  }

  /** Fits every node to its children. Returns how many times their first area the nodes now have, on average. */
  refit(): number {
    const root = this.#ints.values[TREE_ROOT];
    const nodes = this.#used / NODE_WORDS - 1 - this.#freeNodes.length;
    return root > 0 ? this.#refitBelow(root, nodes) / nodes : 1;
  }

  #refitBelow(node: number, nodes: number): number {
    const ints = this.#ints.values;
    let sprawl = 0;
    for (let lane = node; lane < node + LANES; lane++) {
      if (ints[lane + NODE_LINKS] > 0) sprawl += this.#refitBelow(ints[lane + NODE_LINKS], nodes);
    }
    const growth = this.#fit(node) / this.#floats.values[node + BUILT_SIZE];
    // At worst a node is in the way of every ray.
    return sprawl + Math.min(growth * growth, nodes);
  }

  /** Leaves the box round a node's children in `#box` and in the lane above, and returns the sum of its edges. */
  #fit(node: number): number {
    const floats = this.#floats.values;
    const box = this.#box;
    for (let i = 0, at = node; i < 6; i++, at += LANES) {
      box[i] =
        i < 3
          ? Math.min(floats[at], floats[at + 1], floats[at + 2], floats[at + 3])
          : Math.max(floats[at], floats[at + 1], floats[at + 2], floats[at + 3]);
    }
    const parent = this.#ints.values[node + PARENT];
    if (parent !== ROOT_LANE) writeLane(floats, parent, box, 0);
    return box[3] - box[0] + (box[4] - box[1]) + (box[5] - box[2]);
  }

  #noteSize(node: number): void {
    this.#floats.values[node + BUILT_SIZE] = this.#fit(node);
  }

  #refitAbove(start: number): void {
    const ints = this.#ints.values;
    for (let node = start; ints[node + PARENT] !== ROOT_LANE; node = nodeOf(ints[node + PARENT])) this.#fit(node);
  }

  /** The child whose box would grow least by taking in another. */
  #cheapestLane(node: number, box: Float32Array): number {
    const merged = this.#box;
    let cheapest = node;
    let leastGrowth = Infinity;
    for (let lane = node; lane < node + LANES; lane++) {
      if (this.#ints.values[lane + NODE_LINKS] === 0) continue;
      this.#readLane(lane, merged, 0);
      const before = area(merged, 0);
      include(merged, 0, box, 0);
      // Among boxes that need not grow, the smallest is best.
      const growth = area(merged, 0) - 0.99 * before;
      if (growth < leastGrowth) {
        leastGrowth = growth;
        cheapest = lane;
      }
    }
    return cheapest;
  }

  #addChild(node: number, link: number, boxes: Float32Array, at: number): void {
    for (let lane = node; lane < node + LANES; lane++) {
      if (this.#ints.values[lane + NODE_LINKS] !== 0) continue;
      writeLane(this.#floats.values, lane, boxes, at);
      this.#hang(lane, link);
      this.#refitAbove(node);
      return;
    }
    for (let i = 0; i < 6; i++) this.#crowdBoxes[6 * LANES + i] = boxes[at + i];
    this.#crowdLinks[LANES] = link;
    this.#split(node);
  }

  /** Of a full node's children and the newcomer, the two that are best apart from the rest move to a new node. */
  #split(node: number): void {
    const boxes = this.#crowdBoxes;
    const links = this.#crowdLinks;
    for (let i = 0; i < LANES; i++) {
      this.#readLane(node + i, boxes, 6 * i);
      links[i] = this.#ints.values[node + i + NODE_LINKS];
    }
    const leavers = this.#cheapestPair();
    if (this.#ints.values[node + PARENT] === ROOT_LANE) {
      const root = this.#newNode();
      this.#hang(ROOT_LANE, root);
      this.#hang(root, node);
      this.#fit(node);
      this.#noteSize(root);
      this.addedLevels++;
    }
    const sibling = this.#newNode();
    for (let i = 0; i < LANES; i++) clearLane(this.#floats.values, this.#ints.values, node + i);
    for (let i = 0, stays = node, leaves = sibling; i <= LANES; i++) {
      const lane = leavers & (1 << i) ? leaves++ : stays++;
      writeLane(this.#floats.values, lane, boxes, 6 * i);
      this.#hang(lane, links[i]);
    }
    this.#noteSize(node);
    this.#noteSize(sibling);
    this.#addChild(nodeOf(this.#ints.values[node + PARENT]), sibling, this.#box, 0);
  }

  /** A mask of two of the crowd. */
  #cheapestPair(): number {
    const groups = this.#box;
    let cheapest = 3;
    let leastArea = Infinity;
    for (let first = 0; first < LANES; first++) {
      for (let second = first + 1; second <= LANES; second++) {
        makeEmpty(groups, 0);
        makeEmpty(groups, 6);
        for (let i = 0; i <= LANES; i++) include(groups, i === first || i === second ? 0 : 6, this.#crowdBoxes, 6 * i);
        if (area(groups, 0) + area(groups, 6) >= leastArea) continue;
        leastArea = area(groups, 0) + area(groups, 6);
        cheapest = (1 << first) | (1 << second);
      }
    }
    return cheapest;
  }

  /** It hangs from nothing yet, so fitting it touches no other node. */
  #newNode(): number {
    const node = this.#freeNodes.pop() ?? this.#used;
    if (node === this.#used) this.#used += NODE_WORDS;
    const ints = this.#ints.ensureCapacity(this.#used);
    for (let i = 0; i < LANES; i++) clearLane(this.#floats.values, ints, node + i);
    ints[node + PARENT] = ROOT_LANE;
    return node;
  }

  #hang(lane: number, link: number): void {
    const ints = this.#ints.values;
    ints[lane + NODE_LINKS] = link;
    if (link < 0) this.#lanes[~link] = lane;
    else if (link > 0) ints[link + PARENT] = lane;
  }

  #readLane(lane: number, boxes: Float32Array, at: number): void {
    const floats = this.#floats.values;
    for (let i = 0; i < 6; i++) boxes[at + i] = floats[lane + LANES * i];
  }
}
