import { ensureCapacity } from '../math/arrays.js';
import { DONE, TreeWalk } from './box-tree.js';
import { MovingTree } from './moving-tree.js';
import type { Material, Shape } from './obstacle-options.js';
import { narrowByBox } from './room.js';
import { Segment } from './segment.js';
import type { ShapeData } from './shape-data.js';
import { hitsBox, hitsCapsule } from './solids.js';
import type { Triangles } from './triangles.js';

/** What the index keeps of an obstacle, beside its numbers. */
export interface Entry {
  readonly id: number;
  readonly shape: Shape;
  readonly triangles: Triangles | undefined;
  material: Material;
  slot: number;
}

export type Medium = 'passes' | 'passesSound';

export const NOTHING = -1;

/** Numbers per shape. */
const STRIDE = 16;
const STRETCH = 12;
const BOX = 0;
const CAPSULE = 1;
const MESH = 2;

/** Answers questions about the segment in `ray`. No answer depends on the tree's shape or on the order of slots. */
export class ObstacleIndex<T extends Entry = Entry> {
  readonly ray = new Segment();
  /** The slot of the opaque obstacle that last stopped `transmission`. */
  blocker = NOTHING;
  /** Goes up whenever a still obstacle comes or goes. */
  stillVersion = 0;
  readonly owned = new Map<object, Set<T>>();

  readonly #entries: (T | undefined)[] = [];
  readonly #freeSlots: number[] = [];
  #numbers = new Float64Array(0);
  #kinds = new Uint8Array(0);
  #layers = new Int32Array(0);
  /** The layers on which each slot stops all sight, whoever looks. */
  #wallLayers = new Int32Array(0);
  /** Obstacles start in the still tree. Those that have an owner, or have ever changed, are in the restless one. */
  readonly #still = new MovingTree();
  readonly #restless = new MovingTree();
  #isRestless = new Uint8Array(0);
  readonly #walk = new TreeWalk();
  readonly #localRay = new Segment();
  readonly #bounds = new Float32Array(6);
  #shares = new Float64Array(8);
  #shareCount = 0;

  get isAllStill(): boolean {
    return this.#restless.isEmpty;
  }

