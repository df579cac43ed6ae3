// Finds the closed parts of a mesh, which have an inside. One mesh may hold many of them, beside open sheets.

import type { Triangles } from '../../geometry/triangles.js';

/** A closed surface, in its mesh's own space. */
export interface Shell {
  /** Whether all its triangles are wound the same way. */
  isWound: boolean;
  /** Six times what it holds, and negative if its triangles face inward. */
  volume: number;
  /** Low x, y, z, then high. */
  box: number[];
}

/** Corners are one if they are the same to this share of the mesh's size. */
const WELD = 2 ** -18;

/** Numbers each distinct triple of integers, from 0 up. */
function numberTriples(triples: Int32Array): Int32Array {
  const count = triples.length / 3;
  const numbers = new Int32Array(count);
  const table = new Int32Array(2 << (32 - Math.clz32(count))).fill(-1);
  const mask = table.length - 1;
  for (let i = 0, next = 0; i < count; i++) {
    const a = triples[3 * i];
    const b = triples[3 * i + 1];
    const c = triples[3 * i + 2];
    const hash = Math.imul(a, 73856093) ^ Math.imul(b, 19349663) ^ Math.imul(c, 83492791);
    let slot = (hash ^ (hash >>> 15)) & mask;
    let met = table[slot];
    while (met >= 0 && (triples[3 * met] !== a || triples[3 * met + 1] !== b || triples[3 * met + 2] !== c)) {
      slot = (slot + 1) & mask;
      met = table[slot];
    }
    if (met < 0) table[slot] = i;
    numbers[i] = met < 0 ? next++ : numbers[met];
  }
  return numbers;
}

const nextSide = (side: number): number => (side % 3 === 2 ? side - 2 : side + 1);

/** The edges of a mesh. Side `3 × t + i` of triangle `t` runs from its corner `i` to the next. */
class Edges {
  readonly vertexOf: Int32Array;
  readonly edgeOf: Int32Array;
  /** For each edge, how many triangles that are left have it. */
  readonly uses: Int32Array;
  readonly isLeft: Uint8Array;
  readonly #firstSide: Int32Array;
  readonly #otherSide: Int32Array;

  constructor(points: Int32Array) {
    const vertexOf = numberTriples(points);
    const ends = new Int32Array(points.length);
    for (let side = 0; side < vertexOf.length; side++) {
      ends[3 * side] = Math.min(vertexOf[side], vertexOf[nextSide(side)]);
      ends[3 * side + 1] = Math.max(vertexOf[side], vertexOf[nextSide(side)]);
    }
    this.vertexOf = vertexOf;
    this.edgeOf = numberTriples(ends);
    this.uses = new Int32Array(vertexOf.length);
    this.isLeft = new Uint8Array(vertexOf.length / 3);
    this.#firstSide = new Int32Array(vertexOf.length).fill(-1);
    this.#otherSide = new Int32Array(vertexOf.length);
    for (let first = 0; first < vertexOf.length; first += 3) {
      const a = vertexOf[first];
      if (a === vertexOf[first + 1] || a === vertexOf[first + 2] || vertexOf[first + 1] === vertexOf[first + 2])
        continue;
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
  const { places, middle, half } = triangles;
  const corners = triangles.corners();
  const origin = [middle.x, middle.y, middle.z];
  const grain = WELD * Math.max(half.x, half.y, half.z) || 1;
  const points = new Int32Array(corners.length);
  for (let i = 0; i < corners.length; i++) {
    corners[i] -= origin[i % 3];
    points[i] = Math.round(corners[i] / grain);
  }
  const edges = new Edges(points);
  edges.unravel();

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
