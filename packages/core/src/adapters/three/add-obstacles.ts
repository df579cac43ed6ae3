import type { LOD, Mesh, Object3D } from 'three';
import {
  copyScene,
  materialChooser,
  type ObstacleTarget,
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

/**
 * Makes obstacles of every mesh in `root`, shown or not, but for those of followed objects.
 * `target` is a world, or a lone set of obstacles.
 */
export function addObstacles(
  target: ObstacleTarget,
  root: Object3D,
  options: SceneObstacleOptions<Mesh> = {},
): SceneObstacles {
  assertObject3D(root, 'root');
  const materialOf = materialChooser(options);
  return copyScene(target, 'root', (characters) => {
    const items: SceneItem[] = [];
    function visit(node: Object3D): void {
      if ('isSensesHelper' in node) return;
      updateFromParent(node);
      childrenThatCount(node).forEach(visit);
      if (!hasSurface(node)) return;
      const material = materialOf(node);
      const label = (): string => `the mesh ${pathFrom(root, node)}`;
      if (!material || (!material.owner && characters.hold(node))) return;
      items.push({ source: node, label, material, pieces: piecesOf(node) });
    }
    if (root.parent) updateWithAncestors(root.parent);
    visit(root);
    return items;
  });
}
