// Only shapes of objects are named here, and nothing of Rapier is imported, so that any build of it serves.

import {
  ArgumentError,
  callback,
  flag,
  mask,
  object,
  optional,
  or,
  positive,
  record,
  refuse,
} from '../../fields/checks.js';
import type { RayAnswer } from '../../geometry/rays.js';

/** A `World` of any build of Rapier, 2D or 3D. `Collider` is that build's own class. */
export interface RapierWorld<Collider> {
  /** Rapier's own, by which a collider is found. */
  getCollider(handle: number): Collider;
  /** Rapier's own, by which a ray is cast. */
  intersectionsWithRay(...query: never[]): void;
}

/** Which of Rapier's colliders count, and how. */
export interface ColliderOptions<Owner, Collider> {
  /**
   * Says whose body a collider is, and how much it lets through. An opaque collider with no `owner` belongs to the
   * agent that stands inside its rigid body, if that is dynamic or kinematic. Any other is scenery.
   */
  describe?: (collider: Collider) => Pick<RayAnswer<Owner>, 'owner' | 'passes' | 'passesSound'> | undefined;
  /**
   * The 16 bits of collision groups that rays belong to. The low 16 bits of a sensor's `layers` are their filter.
   * Default: {@value COLLIDER_CHECKS.memberships}.
   */
  memberships?: number;
  /** Whether Rapier's sensor colliders count, as for smoke. Default: {@value COLLIDER_CHECKS.sensors}. */
  sensors?: boolean;
  /** Returns true for a collider that does not count. */
  skip?: (collider: Collider) => boolean;
}

/** The same, for Rapier 2D. */
export interface ColliderOptions2D<Owner, Collider> extends ColliderOptions<Owner, Collider> {
  /** How many of the world's units, such as pixels, make one of Rapier's. Default: {@value checkOptions2D.scale}. */
  scale?: number;
}

/** A `World` of Rapier 2D, whose gravity has no z. */
export interface RapierWorld2D<Collider> extends RapierWorld<Collider> {
  /** Rapier's own, by which 2D is told from 3D. */
  gravity: { x: number; y: number; z?: never };
}

const COLLIDER_CHECKS = {
  describe: optional(callback()),
  memberships: or(mask, 0xffff),
  sensors: or(flag, false),
  skip: optional(callback()),
};

const checkOptions3D = record(COLLIDER_CHECKS);
const checkOptions2D = record({ ...COLLIDER_CHECKS, scale: or(positive, 1) });

/** The values of Rapier's `ShapeType` that its 2D and 3D builds share, and then those of each. */
export const SHAPE = {
  ball: 0,
  cuboid: 1,
  capsule: 2,
  polyline: 4,
  triangle: 5,
  trimesh: 6,
  heightfield: 7,
  compound: 8,
  hull: 9,
} as const;
export const SHAPE_2D = { segment: 3, roundCuboid: 10 } as const;
export const SHAPE_3D = { cylinder: 10, cone: 11, roundCuboid: 12, roundCylinder: 14, roundCone: 15 } as const;

export const isSmoke = ({ passes = 0 }: { passes?: number }): boolean => passes > 0 && passes < 1;

/** Checks a Rapier world and its options, and tells which kind it is. */
export function checkRapier(physics: unknown, options: unknown) {
  const { intersectionsWithRay, createVehicleController } = object(physics, 'physics');
  if (!intersectionsWithRay) refuse('physics', 'a Rapier world', physics);
  // Only 3D has vehicles. Gravity would not tell, since it is whatever object the game gave.
  const is2D = !createVehicleController;
  return { is2D, scale: 1, ...(is2D ? checkOptions2D : checkOptions3D)(options, '') };
}

/** Across dimensions, rays would pass through every wall. */
export function assertSameDimensions(isPhysics2D: boolean, isWorld2D: boolean): void {
  if (isPhysics2D === isWorld2D) return;
  const problem = isPhysics2D
    ? 'is a world of Rapier 2D, which needs a World2D'
    : 'is a world of Rapier 3D, which a World2D cannot use';
  throw new ArgumentError('physics', problem);
}
