import { cos, sin } from '../../math/portable.js';
import { bearingOf, type FlatPoint, pointAt, xAt, zAt } from './bearing.js';
import type { Horizon, Sector } from './horizon.js';

/** A sector narrower than this is a crack that rounding left between two walls. No ray gets through one. */
const NARROWEST = 1e-9;
/** Metres. A point this near the line between its neighbours is no corner. */
const STRAIGHT = 1e-7;

function distanceSquaredToSegment(point: FlatPoint, a: FlatPoint, b: FlatPoint): number {
  const dx = b.x - a.x;
  const dz = b.z - a.z;
  const along = ((point.x - a.x) * dx + (point.z - a.z) * dz) / (dx * dx + dz * dz) || 0;
  const share = Math.max(0, Math.min(1, along));
  const x = point.x - a.x - share * dx;
  const z = point.z - a.z - share * dz;
  return x * x + z * z;
}

export const isOnSegment = (point: FlatPoint, a: FlatPoint, b: FlatPoint, tolerance = STRAIGHT): boolean =>
  distanceSquaredToSegment(point, a, b) <= tolerance * tolerance;

/** A closed outline that keeps only its corners. */
export class Outline {
  readonly #points: FlatPoint[] = [];

  add(point: FlatPoint): void {
    const points = this.#points;
    if (points.length > 0 && isOnSegment(point, points[points.length - 1], points[points.length - 1])) return;
    if (points.length > 1 && isOnSegment(points[points.length - 1], points[points.length - 2], point)) points.pop();
    points.push(point);
  }

  /** Empty if it has no area. The eye stays first, if it is a corner or lies on an edge. */
  close(): FlatPoint[] {
    const points = this.#points;
    const last = (back: number): FlatPoint => points[points.length - back];
    while (points.length > 2 && isOnSegment(last(1), last(2), points[0])) points.pop();
    const isEye = points[0]?.x === 0 && points[0].z === 0;
    if (points.length > 2 && !isEye && isOnSegment(points[0], last(1), points[1])) points.shift();
    return points.length > 2 ? points : [];
  }
}

/** A run of bearings over which the outline is one arc or one wall. */
export interface Stretch {
  from: number;
  to: number;
  range: number;
  wall: Sector | undefined;
}

/** The part of a sector in which its wall is within range. */
function withinRange({ from, to, range, p, q }: Sector): [number, number] {
  const squared = p * p + q * q;
  const halfChord = Math.sqrt(range * range * squared - 1);
  if (!(halfChord > 0)) return [to, to];
  // Where the line meets the circle, each times `squared`.
  const [enterX, enterZ] = [p - halfChord * q, q + halfChord * p];
  const [leaveX, leaveZ] = [p + halfChord * q, q - halfChord * p];
  const isPast = (bearing: number, x: number, z: number): boolean => xAt(bearing) * z - zAt(bearing) * x >= 0;
  const clamp = (x: number, z: number): number =>
    isPast(from, x, z) ? from : isPast(to, x, z) ? Math.max(from, Math.min(to, bearingOf(x, z))) : to;
  return [clamp(enterX, enterZ), clamp(leaveX, leaveZ)];
}

/** Cuts the horizon's walls off at the range. */
export function stretchesOf({ sectors }: Horizon): Stretch[] {
  const stretches: Stretch[] = [];
  const add = (from: number, to: number, range: number, wall?: Sector): void => {
    if (to - from < NARROWEST) return;
    const last = stretches[stretches.length - 1];
    if (!wall && last && !last.wall && last.range === range && last.from >= Math.floor(from)) last.to = to;
    else stretches.push({ from, to, range, wall });
  };
  for (const sector of sectors) {
    const { from, to, range } = sector;
    const [enter, leave] = sector.farthestSquared < range * range ? [from, to] : withinRange(sector);
    add(from, enter, range);
    add(enter, leave, range, sector);
    add(leave, to, range);
  }
  return stretches;
}

export const reachAt = ({ wall, range }: Stretch, bearing: number): number =>
  wall ? Math.min(range, Math.sqrt(wall.squaredDistanceAt(bearing))) : range;

/** Adds the points between the two ends of an arc about the eye. */
function addArc(outline: Outline, start: FlatPoint, end: FlatPoint, radius: number, tolerance: number): void {
  const step = Math.sqrt(8 * Math.max(1e-7, Math.min(0.01, tolerance / radius)));
  const [cosine, sine] = [cos(step), sin(step)];
  for (let { x, z } = start; ; outline.add({ x, z })) {
    [x, z] = [x * cosine + z * sine, z * cosine - x * sine];
    if (end.x * z - end.z * x <= 0) return;
  }
}

export function addStretch(outline: Outline, stretch: Stretch, tolerance: number): void {
  const start = pointAt(stretch.from, reachAt(stretch, stretch.from));
  const end = pointAt(stretch.to, reachAt(stretch, stretch.to));
  outline.add(start);
  if (!stretch.wall && stretch.range > 0) addArc(outline, start, end, stretch.range, tolerance);
  outline.add(end);
}
