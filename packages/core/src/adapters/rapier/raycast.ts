import type { Collider, World as RapierWorld, Ray } from '@dimforge/rapier3d-compat';
import type { RayAnswer, RayTest } from '../../geometry/rays.js';
import { distance, scale, subtract } from '../../math/vector.js';
import { callback, flag, mask, object, optional, or, record, refuse } from '../../validate/checks.js';
import type { Agent } from '../../world/agent.js';

export interface RapierRaycastOptions<Owner> {
  /** Says whose body a collider is, and how much it lets through. By default it is nobody's, and opaque. */
  describe?: (collider: Collider) => Pick<RayAnswer<Owner>, 'owner' | 'passes' | 'passesSound'> | undefined;
  /** The 16 bits of collision groups that rays belong to. Default: all. A sensor's `layers` is their filter. */
  memberships?: number;
  /** Whether Rapier's sensor colliders count, as for smoke. Default false. */
  sensors?: boolean;
}

/** Rapier's `QueryFilterFlags.EXCLUDE_SENSORS`. Only types are imported, so that any build of Rapier serves. */
const EXCLUDE_SENSORS = 8;

/** Rapier leaves out a triangle at the very end of a ray, so it is asked a little farther. The world drops the excess. */
const OVERSHOOT = 1.00001;

const checkOptions = record({
  describe: optional(callback()),
  memberships: or(mask, 0xffff),
  sensors: or(flag, false),
});

/** A ray test for `new World({ raycast })` that asks a Rapier world. Rapier sees a move only after its own step. */
export function rapierRaycast<Owner = Agent>(
  physics: RapierWorld,
  options: RapierRaycastOptions<Owner> = {},
): RayTest<Owner> {
  if (!object(physics, 'physics').intersectionsWithRay) refuse('physics', 'a Rapier world', physics);
  const { memberships, sensors } = checkOptions(options, '');
  const { describe } = options;
  return ({ from, to, layers }) => {
    const length = distance(from, to);
    const ray = { origin: from, dir: scale(subtract(to, from), 1 / length) } as Ray;
    const hits: RayAnswer<Owner>[] = [];
    const groups = ((memberships << 16) | (layers & 0xffff)) >>> 0;
    const collect = ({ collider, timeOfImpact }: { collider: Collider; timeOfImpact: number }): boolean =>
      hits.push({ distance: timeOfImpact, data: collider }) > 0;
    // Not solid: as with built-in obstacles, a ray from inside a collider is stopped where it comes out.
    physics.intersectionsWithRay(
      ray,
      OVERSHOOT * length,
      false,
      collect,
      sensors ? undefined : EXCLUDE_SENSORS,
      groups,
    );
    // Described afterwards, since Rapier swallows errors thrown during its query.
    return describe ? hits.map((hit) => ({ ...describe(hit.data as Collider), ...hit })) : hits;
  };
}
