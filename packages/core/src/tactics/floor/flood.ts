import { gapBetween, type Network } from './network.js';

export interface FloodOptions {
  /** A node to head for, which makes it A*. */
  goal?: number;
  /** Sound passes shut doors, at a price. */
  isSound?: boolean;
  /** What a metre costs at a node: 1 or more. */
  costAt?: ((node: number) => number) | undefined;
}

/** Dijkstra's search, a node at a time. It clears nothing between uses, so its time follows the nodes that it reaches. */
export class Flood {
  /** The nodes settled so far, nearest first. */
  readonly order: Int32Array;
  size = 0;
  readonly cost: Float64Array;
  /** The node before each, or -1, and the link from it. */
  readonly parent: Int32Array;
  readonly via: Int32Array;
  /** `#run` for a node that is queued, and one more once it is settled. */
  readonly #marks: Float64Array;
  #run = 0;
  readonly #heapNodes: number[] = [];
  readonly #heapKeys: number[] = [];
  #heapSize = 0;
  #goal = -1;
  #tolls: readonly number[] = [];
  #costAt: FloodOptions['costAt'];

  constructor(readonly network: Network) {
    this.order = new Int32Array(network.count);
    this.cost = new Float64Array(network.count);
    this.parent = new Int32Array(network.count);
    this.via = new Int32Array(network.count);
    this.#marks = new Float64Array(network.count);
  }

  start(sources: readonly number[], { goal = -1, isSound = false, costAt }: FloodOptions = {}): this {
    this.#run += 2;
    this.size = 0;
    this.#heapSize = 0;
    this.#goal = goal;
    this.#costAt = costAt;
    this.#tolls = this.network.gates.tolls(isSound);
    for (const node of sources) this.#queue(node, 0, -1, -1);
    return this;
  }

  has(node: number): boolean {
    return this.#marks[node] === this.#run + 1;
  }

  /** Settles the nearest node left and returns it, or -1 if there is none within `limit`. */
  next(limit = Infinity): number {
    const { first, to, metres, gate } = this.network;
    const marks = this.#marks;
    const run = this.#run;
    const { cost } = this;
    while (this.#heapSize > 0 && this.#heapKeys[0] <= limit) {
      const node = this.#pop();
      if (marks[node] !== run) continue;
      marks[node] = run + 1;
      this.order[this.size++] = node;
      for (let link = first[node], end = first[node + 1]; link < end; link++) {
        const other = to[link];
        if (marks[other] > run) continue;
        const price = this.#costAt ? this.#costAt(other) : 1;
        const total = cost[node] + metres[link] * price + this.#tolls[gate[link]];
        if (total < (marks[other] === run ? cost[other] : Infinity)) this.#queue(other, total, node, link);
      }
      return node;
    }
    return -1;
  }

  /** Settles everything within `limit`, up to `most` nodes in all. */
  spread(limit: number, most = Infinity): this {
    while (this.size < most && this.next(limit) >= 0);
    return this;
  }

  /** The nodes from a source to a settled node. */
  wayTo(node: number): number[] {
    const way = [];
    for (let at = node; at >= 0; at = this.parent[at]) way.push(at);
    return way.reverse();
  }

  #queue(node: number, cost: number, parent: number, via: number): void {
    this.#marks[node] = this.#run;
    this.cost[node] = cost;
    this.parent[node] = parent;
    this.via[node] = via;
    const key = this.#goal < 0 ? cost : cost + gapBetween(this.network.points, node, this.#goal);
    const nodes = this.#heapNodes;
    const keys = this.#heapKeys;
    let at = this.#heapSize++;
    while (at > 0 && keys[(at - 1) >> 1] > key) {
      const above = (at - 1) >> 1;
      nodes[at] = nodes[above];
      keys[at] = keys[above];
      at = above;
    }
    nodes[at] = node;
    keys[at] = key;
  }

  #pop(): number {
    const nodes = this.#heapNodes;
    const keys = this.#heapKeys;
    const top = nodes[0];
    const size = --this.#heapSize;
    const key = keys[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      nodes[at] = nodes[child];
      keys[at] = keys[child];
      at = child;
    }
    nodes[at] = nodes[size];
    keys[at] = key;
    return top;
  }
}
