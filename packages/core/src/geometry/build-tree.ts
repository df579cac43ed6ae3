import { area, BoxTree, BRANCH, empty, include, LINK, NODE } from './box-tree.js';

const BINS = 16;
/** Below this depth ranges are halved, whatever the cost, which bounds the depth. */
const DEEPEST_BY_COST = 40;

const binBoxes = new Float32Array(6 * BINS);
const binCounts = new Int32Array(BINS);
const rightCosts = new Float64Array(BINS);
const running = new Float32Array(6);

/** Reorders a range of items into two groups, by the surface area heuristic, and returns where the second starts. */
function split(bounds: Float32Array, items: Int32Array, start: number, end: number): number {
  let axis = 0;
  let low = 0;
  let spread = 0;
  for (let candidate = 0; candidate < 3; candidate++) {
    let least = Infinity;
    let most = -Infinity;
    for (let at = 6 * start + candidate; at < 6 * end; at += 6) {
      const middle = bounds[at] + bounds[at + 3];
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
    empty(binBoxes, 6 * bin);
  }
  for (let at = 6 * start; at < 6 * end; at += 6) {
    const bin = ((bounds[at + axis] + bounds[at + axis + 3] - low) * binsPerMetre) | 0;
    binCounts[bin]++;
    include(binBoxes, 6 * bin, bounds, at);
  }
  empty(running, 0);
  for (let bin = bins - 1, count = 0; bin > 0; bin--) {
    include(running, 0, binBoxes, 6 * bin);
    count += binCounts[bin];
    rightCosts[bin] = count * area(running, 0);
  }
  empty(running, 0);
  let firstRightBin = 1;
  for (let bin = 1, count = 0, cheapest = Infinity; bin < bins; bin++) {
    include(running, 0, binBoxes, 6 * (bin - 1));
    count += binCounts[bin - 1];
    const cost = count * area(running, 0) + rightCosts[bin];
    if (cost < cheapest) {
      cheapest = cost;
      firstRightBin = bin;
    }
  }

  let middle = start;
  for (let i = start; i < end; i++) {
    if ((bounds[6 * i + axis] + bounds[6 * i + axis + 3] - low) * binsPerMetre >= firstRightBin) continue;
    const item = items[i];
    items[i] = items[middle];
    items[middle] = item;
    for (let word = 0; word < 6; word++) {
      const bound = bounds[6 * i + word];
      bounds[6 * i + word] = bounds[6 * middle + word];
      bounds[6 * middle + word] = bound;
    }
    middle++;
  }
  return middle;
}

/**
 * Builds a tree over `items`, whose boxes are in `bounds`, and reorders both so that each leaf is a run of them.
 * `leafOf` names the leaf for a run of at most `leafSize` items.
 */
export function buildTree(
  bounds: Float32Array,
  items: Int32Array,
  leafSize: number,
  leafOf: (start: number, count: number) => number,
): BoxTree {
  const buffer = new ArrayBuffer(4 * NODE * Math.max(1, items.length));
  const { boxes, links } = new BoxTree(buffer);
  let used = NODE;

  function fillBranch(at: number, start: number, end: number, depth: number): void {
    empty(boxes, at);
    if (end - start <= leafSize) {
      for (let i = start; i < end; i++) include(boxes, at, bounds, 6 * i);
      links[at + LINK] = end > start ? ~leafOf(start, end - start) : -1;
      return;
    }
    const node = used;
    used += NODE;
    links[at + LINK] = node;
    fillNode(node, start, end, depth + 1);
    include(boxes, at, boxes, node);
    include(boxes, at, boxes, node + BRANCH);
  }

  function fillNode(node: number, start: number, end: number, depth: number): void {
    const middle = depth < DEEPEST_BY_COST ? split(bounds, items, start, end) : (start + end) >> 1;
    fillBranch(node, start, middle, depth);
    fillBranch(node + BRANCH, middle, end, depth);
  }

  // The root's second branch stays empty, so that a tree of one item or none needs no special case.
  fillBranch(0, 0, items.length, 0);
  fillBranch(BRANCH, 0, 0, 0);
  return new BoxTree(buffer.slice(0, 4 * used));
}
