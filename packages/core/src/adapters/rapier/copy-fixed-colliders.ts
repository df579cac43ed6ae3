import type { World as Physics, Collider as RapierCollider } from '@dimforge/rapier3d-compat';
import { record } from '../../fields/checks.js';
import type { Shape } from '../../geometry/obstacle-options.js';
import { storeOf } from '../../geometry/obstacles.js';
import {
  copyScene,
  type ObstacleTarget,
  obstaclesOf,
  type SceneItem,
  type SceneObstacles,
} from '../shared/scene-copy.js';
import {
  assertRapierWorld,
  COLLIDER_CHECKS,
  type ColliderOptions,
  isSmoke,
  type RapierWorld,
  SHAPE,
} from './colliders.js';
import { pieceOf } from './pieces.js';

/** The obstacles made from a Rapier world's fixed colliders. */
export interface CopiedColliders<Collider> extends SceneObstacles<Shape> {
  /** Whether a collider has a copy. */
  has(collider: Collider): boolean;
  /** The fixed colliders that no built-in obstacle matches exactly, such as cylinders. Only `rapierRaycast` sees them. */
  readonly unsupported: Collider[];
}

const checkOptions = record(COLLIDER_CHECKS);

/** Makes built-in obstacles of the colliders that have no body or a fixed one. Rays test those far faster. */
export function copyFixedColliders<Collider>(
  target: ObstacleTarget,
  physics: RapierWorld<Collider>,
  options: ColliderOptions<object, Collider> = {},
): CopiedColliders<Collider> {
  assertRapierWorld(physics);
  const { memberships, sensors } = checkOptions(options, '');
  const { describe, skip } = options as ColliderOptions<object, RapierCollider>;
  const copied = new Set<unknown>();
  const { copiedColliders } = storeOf(obstaclesOf(target), 'world').index;
  let unsupported: unknown[] = [];

  const counts = (collider: RapierCollider): boolean =>
    collider.isEnabled() &&
    (collider.parent()?.isFixed() ?? true) &&
    (collider.parent()?.isEnabled() ?? true) &&
    (sensors || !collider.isSensor()) &&
    (collider.collisionGroups() & memberships & 0xffff) !== 0 &&
    !skip?.(collider);

  function survey(): SceneItem[] {
    const colliders: RapierCollider[] = [];
    (physics as unknown as Physics).forEachCollider((collider) => colliders.push(collider));
    copied.clear();
    unsupported = [];
    return colliders.filter(counts).flatMap((collider) => {
      const material = { ...describe?.(collider), layers: collider.collisionGroups() >>> 16, data: collider };
      // A hull becomes a mesh, which has no inside to dim the sight of those who stand in it.
      const piece =
        isSmoke(material) && (collider.shapeType() as number) === SHAPE.hull ? undefined : pieceOf(collider);
      if (!piece) {
        unsupported.push(collider);
        return [];
      }
      copied.add(collider);
      const label = (): string => `the collider at ${JSON.stringify(collider.translation())}`;
      return { source: collider, label, material, pieces: [piece] };
    });
  }

  const scene = copyScene<Shape>(target, 'physics', survey);
  copiedColliders.add(copied);
  return {
    get obstacles() {
      return scene.obstacles;
    },
    get unsupported() {
      return [...unsupported] as Collider[];
    },
    has: (collider) => copied.has(collider),
    update() {
      copiedColliders.add(copied);
      scene.update();
    },
    remove() {
      scene.remove();
      copied.clear();
      copiedColliders.delete(copied);
    },
  };
}
