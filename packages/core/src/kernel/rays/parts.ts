import { MESH_PARTS, MESH_TRIANGLE_PARTS, PART_WORDS } from '../layout/bvh.js';
import { type int, ints } from '../memory.js';

/** The number of the part of a mesh that a triangle belongs to. @inline */
export function partOf(mesh: int, triangle: int): int {
  return ints[mesh + ints[mesh + MESH_TRIANGLE_PARTS] + triangle];
}

/** The index of a part's words. @inline */
export function partRowOf(mesh: int, part: int): int {
  return mesh + ints[mesh + MESH_PARTS] + PART_WORDS * part;
}
