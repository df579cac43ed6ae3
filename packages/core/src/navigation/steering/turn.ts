import { amountOrInfinity, direction, vector } from '../../fields/checks.js';
import { UP, unit } from '../../math/directions.js';
import { Frame } from '../../math/frame.js';
import { atan2, cos, sin } from '../../math/portable.js';
import { RADIANS_PER_DEGREE } from '../../math/scalar.js';
import { add, cross, dot, length, scale, type Vector } from '../../math/vector.js';

/**
 * `forward`, turned by at most `degrees` toward the direction `wanted`. The result has length 1. An about-turn goes
 * round `up`, by default {@value turnToward.up}.
 */
export function turnToward(forward: Vector, wanted: Vector, degrees: number, up: Vector = UP): Vector {
  const from = unit(direction(forward, 'forward'));
  const to = unit(vector(wanted, 'wanted'));
  const most = amountOrInfinity(degrees, 'degrees') * RADIANS_PER_DEGREE;
  if (dot(to, to) === 0) return from;
  const axis = cross(from, to);
  if (atan2(length(axis), dot(from, to)) <= most) return to;
  const aside = length(axis) > 1e-9 ? unit(cross(axis, from)) : new Frame().set(from, direction(up, 'up')).side;
  return add(scale(from, cos(most)), scale(aside, sin(most)));
}
