export { asin, atan2, cos, exp, log, sin, tanh } from './portable.js';
export { Random } from './random.js';
export { clamp, hypot, RADIANS_PER_DEGREE } from './scalar.js';
export { add, cross, distance, dot, length, scale, subtract, type Vector } from './vector.js';
