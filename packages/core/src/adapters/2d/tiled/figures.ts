// Tiled's shapes, and the walls that they make once they are moved, turned, scaled and flipped.

import { amount, coordinate, listOf, or } from '../../../fields/checks.js';
import { atan2, cos, sin } from '../../../math/portable.js';
import { hypot, RADIANS_PER_DEGREE } from '../../../math/scalar.js';
import { boxCorners, ellipsePoints } from '../outline.js';
import type { Wall } from '../shapes.js';
import { checkPoint, type Vector2D } from '../units.js';
import type { Json } from './files.js';

/** An affine map of the plane. */
export type Transform = (point: Vector2D) => Vector2D;

/** The shape of an object, in its own frame. */
export interface Figure {
  kind: 'rectangle' | 'ellipse' | 'capsule' | 'polygon' | 'polyline' | 'point' | 'text';
  width: number;
  height: number;
  /** Its corners, or points along its curve. */
  points: Vector2D[];
  position: Vector2D;
  /** Radians about `position`. */
  rotation: number;
}

const SHAPED_KINDS = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'] as const;

export const coordinateOrZero = or(coordinate, 0);

export const moveBy =
  (by: Vector2D): Transform =>
  ({ x, y }) => ({ x: x + by.x, y: y + by.y });

/** From a figure's own frame to that of its layer or tile, and on through `outer`. */
export function frameOf({ position, rotation }: Figure, outer: Transform): Transform {
  const [cosine, sine] = [cos(rotation), sin(rotation)];
  return ({ x, y }) => outer({ x: position.x + x * cosine - y * sine, y: position.y + x * sine + y * cosine });
}

function capsulePoints(width: number, height: number): Vector2D[] {
  const radius = Math.min(width, height) / 2;
  return ellipsePoints({ x: 0, y: 0 }, radius, radius).flatMap(({ x, y }) => {
    const sides = (along: number): number[] => (Math.abs(along) < 1e-9 ? [-1, 1] : [Math.sign(along)]);
    const isWide = width > height;
    const ends = isWide ? sides(x) : sides(y);
    // Where the curve passes from one end to the other, it gives both points, in the order of its travel.
    if (isWide ? y > 0 : x < 0) ends.reverse();
    return ends.map((end) => ({
      x: x + width / 2 + end * (width / 2 - radius),
      y: y + height / 2 + end * (height / 2 - radius),
    }));
  });
}

export function figureOf(json: Json, field: string): Figure {
  const kind = SHAPED_KINDS.find((name) => json[name]) ?? 'rectangle';
  const [width, height] = (['width', 'height'] as const).map((side) => or(amount, 0)(json[side], `${field}.${side}`));
  const pointsOf = (): Vector2D[] => {
    if (kind === 'polygon' || kind === 'polyline') return listOf(checkPoint)(json[kind], `${field}.${kind}`);
    if (kind === 'point' || width + height === 0) return [{ x: 0, y: 0 }];
    if (kind === 'ellipse') return ellipsePoints({ x: width / 2, y: height / 2 }, width / 2, height / 2);
    return kind === 'capsule' ? capsulePoints(width, height) : boxCorners(0, 0, width, height);
  };
  return {
    kind,
    width,
    height,
    points: pointsOf(),
    position: { x: coordinateOrZero(json.x, `${field}.x`), y: coordinateOrZero(json.y, `${field}.y`) },
    rotation: coordinateOrZero(json.rotation, `${field}.rotation`) * RADIANS_PER_DEGREE,
  };
}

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
