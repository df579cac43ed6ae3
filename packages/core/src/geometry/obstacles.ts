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

/** A set of obstacles, which can be iterated. Every world has one; make your own to use a sensor without a world. */
export class Obstacles implements Iterable<Obstacle> {
  readonly #store = new ObstacleStore();

  constructor() {
    stores.set(this, this.#store);
  }

  /** How many obstacles there are. */
  get size(): number {
    return this.#store.listed.size;
  }

  /** A solid box, at any angle. */
  addBox(options: BoxOptions): Obstacle<'box'> {
    return this.#store.create('box', options);
  }

  /** A solid sphere. */
  addSphere(options: SphereOptions): Obstacle<'sphere'> {
    return this.#store.create('sphere', options);
  }

  /** A solid capsule. */
  addCapsule(options: CapsuleOptions): Obstacle<'capsule'> {
    return this.#store.create('capsule', options);
  }

  /** A mesh of triangles, which block from both sides. The arrays are copied. */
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

  /** The obstacle with this id, if there is one. */
  get(id: number): Obstacle | undefined {
    return this.#store.listed.get(id);
  }

  /** Takes an obstacle away. Returns whether it was here. */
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
