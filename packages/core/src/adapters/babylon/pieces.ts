// What a Babylon mesh draws, as triangles and matrices.

import type { MultiMaterial } from '@babylonjs/core/Materials/multiMaterial.js';
import type { Geometry } from '@babylonjs/core/Meshes/geometry.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh.js';
import type { FloatArray } from '@babylonjs/core/types.js';
import { ArgumentError } from '../../fields/checks.js';
import { readVector } from '../../math/arrays.js';
import { cross, dot, subtract } from '../../math/vector.js';
import { identityOf, versionOf } from '../shared/changes.js';
import { instanceMatrices, type Matrix } from '../shared/matrix.js';
import type { MeshPiece } from '../shared/scene-copy.js';
import { type DrawRange, fromArrays } from '../shared/triangles.js';

export type Surface = Omit<MeshPiece, 'matrix'>;

/** Babylon's fill modes that draw triangles. The others draw points and lines. */
const FILL = { triangles: 0, wireframe: 1, strip: 7, fan: 8 };

interface Part extends DrawRange {
  fillMode: number;
}

/** The public way to these vertices makes a copy of them if there is none. */
interface MeshInsides {
  _internalMeshDataInfo: { _sourcePositions?: Float32Array | null };
}

const lastStamps = new WeakMap<Geometry, string>();

/** `clearCachedData` leaves the vertices on the graphics card alone. */
const isCleared = (geometry: Geometry | null): boolean => !geometry?.getVertexBuffer('position')?.getData();

/** Babylon counts no changes, so the vertices of a buffer that can change are compared with those last seen. */
export function stampOf(geometry: Geometry): string {
  // What was copied before still holds.
  if (isCleared(geometry)) return lastStamps.get(geometry) ?? `${identityOf(geometry)}`;
  const buffer = geometry.getVertexBuffer('position');
  const version = buffer?.isUpdatable() ? versionOf(geometry, geometry.getVerticesData('position') ?? []) : 0;
  const stamp = [buffer, geometry.getIndexBuffer(), geometry.getIndices()].map(identityOf).concat(version).join();
  lastStamps.set(geometry, stamp);
  return stamp;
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

function partOf(mesh: Mesh, { materialIndex, indexStart, indexCount, verticesStart, verticesCount }: SubMesh): Part {
  const material = (mesh.material as MultiMaterial | null)?.subMaterials?.[materialIndex] ?? mesh.material;
  const fillMode = mesh.overrideRenderingFillMode ?? material?.fillMode ?? FILL.triangles;
  return mesh.isUnIndexed
    ? { start: verticesStart, count: verticesCount, fillMode }
    : { start: indexStart, count: indexCount, fillMode };
}

/** Three indices for each triangle. An index past the last vertex starts a new strip or fan. */
function listTriangles(parts: Part[], indices: ArrayLike<number> | null, vertexCount: number): number[] {
  const list: number[] = [];
  const at = (place: number): number => (indices ? indices[place] : place);
  for (const { start, count, fillMode } of parts) {
    const isJoined = fillMode === FILL.strip || fillMode === FILL.fan;
    let first = start;
    for (let last = isJoined ? start : start + 2; last < start + count; last += isJoined ? 1 : 3) {
      if (isJoined && at(last) >= vertexCount) first = last + 1;
      if (last < first + 2) continue;
      const [a, b, c] = [at(fillMode === FILL.fan ? first : last - 2), at(last - 1), at(last)];
      // Every other triangle of a strip is wound the other way.
      if (fillMode === FILL.strip && (last - first) % 2) list.push(b, a, c);
      else list.push(a, b, c);
    }
  }
  return list;
}

/** Skinning on the CPU overwrites the vertices with each pose that it draws. */
function verticesAtRest(mesh: Mesh): FloatArray {
  if (isCleared(mesh.geometry)) {
    const remedy = 'call addObstacles before clearing cached data, or leave the mesh out with each';
    throw new ArgumentError('vertices', `are only on the graphics card: ${remedy}`);
  }
  const { _sourcePositions } = (mesh as unknown as MeshInsides)._internalMeshDataInfo;
  const isSkinnedOnCpu = mesh.skeleton && !mesh.computeBonesUsingShaders;
  return (isSkinnedOnCpu ? _sourcePositions : null) ?? mesh.getVerticesData('position') ?? [];
}

/** Babylon's own shapes are wound clockwise, and those from glTF are not. Their normals tell, in every release. */
function isClockwise(mesh: Mesh, positions: FloatArray, indices: number[]): boolean {
  const normals = mesh.getVerticesData('normal');
  if (!normals) return false;
  let agreement = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => readVector(positions, 3 * indices[at + corner]));
    agreement += Math.sign(dot(cross(subtract(b, a), subtract(c, a)), readVector(normals, 3 * indices[at])));
  }
  return agreement < 0;
}

/** Nothing for a mesh of points or lines. `stamp` is that of its geometry. */
export function surfaceOf(mesh: Mesh, stamp: string): Surface | undefined {
  const parts = (mesh.subMeshes ?? [])
    .map((subMesh) => partOf(mesh, subMesh))
    .filter(({ fillMode }) => Object.values(FILL).includes(fillMode));
  if (parts.length === 0) return undefined;
  const pose = poseOf(mesh);
  return {
    key: [stamp, mesh.isUnIndexed, pose, ...parts.flatMap(Object.values)].join(),
    triangles() {
      const atRest = verticesAtRest(mesh);
      const positions = pose ? (mesh.getPositionData(true, true, atRest.slice()) ?? atRest) : atRest;
      const indices = listTriangles(parts, mesh.isUnIndexed ? null : mesh.getIndices(), atRest.length / 3);
      return { ...fromArrays(positions, indices), isClockwise: isClockwise(mesh, atRest, indices) };
    },
  };
}

/** A mesh with thin instances is drawn only where they are. */
export function placementsOf(mesh: Mesh, worldMatrix: Matrix): Matrix[] {
  // The public `thinInstanceGetWorldMatrices` keeps its first answer, and so misses changes to the buffer.
  const { matrixData, instancesCount } = mesh._thinInstanceDataStorage;
  return matrixData && instancesCount > 0 ? instanceMatrices(worldMatrix, matrixData, instancesCount) : [worldMatrix];
}
