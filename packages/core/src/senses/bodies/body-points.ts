import { amount, oneOf, or, record } from '../../fields/checks.js';
import { ZERO } from '../../math/directions.js';
import type { Vector } from '../../math/vector.js';
import type { BodySettings } from './settings.js';

/** What `bodyPoints` takes. */
export interface BodySize {
  /** Metres from foot to crown. */
  height: number;
  /** Metres across the shoulders. With 0 there are no points at the sides. Default: {@value checkSize.width}. */
  width?: number;
  /** Where on the body the agent's position is. Default: {@value checkSize.origin}. */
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

/** Metres. A body whose radius is above this has six points round it, so that no side of it is far from one. */
const WIDE = 1;
const SIN_60 = Math.sqrt(3) / 2;
// Directions round the upright axis, as x and z. Each also stands for its opposite.
const SQUARE = [
  [1, 0],
  [0, 1],
];
const HEXAGON = [
  [1, 0],
  [0.5, SIN_60],
  [-0.5, SIN_60],
];

/** There are at most nine, so that any one of them shows more than the default `minExposure`. */
function spreadOver(radius: number, height: number): Vector[] | undefined {
  const crown = Math.max(0.45 * height, height / 2 - 0.2);
  const side = Math.max(0.8 * radius, radius - 0.2);
  const column = height > 0 ? [crown, -0.35 * height].map((y) => ({ x: 0, y, z: 0 })) : [];
  const directions = radius > WIDE ? HEXAGON : radius > 0 ? SQUARE : [];
  const ring = directions.flatMap(([x, z]) => [side, -side].map((out) => ({ x: out * x + 0, y: 0, z: out * z + 0 })));
  return column.length + ring.length > 0 ? [ZERO, ...column, ...ring] : undefined;
}

const spreads = new WeakMap<BodySettings, Vector[] | undefined>();

/** The offsets at which a body is looked at, the same list each time; `undefined` for its centre alone. */
export function pointsOf(body: BodySettings | undefined): readonly Vector[] | undefined {
  if (!body || body.points) return body?.points;
  if (!spreads.has(body)) spreads.set(body, spreadOver(body.radius, body.height ?? 2 * body.radius));
  return spreads.get(body);
}
