import type { IdList } from '../fields/id-list.js';
import type { Heap, Table } from '../geometry/heap.js';
import type { ObstacleStore } from '../geometry/stored-obstacle.js';
import {
  AGENT_LEAF_WORDS,
  IN_USE,
  POSE_DOUBLES,
  TREE_LEAF,
  TREE_NODE_DOUBLES,
  TREE_NODE_INTS,
} from '../kernel/layout/agents.js';
import {
  AGENT_TREE_LEAVES,
  AGENT_TREE_NUMBERS,
  AGENT_TREE_TAGS,
  CHANGED_AGENTS,
  FOUND,
  NONE,
  WORKSPACE,
  WORKSPACE_BYTES,
} from '../kernel/layout/heap.js';
import { copyVector, writeVector } from '../math/arrays.js';
import type { Vector } from '../math/vector.js';
import type { Member } from './member.js';
import type { Poses } from './poses.js';

/** Agents a leaf when the tree is built, which leaves room for some to move in. */
const BUILT_FILL = 12;
/** When more than one agent in so many has changed, refitting the whole tree is cheaper than following each. */
const REFIT_ABOVE = 5;
/** Likewise for summing up every leaf's settings. */
const RETUNE_ALL_ABOVE = 16;
/** Vector loads and stores may run this many slots past the last. */
const OVERRUN = 8;

/** What the search stands on. */
interface Agents<M extends Member> {
  readonly heap: Heap;
  readonly store: ObstacleStore;
  readonly poses: Poses;
  readonly members: IdList<M>;
  readonly bySlot: readonly M[];
}

/** Finds agents by where they stand. It keeps the kernel's agent tree up to date, as late as it can. */
export class Neighbours<M extends Member> {
  nodeCount = 0;
  readonly found: Table<Int32Array>;
  readonly #workspace: Table<Uint8Array>;
  readonly #nodeNumbers: Table<Float64Array>;
  readonly #nodeTags: Table<Int32Array>;
  readonly #leaves: Table<Int32Array>;
  /** The slots that have moved, for as long as they fit in `#changedRoom`. The count goes on past that. */
  readonly #changed: Table<Int32Array>;
  #changedCount = 0;
  #changedRoom = 0;
  #changesSinceRefit = 0;
  #areAllRetuned = false;
  /** A step's pace counts from there, so it says nothing of a tree that was fitted to poses in between. */
  #isAsSightLeftIt = false;
  readonly #joined: number[] = [];
  readonly #retuned: number[] = [];

  constructor(private readonly state: Agents<M>) {
    const { heap } = state;
    this.found = heap.table(FOUND, Int32Array);
    this.#changed = heap.table(CHANGED_AGENTS, Int32Array);
    this.#workspace = heap.table(WORKSPACE, Uint8Array);
    this.#nodeNumbers = heap.table(AGENT_TREE_NUMBERS, Float64Array);
    this.#nodeTags = heap.table(AGENT_TREE_TAGS, Int32Array);
    this.#leaves = heap.table(AGENT_TREE_LEAVES, Int32Array);
  }

  add(slot: number): void {
    const { slotCount } = this.state.poses;
    this.found.ensureCapacity(slotCount + OVERRUN);
    this.#workspace.ensureCapacity(WORKSPACE_BYTES * (slotCount + OVERRUN));
    this.#joined.push(slot);
  }

  remove(slot: number): void {
    this.#isAsSightLeftIt = false;
    this.state.heap.kernel.removeAgent(slot);
  }

