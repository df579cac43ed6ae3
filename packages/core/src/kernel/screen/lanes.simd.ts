// Small steps on vectors of four 32-bit lanes. A point or a direction has x, y and z in the first three.

export const VECTOR_BYTES = 16;

/** For each mask of lanes, the byte shuffle that packs those lanes at the front of a vector. */
const PACKING = memory.data(16 * VECTOR_BYTES, 16);
for (let mask = 0; mask < 16; mask++) {
  for (let lane = 0, packed = 0; lane < 4; lane++) {
    if (mask & (1 << lane)) store<i32>(PACKING + VECTOR_BYTES * mask + 4 * packed++, 0x03020100 + 0x04040404 * lane);
  }
}

/** Moves the lanes in `mask` to the front. @inline */
export function packLanes(values: v128, mask: i32): v128 {
  return i8x16.swizzle(values, v128.load(PACKING + VECTOR_BYTES * mask));
}

/** Appends the lanes in `mask` to the list that ends at `end`, with no branch, and returns its new end. @inline */
export function appendLanes(end: usize, values: v128, mask: i32): usize {
  v128.store(end, packLanes(values, mask));
  return end + 4 * popcnt(mask);
}

const SPILL = memory.data(VECTOR_BYTES, 16);

/**
 * The same vector, worked out here and now. V8 otherwise moves the work to where the value is used, even into a loop,
 * unless every turn of the loop uses it before the loop can end. That is also why hot loops here test at the bottom. @inline
 */
export function pinned(vector: v128): v128 {
  v128.store(SPILL, vector);
  return v128.load(SPILL);
}

/** The first two lanes of each of two vectors of doubles, in 32 bits. @inline */
export function narrow(xy: v128, zw: v128): v128 {
  return f32x4.shuffle(f32x4.demote_f64x2_zero(xy), f32x4.demote_f64x2_zero(zw), 0, 1, 4, 5);
}

/** The difference of the two points of three doubles at these addresses. It is rounded once, after subtracting. @inline */
export function difference(a: usize, b: usize): v128 {
  return narrow(f64x2.sub(v128.load(a), v128.load(b)), f64x2.sub(v128.load64_zero(a, 16), v128.load64_zero(b, 16)));
}

/** The largest lane, in every lane. @inline */
export function largestLane(vector: v128): v128 {
  const pairs = f32x4.pmax(vector, f32x4.shuffle(vector, vector, 1, 0, 3, 2));
  return f32x4.pmax(pairs, f32x4.shuffle(pairs, pairs, 2, 3, 0, 1));
}

/** @inline */
export function smallestLane(vector: v128): v128 {
  const pairs = f32x4.pmin(vector, f32x4.shuffle(vector, vector, 1, 0, 3, 2));
  return f32x4.pmin(pairs, f32x4.shuffle(pairs, pairs, 2, 3, 0, 1));
}

/** The sum of the lanes, in every lane. @inline */
export function sumOfLanes(vector: v128): v128 {
  const pairs = f32x4.add(vector, f32x4.shuffle(vector, vector, 1, 0, 3, 2));
  return f32x4.add(pairs, f32x4.shuffle(pairs, pairs, 2, 3, 0, 1));
}

/** @inline */
export function dot(ax: v128, ay: v128, az: v128, bx: v128, by: v128, bz: v128): v128 {
  return f32x4.add(f32x4.add(f32x4.mul(ax, bx), f32x4.mul(ay, by)), f32x4.mul(az, bz));
}

/** @inline */
export function lengthOf(x: v128, y: v128, z: v128): v128 {
  return f32x4.sqrt(dot(x, y, z, x, y, z));
}

/** Moves values toward 0 by `error`, and no farther. @inline */
export function shrink(values: v128, error: v128): v128 {
  return f32x4.sub(values, f32x4.pmin(f32x4.pmax(values, f32x4.neg(error)), error));
}

/** `a * b - c * d`, which is one coordinate of a cross product. @inline */
export function crossTerm(a: v128, b: v128, c: v128, d: v128): v128 {
  return f32x4.sub(f32x4.mul(a, b), f32x4.mul(c, d));
}

/** @inline */
export function sumOfSizes(x: v128, y: v128, z: v128): v128 {
  return f32x4.add(f32x4.add(f32x4.abs(x), f32x4.abs(y)), f32x4.abs(z));
}

// These four turn rows of lanes into columns.

/** The first two lanes of each, in turns. @inline */
export function lowLanes(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 0, 4, 1, 5);
}

/** @inline */
export function highLanes(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 2, 6, 3, 7);
}

/** The first two lanes of one, and then of the other. @inline */
export function lowHalves(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 0, 1, 4, 5);
}

/** @inline */
export function highHalves(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 2, 3, 6, 7);
}
