// Merges triangles into convex polygons, since a search takes a step for each polygon that it crosses.

import { firstAlike } from '../../geometry/weld.js';
import { hypot } from '../../math/scalar.js';
import type { Patch } from './patches.js';
import { reliefOf } from './relief.js';

/** Triangles in one polygon. Its height is found by trying each. */
const MOST_MERGED = 128;
/** Metres from a line within which a vertex is no corner. */
const IN_LINE = 1e-10;
/** What is known of an edge: other triangles share all of it, or it is straight in height too. */
const SHARED = 1;
const STRAIGHT = 2;

interface Ring {
  vertices: number[];
  /** For the edge from each vertex. */
  marks: number[];
  triangles: number[];
}

/** Finds a ring by one of its edges. */
class Edges {
  readonly #latest: Int32Array;
  /** Three numbers an edge: its end, its ring, and the edge before it from the same vertex. */
  readonly #entries: Int32Array;
  #size = 0;

  constructor(vertexCount: number, edgeCount: number) {
    this.#latest = new Int32Array(vertexCount).fill(-1);
    this.#entries = new Int32Array(3 * edgeCount);
  }

  add({ vertices }: Ring, ring: number): void {
    vertices.forEach((from, i) => {
      this.#entries[this.#size] = vertices[(i + 1) % vertices.length];
      this.#entries[this.#size + 1] = ring;
      this.#entries[this.#size + 2] = this.#latest[from];
      this.#latest[from] = this.#size;
      this.#size += 3;
    });
  }

  ringWith(from: number, to: number): number {
    let at = this.#latest[from];
    while (at >= 0 && this.#entries[at] !== to) at = this.#entries[at + 2];
    return at < 0 ? -1 : this.#entries[at + 1];
  }
}

function ringsOf(positions: Float64Array, indices: Int32Array): Ring[] {
  const same = firstAlike(positions);
  const edges = new Edges(same.length, indices.length);
  const rings: Ring[] = [];
  for (let at = 0; at < indices.length; at += 3) {
    const vertices = [same[indices[at]], same[indices[at + 1]], same[indices[at + 2]]];
    // A two-sided mesh has each triangle twice.
    const known = edges.ringWith(vertices[0], vertices[1]);
    if (known >= 0 && rings[known].vertices.includes(vertices[2])) continue;
    const ring = { vertices, marks: [STRAIGHT, STRAIGHT, STRAIGHT], triangles: [at] };
    edges.add(ring, rings.push(ring) - 1);
  }
  for (const { vertices, marks } of rings) {
    for (let i = 0; i < 3; i++) if (edges.ringWith(vertices[(i + 1) % 3], vertices[i]) >= 0) marks[i] |= SHARED;
  }
  return rings;
}

/** Makes sure that a ring is convex at a vertex, and drops the vertex if it is no corner. */
function settle(positions: Float64Array, { vertices, marks }: Ring, at: number): boolean {
  const before = (at + vertices.length - 1) % vertices.length;
  const [a, b, c] = [3 * vertices[before], 3 * vertices[at], 3 * vertices[(at + 1) % vertices.length]];
  const [ux, uz] = [positions[b] - positions[a], positions[b + 2] - positions[a + 2]];
  const [vx, vz] = [positions[c] - positions[b], positions[c + 2] - positions[b + 2]];
  const [u, v] = [hypot(ux, uz), hypot(vx, vz)];
  const bulge = (ux * vz - uz * vx) / Math.min(u, v);
  if (bulge > IN_LINE) return true;
  if (bulge < -IN_LINE || ux * vx + uz * vz <= 0) return false;
  const kink = (positions[b + 1] - positions[a + 1]) * v - (positions[c + 1] - positions[b + 1]) * u;
  // Edges are joined by their heights at the ends, so one that is uneven must not run past a step or a drop.
  const mark = marks[before] & marks[at] & (Math.abs(kink) <= IN_LINE ? SHARED | STRAIGHT : SHARED);
  if (mark === 0) return true;
  marks[before] = mark;
  vertices.splice(at, 1);
  marks.splice(at, 1);
  return true;
}

/** The two rings as one, without the edge from vertex `at` of the first, if that is convex. */
function union(positions: Float64Array, one: Ring, at: number, other: Ring): Ring | undefined {
  const from = (at + 1) % one.vertices.length;
  const otherFrom = other.vertices.indexOf(one.vertices[at]);
  const chain = (own: number[], theirs: number[]): number[] => {
    const all = [];
    for (let i = 0; i < own.length - 1; i++) all.push(own[(from + i) % own.length]);
    for (let i = 0; i < theirs.length - 1; i++) all.push(theirs[(otherFrom + i) % theirs.length]);
    return all;
  };
  const ring = {
    vertices: chain(one.vertices, other.vertices),
    marks: chain(one.marks, other.marks),
    triangles: one.triangles.concat(other.triangles),
  };
  return settle(positions, ring, one.vertices.length - 1) && settle(positions, ring, 0) ? ring : undefined;
}

/** Merges each ring with at most one neighbour, by its longest edge, which keeps polygons stout. */
function mergePairs(positions: Float64Array, rings: Ring[]): Ring[] {
  const edgeCount = rings.reduce((sum, { vertices }) => sum + vertices.length, 0);
  const edges = new Edges(positions.length / 3, edgeCount);
  for (let i = 0; i < rings.length; i++) edges.add(rings[i], i);
  const isTaken = new Uint8Array(rings.length);
  const merged: Ring[] = [];
  rings.forEach((ring, i) => {
    if (isTaken[i]) return;
    let [best, partner, longest] = [ring, i, 0];
    ring.vertices.forEach((from, at) => {
      const to = ring.vertices[(at + 1) % ring.vertices.length];
      const other = edges.ringWith(to, from);
      if (other <= i || isTaken[other] || ring.triangles.length + rings[other].triangles.length > MOST_MERGED) return;
      const length = hypot(positions[3 * to] - positions[3 * from], positions[3 * to + 2] - positions[3 * from + 2]);
      const both = length > longest && union(positions, ring, at, rings[other]);
      if (both) [best, partner, longest] = [both, other, length];
    });
    isTaken[partner] = 1;
    merged.push(best);
  });
  return merged;
}

export function* mergeTriangles(positions: Float64Array, indices: Int32Array): Iterable<Patch> {
  let rings = ringsOf(positions, indices);
  for (let before = Infinity; rings.length < 0.99 * before; rings = mergePairs(positions, rings)) before = rings.length;
  for (const { vertices, triangles } of rings) {
    const corners = [];
    for (const at of triangles) {
      for (let i = 0; i < 9; i++) corners.push(positions[3 * indices[at + Math.floor(i / 3)] + (i % 3)]);
    }
    const outline = [];
    for (const vertex of vertices) outline.push(positions[3 * vertex], positions[3 * vertex + 2]);
    yield { outline, relief: reliefOf(corners) };
  }
}
