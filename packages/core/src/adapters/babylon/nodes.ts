import type { Bone } from '@babylonjs/core/Bones/bone.js';
import type { Node } from '@babylonjs/core/node.js';
import type { Matrix } from '../shared/matrix.js';

/** The meshes of every `SensesHelper`, which must not become obstacles. */
export const helperMeshes = new WeakSet<object>();

export const isNode = (value: unknown): value is Node => typeof (value as Node)?.computeWorldMatrix === 'function';

export const isBone = (node: Node): node is Bone => 'getSkeleton' in node;

/** Babylon poses a skeleton, and places the mesh that a bone's riders go by, only when it draws. */
function poseBonesAbove(node: Node): void {
  const { parent, _transformToBoneReferal: mesh } = node as Node & { _transformToBoneReferal?: Node | null };
  if (!parent) return;
  if (!isBone(parent)) poseBonesAbove(parent);
  else (parent.getSkeleton().prepare as (always: boolean) => void)(true);
  if (mesh) worldMatrixOf(mesh);
}

/** Forced, since Babylon otherwise keeps the matrix that it last drew with. */
export function worldMatrixOf(node: Node): Matrix {
  // Only a transform node brings its own ancestors up to date. Cameras and lights do not.
  if (node.parent && !('scaling' in node)) worldMatrixOf(node.parent);
  poseBonesAbove(node);
  return node.computeWorldMatrix(true).m;
}
