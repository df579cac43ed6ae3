import type { Node } from '@babylonjs/core/node.js';
import type { Matrix } from '../shared/matrix.js';

/** The meshes of every `SensesHelper`, which must not become obstacles. */
export const helperMeshes = new WeakSet<object>();

export const isNode = (value: unknown): value is Node => typeof (value as Node)?.computeWorldMatrix === 'function';

/** Forced, since Babylon otherwise keeps the matrix that it last drew with. */
export function worldMatrixOf(node: Node): Matrix {
  // Only a transform node brings its own ancestors up to date. Cameras and lights do not.
  if (node.parent && !('scaling' in node)) worldMatrixOf(node.parent);
  return node.computeWorldMatrix(true).m;
}
