import { ensureCapacity } from '../math/arrays.js';
import type { Cone } from './cone.js';
import { POSE, type Poses } from './poses.js';

/** A mask of the two groups. */
export const BOTH_GROUPS = 3;

const CELLS_PER_POINT = 4;

/**
 * Points sorted into cubic cells, for finding neighbours. Each axis wraps round, so the grid's size follows the
 * number of points, however far apart they lie. Every row of cells is kept twice, once for each of two groups of
 * points, so that a search can pass over a whole group.
 */
export class Grid {
  count = 0;
  /** Per rank in cell order: the point's slot. */
  slots = new Int32Array(0);

  /** Per rank: x, y, z. */
  private points = new Float64Array(0);
  private starts = new Int32Array(0);
  private cells = new Int32Array(0);
  private readonly low = new Float64Array(3);
  private readonly high = new Float64Array(3);
  private readonly sizes = new Int32Array(3);
  private readonly box = new Float64Array(6);
  private readonly spans = new Int32Array(6);
  private cellsPerMetre = 0.5;

  /** Group 0 is the agents whose row in `tags` starts with `tag`; group 1 is the rest. */
  build(poses: Poses, cellSize: number, tags: Int32Array, tagStride: number, tag: number): void {
    const { rows, used, slotCount } = poses;
    const { low, high, sizes } = this;
    const count = this.#measure(poses);
    const perMetre = 1 / Math.max(1, cellSize);
    this.count = count;
    this.cellsPerMetre = perMetre;
    for (let axis = 0; axis < 3; axis++) {
      sizes[axis] = 1 << Math.min(20, 32 - Math.clz32((high[axis] - low[axis]) * perMetre));
    }
    while (sizes[0] * sizes[1] * sizes[2] > CELLS_PER_POINT * count + 1) {
      sizes[sizes[1] >= sizes[0] && sizes[1] >= sizes[2] ? 1 : sizes[2] >= sizes[0] ? 2 : 0] >>= 1;
    }

    const cellCount = 2 * sizes[0] * sizes[1] * sizes[2];
    this.starts = ensureCapacity(this.starts, cellCount + 1).fill(0, 0, cellCount + 1);
    this.cells = ensureCapacity(this.cells, slotCount);
    this.slots = ensureCapacity(this.slots, count);
    this.points = ensureCapacity(this.points, 3 * count);
    const { starts, cells, slots, points } = this;
    for (let slot = 0; slot < slotCount; slot++) {
      if (!used[slot]) continue;
      const at = POSE * slot;
      const x = ((rows[at] - low[0]) * perMetre) & (sizes[0] - 1);
      const y = ((rows[at + 1] - low[1]) * perMetre) & (sizes[1] - 1);
      const z = ((rows[at + 2] - low[2]) * perMetre) & (sizes[2] - 1);
      cells[slot] = (2 * (z * sizes[1] + y) + +(tags[tagStride * slot] !== tag)) * sizes[0] + x;
      starts[cells[slot]]++;
    }
    for (let cell = 0, sum = 0; cell <= cellCount; cell++) starts[cell] = sum += starts[cell];
    for (let slot = 0; slot < slotCount; slot++) {
      if (!used[slot]) continue;
      const rank = --starts[cells[slot]];
      slots[rank] = slot;
      for (let axis = 0; axis < 3; axis++) points[3 * rank + axis] = rows[POSE * slot + axis];
    }
  }

  /** Fills `found` with the slots of the points in a cone, from a mask of groups, and returns how many. */
  gather(cone: Cone, groups: number, found: Int32Array): number {
    if (!this.#cover(cone)) return 0;
    const { sizes, spans, starts, points, slots } = this;
    const { x: tipX, y: tipY, z: tipZ } = cone.tip;
    const { x: axisX, y: axisY, z: axisZ } = cone.axis;
    const radiusSquared = cone.radius * cone.radius;
    const least = cone.leastCosine * Math.abs(cone.leastCosine);
    const width = sizes[0];
    let count = 0;
    for (let group = 1 - (groups & 1); group <= groups >> 1; group++) {
      for (let y = spans[1]; y < spans[4]; y++) {
        for (let from = spans[0], to = spans[3]; to > 0; from = 0, to -= width) {
          const last = Math.min(to, width);
          for (let z = spans[2]; z < spans[5]; z++) {
            const row = (2 * ((z & (sizes[2] - 1)) * sizes[1] + (y & (sizes[1] - 1))) + group) * width;
            const end = starts[row + last];
            for (let rank = starts[row + from]; rank < end; rank++) {
              const dx = points[3 * rank] - tipX;
              const dy = points[3 * rank + 1] - tipY;
              const dz = points[3 * rank + 2] - tipZ;
              const squared = dx * dx + dy * dy + dz * dz;
              const along = dx * axisX + dy * axisY + dz * axisZ;
              // Counted by arithmetic: a branch here would often be guessed wrong.
              found[count] = slots[rank];
              count += +(squared <= radiusSquared) & +(along * Math.abs(along) >= least * squared);
            }
          }
        }
      }
    }
    return count;
  }

  /** Finds the box round all points, and returns how many there are. */
  #measure({ rows, used, slotCount }: Poses): number {
    const low = this.low.fill(Infinity);
    const high = this.high.fill(-Infinity);
    let count = 0;
    for (let slot = 0; slot < slotCount; slot++) {
      if (!used[slot]) continue;
      count++;
      for (let axis = 0; axis < 3; axis++) {
        const value = rows[POSE * slot + axis];
        if (value < low[axis]) low[axis] = value;
        if (value > high[axis]) high[axis] = value;
      }
    }
    return count;
  }

  /** Finds the cells that a cone may touch, along each axis, and says whether there are any. */
  #cover(cone: Cone): boolean {
    const { box, low, high, sizes, spans, cellsPerMetre } = this;
    cone.bound(box);
    for (let axis = 0; axis < 3; axis++) {
      const from = Math.max(box[axis], low[axis]);
      const to = Math.min(box[axis + 3], high[axis]);
      if (!(from <= to)) return false;
      const first = ((from - low[axis]) * cellsPerMetre) | 0;
      const last = ((to - low[axis]) * cellsPerMetre) | 0;
      spans[axis] = first & (sizes[axis] - 1);
      spans[axis + 3] = spans[axis] + Math.min(last - first + 1, sizes[axis]);
    }
    return true;
  }
}
