import { refuse } from '../fields/checks.js';
import type { Obstacle } from '../geometry/obstacles.js';
import { StoredObstacle } from '../geometry/stored-obstacle.js';
import { Triangles } from '../geometry/triangles.js';

const corners = new WeakMap<Triangles, number[]>();

/**
 * For drawing a recorded level: a mesh's triangles in its own space, nine numbers to each. The instances of one mesh
 * give the same list.
 */
export function trianglesOf(mesh: Obstacle<'mesh'>): readonly number[] {
  const triangles = mesh instanceof StoredObstacle ? mesh.contents : undefined;
  if (!(triangles instanceof Triangles)) refuse('mesh', 'a mesh obstacle', mesh);
  if (!corners.has(triangles)) corners.set(triangles, triangles.corners());
  return corners.get(triangles) as number[];
}
