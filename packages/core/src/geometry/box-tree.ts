import type { Segment } from './segment.js';

// A node is two branches of eight words: a box (low x, y, z, high x, y, z), a link, and a spare word.
// A link of 0 or more is the index of a node's first word; a negative link is ~leaf.
export const BRANCH = 8;
export const NODE = 2 * BRANCH;
export const LINK = 6;
/** No tree is deeper than this. */
export const DEEPEST = 96;
export const DONE = -1;

/** Widens a box enough to cover rounding to 32 bits, and rounding in the tests of what it holds. */
export function pad(boxes: Float32Array, at: number): void {
  let largest = 1;
  for (let i = 0; i < 6; i++) largest = Math.max(largest, Math.abs(boxes[at + i]));
  for (let i = 0; i < 6; i++) boxes[at + i] += largest * (i < 3 ? -1e-6 : 1e-6);
}

export function empty(boxes: Float32Array, at: number): void {
  for (let i = 0; i < 3; i++) {
    boxes[at + i] = Infinity;
    boxes[at + i + 3] = -Infinity;
  }
}

/** Grows the first box to hold the second. */
export function include(boxes: Float32Array, at: number, others: Float32Array, from: number): void {
  for (let i = 0; i < 3; i++) {
    if (others[from + i] < boxes[at + i]) boxes[at + i] = others[from + i];
    if (others[from + i + 3] > boxes[at + i + 3]) boxes[at + i + 3] = others[from + i + 3];
  }
}

/** Half the surface, which is in proportion to the chance that a ray meets the box. */
export function area(boxes: Float32Array, at: number): number {
  const x = boxes[at + 3] - boxes[at];
  const y = boxes[at + 4] - boxes[at + 1];
  const z = boxes[at + 5] - boxes[at + 2];
  return x * y + y * z + z * x;
}

/** A bounding volume hierarchy in one flat buffer, with its root at word 0. */
export class BoxTree {
  readonly boxes: Float32Array;
  readonly links: Int32Array;

  constructor(buffer: ArrayBuffer) {
    this.boxes = new Float32Array(buffer);
    this.links = new Int32Array(buffer);
  }
}

/** Lists the leaves whose boxes a segment touches. */
export class TreeWalk {
  private readonly stack = new Int32Array(DEEPEST + 2);
  private depth = 0;

  start(): void {
    this.stack[0] = 0;
    this.depth = 1;
  }

  /** The next leaf, or `DONE`. The segment's limit and room may shrink between calls. */
  next({ boxes, links }: BoxTree, ray: Segment): number {
    const { stack } = this;
    // Separating axes, with every length doubled: the segment has its middle at (x, y, z), and reaches (u, v, w) each way.
    const u = ray.dx * ray.limit;
    const v = ray.dy * ray.limit;
    const w = ray.dz * ray.limit;
    const x = 2 * ray.x + u;
    const y = 2 * ray.y + v;
    const z = 2 * ray.z + w;
    const room = 2 * ray.room;
    const reachX = Math.abs(u);
    const reachY = Math.abs(v);
    const reachZ = Math.abs(w);
    let { depth } = this;
    while (depth > 0) {
      const link = stack[--depth];
      if (link < 0) {
        this.depth = depth;
        return ~link;
      }
      for (let at = link; at < link + NODE; at += BRANCH) {
        const p = boxes[at] + boxes[at + 3] - x;
        const q = boxes[at + 1] + boxes[at + 4] - y;
        const r = boxes[at + 2] + boxes[at + 5] - z;
        const a = boxes[at + 3] - boxes[at] + room;
        const b = boxes[at + 4] - boxes[at + 1] + room;
        const c = boxes[at + 5] - boxes[at + 2] + room;
        // Pushed by arithmetic: a branch here would often be guessed wrong.
        stack[depth] = links[at + LINK];
        depth +=
          +(Math.abs(p) <= a + reachX) &
          +(Math.abs(q) <= b + reachY) &
          +(Math.abs(r) <= c + reachZ) &
          +(Math.abs(q * w - r * v) <= b * reachZ + c * reachY) &
          +(Math.abs(r * u - p * w) <= c * reachX + a * reachZ) &
          +(Math.abs(p * v - q * u) <= a * reachY + b * reachX);
      }
    }
    this.depth = 0;
    return DONE;
  }
}
