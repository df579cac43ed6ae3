import {
  BATCH,
  CROSSINGS,
  CROSSINGS_OVERFLOWED,
  DYNAMIC_TREE,
  NONE,
  OBSTACLE_NUMBERS,
  OBSTACLE_TAGS,
  OWNERS,
  PENDING_DRIFT,
  SIGHT_STEP,
  STATIC_TREE,
} from '../kernel/layout/heap.js';
import {
  BOX,
  CAPSULE,
  COUNTS_ONCE,
  DENSITY,
  HALF_SIZE,
  IS_BODY,
  MESH,
  NEXT_OWNED,
  NO_OWNER,
  OBSTACLE_BLOCK,
  OBSTACLE_DOUBLES,
  OBSTACLE_FLAGS,
  OBSTACLE_ID,
  OBSTACLE_INTS,
  OBSTACLE_KIND,
  OBSTACLE_LAYERS,
  OBSTACLE_OWNER,
  PAIRS_ALL_FACES,
  PASSES,
  SHAPE_AXES,
  SHAPE_ORIGIN,
  SIGHT,
  SOUND,
  TILES,
} from '../kernel/layout/obstacles.js';
import { log } from '../math/portable.js';
import { DynamicTree } from './dynamic-tree.js';
import { Heap } from './heap.js';
import { layersOf, type MeshPlacement, type Shape, type SolidOptions } from './obstacle-options.js';
import type { ShapeData } from './shape-data.js';
import { SharedBlocks } from './shared-blocks.js';

/** A mesh's triangles, or a map's tiles. */
export interface Contents {
  readonly bytes: Uint8Array;
}

export type Material = SolidOptions & Pick<MeshPlacement, 'countWalls'>;

/** What the index keeps of an obstacle, beside its rows. An agent's body has a negative id. */
export interface Entry {
  readonly id: number;
  readonly shape: Shape;
  material: Material;
  contents: Contents | undefined;
  slot: number;
}

const KINDS = { box: BOX, sphere: CAPSULE, capsule: CAPSULE, mesh: MESH, tiles: TILES };

/** The most points or lines that the kernel is asked about in one call. */
export const BATCH_SIZE = 128;

/** Keeps obstacles where the kernel can cast rays at them. No answer depends on a tree's shape or on a slot. */
export class ObstacleIndex {
  readonly heap = new Heap();
  /** A line and its answer for each of `BATCH_SIZE`. */
  readonly batch = this.heap.table(BATCH, Float64Array);
  readonly blocks = new SharedBlocks<Contents>(this.heap, ({ bytes }) => bytes);
  /** False if nothing in it has ever let sight through. */
  mayHoldGlass = false;
  /** False if all that was ever in it, but for bodies, plainly muffles a sound that passes. */
  mayHoldCurtains = false;
  /** Set by any change, and by a world whose `beforeSettle` has work to do. */
  isDirty = false;
  beforeSettle: (() => void) | undefined;
  /** Told when an owner gains its first obstacle or loses its last. */
  onOwnerNumber: ((owner: object, number: number) => void) | undefined;

  /** Sets of a physics engine's colliders, each of which has a copy here. */
  readonly copiedColliders = new Set<ReadonlySet<unknown>>();
  readonly isCopied = (collider: unknown): boolean => {
    for (const colliders of this.copiedColliders) if (colliders.has(collider)) return true;
    return false;
  };

  readonly #entries: (Entry | undefined)[] = [];
  readonly #freeSlots: number[] = [];
  readonly #numbers = this.heap.table(OBSTACLE_NUMBERS, Float64Array);
  readonly #tags = this.heap.table(OBSTACLE_TAGS, Int32Array);
  readonly #crossings = this.heap.table(CROSSINGS, Float64Array);
  /** Obstacles start in the static tree. Those that have an owner, or have ever changed, are in the dynamic one. */
  readonly #staticTree = new DynamicTree(this.heap, STATIC_TREE);
  readonly #dynamicTree = new DynamicTree(this.heap, DYNAMIC_TREE);
  readonly #isDynamic: boolean[] = [];
  readonly #ownerNumbers = new Map<object, number>();
  readonly #freeOwnerNumbers: number[] = [];
  readonly #firstOwned = this.heap.table(OWNERS, Int32Array);
  readonly #box = new Float64Array(6);

