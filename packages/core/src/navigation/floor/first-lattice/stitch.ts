// Finds where a navmesh's triangles meet. Edge 3t + k of triangle t runs from its corner k to the next.

import type { Vector } from '../../../math/vector.js';
import type { Cells } from '../cells.js';
import { flatDistance, fractionAlong, mix, pointAt, sideOf } from '../plane.js';

/** Metres by which two edges may miss each other, seen from above, and still meet. */
export const SEAM = 0.01;

/** The stretch of an edge, in fractions of its length, that opens on another triangle. */
export interface Portal {
  triangle: number;
  from: number;
  to: number;
}

export const nextCorner = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1);
export const outlineOf = (corners: Float64Array, triangle: number): number[] =>
  [0, 2, 3, 5, 6, 8].map((i) => corners[9 * triangle + i]);
const triangleOf = (edge: number): number => Math.floor(edge / 3);

/** The stretch of edge `ab` along which the line of `cd` runs the other way. It joins some edges that do not meet. */
function overlap(a: Vector, b: Vector, c: Vector, d: Vector, stepHeight: number): [number, number] | undefined {
  const length = flatDistance(a, b);
  const from = Math.max(0, fractionAlong(a, b, d));
  const to = Math.min(1, fractionAlong(a, b, c));
  if ((to - from) * length < Math.min(SEAM, length / 2)) return undefined;
  for (const t of [from, to]) {
    const point = mix(a, b, t);
    const other = mix(c, d, fractionAlong(c, d, point));
    if (Math.abs(sideOf(a, b, other)) > SEAM * length || Math.abs(point.y - other.y) > stepHeight) return undefined;
  }
  return [from, to];
}

/**
 * Each edge's portals, in order along it. Edges that share their vertices are joined first. The rest are joined by
 * where they lie, since tiled navmeshes have T-junctions and many exporters repeat their vertices.
 */
export function stitch(corners: Float64Array, vertices: Int32Array, buckets: Cells, stepHeight: number): Portal[][] {
  const portals: Portal[][] = Array.from(vertices, () => []);
  const vertexCount = vertices.reduce((most, vertex) => Math.max(most, vertex), 0) + 1;
  const unmatched = new Map<number, number>();
  for (let edge = 0; edge < vertices.length; edge++) {
    const [from, to] = [vertices[edge], vertices[nextCorner(edge)]];
    const twin = unmatched.get(to * vertexCount + from);
    if (twin === undefined) {
      unmatched.set(from * vertexCount + to, edge);
      continue;
    }
    unmatched.delete(to * vertexCount + from);
    portals[edge].push({ triangle: triangleOf(twin), from: 0, to: 1 });
    portals[twin].push({ triangle: triangleOf(edge), from: 0, to: 1 });
  }

  const isLoose = portals.map((list) => list.length === 0);
  const triedFor = new Int32Array(vertices.length / 3).fill(-1);
  for (let edge = 0; edge < vertices.length; edge++) {
    if (!isLoose[edge]) continue;
    const [a, b] = [pointAt(corners, edge), pointAt(corners, nextCorner(edge))];
    triedFor[triangleOf(edge)] = edge;
    buckets.forEachCellOf(outlineOf(corners, triangleOf(edge)), 0, (column, row) => {
      for (let entry = buckets.first(column, row); entry >= 0; entry = buckets.next[entry]) {
        const triangle = buckets.items[entry];
        if (triedFor[triangle] === edge) continue;
        triedFor[triangle] = edge;
        for (let other = 3 * triangle; other < 3 * triangle + 3; other++) {
          const shared =
            isLoose[other] && overlap(a, b, pointAt(corners, other), pointAt(corners, nextCorner(other)), stepHeight);
          if (shared) portals[edge].push({ triangle, from: shared[0], to: shared[1] });
        }
      }
    });
    portals[edge].sort((one, other) => one.from - other.from);
  }
  return portals;
}