  /** Adds an entry whose slot is `NOTHING`, or changes one that is here. */
  set(entry: T, material: Material, { numbers, bounds }: ShapeData): void {
    const isNew = entry.slot === NOTHING;
    if (isNew) entry.slot = this.#freeSlots.pop() ?? this.#entries.length;
    const { slot } = entry;
    if (entry.material.owner !== material.owner) this.#disown(entry);
    if (material.owner) this.owned.set(material.owner, (this.owned.get(material.owner) ?? new Set<T>()).add(entry));
    entry.material = material;
    this.#entries[slot] = entry;
    this.#numbers = ensureCapacity(this.#numbers, STRIDE * (slot + 1));
    this.#kinds = ensureCapacity(this.#kinds, slot + 1);
    this.#layers = ensureCapacity(this.#layers, slot + 1);
    this.#wallLayers = ensureCapacity(this.#wallLayers, slot + 1);
    this.#numbers.set(numbers, STRIDE * slot);
    this.#kinds[slot] = entry.triangles ? MESH : entry.shape === 'box' ? BOX : CAPSULE;
    this.#layers[slot] = material.layers as number;
    this.#wallLayers[slot] = material.passes === 0 && !material.owner ? this.#layers[slot] : 0;
    this.#bounds.set(bounds);
    this.#isRestless = ensureCapacity(this.#isRestless, slot + 1);
    if (!isNew && !this.#isRestless[slot]) this.#takeOut(slot);
    this.#isRestless[slot] = +(!isNew || !!material.owner);
    if (!this.#isRestless[slot]) this.stillVersion++;
    this.#treeOf(slot).set(slot, this.#bounds);
  }

  delete(entry: T): void {
    this.#disown(entry);
    this.#takeOut(entry.slot);
    this.#entries[entry.slot] = undefined;
    this.#wallLayers[entry.slot] = 0;
    this.#freeSlots.push(entry.slot);
    entry.slot = NOTHING;
  }

  /** Ends the segment at the first thing that `owner` owns, and returns that. */
  stopAtOwned(owner: object | undefined, layers: number): T | undefined {
    const owned = owner && this.owned.get(owner);
    let first: T | undefined;
    if (owned) for (const entry of owned) if (this.#layers[entry.slot] & layers) first = this.#nearer(entry, first);
    return first;
  }

  /** The share of sight or sound that gets along the segment, past all but what `a` and `b` own. */
  transmission(medium: Medium, layers: number, a?: object, b?: object, skipsStill = false): number {
    this.blocker = NOTHING;
    this.#shareCount = 0;
    if (!skipsStill && this.#stops(this.#still, medium, layers, a, b)) return 0;
    if (this.#stops(this.#restless, medium, layers, a, b)) return 0;
    let product = 1;
    for (let i = 0; i < this.#shareCount; i++) product *= this.#shares[i];
    return product;
  }

  /** Shrinks the segment's room until no still obstacle is in it, or to 0. */
  narrow(layers: number): void {
    const { ray } = this;
    const walk = this.#walk;
    const tree = this.#still.current();
    walk.start();
    for (let slot = walk.next(tree, ray); slot !== DONE && ray.room > 0; slot = walk.next(tree, ray)) {
      if (!(this.#layers[slot] & layers)) continue;
      if (!this.#wallLayers[slot] && this.#shareOf(slot, 'passes') === 1) continue;
      this.#narrowBy(slot, NOTHING);
    }
  }

  /** Sets the segment's room to minus how far its ends can move with a guess at a blocker still right, or to 0. */
  measureDepth(slot: number, layers: number): void {
    const isFirm = this.#wallLayers[slot] & layers && !this.#isRestless[slot] && this.#kinds[slot] !== CAPSULE;
    if (isFirm) this.#narrowBy(slot, this.ray.part);
  }

  #narrowBy(slot: number, part: number): void {
    const { ray } = this;
    const numbers = this.#numbers;
    if (this.#kinds[slot] < MESH) narrowByBox(ray, numbers, STRIDE * slot);
    else {
      this.#trianglesOf(slot).narrow(this.#intoMesh(slot), part);
      ray.room = this.#localRay.room / numbers[STRIDE * slot + STRETCH];
    }
  }

  /** Whether a guess at a blocker is right, trying the ray's `part` of a mesh. The guess may be stale. */
  isBlockedBy(slot: number, layers: number): boolean {
    this.blocker = slot;
    if (!(this.#wallLayers[slot] & layers)) return false;
    if (this.#kinds[slot] < MESH) return this.#hits(slot, false);
    const local = this.#intoMesh(slot);
    if (!this.#trianglesOf(slot).hitsNear(local, this.ray.part)) return false;
    this.ray.part = local.part;
    return true;
  }

  /** The first obstacle that `counts`. Ends the segment there. */
  nearest(layers: number, counts: (entry: T) => boolean): T | undefined {
    const { ray } = this;
    const walk = this.#walk;
    let first: T | undefined;
    for (const tree of [this.#still.current(), this.#restless.current()]) {
      walk.start();
      for (let slot = walk.next(tree, ray); slot !== DONE; slot = walk.next(tree, ray)) {
        const entry = this.#entries[slot] as T;
        if (this.#layers[slot] & layers && counts(entry)) first = this.#nearer(entry, first);
      }
    }
    return first;
  }

  /** Whether something opaque in a tree is in the way. Notes the shares of what is partly so. */
  #stops(source: MovingTree, medium: Medium, layers: number, a?: object, b?: object): boolean {
    if (source.isEmpty) return false;
    const { ray } = this;
    const walk = this.#walk;
    const tree = source.current();
    const isSight = medium === 'passes';
    walk.start();
    for (let slot = walk.next(tree, ray); slot !== DONE; slot = walk.next(tree, ray)) {
      if (!(this.#layers[slot] & layers)) continue;
      const share = isSight && this.#wallLayers[slot] ? 0 : this.#shareOf(slot, medium, a, b);
      if (share === 1) continue;
      ray.enclosed = false;
      // Smoke dims the sight of those who stand in it, though no surface lies between them.
      if (!this.#hits(slot, false) && !(ray.enclosed && isSight && share > 0)) continue;
      if (share === 0) {
        this.blocker = slot;
        return true;
      }
      this.#shares = ensureCapacity(this.#shares, this.#shareCount + 1);
      // Kept sorted, since a product's last bit depends on its order.
      let at = this.#shareCount++;
      for (; at > 0 && this.#shares[at - 1] > share; at--) this.#shares[at] = this.#shares[at - 1];
      this.#shares[at] = share;
    }
    return false;
  }

  #trianglesOf(slot: number): Triangles {
    return (this.#entries[slot] as T).triangles as Triangles;
  }

  #takeOut(slot: number): void {
    if (!this.#isRestless[slot]) this.stillVersion++;
    this.#treeOf(slot).delete(slot);
  }

  #treeOf(slot: number): MovingTree {
    return this.#isRestless[slot] ? this.#restless : this.#still;
  }

  #nearer(entry: T, first: T | undefined): T | undefined {
    const { ray } = this;
    if (!this.#hits(entry.slot, true) || (first && ray.hit === ray.limit && first.id < entry.id)) return first;
    ray.limit = ray.hit;
    return entry;
  }

  #shareOf(slot: number, medium: Medium, a?: object, b?: object): number {
    const { material } = this.#entries[slot] as T;
    return material.owner && (material.owner === a || material.owner === b) ? 1 : (material[medium] as number);
  }

  #hits(slot: number, nearest: boolean): boolean {
    const { ray } = this;
    const kind = this.#kinds[slot];
    if (kind === BOX) return hitsBox(ray, this.#numbers, STRIDE * slot);
    if (kind === CAPSULE) return hitsCapsule(ray, this.#numbers, STRIDE * slot);
    const local = this.#intoMesh(slot);
    if (!this.#trianglesOf(slot).hits(local, nearest)) return false;
    ray.hit = local.hit;
    ray.part = local.part;
    return true;
  }

  #intoMesh(slot: number): Segment {
    const { ray } = this;
    const local = this.#localRay;
    const m = this.#numbers;
    const at = STRIDE * slot;
    const x = ray.x - m[at];
    const y = ray.y - m[at + 1];
    const z = ray.z - m[at + 2];
    local.x = m[at + 3] * x + m[at + 4] * y + m[at + 5] * z;
    local.y = m[at + 6] * x + m[at + 7] * y + m[at + 8] * z;
    local.z = m[at + 9] * x + m[at + 10] * y + m[at + 11] * z;
    local.dx = m[at + 3] * ray.dx + m[at + 4] * ray.dy + m[at + 5] * ray.dz;
    local.dy = m[at + 6] * ray.dx + m[at + 7] * ray.dy + m[at + 8] * ray.dz;
    local.dz = m[at + 9] * ray.dx + m[at + 10] * ray.dy + m[at + 11] * ray.dz;
    local.limit = ray.limit;
    local.room = ray.room * m[at + STRETCH];
    return local;
  }

  #disown(entry: T): void {
    const { owner } = entry.material;
    const owned = owner ? this.owned.get(owner) : undefined;
    if (owned?.delete(entry) && owned.size === 0) this.owned.delete(owner as object);
  }
}
