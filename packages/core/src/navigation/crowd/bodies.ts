import { capacityFor } from '../../math/arrays.js';

/** The grid wraps round after so many cells at least. */
const LEAST_SIDE = 16;

/** Everyone who takes up room, sorted into a grid: the walkers in their rows, and then the world's other agents. */
export class Bodies {
  count = 0;
  id = new Float64Array(0);
  x = new Float64Array(0);
  z = new Float64Array(0);
  /** The heights between which another's feet put it on the same storey. */
  low = new Float64Array(0);
  high = new Float64Array(0);
  velocityX = new Float64Array(0);
  velocityZ = new Float64Array(0);
  radius = new Float64Array(0);
  /** Whether it cannot be asked or pushed aside. */
  isFixed = new Uint8Array(0);
  /** Whether it leaves it to others to find their contacts with it, since it is not about to touch anyone. */
  isPassive = new Uint8Array(0);
  /** Whether it is on a link or off the floor, where it meets nobody. */
  isAway = new Uint8Array(0);

  /** Cells to a metre, and along a side of the grid. */
  density = 0.5;
  side = 0;
  /** The bodies of a cell are those of `sorted` from its start up to the next cell's. */
  starts = new Int32Array(0);
  sorted = new Int32Array(0);
  #cells = new Int32Array(0);
  /** It lies in an array because V8 would box its numbers as arguments. */
  readonly square = new Float64Array(3);
  runs = new Int32Array(0);

  /** What they held is lost if they have to grow. */
  reserve(count: number): void {
    if (count <= this.x.length) return;
    const length = capacityFor(count);
    for (const key of ['id', 'x', 'z', 'low', 'high', 'velocityX', 'velocityZ', 'radius'] as const)
      this[key] = new Float64Array(length);
    this.isFixed = new Uint8Array(length);
    this.isPassive = new Uint8Array(length);
    this.isAway = new Uint8Array(length);
    this.sorted = new Int32Array(length);
    this.#cells = new Int32Array(length);
  }

  /**
   * Lists the cells that a square touches in `runs`, as pairs of where they start and end in `sorted`, and returns the
   * length of that list. The square is `square`: its centre's x and z, and half its width.
   */
  findRuns(): number {
    const { square, density, side, starts, runs } = this;
    const left = Math.floor((square[0] - square[2]) * density);
    const top = Math.floor((square[1] - square[2]) * density);
    const columns = Math.min(side, Math.floor((square[0] + square[2]) * density) - left + 1) | 0;
    const rows = Math.min(side, Math.floor((square[1] + square[2]) * density) - top + 1) | 0;
    const first = left & (side - 1);
    const wrapped = Math.max(0, first + columns - side);
    let length = 0;
    for (let row = 0; row < rows; row++) {
      const cell = side * ((top + row) & (side - 1));
      runs[length++] = starts[cell + first];
      runs[length++] = starts[cell + first + columns - wrapped];
      if (wrapped === 0) continue;
      runs[length++] = starts[cell];
      runs[length++] = starts[cell + wrapped];
    }
    return length;
  }

  sortIntoCells(): void {
    const { count, x, z, density, sorted, isAway } = this;
    let side = LEAST_SIDE;
    while (side * side < 2 * count) side *= 2;
    if (side !== this.side) {
      this.starts = new Int32Array(side * side + 1);
      this.runs = new Int32Array(4 * side);
    }
    this.side = side;
    const starts = this.starts.fill(0);
    const cells = this.#cells;
    for (let body = 0; body < count; body++) {
      if (isAway[body]) continue;
      const column = Math.floor(x[body] * density) & (side - 1);
      cells[body] = side * (Math.floor(z[body] * density) & (side - 1)) + column;
      starts[cells[body]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let body = count - 1; body >= 0; body--) if (!isAway[body]) sorted[--starts[cells[body]]] = body;
  }
}
