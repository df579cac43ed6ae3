import { object, refuse } from '../validate/checks.js';
import { type Entry, NOTHING, ObstacleIndex } from './obstacle-index.js';
import {
  type BoxOptions,
  type CapsuleOptions,
  checkMesh,
  type Material,
  type MeshOptions,
  type MeshPlacement,
  SHAPE_CHECKS,
  type Shape,
  type Shapes,
  type SphereOptions,
} from './obstacle-options.js';
import { shapeData } from './shape-data.js';
import { Triangles } from './triangles.js';

/** Something that stops or dims sight and sound. */
export interface Obstacle<S extends Shape = Shape> {
  /** Stable, also across save and load. */
  readonly id: number;
  readonly shape: S;
  /** A copy of its options as they are now, defaults included. */
  readonly options: Shapes[S];
  readonly data: unknown;
  readonly removed: boolean;
  /** Moves it or changes any other option. Rays feel the change at once. */
  update(changes: Partial<Shapes[S]>): void;
}

export class StoredObstacle<S extends Shape = Shape> implements Obstacle<S>, Entry {
  material: Material = {};
  slot = NOTHING;

  constructor(
    private readonly store: ObstacleStore,
    readonly id: number,
    readonly shape: S,
    readonly triangles: Triangles | undefined,
  ) {}

  get options(): Shapes[S] {
    const options: Record<string, unknown> = { ...this.material };
    for (const [key, value] of Object.entries(options)) {
      if (key === 'owner' || key === 'data' || typeof value !== 'object') continue;
      options[key] = Array.isArray(value) ? [...value] : { ...value };
    }
    return options as unknown as Shapes[S];
  }

  get data(): unknown {
    return this.material.data;
  }

  get removed(): boolean {
    return this.slot === NOTHING;
  }

  update(changes: Partial<Shapes[S]>): void {
    if (this.removed) throw new Error(`Obstacle ${this.id} was removed`);
    const given = object(changes, 'changes');
    // A new way of saying where it stands replaces the old way.
    const base: MeshPlacement = { ...this.material };
    const turns = given.rotation || typeof given.yaw === 'number';
    if (turns) base.rotation = base.yaw = undefined;
    if (turns || given.position || given.scale) base.matrix = undefined;
    this.assign(SHAPE_CHECKS[this.shape](given, '', base as Shapes[S]));
  }

  toJSON(): object {
    return { id: this.id, shape: this.shape, data: this.data };
  }

  assign(options: Shapes[S]): void {
    if (options.owner) this.store.checkOwner?.(options.owner, 'owner');
    this.store.index.set(this, options, shapeData(this.shape, options, this.triangles));
  }
}

/** The inside of `Obstacles`, which the rest of the library works with. */
export class ObstacleStore {
  readonly index = new ObstacleIndex<StoredObstacle>();
  /** Those that users added, in that order. Agents' bodies are only in the index. */
  readonly listed = new Map<number, StoredObstacle>();
  nextId = 1;
  checkOwner: ((owner: object, field: string) => void) | undefined;

  create<S extends Shape>(shape: S, options: unknown, triangles?: Triangles, id = this.nextId): StoredObstacle<S> {
    const obstacle = new StoredObstacle(this, id, shape, triangles);
    obstacle.assign(SHAPE_CHECKS[shape](options, ''));
    this.listed.set(id, obstacle);
    this.nextId = Math.max(this.nextId, id + 1);
    return obstacle;
  }

  delete(obstacle: StoredObstacle): void {
    this.listed.delete(obstacle.id);
    this.index.delete(obstacle);
  }
}

const stores = new WeakMap<object, ObstacleStore>();

export const storeOf = (obstacles: unknown, field = 'obstacles'): ObstacleStore =>
  stores.get(obstacles as object) ?? refuse(field, 'an Obstacles', obstacles);

/** A set of obstacles. Every world has one; make your own to use a sensor without a world. */
export class Obstacles implements Iterable<Obstacle> {
  readonly #store = new ObstacleStore();

  constructor() {
    stores.set(this, this.#store);
  }

  get size(): number {
    return this.#store.listed.size;
  }

  addBox(options: BoxOptions): Obstacle<'box'> {
    return this.#store.create('box', options);
  }

  addSphere(options: SphereOptions): Obstacle<'sphere'> {
    return this.#store.create('sphere', options);
  }

  addCapsule(options: CapsuleOptions): Obstacle<'capsule'> {
    return this.#store.create('capsule', options);
  }

  /** Triangles block from both sides. The arrays are copied. */
  addMesh(options: MeshOptions): Obstacle<'mesh'> {
    const { positions, indices, ...placement } = object(options, 'options');
    return this.#store.create('mesh', placement, new Triangles(...checkMesh(positions, indices)));
  }

  /** Another obstacle with the triangles of `mesh`, at no cost in memory or indexing. */
  addInstance(mesh: Obstacle<'mesh'>, placement: MeshPlacement = {}): Obstacle<'mesh'> {
    const triangles = mesh instanceof StoredObstacle ? mesh.triangles : undefined;
    return this.#store.create('mesh', placement, triangles ?? refuse('mesh', 'a mesh obstacle', mesh));
  }

  get(id: number): Obstacle | undefined {
    return this.#store.listed.get(id);
  }

  /** Returns whether it was here. */
  remove(obstacle: Obstacle): boolean {
    if (!(obstacle instanceof StoredObstacle)) refuse('obstacle', 'an obstacle', obstacle);
    const isHere = this.get(obstacle.id) === obstacle;
    if (isHere) this.#store.delete(obstacle);
    return isHere;
  }

  /** In the order in which they were added. */
  [Symbol.iterator](): Iterator<Obstacle> {
    return this.#store.listed.values();
  }
}
