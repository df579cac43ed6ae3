import { withRoom } from '../math/arrays.js';

const CELLS_PER_POINT = 8;

/**
 * Points sorted into cubic cells, for finding neighbours. Each axis wraps round, so the grid's size follows the
 * number of points, however far apart they lie.
 */
export class Grid {
  count = 0;
  /** Per rank in cell order: the point's slot, and its x, y, z. */
  slots = new Int32Array(0);
  points = new Float64Array(0);
  /** The question for `gather`: x, y, z and radius. */
  readonly ball = new Float64Array(4);
  /** Its answer: ranks. */
  found = new Int32Array(0);

  private starts = new Int32Array(0);
  private cells = new Int32Array(0);
  private readonly low = new Float64Array(3);
  private readonly high = new Float64Array(3);
  private readonly sizes = new Int32Array(3);
  private readonly spans = new Int32Array(6);
  private cellsPerMetre = 0.5;

  /** Sorts the points at the start of each row of `rows`, skipping slots whose `used` is 0. */
  build(rows: Float64Array, stride: number, used: Uint8Array, slotCount: number, cellSize: number): void {
    const { low, high, sizes } = this;
    low.fill(Infinity);
    high.fill(-Infinity);
    let count = 0;
    for (let slot = 0; slot < slotCount; slot++) {
      if (!used[slot]) continue;
      count++;
      for (let axis = 0; axis < 3; axis++) {
        const value = rows[stride * slot + axis];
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
    this.points = withRoom(this.points, 3 * count);
    this.found = withRoom(this.found, count + 1);
    const { starts, cells, slots, points } = this;
    for (let slot = 0; slot < slotCount; slot++) {
      if (!used[slot]) continue;
      const at = stride * slot;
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
      for (let axis = 0; axis < 3; axis++) points[3 * rank + axis] = rows[stride * slot + axis];
    }
  }

  /** Fills `found` with the points in `ball`, and returns how many. */
  gather(): number {
    const { ball, low, high, sizes, spans, starts, points, found } = this;
    const radius = ball[3];
    for (let axis = 0; axis < 3; axis++) {
      const from = Math.max(ball[axis] - radius - 1e-6, low[axis]);
      const to = Math.min(ball[axis] + radius + 1e-6, high[axis]);
      if (!(from <= to)) return 0;
      const first = ((from - low[axis]) * this.cellsPerMetre) | 0;
      const last = ((to - low[axis]) * this.cellsPerMetre) | 0;
      spans[axis] = first & (sizes[axis] - 1);
      spans[axis + 3] = spans[axis] + Math.min(last - first + 1, sizes[axis]);
    }
    let count = 0;
    for (let z = spans[2]; z < spans[5]; z++) {
      for (let y = spans[1]; y < spans[4]; y++) {
        const row = ((z & (sizes[2] - 1)) * sizes[1] + (y & (sizes[1] - 1))) * sizes[0];
        for (let from = spans[0], to = spans[3]; to > 0; from = 0, to -= sizes[0]) {
          const end = starts[row + Math.min(to, sizes[0])];
          for (let rank = starts[row + from]; rank < end; rank++) {
            const dx = points[3 * rank] - ball[0];
            const dy = points[3 * rank + 1] - ball[1];
            const dz = points[3 * rank + 2] - ball[2];
            found[count] = rank;
            count += +(dx * dx + dy * dy + dz * dz <= radius * radius);
          }
        }
      }
    }
    return count;
  }
}
