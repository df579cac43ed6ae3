import type { World as Physics, Collider as RapierCollider } from '@dimforge/rapier3d-compat';
import type { RayAnswer, RayContext, RayQuery, RayTest } from '../../geometry/rays.js';
import { unit } from '../../math/directions.js';
import { add, scale, type Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';
import type { Agent2D, Flat } from '../2d/index.js';
import {
  assertSameDimensions,
  type ColliderOptions,
  type ColliderOptions2D,
  checkRapier,
  isSmoke,
  type RapierWorld,
  type RapierWorld2D,
} from './colliders.js';
import { type Impact, inSpace, Probe } from './probe.js';

/** Rapier's `QueryFilterFlags.EXCLUDE_SENSORS`. */
const EXCLUDE_SENSORS = 8;

/** Metres above an agent's position that are inside its body, also if that position is at its feet. */
const ABOVE_FEET = 0.05;

/** Whether a collider is part of a moving rigid body that the agent stands inside. */
function isBodyOf(collider: RapierCollider, agent: Agent | undefined, toRapier: (point: Vector) => Vector): boolean {
  const body = collider.parent();
  if (!agent?.position || !body || body.isFixed()) return false;
  const { position, settings } = agent;
  const point = position.z === undefined ? toRapier(position) : add(position, scale(unit(settings.up), ABOVE_FEET));
  for (let i = 0; i < body.numColliders(); i++) {
    const part = body.collider(i);
    // A sensor, such as the reach of an attack, holds others too.
    if (!part.isSensor() && part.containsPoint(point)) return true;
  }
  return false;
}

/** A ray test for `new World2D({ raycast })` that asks a world of Rapier 2D. */
// biome-ignore lint/suspicious/noExplicitAny: as below.
export function rapierRaycast<Owner = Agent2D, Collider = any>(
  physics: RapierWorld2D<Collider>,
  options?: ColliderOptions2D<Owner, Collider>,
): (
  query: Omit<Flat<RayQuery>, 'ignore'> & {
    /** Who is looking or listening. What it owns must not count. */
    ignore: Owner | undefined;
  },
  context?: RayContext<Owner>,
) => RayAnswer<Owner>[];
/** A ray test for `new World({ raycast })` that asks a Rapier world. Rapier sees a move only after its own step. */
// biome-ignore lint/suspicious/noExplicitAny: a caller who names `Owner` stops inference, and still uses its colliders.
export function rapierRaycast<Owner = Agent, Collider = any>(
  physics: RapierWorld<Collider>,
  options?: ColliderOptions<Owner, Collider>,
): RayTest<Owner>;
export function rapierRaycast<Owner, Collider>(
  physics: RapierWorld<Collider>,
  options: ColliderOptions<Owner, Collider> = {},
): unknown {
  const { is2D, scale: units, memberships, sensors } = checkRapier(physics, options);
  const toRapier = (point: Vector): Vector => (is2D ? scale(inSpace(point), 1 / units) : point);
  const { describe, skip } = options as ColliderOptions<Owner, RapierCollider>;

  /** Every collider whose bounds the ray meets, with what Rapier found of it. */
  function collidersNear(
    { ray, reach }: Probe,
    layers: number,
    isCopied?: (collider: unknown) => boolean,
  ): Map<RapierCollider, Impact | undefined> {
    const near = new Map<RapierCollider, Impact | undefined>();
    // Rapier swallows what is thrown during its query, so none of the user's functions runs in it. With
    // `skip`, it only lists the colliders, and those that count are tested afterwards.
    (physics as unknown as Physics).intersectionsWithRay(
      ray,
      reach,
      // Not solid: as with built-in obstacles, a ray from inside a collider is stopped where it comes out.
      false,
      (impact) => !!near.set(impact.collider, impact),
      sensors ? undefined : EXCLUDE_SENSORS,
      ((memberships << 16) | (layers & 0xffff)) >>> 0,
      undefined,
      undefined,
      (collider) => {
        if (isCopied?.(collider)) return false;
        if (!near.has(collider)) near.set(collider, undefined);
        return !skip;
      },
    );
    if (!skip) return near;
    for (const collider of near.keys()) {
      if (skip(collider)) near.delete(collider);
      else near.set(collider, collider.castRayAndGetNormal(ray, reach, false) ?? undefined);
    }
    return near;
  }

  return ({ from, to, layers, ignore }: RayQuery<Owner>, context?: RayContext<Owner>) => {
    assertSameDimensions(is2D, from.z === undefined);
    const probe = new Probe(toRapier(from), toRapier(to));
    const answers: RayAnswer<Owner>[] = [];
    for (const [collider, impact] of collidersNear(probe, layers, context?.isCopied)) {
      const distance = probe.distanceTo(collider, impact);
      const facts = describe?.(collider);
      if (distance < Infinity) {
        const isUntold = !facts?.owner && !facts?.passes;
        const owner = isUntold
          ? [ignore, context?.target].find((agent) => isBodyOf(collider, agent as Agent, toRapier))
          : facts?.owner;
        answers.push({ ...facts, ...(owner && { owner }), distance: distance * units, data: collider });
      }
      // Smoke dims the sight of those who stand in it, though no surface lies between them.
      if (distance >= probe.length && facts && isSmoke(facts) && collider.containsPoint(probe.middle)) {
        answers.push({ ...facts, distance: 0, passesSound: 1, data: collider });
      }
    }
    return answers;
  };
}
