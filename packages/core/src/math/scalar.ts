export const RADIANS_PER_DEGREE = Math.PI / 180;

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** The length of a vector in a plane. `Math.hypot` differs between engines. */
export const hypot = (a: number, b: number): number => Math.sqrt(a * a + b * b);

/** The larger and smaller of two finite numbers, to within rounding. Unlike `Math.max`, they have no branch to guess. */
export const roughMax = (a: number, b: number): number => (a + b + Math.abs(a - b)) / 2;
export const roughMin = (a: number, b: number): number => (a + b - Math.abs(a - b)) / 2;
