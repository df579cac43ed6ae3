import type { Heap } from '../../geometry/heap.js';
import { LANES, NODE_HIGH, NODE_LINKS, NODE_LOW, TREE_ORIGIN, TREE_ROOT } from '../../kernel/layout/bvh.js';
import type { Horizon } from './horizon.js';
import type { Projection } from './projection.js';

/**
 * Calls `visit` for each leaf of the BVH at `tree` in `ints` whose box may show. The nearest come first, so that their
 * walls hide the rest, and the cost follows what is seen and not the size of the level.
 */
export function walkTree(
  { ints, floats, doubles }: Heap,
  tree: number,
  projection: Projection,
  horizon: Horizon,
  visit: (leaf: number) => void,
): void {
  const origin = (tree >> 1) + TREE_ORIGIN;
  const rankOf = (lane: number): number => {
    const low = lane + NODE_LOW;
    const high = lane + NODE_HIGH;
    const halfX = (floats[high] - floats[low]) / 2;
    const halfY = (floats[high + LANES] - floats[low + LANES]) / 2;
    const halfZ = (floats[high + 2 * LANES] - floats[low + 2 * LANES]) / 2;
    const x = doubles[origin] + floats[low] + halfX;
    const y = doubles[origin + 1] + floats[low + LANES] + halfY;
    const z = doubles[origin + 2] + floats[low + 2 * LANES] + halfZ;
    return halfX >= 0 ? projection.rank(horizon, x, y, z, halfX, halfY, halfZ) : Infinity;
  };
  const lanes: number[] = [];
  const ranks: number[] = [];
  for (let link = ints[tree + TREE_ROOT]; link !== 0; ) {
    const first = lanes.length;
    if (link < 0) visit(~link);
    for (let lane = tree + link; link > 0 && lane < tree + link + LANES; lane++) {
      const rank = ints[lane + NODE_LINKS] === 0 ? Infinity : rankOf(lane);
      if (rank === Infinity) continue;
      let at = lanes.length;
      for (; at > first && ranks[at - 1] < rank; at--) {
        lanes[at] = lanes[at - 1];
        ranks[at] = ranks[at - 1];
      }
      lanes[at] = lane;
      ranks[at] = rank;
    }
    // A box that has waited on the stack may have been hidden since.
    const isFresh = lanes.length > first;
    let next = lanes.pop();
    while (!isFresh && next !== undefined && rankOf(next) === Infinity) next = lanes.pop();
    link = next === undefined ? 0 : ints[next + NODE_LINKS];
  }
}
