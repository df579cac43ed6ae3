// What a three.js mesh draws, as triangles and matrices.
import {
  BackSide,
  type BatchedMesh,
  type BufferAttribute,
  type InstancedMesh,
  type InterleavedBufferAttribute,
  Matrix4,
  type Mesh,
  type SkinnedMesh,
  Vector3,
} from 'three';
import { identityOf, versionOf } from '../shared/changes.js';
import { instanceMatrices } from '../shared/matrix.js';
import type { MeshPiece } from '../shared/scene-copy.js';
import type { DrawRange } from '../shared/triangles.js';
import { updateWithAncestors } from './objects.js';

interface BatchInstance {
  active: boolean;
  geometryIndex: number;
}

/** three.js has no public way to list a batch's instances. Of the names for each list, the first is the latest. */
interface BatchInsides {
  _instanceInfo?: BatchInstance[];
  _drawInfo?: BatchInstance[];
  _active: boolean[];
  _geometryInfo?: DrawRange[];
  _drawRanges: DrawRange[];
}

const worldOrigin = new Vector3();

function stampOf(attribute: BufferAttribute | InterleavedBufferAttribute | null | undefined): string {
  if (!attribute) return '';
  const { version } = 'data' in attribute ? attribute.data : attribute;
  return `${identityOf(attribute)}.${version}.${attribute.count}`;
}

/** Changes whenever bones or morph targets move the vertices. Empty for a mesh at rest, which can share its BVH. */
function poseOf(mesh: Mesh): string {
  const { attributes, morphAttributes } = mesh.geometry;
  const { skeleton, bindMatrix } = mesh as SkinnedMesh;
  const numbers = morphAttributes.position ? [...(mesh.morphTargetInfluences ?? [])] : [];
  if (!skeleton && numbers.every((influence) => influence === 0)) return '';
  if (skeleton) {
    for (const bone of skeleton.bones) updateWithAncestors(bone);
    // Only this call renews `bindMatrixInverse`.
    mesh.updateMatrixWorld();
    const matrices = [mesh.matrixWorld, bindMatrix, ...skeleton.boneInverses];
    for (const { elements } of matrices.concat(skeleton.bones.map((bone) => bone.matrixWorld)))
      numbers.push(...elements);
  }
  const inputs = [attributes.skinIndex, attributes.skinWeight, ...(morphAttributes.position ?? [])];
  return [versionOf(mesh, numbers), ...inputs.map(stampOf)].join();
}

/** With a list of materials, three.js draws only the groups that have one. */
function drawnRanges({ geometry, material }: Mesh): DrawRange[] {
  const { drawRange, groups, index, attributes } = geometry;
  const end = Math.min(drawRange.start + drawRange.count, (index ?? attributes.position).count);
  const wanted = Array.isArray(material) ? groups.filter((group) => material[group.materialIndex ?? 0]) : [drawRange];
  return wanted.map((range) => {
    const start = Math.max(range.start, drawRange.start);
    return { start, count: Math.max(0, Math.min(range.start + range.count, end) - start) };
  });
}

/**
 * Quantised weights seldom add up to 1. Three's own sum then slides toward the world's origin, by metres in a large
 * level, while its shader's stays with the mesh.
 */
function posedVertex(mesh: Mesh, index: number, result: Vector3): Vector3 {
  mesh.getVertexPosition(index, result);
  const { skeleton, bindMatrixInverse } = mesh as SkinnedMesh;
  if (!skeleton) return result;
  const weights = mesh.geometry.attributes.skinWeight;
  const excess = weights.getX(index) + weights.getY(index) + weights.getZ(index) + weights.getW(index) - 1;
  return result.addScaledVector(worldOrigin.setFromMatrixPosition(bindMatrixInverse), excess);
}

function surfaceOf(mesh: Mesh, ranges: DrawRange[]): Omit<MeshPiece, 'matrix'> {
  const { index, attributes } = mesh.geometry;
  const pose = poseOf(mesh);
  const spans = ranges.map(({ start, count }) => `${start}+${count}`);
  const isClockwise = [mesh.material].flat().every((material) => material?.side === BackSide);
  return {
    key: [stampOf(attributes.position), stampOf(index), pose, isClockwise, ...spans].join(),
    triangles() {
      const vertex = new Vector3();
      // Read through accessors, which see to interleaved and quantised attributes.
      return {
        ranges,
        isClockwise,
        indexAt: (place) => (index ? index.getX(place) : place),
        vertexAt: (at) => (pose ? posedVertex(mesh, at, vertex) : vertex.fromBufferAttribute(attributes.position, at)),
      };
    },
  };
}

function piecesOfBatch(batch: BatchedMesh): (MeshPiece | undefined)[] {
  const insides = batch as unknown as BatchInsides;
  const ranges = insides._geometryInfo ?? insides._drawRanges;
  const instances =
    insides._instanceInfo ??
    insides._drawInfo ??
    insides._active.map((active, geometryIndex) => ({ active, geometryIndex }));
  const surfaces = ranges.map(({ start, count }) => surfaceOf(batch, [{ start, count }]));
  return instances.map(({ active, geometryIndex }, id) => {
    if (!active || !batch.getVisibleAt(id)) return undefined;
    const matrix = new Matrix4();
    batch.getMatrixAt(id, matrix);
    return { ...surfaces[geometryIndex], matrix: matrix.premultiply(batch.matrixWorld).elements };
  });
}

/** One for each instance. The mesh's world matrix must be up to date. */
export function piecesOf(mesh: Mesh): (MeshPiece | undefined)[] {
  if ('isBatchedMesh' in mesh) return piecesOfBatch(mesh as BatchedMesh);
  const surface = surfaceOf(mesh, drawnRanges(mesh));
  const { instanceMatrix, count, matrixWorld } = mesh as InstancedMesh;
  const matrices = instanceMatrix
    ? instanceMatrices(matrixWorld.elements, instanceMatrix.array, count)
    : [matrixWorld.elements];
  return matrices.map((matrix) => ({ ...surface, matrix }));
}
