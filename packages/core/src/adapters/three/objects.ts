import type { Object3D } from 'three';
import { object, refuse } from '../../fields/checks.js';

export function assertObject3D(value: unknown, field: string): void {
  if (!object(value, field).isObject3D) refuse(field, 'a three.js Object3D', value);
}

/**
 * Updates an object's world matrix from its parent's. What three's own `updateWorldMatrix` does differs by release:
 * later ones miss a `matrix` set by hand, and earlier ones overwrite a `matrixWorld` set by hand.
 */
export function updateFromParent(node: Object3D): void {
  if (node.matrixAutoUpdate) node.updateMatrix();
  if (!node.matrixWorldAutoUpdate) return;
  if (node.parent) node.matrixWorld.multiplyMatrices(node.parent.matrixWorld, node.matrix);
  else node.matrixWorld.copy(node.matrix);
}

export function updateWithAncestors(node: Object3D): void {
  if (node.parent) updateWithAncestors(node.parent);
  updateFromParent(node);
}

/** A way to find an object from `root`, such as `root > "Keep" > children[2]`. */
export function pathFrom(root: Object3D, node: Object3D): string {
  const name = node.name && JSON.stringify(node.name);
  if (node === root || !node.parent) return name || 'root';
  return `${pathFrom(root, node.parent)} > ${name || `children[${node.parent.children.indexOf(node)}]`}`;
}
