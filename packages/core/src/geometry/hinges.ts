/** Pairs off the triangles of a mesh's leaves into quads. */
export class Hinges {
  /** For each triangle as it was given, its `LEAF_HINGES`. */
  readonly values: Uint8Array;

  constructor(
    private readonly positions: Float64Array,
    private readonly indices: Int32Array,
  ) {
    this.values = new Uint8Array(indices.length / 3);
  }

  /** Reorders a leaf's run of triangles, so that each quad fills two lanes. */
  pairOff(order: Int32Array, start: number, count: number): void {
    if (this.#pairFirst(order, start, start + count)) this.#pairFirst(order, start + 2, start + count);
  }

  /** Brings to the front of a run the two that share the longest edge, which is most often a diagonal. */
  #pairFirst(order: Int32Array, start: number, end: number): boolean {
    let longest = 0;
    let first = 0;
    let second = 0;
    let hinges = 0;
    for (let a = start; a < end; a++) {
      for (let i = 0; i < 3; i++) {
        const from = this.#cornerOf(order[a], i);
        const to = this.#cornerOf(order[a], i + 1);
        const length = this.#gap(from, to);
        for (let b = a + 1; b < end && length > longest; b++) {
          for (let j = 0; j < 3; j++) {
            if (this.#gap(to, this.#cornerOf(order[b], j)) > 0 || this.#gap(from, this.#cornerOf(order[b], j + 1)) > 0)
              continue;
            longest = length;
            first = a;
            second = b;
            hinges = 4 * (i + 1) + j + 1;
          }
        }
      }
    }
    if (longest === 0) return false;
    swap(order, start, first);
    swap(order, start + 1, second);
    this.values[order[start]] = hinges >> 2;
    this.values[order[start + 1]] = hinges & 3;
    return true;
  }

  /** An index in `positions`. */
  #cornerOf(triangle: number, corner: number): number {
    return 3 * this.indices[3 * triangle + (corner === 3 ? 0 : corner)];
  }

  /** It is 0 only between corners that are the very same point. */
  #gap(a: number, b: number): number {
    const { positions } = this;
    return (
      Math.abs(positions[a] - positions[b]) +
      Math.abs(positions[a + 1] - positions[b + 1]) +
      Math.abs(positions[a + 2] - positions[b + 2])
    );
  }
}

function swap(order: Int32Array, a: number, b: number): void {
  const triangle = order[a];
  order[a] = order[b];
  order[b] = triangle;
}
