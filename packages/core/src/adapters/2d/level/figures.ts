// The shapes that editors draw, and the walls that they make once they are moved, turned, scaled and flipped.
import { atan2 } from '../../../math/portable.js';
import { hypot } from '../../../math/scalar.js';
import { boxCorners } from '../outline.js';
import type { Wall } from '../shapes.js';
import type { Vector2D } from '../units.js';

/** An affine map of the plane. */
export type Transform = (point: Vector2D) => Vector2D;

/** The shape of an object, in its own frame. */
export interface Figure {
  kind: 'rectangle' | 'ellipse' | 'capsule' | 'polygon' | 'polyline' | 'point' | 'text';
  width: number;
  height: number;
  /** Its corners, or points along its curve. */
  points: Vector2D[];
}

export const unmoved: Transform = ({ x, y }) => ({ x, y });

export const moveBy =
  (by: Vector2D): Transform =>
  ({ x, y }) => ({ x: x + by.x, y: y + by.y });

export const boxFigure = (width: number, height: number): Figure => ({
  kind: 'rectangle',
  width,
  height,
  points: boxCorners(0, 0, width, height),
});

/** A rectangle or a circle stays one unless `frame` distorts it. A point or a text makes no wall. */
export function wallOf({ kind, width, height, points }: Figure, frame: Transform): Wall | undefined {
  if (kind === 'text' || points.length < 2) return undefined;
  if (kind === 'polyline' || points.length === 2) return { shape: 'polyline', options: { points: points.map(frame) } };
  const [origin, right, , bottom] = boxCorners(0, 0, width, height).map(frame);
  const [across, down] = [right, bottom].map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
  const size = { x: hypot(across.x, across.y), y: hypot(down.x, down.y) };
  const center = frame({ x: width / 2, y: height / 2 });
  const isSquared = Math.abs(across.x * down.x + across.y * down.y) < 1e-9 * size.x * size.y;
  if (isSquared && kind === 'rectangle') {
    return { shape: 'rectangle', options: { center, size, rotation: atan2(across.y, across.x) } };
  }
  if (isSquared && kind === 'ellipse' && Math.abs(size.x - size.y) < 1e-9 * size.x) {
    return { shape: 'circle', options: { center, radius: size.x / 2 } };
  }
  return { shape: 'polygon', options: { points: points.map(frame) } };
}
