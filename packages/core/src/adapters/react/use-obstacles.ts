import { type RefObject, useCallback, useEffect, useRef } from 'react';
import type { Mesh, Object3D } from 'three';
import { flag } from '../../fields/checks.js';
import { materialChooser, type SceneObstacleOptions, type SceneObstacles } from '../shared/scene-copy.js';
import { addObstacles } from '../three/add-obstacles.js';
import { useLatest, useObjectIn } from './values.js';
import { useWorld } from './world-provider.js';

export interface UseObstaclesOptions extends SceneObstacleOptions<Mesh> {
  /** Whether to catch up before every step, for things that move without a render. Default false. */
  dynamic?: boolean;
}

/**
 * Makes obstacles of the meshes in `ref`, until the component unmounts. They catch up after each of its renders, and
 * whenever you call the function that is returned.
 */
export function useObstacles(
  ref: RefObject<Object3D | null | undefined>,
  { dynamic = false, ...options }: UseObstaclesOptions = {},
): () => void {
  flag(dynamic, 'dynamic');
  const world = useWorld();
  const root = useObjectIn(ref);
  const materialOf = useLatest(materialChooser(options));
  const obstacles = useRef<SceneObstacles | undefined>(undefined);
  const update = useCallback(() => obstacles.current?.update(), []);

  // Ahead of the effect that adds them, so that they are not surveyed twice when they are new.
  useEffect(update);
  useEffect(() => {
    if (!root) return;
    const added = addObstacles(world, root, { each: (mesh: Mesh) => materialOf.current(mesh) ?? false });
    obstacles.current = added;
    return () => {
      added.remove();
      obstacles.current = undefined;
    };
  }, [world, root, materialOf]);
  useEffect(() => (dynamic ? world.beforeStep(update) : undefined), [world, dynamic, update]);
  return update;
}
