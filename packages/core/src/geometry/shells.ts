// Finds the surfaces of a mesh that have an inside. One part of it may hold several, joined to open sheets.

import { flatten } from '../math/affine.js';
import type { Triangles } from './triangles.js';
import { firstAlike, weld } from './weld.js';

/** A closed surface, in its mesh's own space. */
export interface Shell {
  /** Whether all its triangles are wound the same way. */
  isWound: boolean;
  /** Six times what it holds, and negative if its triangles face inward. */
  volume: number;
  /** Low x, y, z, then high, from the middle of the mesh. */
  box: number[];
}

const nextSide = (side: number): number => (side % 3 === 2 ? side - 2 : side + 1);

/** For a mesh that has every triangle once for each side: 1 for the first of each pair. */
function frontsOf(vertexOf: Int32Array): Uint8Array | undefined {
  const sorted = new Int32Array(vertexOf.length);
  for (let first = 0; first < sorted.length; first += 3) {
    const [a, b, c] = [vertexOf[first], vertexOf[first + 1], vertexOf[first + 2]];
    sorted[first] = Math.min(a, b, c);
    sorted[first + 2] = Math.max(a, b, c);
    sorted[first + 1] = a + b + c - sorted[first] - sorted[first + 2];
  }
  const faceOf = firstAlike(sorted);
  const counts = new Int32Array(faceOf.length);
  for (let i = 0; i < faceOf.length; i++) counts[faceOf[i]]++;
  return counts.includes(1) ? undefined : Uint8Array.from(counts, Math.sign);
}

/** The edges of a mesh. Side `3 × t + i` of triangle `t` runs from its corner `i` to the next. */
class Edges {
  readonly vertexOf: Int32Array;
  readonly edgeOf: Int32Array;
  /** For each edge, how many triangles that are left have it. */
  readonly uses: Int32Array;
  readonly isLeft: Uint8Array;
  readonly #firstSide: Int32Array;
  readonly #otherSide: Int32Array;

  constructor(vertexOf: Int32Array) {
    const ends = new Int32Array(3 * vertexOf.length);
    for (let side = 0; side < vertexOf.length; side++) {
      ends[3 * side] = Math.min(vertexOf[side], vertexOf[nextSide(side)]);
      ends[3 * side + 1] = Math.max(vertexOf[side], vertexOf[nextSide(side)]);
    }
    this.vertexOf = vertexOf;
    this.edgeOf = firstAlike(ends);
    this.uses = new Int32Array(vertexOf.length);
    this.isLeft = new Uint8Array(vertexOf.length / 3);
    this.#firstSide = new Int32Array(vertexOf.length).fill(-1);
    this.#otherSide = new Int32Array(vertexOf.length);
    const fronts = frontsOf(vertexOf);
    for (let first = 0; first < vertexOf.length; first += 3) {
      const [a, b, c] = [vertexOf[first], vertexOf[first + 1], vertexOf[first + 2]];
      if (a === b || a === c || b === c || fronts?.[first / 3] === 0) continue;
      this.isLeft[first / 3] = 1;
      for (let side = first; side < first + 3; side++) {
        const edge = this.edgeOf[side];
        this.uses[edge]++;
        this.#otherSide[side] = this.#firstSide[edge];
        this.#firstSide[edge] = side;
      }
    }
  }

  /** Takes away the triangles that have one of the listed edges, and tells `visit` of each of their sides. */
  takeAt(edges: number[], visit: (side: number) => void): void {
    for (let edge = edges.pop(); edge !== undefined; edge = edges.pop()) {
      for (let side = this.#firstSide[edge]; side >= 0; side = this.#otherSide[side]) {
        const first = side - (side % 3);
        if (!this.isLeft[first / 3]) continue;
        this.isLeft[first / 3] = 0;
        for (let own = first; own < first + 3; own++) visit(own);
      }
    }
  }

  /** A sheet unravels from its loose edges, and only closed surfaces are left. */
  unravel(): void {
    const loose: number[] = [];
    for (let edge = 0; edge < this.uses.length; edge++) if (this.uses[edge] === 1) loose.push(edge);
    this.takeAt(loose, (side) => {
      if (--this.uses[this.edgeOf[side]] === 1) loose.push(this.edgeOf[side]);
    });
  }
}

function findShells(triangles: Triangles): (Shell | undefined)[] {
  const { places } = triangles;
  const corners = triangles.corners();
  const edges = new Edges(weld(corners, triangles));
  edges.unravel();
  const origin = flatten(triangles.middle);
  for (let i = 0; i < corners.length; i++) corners[i] -= origin[i % 3];

  const { edgeOf, vertexOf, uses } = edges;
  const shells: (Shell | undefined)[] = new Array(places.reduce((most, place) => Math.max(most, place + 1), 0));
  const balance = new Int32Array(uses.length);
  for (let seed = 0; seed < places.length; seed++) {
    if (!edges.isLeft[seed]) continue;
    const sides: number[] = [];
    const open = [edgeOf[3 * seed]];
    edges.takeAt(open, (side) => {
      sides.push(side);
      open.push(edgeOf[side]);
      balance[edgeOf[side]] += Math.sign(vertexOf[side] - vertexOf[nextSide(side)]);
    });
    if (sides.some((side) => uses[edgeOf[side]] % 2 !== 0)) continue;
    const box = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
    const shell = { isWound: sides.every((side) => balance[edgeOf[side]] === 0), volume: 0, box };
    for (const side of sides) {
      const [a, b, c] = [3 * side, 3 * nextSide(side), 3 * nextSide(nextSide(side))];
      shell.volume += corners[a] * (corners[b + 1] * corners[c + 2] - corners[b + 2] * corners[c + 1]);
      for (let axis = 0; axis < 3; axis++) {
        box[axis] = Math.min(box[axis], corners[a + axis]);
        box[axis + 3] = Math.max(box[axis + 3], corners[a + axis]);
      }
      shells[places[Math.floor(side / 3)]] = shell;
    }
  }
  return shells;
}

const found = new WeakMap<Triangles, (Shell | undefined)[]>();

/** For each triangle, by its place in the BVH, the shell that it is part of. */
export function shellsOf(triangles: Triangles): readonly (Shell | undefined)[] {
  const shells = found.get(triangles) ?? findShells(triangles);
  found.set(triangles, shells);
  return shells;
}
