import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Geometry } from '@babylonjs/core/Meshes/geometry.js';
import type { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Node } from '@babylonjs/core/node.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { refuse } from '../../fields/checks.js';
import {
  copyScene,
  materialChooser,
  type ObstacleTarget,
  obstaclesOf,
  type SceneItem,
  type SceneObstacleOptions,
  type SceneObstacles,
} from '../shared/scene-copy.js';
import { helperMeshes, isNode, worldMatrixOf } from './nodes.js';
import { placementsOf, type Surface, stampOf, surfaceOf } from './pieces.js';

/** Classes whose vertices are not the corners of solid triangles. */
const NOT_SOLID = /^(LinesMesh|GreasedLine|GaussianSplatting|TrailMesh)/;

const sourceOf = (mesh: AbstractMesh): Mesh => (mesh as InstancedMesh).sourceMesh ?? mesh;

function isSolid(mesh: AbstractMesh): boolean {
  const source = sourceOf(mesh);
  if (!source.geometry?.isVerticesDataPresent('position') || helperMeshes.has(mesh)) return false;
  if (NOT_SOLID.test(source.getClassName())) return false;
  const isHiddenTemplate = mesh === source && !mesh.isVisible && source.instances.length > 0;
  // A mesh is "blocked" if it is a coarser level of detail of another. A sky box is at infinite distance.
  return mesh.isEnabled() && !isHiddenTemplate && !mesh.isBlocked && !mesh.infiniteDistance;
}

const meshesIn = (root: Scene | Node): AbstractMesh[] =>
  isNode(root) ? [root as AbstractMesh, ...root.getChildMeshes()] : root.meshes;

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, find: () => Value): Value {
  if (!known.has(key)) known.set(key, find());
  return known.get(key) as Value;
}

/**
 * Makes obstacles of every enabled mesh, instance and thin instance in a scene or under a node, unless followed.
 * - An invisible mesh counts, unless it is the source of instances. One with thin instances counts only where they are.
 * - Of levels of detail, only the finest counts.
 * - Lines, points, trails, Gaussian splats and a sky box with `infiniteDistance` do not count.
 */
export function addObstacles(
  target: ObstacleTarget,
  root: Scene | Node,
  options: SceneObstacleOptions<AbstractMesh> = {},
): SceneObstacles {
  if (!isNode(root) && !Array.isArray(root?.meshes)) refuse('root', 'a Babylon scene or node', root);
  const materialOf = materialChooser(options);
  return copyScene<'mesh'>(obstaclesOf(target), 'root', (characters) => {
    // What clones and instances share is looked at once for them all.
    const stamps = new Map<Geometry, string>();
    const surfaces = new Map<Mesh, Surface | undefined>();
    const items: SceneItem[] = [];
    for (const mesh of meshesIn(root).filter(isSolid)) {
      const material = materialOf(mesh);
      if (!material || (!material.owner && characters.hold(mesh))) continue;
      const source = sourceOf(mesh);
      const geometry = source.geometry as Geometry;
      const matrix = worldMatrixOf(mesh);
      const stamp = remembered(stamps, geometry, () => stampOf(geometry));
      const surface = remembered(surfaces, source, () => surfaceOf(source, stamp));
      if (!surface) continue;
      const matrices = mesh === source ? placementsOf(source, matrix) : [matrix];
      const label = (): string => `the mesh ${JSON.stringify(mesh.name)}`;
      items.push({ source: mesh, label, material, pieces: matrices.map((matrix) => ({ ...surface, matrix })) });
    }
    return items;
  }).scene;
}
