// A part of a mesh is a set of triangles that hang together by their corners: one crate, one wall, one lantern.
import { CLOSED_PART, OPEN_PART, TWISTED_PART } from '../kernel/layout/bvh.js';

export interface MeshParts {
  /** For each triangle, the number of its part. Parts are numbered in the order of their first triangles. */
  partOf: Int32Array;
  /** For each part, one of the kernel's kinds of part. */
  kinds: Uint8Array;
}

function mix(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) ^ (mixed >>> 13);
}

function rootOf(parents: Int32Array, vertex: number): number {
  let at = vertex;
  while (parents[at] !== at) at = parents[at] = parents[parents[at]];
  return at;
}

/** A part is closed if its edges come in pairs, and the two of each pair run opposite ways unless it is twisted. */
function kindsOf(indices: Int32Array, welded: Int32Array, partOf: Int32Array, count: number): Uint8Array {
  // Edges that pair up cancel in these digests, which spares a table of them all.
  const unpaired = new Int32Array(count);
  const unopposed = new Int32Array(count);
  for (let corner = 0; corner < indices.length; corner++) {
    const from = welded[indices[corner]];
    const to = welded[indices[corner % 3 === 2 ? corner - 2 : corner + 1]];
    if (from === to) continue;
    const part = partOf[(corner / 3) | 0];
    const edge = mix(mix(-1, Math.min(from, to)), Math.max(from, to));
    unpaired[part] ^= edge;
    unopposed[part] += from < to ? edge : -edge;
  }
  return new Uint8Array(count).map((_, part) =>
    unpaired[part] ? OPEN_PART : unopposed[part] ? TWISTED_PART : CLOSED_PART,
  );
}

/** `welded` has, for each vertex, the first in the same place. */
export function findParts(welded: Int32Array, indices: Int32Array): MeshParts {
  const parents = welded.slice();
  for (let corner = 0; corner < indices.length; corner++) {
    if (corner % 3 === 0) continue;
    const a = rootOf(parents, welded[indices[corner - 1]]);
    const b = rootOf(parents, welded[indices[corner]]);
    parents[Math.max(a, b)] = Math.min(a, b);
  }
  const partOfRoot = new Int32Array(welded.length).fill(-1);
  const partOf = new Int32Array(indices.length / 3);
  let count = 0;
  for (let triangle = 0; triangle < partOf.length; triangle++) {
    const root = rootOf(parents, welded[indices[3 * triangle]]);
    if (partOfRoot[root] < 0) partOfRoot[root] = count++;
    partOf[triangle] = partOfRoot[root];
  }
  return { partOf, kinds: kindsOf(indices, welded, partOf, count) };
}
