import { object, refuse } from '../fields/checks.js';
import {
  type BoxOptions,
  type CapsuleOptions,
  checkMesh,
  type MeshOptions,
  type MeshPlacement,
  type Shape,
  type Shapes,
  type SphereOptions,
  type TilesOptions,
} from './obstacle-options.js';
import { ObstacleStore, StoredObstacle } from './stored-obstacle.js';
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

/** A map of solid tiles, which can change in play. */
export interface TileMap extends Obstacle<'tiles'> {
  /** False off the map. */
  isSolid(column: number, row: number): boolean;
  setSolid(column: number, row: number, solid: boolean): void;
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
    const triangles = mesh instanceof StoredObstacle && mesh.shape === 'mesh' ? mesh.contents : undefined;
    return this.#store.create('mesh', placement, triangles ?? refuse('mesh', 'a mesh obstacle', mesh));
  }

  /** One obstacle for a whole tile map. Each run of solid tiles that a ray crosses counts as one wall. */
  addTiles(options: TilesOptions): TileMap {
    return this.#store.create('tiles', options) as Obstacle<'tiles'> as TileMap;
  }

  get(id: number): Obstacle | undefined {
    return this.#store.listed.get(id);
  }

  /** Returns whether it was here. */
  remove(obstacle: Obstacle): boolean {
    if (!(obstacle instanceof StoredObstacle)) refuse('obstacle', 'an obstacle', obstacle);
    this.#store.checkIdle?.();
    const isHere = this.get(obstacle.id) === obstacle;
    if (isHere) this.#store.delete(obstacle);
    return isHere;
  }

  /** In the order in which they were added. */
  [Symbol.iterator](): Iterator<Obstacle> {
    return this.#store.listed[Symbol.iterator]();
  }
}
