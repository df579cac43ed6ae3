// What a Babylon mesh draws, as triangles and matrices.
import type { Geometry } from '@babylonjs/core/Meshes/geometry.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { identityOf, versionOf } from '../shared/changes.js';
import { instanceMatrices, type Matrix } from '../shared/matrix.js';
import type { MeshPiece } from '../shared/scene-copy.js';
import { fromArrays } from '../shared/triangles.js';

export type Surface = Omit<MeshPiece, 'matrix'>;

/** Babylon counts no changes, so the vertices of a buffer that can change are compared with those last seen. */
export function stampOf(geometry: Geometry): string {
  const buffer = geometry.getVertexBuffer('position');
  const version = buffer?.isUpdatable() ? versionOf(geometry, geometry.getVerticesData('position') ?? []) : 0;
  return [buffer, geometry.getIndexBuffer(), geometry.getIndices()].map(identityOf).concat(version).join();
}

/** Changes whenever bones or morph targets move the vertices. 0 for a mesh at rest, which can share its BVH. */
function poseOf(mesh: Mesh): number {
  const { skeleton, morphTargetManager: morphs } = mesh;
  const influences = Array.from({ length: morphs?.numTargets ?? 0 }, (_, i) => morphs?.getTarget(i).influence ?? 0);
  if (!skeleton) return influences.some(Boolean) ? versionOf(mesh, influences) : 0;
  // Later releases prepare a skeleton only once for each frame drawn, unless told otherwise.
  (skeleton.prepare as (always: boolean) => void)(true);
  return versionOf(mesh, [...influences, ...skeleton.getTransformMatrices(mesh)]);
}

/** `stamp` is that of the mesh's geometry. */
export function surfaceOf(mesh: Mesh, stamp: string): Surface {
  const isIndexed = !mesh.isUnIndexed;
  const ranges = (mesh.subMeshes ?? []).map((part) =>
    isIndexed
      ? { start: part.indexStart, count: part.indexCount }
      : { start: part.verticesStart, count: part.verticesCount },
  );
  const pose = poseOf(mesh);
  return {
    key: [stamp, isIndexed, pose, ...ranges.map(({ start, count }) => `${start}+${count}`)].join(),
    triangles() {
      const atRest = mesh.getVerticesData('position') ?? [];
      const positions = pose ? (mesh.getPositionData(true, true, atRest.slice()) ?? atRest) : atRest;
      return fromArrays(positions, isIndexed ? mesh.getIndices() : undefined, ranges);
    },
  };
}

/** A mesh with thin instances is drawn only where they are. */
export function placementsOf(mesh: Mesh, worldMatrix: Matrix): Matrix[] {
  // The public `thinInstanceGetWorldMatrices` keeps its first answer, and so misses changes to the buffer.
  const { matrixData, instancesCount } = mesh._thinInstanceDataStorage;
  return matrixData && instancesCount > 0 ? instanceMatrices(worldMatrix, matrixData, instancesCount) : [worldMatrix];
}
