import type { World as Physics, Collider as RapierCollider } from '@dimforge/rapier3d-compat';
import type { Shape } from '../../geometry/obstacle-options.js';
import { storeOf } from '../../geometry/obstacles.js';
import { INNER_WORLDS } from '../../world/state.js';
import type { Obstacle2D, Obstacles2D } from '../2d/index.js';
import {
  copyScene,
  type ObstacleTarget,
  obstaclesOf,
  type SceneItem,
  type SceneObstacles,
} from '../shared/scene-copy.js';
import {
  assertSameDimensions,
  type ColliderOptions,
  type ColliderOptions2D,
  checkRapier,
  isSmoke,
  type RapierWorld,
  type RapierWorld2D,
} from './colliders.js';
import { piecesOf } from './pieces.js';
import { pieces2DOf } from './pieces-2d.js';

/** The obstacles made from a Rapier world's fixed colliders. */
export interface CopiedColliders<Collider> extends SceneObstacles<Shape> {
  /** Whether a collider has a copy. That world's `rapierRaycast` skips those that do. */
  has(collider: Collider): boolean;
  /** The fixed colliders that no built-in obstacle matches, such as half-spaces. Only `rapierRaycast` sees them. */
  readonly unsupported: Collider[];
}

/** The obstacles made from the fixed colliders of a Rapier 2D world. */
export interface CopiedColliders2D<Collider> extends Omit<CopiedColliders<Collider>, 'obstacles'> {
  /** Those that it made. The `data` of each is its collider. */
  readonly obstacles: Obstacle2D[];
}

/** Makes built-in obstacles of the colliders that have no body or a fixed one. Rays test those far faster. */
export function copyFixedColliders<Collider>(
  world: {
    /** The world's obstacles. */
    obstacles: Obstacles2D;
  },
  physics: RapierWorld2D<Collider>,
  options?: ColliderOptions2D<object, Collider>,
): CopiedColliders2D<Collider>;
/** Makes built-in obstacles of the colliders that have no body or a fixed one, a compound part by part. */
export function copyFixedColliders<Collider>(
  target: ObstacleTarget,
  physics: RapierWorld<Collider>,
  options?: ColliderOptions<object, Collider>,
): CopiedColliders<Collider>;
export function copyFixedColliders<Collider>(
  target: object,
  physics: RapierWorld<Collider>,
  options: ColliderOptions<object, Collider> = {},
): CopiedColliders<Collider> | CopiedColliders2D<Collider> {
  const { is2D, scale, memberships, sensors } = checkRapier(physics, options);
  const inner = INNER_WORLDS.get(target);
  assertSameDimensions(is2D, !!inner);
  const builtIn = obstaclesOf((inner ?? target) as ObstacleTarget);
  const set = is2D ? (target as { obstacles: typeof builtIn }).obstacles : builtIn;
  const { describe, skip } = options as ColliderOptions<object, RapierCollider>;
  const copied = new Set<unknown>();
  const { copiedColliders } = storeOf(builtIn, 'world').index;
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
      const pieces = (is2D ? pieces2DOf : piecesOf)(collider, isSmoke(material), scale);
      if (!pieces) {
        unsupported.push(collider);
        return [];
      }
      copied.add(collider);
      const label = (): string => `the collider at ${JSON.stringify(collider.translation())}`;
      return { source: collider, label, material, pieces };
    });
  }

  const { scene } = copyScene<Shape>(set, 'physics', survey);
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
