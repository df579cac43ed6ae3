import { LANES, NODE_LINKS, NODE_WORDS, TREE_ROOT } from '../kernel/layout/bvh.js';
import { ensureCapacity } from '../math/arrays.js';
import { area, include, makeEmpty } from './boxes.js';

const BINS = 16;
/** Below this level ranges are halved, whatever the cost, which bounds the depth. */
const DEEPEST_BY_COST = 30;

/** Copies a box into one lane of a node. `lane` is the node's first word plus 0 to 3. */
export function writeLane(floats: Float32Array, lane: number, boxes: Float32Array, at: number): void {
  for (let i = 0; i < 6; i++) floats[lane + LANES * i] = boxes[at + i];
}

export function clearLane(floats: Float32Array, ints: Int32Array, lane: number): void {
  for (let i = 0; i < 6; i++) floats[lane + LANES * i] = i < 3 ? Infinity : -Infinity;
  ints[lane + NODE_LINKS] = 0;
}

/** Builds a BVH from the top down, by the surface area heuristic (SAH) over bins. */
class Builder {
  ints: Int32Array;
  floats: Float32Array;
  used = NODE_WORDS;
  private readonly binBoxes = new Float32Array(6 * BINS);
  private readonly binCounts = new Int32Array(BINS);
  private readonly rightCosts = new Float64Array(BINS);
  private readonly running = new Float32Array(6);
  /** The boxes of the ranges that the node in hand is divided into. */
  private readonly rangeBoxes = new Float32Array(6 * LANES);

  constructor(
    private readonly boxes: Float32Array,
    private readonly items: Int32Array,
    private readonly leafSize: number,
    private readonly leafOf: (start: number, count: number) => number,
  ) {
    this.ints = new Int32Array(NODE_WORDS * (2 + Math.ceil(items.length / leafSize / 2)));
    this.floats = new Float32Array(this.ints.buffer);
  }

  /** Returns the link to a leaf or a node that holds a range of the items. */
  link(start: number, end: number, depth: number): number {
    if (end - start <= this.leafSize) return ~this.leafOf(start, end - start);
    const node = this.#newNode();
    const ranges = this.#divide(start, end, depth);
    for (let i = 0; i < LANES; i++) {
      if (2 * i < ranges.length) writeLane(this.floats, node + i, this.rangeBoxes, 6 * i);
      else clearLane(this.floats, this.ints, node + i);
    }
    for (let i = 0; 2 * i < ranges.length; i++) {
      const link = this.link(ranges[2 * i], ranges[2 * i + 1], depth + 1);
      this.ints[node + i + NODE_LINKS] = link;
    }
    return node;
  }

  #newNode(): number {
    this.used += NODE_WORDS;
    if (this.used > this.ints.length) {
      this.ints = ensureCapacity(this.ints, this.used);
      this.floats = new Float32Array(this.ints.buffer);
    }
    return this.used - NODE_WORDS;
  }

  /** Splits the range with the largest box until there are four. Returns their starts and ends. */
  #divide(start: number, end: number, depth: number): number[] {
    const { rangeBoxes } = this;
    const ranges = [start, end];
    for (let next = 0; next >= 0 && ranges.length < 2 * LANES; ) {
      const [from, to] = [ranges[2 * next], ranges[2 * next + 1]];
      const middle = depth < DEEPEST_BY_COST ? this.#split(from, to) : (from + to) >> 1;
      ranges[2 * next + 1] = middle;
      this.#bound(next, from, middle);
      this.#bound(ranges.length / 2, middle, to);
      ranges.push(middle, to);
      next = -1;
      for (let i = 0; 2 * i < ranges.length; i++) {
        if (ranges[2 * i + 1] - ranges[2 * i] <= this.leafSize) continue;
        if (next < 0 || area(rangeBoxes, 6 * i) > area(rangeBoxes, 6 * next)) next = i;
      }
    }
    return ranges;
  }

  #bound(range: number, start: number, end: number): void {
    makeEmpty(this.rangeBoxes, 6 * range);
    for (let at = 6 * start; at < 6 * end; at += 6) include(this.rangeBoxes, 6 * range, this.boxes, at);
  }

  /** Reorders a range into two groups, and returns where the second starts. A box's middle is kept doubled. */
  #split(start: number, end: number): number {
    const { boxes, items, binBoxes, binCounts } = this;
    let axis = 0;
    let low = 0;
    let spread = 0;
    for (let candidate = 0; candidate < 3; candidate++) {
      let least = Infinity;
      let most = -Infinity;
      for (let at = 6 * start + candidate; at < 6 * end; at += 6) {
        const middle = boxes[at] + boxes[at + 3];
        if (middle < least) least = middle;
        if (middle > most) most = middle;
      }
      if (most - least > spread) {
        axis = candidate;
        low = least;
        spread = most - least;
      }
    }
    if (spread === 0 || end - start === 2) return (start + end) >> 1;

    const bins = Math.min(BINS, end - start);
    const binsPerMetre = (bins - 0.001) / spread;
    for (let bin = 0; bin < bins; bin++) {
      binCounts[bin] = 0;
      makeEmpty(binBoxes, 6 * bin);
    }
    for (let at = 6 * start; at < 6 * end; at += 6) {
      const bin = ((boxes[at + axis] + boxes[at + axis + 3] - low) * binsPerMetre) | 0;
      binCounts[bin]++;
      include(binBoxes, 6 * bin, boxes, at);
    }

    const firstRightBin = this.#cheapestCut(bins);
    let middle = start;
    for (let i = start; i < end; i++) {
      if ((boxes[6 * i + axis] + boxes[6 * i + axis + 3] - low) * binsPerMetre >= firstRightBin) continue;
      const item = items[i];
      items[i] = items[middle];
      items[middle] = item;
      for (let word = 0; word < 6; word++) {
        const bound = boxes[6 * i + word];
        boxes[6 * i + word] = boxes[6 * middle + word];
        boxes[6 * middle + word] = bound;
      }
      middle++;
    }
    return middle;
  }

  /** A leaf's lanes are tested at once, so a group costs its area times its leaves, however full they are. */
  #cheapestCut(bins: number): number {
    const { binBoxes, binCounts, rightCosts, running, leafSize } = this;
    makeEmpty(running, 0);
    for (let bin = bins - 1, count = 0; bin > 0; bin--) {
      include(running, 0, binBoxes, 6 * bin);
      count += binCounts[bin];
      rightCosts[bin] = Math.ceil(count / leafSize) * area(running, 0);
    }
    makeEmpty(running, 0);
    let firstRightBin = 1;
    for (let bin = 1, count = 0, cheapest = Infinity; bin < bins; bin++) {
      include(running, 0, binBoxes, 6 * (bin - 1));
      count += binCounts[bin - 1];
      const cost = Math.ceil(count / leafSize) * area(running, 0) + rightCosts[bin];
      if (cost < cheapest) {
        cheapest = cost;
        firstRightBin = bin;
      }
    }
    return firstRightBin;
  }
}

/**
 * The words of a tree over `items`, whose boxes are in `boxes`. It reorders both so that each leaf is a run of them,
 * and `leafOf` names the leaf for a run of at most `leafSize`. The header holds the root alone.
 */
export function buildBvh(
  boxes: Float32Array,
  items: Int32Array,
  leafSize: number,
  leafOf: (start: number, count: number) => number,
): Int32Array {
  const builder = new Builder(boxes, items, leafSize, leafOf);
  const root = items.length > 0 ? builder.link(0, items.length, 0) : 0;
  builder.ints[TREE_ROOT] = root;
  return builder.ints.subarray(0, builder.used);
}
