import type { Box3 } from 'three';
import { BVH, type MeshBVH } from 'three-mesh-bvh';
import type { IsBlocked } from './peer-sight.js';

/**
 * three-mesh-bvh has no ray that stops at the first thing it meets, so this makes one from `shapecast`. It reads the
 * triangles straight from their arrays, and makes no object.
 */
export function anyHit(tree: MeshBVH): IsBlocked {
  const positions = tree.geometry.attributes.position.array;
  const indices = tree.geometry.index?.array as Uint32Array;
  const ray = new Float64Array(7);
  const inverse = new Float64Array(3);

  function intersectsBounds({ min, max }: Box3): boolean {
    const enterX = ((inverse[0] > 0 ? min.x : max.x) - ray[0]) * inverse[0];
    const leaveX = ((inverse[0] > 0 ? max.x : min.x) - ray[0]) * inverse[0];
    if (leaveX < 0 || enterX > ray[6]) return false;
    const enterZ = ((inverse[2] > 0 ? min.z : max.z) - ray[2]) * inverse[2];
    const leaveZ = ((inverse[2] > 0 ? max.z : min.z) - ray[2]) * inverse[2];
    if (leaveZ < 0 || enterZ > ray[6] || enterZ > leaveX || enterX > leaveZ) return false;
    const enterY = ((inverse[1] > 0 ? min.y : max.y) - ray[1]) * inverse[1];
    const leaveY = ((inverse[1] > 0 ? max.y : min.y) - ray[1]) * inverse[1];
    if (leaveY < 0 || enterY > ray[6]) return false;
    return enterY <= leaveX && enterY <= leaveZ && enterX <= leaveY && enterZ <= leaveY;
  }

  /** The Möller-Trumbore test, on each triangle of a leaf. */
  function intersectsRange(first: number, count: number): boolean {
    for (let at = 3 * first; at < 3 * (first + count); at += 3) {
      const a = 3 * indices[at];
      const b = 3 * indices[at + 1];
      const c = 3 * indices[at + 2];
      const abX = positions[b] - positions[a];
      const abY = positions[b + 1] - positions[a + 1];
      const abZ = positions[b + 2] - positions[a + 2];
      const acX = positions[c] - positions[a];
      const acY = positions[c + 1] - positions[a + 1];
      const acZ = positions[c + 2] - positions[a + 2];
      const pX = ray[4] * acZ - ray[5] * acY;
      const pY = ray[5] * acX - ray[3] * acZ;
      const pZ = ray[3] * acY - ray[4] * acX;
      const scale = 1 / (abX * pX + abY * pY + abZ * pZ);
      const fromX = ray[0] - positions[a];
      const fromY = ray[1] - positions[a + 1];
      const fromZ = ray[2] - positions[a + 2];
      const u = (fromX * pX + fromY * pY + fromZ * pZ) * scale;
      if (!(u >= 0 && u <= 1)) continue;
      const qX = fromY * abZ - fromZ * abY;
      const qY = fromZ * abX - fromX * abZ;
      const qZ = fromX * abY - fromY * abX;
      const v = (ray[3] * qX + ray[4] * qY + ray[5] * qZ) * scale;
      if (v < 0 || u + v > 1) continue;
      const distance = (acX * qX + acY * qY + acZ * qZ) * scale;
      if (distance >= 0 && distance <= ray[6]) return true;
    }
    return false;
  }

  const callbacks = { intersectsBounds, intersectsRange };
  return (numbers) => {
    for (let i = 0; i < 7; i++) ray[i] = numbers[i];
    // A finite inverse keeps a level ray's bounds from becoming NaN.
    for (let axis = 0; axis < 3; axis++) inverse[axis] = 1 / (numbers[3 + axis] || 1e-300);
    // The mesh's own `shapecast` copies the callbacks in every call, which costs more than the search.
    return BVH.prototype.shapecast.call(tree, callbacks);
  };
}
