import type { LOD, Mesh, Object3D } from 'three';
import { charactersOf } from '../shared/characters.js';
import {
  copyScene,
  materialChooser,
  type ObstacleTarget,
  obstaclesOf,
  type SceneItem,
  type SceneObstacleOptions,
  type SceneObstacles,
} from '../shared/scene-copy.js';
import { assertObject3D, pathFrom, updateFromParent, updateWithAncestors } from './objects.js';
import { piecesOf } from './pieces.js';

/** An instanced geometry, such as that of a `Line2`, is only a template: a shader decides where it is drawn. */
function hasSurface(node: Object3D): node is Mesh {
  const { isMesh, geometry } = node as Mesh;
  return isMesh && !!geometry.attributes.position && !('isInstancedBufferGeometry' in geometry);
}

/** The levels of an `LOD` are one thing drawn in several ways, so only the most detailed counts. */
function childrenThatCount(node: Object3D): Object3D[] {
  if (!('isLOD' in node)) return node.children;
  const [finest, ...coarser] = (node as LOD).levels.map(({ object }) => object);
  return node.children.filter((child) => child === finest || !coarser.includes(child));
}

/** Brings the world matrices under `root` up to date, and calls `visit` for each mesh that has a surface. */
export function forEachMesh(root: Object3D, visit: (mesh: Mesh) => void): void {
  function descend(node: Object3D): void {
    if ('isSensesHelper' in node) return;
    updateFromParent(node);
    childrenThatCount(node).forEach(descend);
    if (hasSurface(node)) visit(node);
  }
  if (root.parent) updateWithAncestors(root.parent);
  descend(root);
}

/** As `addObstacles`, with a way to catch up with some meshes alone. */
export function copyMeshes(
  target: ObstacleTarget,
  root: Object3D,
  options: SceneObstacleOptions<Mesh>,
): { scene: SceneObstacles; refresh(meshes: Mesh[]): void } {
  assertObject3D(root, 'root');
  const materialOf = materialChooser(options);
  const set = obstaclesOf(target);
  const characters = charactersOf(set);
  function itemOf(mesh: Mesh): SceneItem | [] {
    const material = materialOf(mesh);
    if (!material || (!material.owner && characters.hold(mesh))) return [];
    return { source: mesh, label: () => `the mesh ${pathFrom(root, mesh)}`, material, pieces: piecesOf(mesh) };
  }
  const { scene, refresh } = copyScene<'mesh'>(set, 'root', () => {
    const meshes: Mesh[] = [];
    forEachMesh(root, (mesh) => meshes.push(mesh));
    return meshes.flatMap(itemOf);
  });
  return { scene, refresh: (meshes) => refresh(meshes.flatMap(itemOf)) };
}

/**
 * Makes obstacles of every mesh in `root`, shown or not, but for those of followed objects. `target` is a world, or a
 * lone set of obstacles.
 * - Each instance of an `InstancedMesh` or a `BatchedMesh` counts, unless it is scaled to nothing or hidden by
 *   `setVisibleAt`.
 * - A `LOD` counts at its finest level. With a list of materials, the groups that have one count.
 * - Bones and morph targets count in their present pose. Each new pose builds a new BVH.
 * - `Line2` and any other `InstancedBufferGeometry` do not count, since only a shader knows where they are.
 */
export function addObstacles(
  target: ObstacleTarget,
  root: Object3D,
  options: SceneObstacleOptions<Mesh> = {},
): SceneObstacles {
  return copyMeshes(target, root, options).scene;
}
