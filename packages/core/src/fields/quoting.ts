import type { Vector } from '../math/vector.js';

/** Writes lengths and points in the units of whoever reads a refusal. */
export interface Quoting {
  /** The names of a vector's axes. */
  readonly axes: string;
  /** A bare number. */
  figure(metres: number): number;
  /** A number with its unit. */
  length(metres: number): string;
  /** A point, in those units. */
  point(point: Vector): string;
}

export const IN_METRES: Quoting = {
  axes: 'x, y, z',
  figure: (metres) => metres,
  length: (metres) => `${metres} m`,
  point: ({ x, y, z }) => `(${x}, ${y}, ${z})`,
};
