import type { Doors } from './doors.js';

/** A link's flags. */
export const OFF_MESH = 1;
export const ONE_WAY = 2;

/** A link in one direction. */
export interface Link {
  from: number;
  to: number;
  metres: number;
  gate: number;
  flags: number;
}

/** Nodes and directed links, in flat arrays. The links of node `n` run from `first[n]` up to `first[n + 1]`. */
export class Network {
  readonly count: number;
  readonly first: Int32Array;
  readonly to: Int32Array;
  readonly metres: Float64Array;
  readonly gate: Uint16Array;
  readonly flags: Uint8Array;

  /** `pairs` has two nodes for each plain walk, which goes both ways. */
  constructor(
    readonly points: Float64Array,
    readonly doors: Doors,
    pairs: ArrayLike<number>,
    links: readonly Link[],
  ) {
    this.count = points.length / 3;
    this.first = firstLinksOf(this.count, pairs, links);
    const size = pairs.length + links.length;
    this.to = new Int32Array(size);
    this.metres = new Float64Array(size);
    this.gate = new Uint16Array(size);
    this.flags = new Uint8Array(size);
    const free = this.first.slice();
    storeWalks(points, pairs, free, this.to, this.metres);
    for (const { from, to, metres, gate, flags } of links) {
      const link = free[from]++;
      this.to[link] = to;
      this.metres[link] = metres;
      this.gate[link] = gate;
      this.flags[link] = flags;
    }
  }
}

function firstLinksOf(count: number, pairs: ArrayLike<number>, links: readonly Link[]): Int32Array {
  const first = new Int32Array(count + 1);
  for (let i = 0; i < pairs.length; i++) first[pairs[i] + 1]++;
  for (const { from } of links) first[from + 1]++;
  for (let node = 0; node < count; node++) first[node + 1] += first[node];
  return first;
}

function storeWalks(
  points: Float64Array,
  pairs: ArrayLike<number>,
  free: Int32Array,
  to: Int32Array,
  metres: Float64Array,
): void {
  for (let i = 0; i < pairs.length; i += 2) {
    const one = pairs[i];
    const other = pairs[i + 1];
    const there = free[one]++;
    const back = free[other]++;
    to[there] = other;
    to[back] = one;
    metres[there] = gapBetween(points, one, other);
    metres[back] = metres[there];
  }
}

export function gapBetween(points: Float64Array, one: number, other: number): number {
  const dx = points[3 * one] - points[3 * other];
  const dy = points[3 * one + 1] - points[3 * other + 1];
  const dz = points[3 * one + 2] - points[3 * other + 2];
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}
