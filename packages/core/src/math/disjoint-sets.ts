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
