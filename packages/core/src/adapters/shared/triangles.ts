import { assertVector } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import { type Matrix, transformPoint } from './matrix.js';

/** A run of a geometry's indices, or of its vertices if it has none. */
export interface DrawRange {
  start: number;
  count: number;
}

/** The triangles of one of an engine's meshes, in its own space. */
export interface TriangleSource {
  ranges: readonly DrawRange[];
  /** The vertex at a place in a range. */
  indexAt(place: number): number;
  /** May return the same object each time. */
  vertexAt(index: number): Vector;
  /** As seen from the side that is drawn. Obstacles are wound the other way. */
  isClockwise?: boolean;
}

/** For an engine that keeps plain arrays. */
export function fromArrays(positions: ArrayLike<number>, indices?: ArrayLike<number> | null): TriangleSource {
  return {
    ranges: [{ start: 0, count: indices?.length ?? positions.length / 3 }],
    indexAt: (place) => (indices ? indices[place] : place),
    vertexAt: (index) => ({ x: positions[3 * index], y: positions[3 * index + 1], z: positions[3 * index + 2] }),
  };
}

/** Reads only the vertices that are drawn, since a buffer may hold other meshes or unused room. */
export function readTriangles(
  { ranges, indexAt, vertexAt, isClockwise }: TriangleSource,
  matrix?: Matrix,
): { positions: number[]; indices: number[] } {
  const positions: number[] = [];
  const indices: number[] = [];
  const renumbered = new Map<number, number>();
  const moved = { x: 0, y: 0, z: 0 };
  for (const { start, count } of ranges) {
    for (let place = start; place < start + count - (count % 3); place++) {
      const index = indexAt(place);
      if (!renumbered.has(index)) {
        const vertex = vertexAt(index);
        if (!Number.isFinite(vertex.x + vertex.y + vertex.z)) assertVector(vertex, `vertices[${index}]`);
        const { x, y, z } = matrix ? transformPoint(matrix, vertex, moved) : vertex;
        renumbered.set(index, renumbered.size);
        positions.push(x, y, z);
      }
      indices.push(renumbered.get(index) as number);
    }
  }
  for (let at = 0; isClockwise && at < indices.length; at += 3)
    [indices[at + 1], indices[at + 2]] = [indices[at + 2], indices[at + 1]];
  return { positions, indices };
}
