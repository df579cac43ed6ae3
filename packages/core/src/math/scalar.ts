/** Multiply degrees by this to get radians. */
export const RADIANS_PER_DEGREE = Math.PI / 180;

/** `value`, kept between `low` and `high`. */
export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** The length of a vector in a plane. `Math.hypot` differs between engines. */
export const hypot = (a: number, b: number): number => Math.sqrt(a * a + b * b);
