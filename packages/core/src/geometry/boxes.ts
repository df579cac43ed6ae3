// A box is six numbers in a row: low x, y, z, then high.

type Boxes = Float32Array | Float64Array;

export function makeEmpty(boxes: Boxes, at: number): void {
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

/** Copies a box into 32 bits, from an origin, widened to cover that rounding and the tolerance of the exact tests. */
export function roundOutward(
  to: Float32Array,
  at: number,
  boxes: Float64Array,
  from: number,
  origin: Float64Array,
): void {
  let size = 0;
  for (let i = 0; i < 3; i++) size += boxes[from + i + 3] - boxes[from + i];
  for (let i = 0; i < 6; i++) {
    const bound = boxes[from + i];
    const offset = bound - origin[i < 3 ? i : i - 3];
    const margin = 2.5e-7 * (size + Math.abs(offset)) + 1e-15 * Math.abs(bound) + 1e-30;
    to[at + i] = i < 3 ? offset - margin : offset + margin;
  }
}

/** The middle of a typical one of `count` boxes, which a few far-off ones do not shift. */
export function typicalMiddle(boxes: Float64Array, count: number, itemAt: (index: number) => number): Float64Array {
  const samples = Math.min(count, 15);
  return Float64Array.from([0, 1, 2], (axis) => {
    const middles = Float64Array.from({ length: samples }, (_, i) => {
      const at = 6 * itemAt(Math.floor(((i + 0.5) * count) / samples)) + axis;
      return (boxes[at] + boxes[at + 3]) / 2;
    });
    return middles.sort()[samples >> 1] ?? 0;
  });
}
