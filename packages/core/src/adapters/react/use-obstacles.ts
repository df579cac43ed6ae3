import { type RefObject, useCallback, useEffect, useRef } from 'react';
import type { Mesh, Object3D } from 'three';
import { flag, optional } from '../../fields/checks.js';
import { materialChooser, type SceneObstacleOptions, type SceneObstacles } from '../shared/scene-copy.js';
import { copyMeshes } from '../three/add-obstacles.js';
import { watchMoves } from '../three/watch-moves.js';
import { useLatest, useObjectIn } from './values.js';
import { useWorld } from './world-provider.js';

/** What `useObstacles` takes. */
export interface UseObstaclesOptions extends SceneObstacleOptions<Mesh> {
  /**
   * What to catch up with before every step. `true` adds skinned meshes, morph targets, changed vertices and new
   * answers from `each`. `false` is nothing, for a large level that never moves. Default: meshes that move, come or go.
   */
  dynamic?: boolean;
}

/**
 * Makes obstacles of the meshes in `ref`, until the component unmounts. They catch up with everything after each of
 * its renders, and whenever you call the function that is returned.
 */
export function useObstacles(
  ref: RefObject<Object3D | null | undefined>,
  { dynamic, ...options }: UseObstaclesOptions = {},
): () => void {
  optional(flag)(dynamic, 'dynamic');
  const world = useWorld();
  const root = useObjectIn(ref);
  const materialOf = useLatest(materialChooser(options));
  const mode = useLatest(dynamic);
  const obstacles = useRef<SceneObstacles | undefined>(undefined);
  const update = useCallback(() => obstacles.current?.update(), []);

  // Ahead of the effect that adds them, so that they are not surveyed twice when they are new.
  useEffect(update);
  useEffect(() => {
    if (!root) return;
    const { scene, refresh } = copyMeshes(world, root, { each: (mesh: Mesh) => materialOf.current(mesh) ?? false });
    const findMoved = watchMoves(root);
    const unhook = world.beforeStep(() => {
      if (mode.current === false) return;
      const moved = mode.current ? 'all' : findMoved();
      if (moved === 'all') scene.update();
      else refresh(moved);
    });
    obstacles.current = scene;
    return () => {
      unhook();
      scene.remove();
      obstacles.current = undefined;
    };
  }, [world, root, materialOf, mode]);
  return update;
}
