import { amount, oneOf, or, record } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';

export interface BodySize {
  /** Metres from foot to crown. */
  height: number;
  /** Metres across the shoulders. Default 0, for no points at the sides. */
  width?: number;
  /** Where on the body the agent's position is. Default `'center'`. */
  origin?: 'center' | 'feet';
}

const checkSize = record<Required<BodySize>>({
  height: amount,
  width: or(amount, 0),
  origin: or(oneOf('center', 'feet'), 'center'),
});

/** Points for `body.points`: the shins, the chest and the head and, given a width, both shoulders. */
export function bodyPoints(size: BodySize): Vector[] {
  const { height, width, origin } = checkSize(size, '');
  const floor = origin === 'feet' ? 0 : 0.5;
  const at = (x: number, share: number): Vector => ({ x, y: (share - floor) * height, z: 0 });
  // They lie a little inside the outline, so that a body pressed against a wall does not show through it.
  const shoulders = width > 0 ? [at(-0.4 * width, 0.75), at(0.4 * width, 0.75)] : [];
  return [at(0, 0.15), at(0, 0.6), at(0, 0.95), ...shoulders];
}
