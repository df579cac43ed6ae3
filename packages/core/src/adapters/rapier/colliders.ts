// Only shapes of objects are named here, and nothing of Rapier is imported, so that any build of it serves.

import { callback, flag, mask, object, optional, or, refuse } from '../../fields/checks.js';
import type { RayAnswer } from '../../geometry/rays.js';

/** A `World` of any build of Rapier 3D. `Collider` is that build's own class. */
export interface RapierWorld<Collider> {
  getCollider(handle: number): Collider;
  intersectionsWithRay(...query: never[]): void;
}

export interface ColliderOptions<Owner, Collider> {
  /** Says whose body a collider is, and how much it lets through. By default: opaque, and if it moves, whoever's in it. */
  describe?: (collider: Collider) => Pick<RayAnswer<Owner>, 'owner' | 'passes' | 'passesSound'> | undefined;
  /** The 16 bits of collision groups that rays belong to. Default: all. A sensor's `layers` is their filter. */
  memberships?: number;
  /** Whether Rapier's sensor colliders count, as for smoke. Default false. */
  sensors?: boolean;
  /** Returns true for a collider that does not count. */
  skip?: (collider: Collider) => boolean;
}

export const COLLIDER_CHECKS = {
  describe: optional(callback()),
  memberships: or(mask, 0xffff),
  sensors: or(flag, false),
  skip: optional(callback()),
};

/** The values of Rapier's `ShapeType`. */
export const SHAPE = { ball: 0, cuboid: 1, capsule: 2, triangle: 5, trimesh: 6, heightfield: 7, hull: 9 } as const;

export const isSmoke = ({ passes = 0 }: { passes?: number }): boolean => passes > 0 && passes < 1;

export function assertRapierWorld(physics: unknown): void {
  if (!object(physics, 'physics').intersectionsWithRay) refuse('physics', 'a Rapier world', physics);
}
