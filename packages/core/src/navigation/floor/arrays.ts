type Numbers = Float64Array | Int32Array | Uint16Array | Uint8Array;

/** A copy of another length. What is added is 0. */
export function resized<Kind extends Numbers>(numbers: Kind, length: number): Kind {
  const copy = new (numbers.constructor as new (length: number) => Kind)(length);
  copy.set(length < numbers.length ? numbers.subarray(0, length) : numbers);
  return copy;
}

/** The length to which a full array grows. */
export const roomFor = (count: number): number => 16 + count + (count >> 1);

/** Sets that can be merged, and say whether two items are in the same one. */
export class DisjointSets {
  readonly #parents: number[] = [];

  rootOf(item: number): number {
    const parents = this.#parents;
    while (parents.length <= item) parents.push(parents.length);
    let root = item;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  join(one: number, other: number): void {
    const a = this.rootOf(one);
    const b = this.rootOf(other);
    this.#parents[Math.max(a, b)] = Math.min(a, b);
  }
}
