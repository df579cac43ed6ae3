import { amount, record } from '../../fields/checks.js';
import type { Vector2D } from './units.js';

const checkBody = record({ radius: amount });

/** Points for `body.points`: the centre and four more, a little inside the outline so that none shows through a wall. */
export function bodyPoints(size: {
  /** That of the body, in your units. */
  radius: number;
}): Vector2D[] {
  const reach = 0.8 * checkBody(size, '').radius;
  return [
    { x: 0, y: 0 },
    ...[-reach, reach].flatMap((step) => [
      { x: step, y: 0 },
      { x: 0, y: step },
    ]),
  ];
}
