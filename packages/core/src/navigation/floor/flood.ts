import type { Tolls } from './doors.js';
import { Heap } from './heap.js';
import { gapBetween, type Network } from './network.js';

export interface FloodOptions {
  /** A node to head for, which makes it A*. */
  goal?: number;
  /** Default: those of a walker. */
  tolls?: Tolls;
  /** What a metre costs on the way to a node, by a link from another: 1 or more. */
  costAt?: ((node: number, from: number, link: number) => number) | undefined;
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
  readonly #heap: Heap;
  #goal = -1;
  #tolls: Tolls = [];
  #costAt: FloodOptions['costAt'];

  constructor(readonly network: Network) {
    this.order = new Int32Array(network.count);
    this.cost = new Float64Array(network.count);
    this.parent = new Int32Array(network.count);
    this.via = new Int32Array(network.count);
    this.#marks = new Float64Array(network.count);
    this.#heap = new Heap(network.count);
  }

  start(sources: readonly number[], { goal = -1, tolls, costAt }: FloodOptions = {}): this {
    this.#run += 2;
    this.size = 0;
    this.#heap.size = 0;
    this.#goal = goal;
    this.#costAt = costAt;
    this.#tolls = tolls ?? this.network.doors.tolls(false);
    for (const node of sources) this.#queue(node, 0, -1, -1);
    return this;
  }

  has(node: number): boolean {
    return this.#marks[node] === this.#run + 1;
  }

  /** Settles the nearest node left and returns it, or -1 if there is none within `limit`. */
  next(limit = Infinity): number {
    const { size } = this;
    return this.spread(limit, size + 1).size > size ? this.order[size] : -1;
  }

  /** Settles everything within `limit`, up to `most` nodes in all. */
  spread(limit: number, most = Infinity): this {
    const { first, to, metres, gate } = this.network;
    const { cost, order } = this;
    const marks = this.#marks;
    const run = this.#run;
    const tolls = this.#tolls;
    const costAt = this.#costAt;
    const heap = this.#heap;
    while (this.size < most && heap.size > 0 && heap.leastKey <= limit) {
      const node = heap.pop();
      marks[node] = run + 1;
      order[this.size++] = node;
      const spent = cost[node];
      for (let link = first[node], end = first[node + 1]; link < end; link++) {
        const other = to[link];
        const mark = marks[other];
        if (mark > run) continue;
        const total = spent + (costAt ? metres[link] * costAt(other, node, link) : metres[link]) + tolls[gate[link]];
        if (total < (mark === run ? cost[other] : Infinity)) this.#queue(other, total, node, link);
      }
    }
    return this;
  }

  /** The nodes from a source to a settled node. */
  wayTo(node: number): number[] {
    const way = [];
    for (let at = node; at >= 0; at = this.parent[at]) way.push(at);
    return way.reverse();
  }

  #queue(node: number, cost: number, parent: number, via: number): void {
    const isQueued = this.#marks[node] === this.#run;
    this.#marks[node] = this.#run;
    this.cost[node] = cost;
    this.parent[node] = parent;
    this.via[node] = via;
    const key = this.#goal < 0 ? cost : cost + gapBetween(this.network.points, node, this.#goal);
    if (isQueued) this.#heap.lower(node, key);
    else this.#heap.push(node, key);
  }
}