  constructor() {
    this.batch.resize(7 * BATCH_SIZE);
    this.#crossings.resize(128);
  }

  /** Adds an entry whose slot is `NONE`, or changes one that is here. */
  set(entry: Entry, material: Material, contents: Contents | undefined, { numbers, bounds }: ShapeData): void {
    const isNew = entry.slot === NONE;
    const block = this.blocks.swap(isNew ? undefined : entry.contents, contents);
    if (isNew) entry.slot = this.#freeSlots.pop() ?? this.#entries.length;
    const { slot } = entry;
    this.#entries[slot] = entry;
    this.#tags.ensureCapacity(OBSTACLE_INTS * (slot + 1));
    this.#numbers.ensureCapacity(OBSTACLE_DOUBLES * (slot + 1)).set(numbers, OBSTACLE_DOUBLES * slot);
    if (isNew || entry.material.owner !== material.owner) {
      if (!isNew) this.#disown(entry);
      this.#own(slot, material.owner);
      // Its last owner's rays took no notice of it.
      if (!isNew) this.heap.doubles[PENDING_DRIFT] = Infinity;
    }
    entry.material = material;
    entry.contents = contents;
    this.#writeMaterial(entry, block);

    if (isNew ? !material.owner : !this.#isDynamic[slot]) this.voidVerdicts();
    if (!isNew && !this.#isDynamic[slot]) this.#staticTree.delete(slot);
    this.#isDynamic[slot] = !isNew || !!material.owner;
    this.#treeOf(slot).set(slot, bounds);
    this.isDirty = true;
  }

  /** Moves the centre of a solid that has an owner to the three numbers at `at`, with no other change. */
  moveSolid(slot: number, centers: Float64Array, at: number): void {
    const numbers = this.#numbers.values;
    const row = OBSTACLE_DOUBLES * slot;
    for (let axis = 0; axis < 3; axis++) {
      let reach = 0;
      for (let i = 0; i < 3; i++)
        reach += Math.abs(numbers[row + SHAPE_AXES + 3 * i + axis]) * numbers[row + HALF_SIZE + i];
      numbers[row + SHAPE_ORIGIN + axis] = centers[at + axis];
      this.#box[axis] = centers[at + axis] - reach;
      this.#box[axis + 3] = centers[at + axis] + reach;
    }
    this.#dynamicTree.set(slot, this.#box);
    this.isDirty = true;
  }

  delete(entry: Entry): void {
    this.#disown(entry);
    this.blocks.swap(entry.contents, undefined);
    if (!this.#isDynamic[entry.slot]) this.voidVerdicts();
    this.#treeOf(entry.slot).delete(entry.slot);
    this.#entries[entry.slot] = undefined;
    this.#freeSlots.push(entry.slot);
    entry.slot = NONE;
  }

  /** Follows a change to one byte of contents that are in use. */
  copyByte(contents: Contents, at: number): void {
    this.heap.bytes[this.heap.addressOf(this.blocks.handleOf(contents)) + at] = contents.bytes[at];
    this.voidVerdicts();
  }

  /** Makes sight forget what it found of the static tree in the last step. */
  voidVerdicts(): void {
    this.heap.ints[SIGHT_STEP]++;
  }

  entryAt(slot: number): Entry | undefined {
    return slot === NONE ? undefined : this.#entries[slot];
  }

  /** The number by which the kernel knows an owner; `NO_OWNER` if it owns nothing. */
  ownerNumber(owner: object | undefined): number {
    return (owner && this.#ownerNumbers.get(owner)) ?? NO_OWNER;
  }

  /** The latest first. */
  ownedBy(owner: object): Entry[] {
    const number = this.ownerNumber(owner);
    const owned: Entry[] = [];
    let slot = number === NO_OWNER ? NONE : this.#firstOwned.values[number];
    for (; slot !== NONE; slot = this.#tags.values[OBSTACLE_INTS * slot + NEXT_OWNED]) {
      owned.push(this.#entries[slot] as Entry);
    }
    return owned;
  }

  /** Must come before any ray. */
  settle(): void {
    if (!this.isDirty) return;
    this.beforeSettle?.();
    this.#staticTree.settle();
    this.#dynamicTree.settle();
    this.heap.doubles[PENDING_DRIFT] += this.#dynamicTree.drift;
    this.isDirty = false;
  }

  /** Whether the last call of the kernel ran out of room to list what a ray crossed, and so must be made again. */
  needsRetry(): boolean {
    if (this.heap.ints[CROSSINGS_OVERFLOWED] === 0) return false;
    this.heap.ints[CROSSINGS_OVERFLOWED] = 0;
    this.#crossings.resize(4 * this.#crossings.values.length);
    return true;
  }

  #writeMaterial({ id, shape, slot, material }: Entry, block: number): void {
    const { passes, passesSound, depth, countWalls } = material as Required<Material>;
    const tags = this.#tags.values;
    tags[OBSTACLE_INTS * slot + OBSTACLE_KIND] = KINDS[shape];
    tags[OBSTACLE_INTS * slot + OBSTACLE_LAYERS] = layersOf(material);
    tags[OBSTACLE_INTS * slot + OBSTACLE_BLOCK] = block;
    tags[OBSTACLE_INTS * slot + OBSTACLE_FLAGS] =
      (id < 0 ? IS_BODY : 0) | (countWalls ? PAIRS_ALL_FACES : countWalls === false ? COUNTS_ONCE : 0);
    const numbers = this.#numbers.values;
    const row = OBSTACLE_DOUBLES * slot;
    numbers[row + OBSTACLE_ID] = id;
    numbers[row + PASSES + SIGHT] = passes;
    this.mayHoldGlass ||= passes > 0 && id > 0;
    this.mayHoldCurtains ||= (passesSound > 0.999 || !!depth) && id > 0;
    numbers[row + PASSES + SOUND] = passesSound;
    numbers[row + DENSITY + SIGHT] = depth ? -log(passes) / depth : 0;
    numbers[row + DENSITY + SOUND] = depth ? -log(passesSound) / depth : 0;
  }

  #treeOf(slot: number): DynamicTree {
    return this.#isDynamic[slot] ? this.#dynamicTree : this.#staticTree;
  }

  #own(slot: number, owner: object | null | undefined): void {
    let number = this.ownerNumber(owner ?? undefined);
    if (owner && number === NO_OWNER) {
      number = this.#freeOwnerNumbers.pop() ?? this.#ownerNumbers.size + 1;
      this.#ownerNumbers.set(owner, number);
      this.#firstOwned.ensureCapacity(number + 1)[number] = NONE;
      this.onOwnerNumber?.(owner, number);
    }
    this.#tags.values[OBSTACLE_INTS * slot + OBSTACLE_OWNER] = number;
    if (!owner) return;
    this.#tags.values[OBSTACLE_INTS * slot + NEXT_OWNED] = this.#firstOwned.values[number];
    this.#firstOwned.values[number] = slot;
  }

  #disown({ slot, material: { owner } }: Entry): void {
    if (!owner) return;
    const tags = this.#tags.values;
    const firstOwned = this.#firstOwned.values;
    const number = this.ownerNumber(owner);
    const next = tags[OBSTACLE_INTS * slot + NEXT_OWNED];
    if (firstOwned[number] === slot) {
      firstOwned[number] = next;
    } else {
      let link = OBSTACLE_INTS * firstOwned[number] + NEXT_OWNED;
      while (tags[link] !== slot) link = OBSTACLE_INTS * tags[link] + NEXT_OWNED;
      tags[link] = next;
    }
    if (firstOwned[number] !== NONE) return;
    this.#ownerNumbers.delete(owner);
    this.#freeOwnerNumbers.push(number);
    this.onOwnerNumber?.(owner, NO_OWNER);
  }
}
