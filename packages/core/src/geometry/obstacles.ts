import { object, refuse } from '../fields/checks.js';
import type { Obstacle, TileMap } from './obstacle.js';
import {
  type BoxOptions,
  type CapsuleOptions,
  checkMesh,
  type MeshOptions,
  type MeshPlacement,
  type SphereOptions,
  type TilesOptions,
} from './obstacle-options.js';
import { ObstacleStore, StoredObstacle } from './stored-obstacle.js';
import { Triangles } from './triangles.js';

export type { Obstacle, TileMap };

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
