import { findLeavesInSight, narrowLeavesInSight } from '../agents/neighbours.js';
import { nodeTagsOf } from '../agents/rows.js';
import { intsOf } from '../blocks.js';
import { FIRST_LEAF, LEAF_COUNT, PARENT } from '../layout/agents.js';
import { FOUND, NONE, SIGHT_STEP } from '../layout/heap.js';
import { type int, ints } from '../memory.js';
import { LIST_STEPS } from './watch-list.js';

const MOST_LEAVES_BITS = 3;
const MOST_LEAVES = 1 << MOST_LEAVES_BITS;

/** A part of the agent tree whose leaves share one search for their neighbours, which is made only if one needs it. */
export class District {
  /** Whether its viewers make new watch lists in this step. Districts take turns. */
  isDue: boolean = false;
  private node: int = 0;
  private end: int = 0;
  /** How many leaves it has in sight, or `NONE` before the search. */
  private count: int = 0;

  leave(): void {
    this.end = 0;
  }

  /** Becomes that of a leaf. Leaves must come in the tree's order. @inline */
  enter(leaf: int): void {
    if (leaf < this.end) return;
    let node = leaf;
    while (node > 0 && ints[nodeTagsOf(ints[nodeTagsOf(node) + PARENT]) + LEAF_COUNT] <= MOST_LEAVES) {
      node = ints[nodeTagsOf(node) + PARENT];
    }
    this.node = node;
    this.end = node + 2 * ints[nodeTagsOf(node) + LEAF_COUNT] - 1;
    this.count = NONE;
    const turn = ints[nodeTagsOf(node) + FIRST_LEAF] >> MOST_LEAVES_BITS;
    this.isDue = ((ints[SIGHT_STEP] + turn) & (LIST_STEPS - 1)) === 0;
  }

  /** Lists at `found` the leaves that one of its own has in sight, and returns how many. @inline */
  search(leaf: int): int {
    if (this.count === NONE) this.count = findLeavesInSight(this.node);
    return this.count === 0 ? 0 : narrowLeavesInSight(leaf, this.count);
  }

  /** An index in `ints`. @inline */
  found(): int {
    return intsOf(FOUND) + this.count;
  }
}
