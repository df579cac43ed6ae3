import { withRoom } from '../math/arrays.js';
import type { Cone } from './cone.js';
import { POSE, type Poses } from './poses.js';

/** Numbers per point. */
export const RANK = 4;
export const ANY_TAG = -1;

const CELLS_PER_POINT = 8;

/**
 * Points sorted into cubic cells, for finding neighbours. Each axis wraps round, so the grid's size follows the
 * number of points, however far apart they lie.
 */
export class Grid {
  count = 0;
  /** Per rank in cell order: the point's slot, and its x, y, z and tag. */
  slots = new Int32Array(0);
  points = new Float64Array(0);

  private starts = new Int32Array(0);
  private cells = new Int32Array(0);
  private readonly low = new Float64Array(3);
  private readonly high = new Float64Array(3);
  private readonly sizes = new Int32Array(3);
  private readonly box = new Float64Array(6);
  private readonly spans = new Int32Array(6);
  private cellsPerMetre = 0.5;

  /** Sorts the agents. Each has a tag, at the start of its row in `tags`. */
  build({ rows, used, slotCount }: Poses, tags: Int32Array, tagStride: number, cellSize: number): void {
    const { low, high, sizes } = this;
    low.fill(Infinity);
    high.fill(-Infinity);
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
    this.count = count;
    const perMetre = 1 / Math.max(1, cellSize);
    this.cellsPerMetre = perMetre;
    for (let axis = 0; axis < 3; axis++) {
      sizes[axis] = 1 << Math.min(20, 32 - Math.clz32((high[axis] - low[axis]) * perMetre));
    }
    while (sizes[0] * sizes[1] * sizes[2] > CELLS_PER_POINT * count + 1) {
      sizes[sizes[1] >= sizes[0] && sizes[1] >= sizes[2] ? 1 : sizes[2] >= sizes[0] ? 2 : 0] >>= 1;
    }

    const cellCount = sizes[0] * sizes[1] * sizes[2];
    this.starts = withRoom(this.starts, cellCount + 1).fill(0, 0, cellCount + 1);
    this.cells = withRoom(this.cells, slotCount);
    this.slots = withRoom(this.slots, count);
    this.points = withRoom(this.points, RANK * count);
    const { starts, cells, slots, points } = this;
    for (let slot = 0; slot < slotCount; slot++) {
      if (!used[slot]) continue;
      const at = POSE * slot;
      const x = ((rows[at] - low[0]) * perMetre) & (sizes[0] - 1);
      const y = ((rows[at + 1] - low[1]) * perMetre) & (sizes[1] - 1);
      const z = ((rows[at + 2] - low[2]) * perMetre) & (sizes[2] - 1);
      cells[slot] = (z * sizes[1] + y) * sizes[0] + x;
      starts[cells[slot]]++;
    }
    for (let cell = 1; cell <= cellCount; cell++) starts[cell] += starts[cell - 1];
    for (let slot = 0; slot < slotCount; slot++) {
      if (!used[slot]) continue;
      const rank = --starts[cells[slot]];
      slots[rank] = slot;
      for (let axis = 0; axis < 3; axis++) points[RANK * rank + axis] = rows[POSE * slot + axis];
      points[RANK * rank + 3] = tags[tagStride * slot];
    }
  }

  /** Fills `found` with the ranks of the points in a cone, bar those with one tag, and returns how many. */
  gather(cone: Cone, found: Int32Array, skippedTag: number): number {
    const { box, low, high, sizes, spans, starts, points, cellsPerMetre } = this;
    cone.bound(box);
    for (let axis = 0; axis < 3; axis++) {
      const from = Math.max(box[axis], low[axis]);
      const to = Math.min(box[axis + 3], high[axis]);
      if (!(from <= to)) return 0;
      const first = ((from - low[axis]) * cellsPerMetre) | 0;
      const last = ((to - low[axis]) * cellsPerMetre) | 0;
      spans[axis] = first & (sizes[axis] - 1);
      spans[axis + 3] = spans[axis] + Math.min(last - first + 1, sizes[axis]);
    }
    const { x: tipX, y: tipY, z: tipZ } = cone.tip;
    const { x: axisX, y: axisY, z: axisZ } = cone.axis;
    const radiusSquared = cone.radius * cone.radius;
    const least = cone.leastCosine * Math.abs(cone.leastCosine);
    const width = sizes[0];
    let count = 0;
    for (let z = spans[2]; z < spans[5]; z++) {
      for (let y = spans[1]; y < spans[4]; y++) {
        const row = ((z & (sizes[2] - 1)) * sizes[1] + (y & (sizes[1] - 1))) * width;
        for (let from = spans[0], to = spans[3]; to > 0; from = 0, to -= width) {
          const end = starts[row + Math.min(to, width)];
          for (let rank = starts[row + from]; rank < end; rank++) {
            const at = rank << 2;
            const dx = points[at] - tipX;
            const dy = points[at + 1] - tipY;
            const dz = points[at + 2] - tipZ;
            const squared = dx * dx + dy * dy + dz * dz;
            const along = dx * axisX + dy * axisY + dz * axisZ;
            // Counted by arithmetic: a branch here would often be guessed wrong.
            found[count] = rank;
            count +=
              +(squared <= radiusSquared) &
              +(along * Math.abs(along) >= least * squared) &
              +(points[at + 3] !== skippedTag);
          }
        }
      }
    }
    return count;
  }
}
