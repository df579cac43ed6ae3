// Rings and cones as lines of points, which walls may cut short.
import type { RayFilter, Rays } from '../../geometry/rays.js';
import { Frame } from '../../math/frame.js';
import { atan2, cos, sin } from '../../math/portable.js';
import { RADIANS_PER_DEGREE } from '../../math/scalar.js';
import { add, cross, distance, dot, scale, type Vector } from '../../math/vector.js';
import type { ViewZone } from '../../senses/sight/settings.js';
import type { Pose } from '../../senses/sight/view.js';
import { ENDLESS_RANGE } from '../visible-area/open-view.js';

const DEGREES_PER_SEGMENT = 7.5;
/** How often a segment is halved to find the edge of a shadow. */
const HALVINGS = 5;
/** Two neighbouring rays have such an edge between them if their lengths differ by more than this share. */
const JUMP = 0.05;

/** Gives where the line from an outline's origin toward a point ends. */
export type Cutter = (to: Vector) => Vector;

export const cutterFrom =
  (rays: Rays, origin: Vector, filter: RayFilter): Cutter =>
  (to) =>
    rays.first(origin, to, 0, filter)?.point ?? to;

/** The points at angles from `-opening / 2` to `opening / 2` degrees, with more where their reach jumps. */
function arc(origin: Vector, opening: number, pointAt: (radians: number) => Vector): Vector[] {
  const segments = Math.max(1, Math.ceil(opening / DEGREES_PER_SEGMENT));
  const at = (segment: number): Vector => pointAt((segment / segments - 0.5) * opening * RADIANS_PER_DEGREE);
  const between = (low: number, start: Vector, high: number, end: Vector): Vector[] => {
    const [first, last] = [distance(origin, start), distance(origin, end)];
    if (Math.abs(first - last) <= JUMP * Math.max(first, last) || high - low <= 1 / (1 << HALVINGS)) return [];
    const middle = (low + high) / 2;
    const point = at(middle);
    return [...between(low, start, middle, point), point, ...between(middle, point, high, end)];
  };
  const points = [at(0)];
  for (let i = 1; i <= segments; i++) {
    const end = at(i);
    points.push(...between(i - 1, points[points.length - 1], i, end), end);
  }
  return points;
}

/** A circle across `up`. */
export function ring({ position, forward, up }: Required<Pose>, range: number, cut: Cutter = (to) => to): Vector[] {
  const frame = new Frame().set(forward, up);
  const radius = Math.min(range, ENDLESS_RANGE);
  return arc(position, 360, (angle) =>
    cut(frame.shift({ ...position }, { x: radius * sin(angle), y: 0, z: radius * cos(angle) })),
  );
}

/** The edges of a view or a beam. The first line of a round one is its fan from side to side. */
export function cone(
  { position, forward, up }: Required<Pose>,
  { fov, verticalFov, range }: Omit<ViewZone, 'noticeTime'>,
  cut: Cutter,
): Vector[][] {
  const level = new Frame().set(forward, up);
  const frame = verticalFov === undefined ? new Frame().set(forward, cross(forward, level.side)) : level;
  const radius = Math.min(range, ENDLESS_RANGE);
  const at = (x: number, y: number, z: number): Vector => cut(frame.shift({ ...position }, scale({ x, y, z }, radius)));
  const toward = (bearing: number, elevation: number): Vector =>
    at(sin(bearing) * cos(elevation), sin(elevation), cos(bearing) * cos(elevation));
  const fan = (pointAt: (radians: number) => Vector): Vector[] => {
    const points = arc(position, fov, pointAt);
    return fov < 360 ? [{ ...position }, ...points, { ...position }] : points;
  };
  const half = (fov / 2) * RADIANS_PER_DEGREE;
  if (verticalFov === undefined) {
    const rim = arc(position, 360, (roll) => at(sin(half) * cos(roll), sin(half) * sin(roll), cos(half)));
    return [fan((angle) => toward(angle, 0)), fan((angle) => toward(0, angle)), rim];
  }
  const pitch = atan2(dot(forward, level.up), dot(forward, level.ahead));
  const tilt = (verticalFov / 2) * RADIANS_PER_DEGREE;
  return [
    ...[pitch - tilt, pitch + tilt].map((elevation) => fan((bearing) => toward(bearing, elevation))),
    ...[-half, half].map((bearing) => arc(position, verticalFov, (angle) => toward(bearing, pitch + angle))),
  ];
}

/** A pose that many metres along its own up. */
export const raised = ({ position, forward, up }: Required<Pose>, metres: number): Required<Pose> => ({
  position: add(position, scale(up, metres)),
  forward,
  up,
});