  moved(slot: number): void {
    const count = this.#changedCount++;
    if (count < this.#changedRoom) this.#changed.values[count] = slot;
  }

  /** An agent's team, ranges or body points have changed. */
  retuned(slot: number): void {
    if (this.#retuned.length <= this.state.members.size / RETUNE_ALL_ABOVE) this.#retuned.push(slot);
    else this.invalidate();
  }

  /** Any agent may have moved or been retuned. */
  invalidate(): void {
    this.#changedCount = this.#changedRoom + 1;
    this.state.poses.forgetPace();
    this.#areAllRetuned = true;
  }

  /** Must come before the kernel searches the tree. */
  settle(): void {
    if (this.#isStale) this.#update(false);
  }

  /** The same as sight begins, when the step's moves have been measured. */
  settleForSight(): void {
    if (this.#isStale) this.#update(this.#isAsSightLeftIt);
    this.#isAsSightLeftIt = true;
  }

  get #isStale(): boolean {
    return this.#changedCount + this.#joined.length + this.#retuned.length > 0 || this.nodeCount === 0;
  }

  #update(isPaceKnown: boolean): void {
    this.#isAsSightLeftIt = false;
    const agents = this.state.members.size;
    // A tree that is mostly empty, or about to take in a crowd, is better built anew.
    const isFitting =
      this.nodeCount > 0 && this.nodeCount <= 1 + (agents >> 1) && this.#joined.length <= 2 + (agents >> 4);
    if (!(isFitting && this.#followChanges(agents, isPaceKnown) && this.#admitNewcomers())) this.#rebuild(agents);
    this.#changedCount = 0;
    this.#changedRoom = this.#changed.ensureCapacity(agents / REFIT_ABOVE).length;
    this.#areAllRetuned = false;
    if (this.#joined.length > 0) this.#joined.length = 0;
    while (this.#retuned.length > 0) this.state.heap.kernel.followRetuning(this.#retuned.pop() as number);
  }

  /** In the order in which they were added. */
  within(center: Vector, radius: number): M[] {
    this.#ask(center, radius);
    return this.#members(this.state.heap.kernel.findWithin());
  }

  /** All who would hear a sound in the open, in that order too. */
  hearers(position: Vector, loudness: number): M[] {
    this.#ask(position, loudness);
    return this.#members(this.state.heap.kernel.findHearers());
  }

  /** Lists the slots within a sensor's range of an agent in `found`, in any order, and returns how many. */
  around(slot: number, sensor: { range: number }): number {
    this.settle();
    const batch = this.state.store.index.batch.values;
    copyVector(this.state.poses.rows.values, POSE_DOUBLES * slot, batch, 0);
    batch[3] = sensor.range;
    return this.state.heap.kernel.findWithin();
  }

  /** Puts the members in the first `count` slots of `found` at the start of a list, by id. `Array.sort` would allocate. */
  listFound(count: number, members: M[]): void {
    const { bySlot, heap } = this.state;
    const { doubles } = heap;
    const slots = this.found.values;
    const pairs = heap.addressOf(WORKSPACE) / 8;
    for (let i = 0; i < count; i++) {
      doubles[pairs + 2 * i] = bySlot[slots[i]].id;
      doubles[pairs + 2 * i + 1] = slots[i];
    }
    if (count > 1) heap.kernel.sortPairs(pairs, count);
    for (let i = 0; i < count; i++) members[i] = bySlot[doubles[pairs + 2 * i + 1]];
  }

  #ask(point: Vector, size: number): void {
    this.settle();
    const batch = this.state.store.index.batch.values;
    writeVector(batch, 0, point);
    batch[3] = size;
  }

  #members(count: number): M[] {
    const members: M[] = [];
    this.listFound(count, members);
    return members;
  }

  // Each of these two returns whether the tree is still worth keeping.

  #followChanges(agents: number, isPaceKnown: boolean): boolean {
    const { kernel } = this.state.heap;
    this.#changesSinceRefit += this.#changedCount;
    // Only a refit measures the tree, so one is made now and then even if few move at a time.
    if (this.#changedCount > this.#changedRoom || this.#changesSinceRefit > agents) {
      this.#changesSinceRefit = 0;
      return kernel.refitAgentTree(this.#areAllRetuned, isPaceKnown && this.#changedCount > this.#changedRoom);
    }
    return kernel.followChanges(this.#changedCount);
  }

  #admitNewcomers(): boolean {
    const { poses, heap } = this.state;
    for (let i = 0; i < this.#joined.length; i++) {
      const slot = this.#joined[i];
      const isWaiting = poses.hasFlag(slot, IN_USE) && poses.tag(slot, TREE_LEAF) === NONE;
      if (isWaiting && !heap.kernel.insertAgent(slot)) return false;
    }
    return true;
  }

  #rebuild(agents: number): void {
    const leaves = Math.max(1, Math.ceil(agents / BUILT_FILL));
    this.nodeCount = 2 * leaves - 1;
    this.#nodeNumbers.ensureCapacity(TREE_NODE_DOUBLES * this.nodeCount);
    this.#nodeTags.ensureCapacity(TREE_NODE_INTS * this.nodeCount);
    this.#leaves.ensureCapacity(AGENT_LEAF_WORDS * leaves);
    this.state.heap.kernel.buildAgentTree(leaves);
    this.#changesSinceRefit = 0;
  }
}
