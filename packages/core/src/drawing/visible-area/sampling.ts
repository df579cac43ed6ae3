// What cannot be cut as a wall is felt out with rays: things that only dim sight, and the user's own physics.
import { bearingOf, type FlatPoint, pointAt } from './bearing.js';
import type { WallSink } from './horizon.js';
import { isOnSegment, type Outline, reachAt, type Stretch } from './outline.js';

/** The widest gap between two rays, as a bearing. It comes to between 1 and 2 degrees. */
const RAY_SPACING = 1 / 58;

/** How far sight gets along a bearing, up to `reach` metres. */
export type Probe = (bearing: number, reach: number) => number;

/** The bearings of the corners of whatever dims sight, so that rays miss none of it, however thin. */
export class Landmarks implements WallSink {
  readonly bearings: number[] = [];

  addWall(ax: number, az: number, bx: number, bz: number): void {
    this.bearings.push(bearingOf(ax, az), bearingOf((ax + bx) / 2, (az + bz) / 2), bearingOf(bx, bz));
  }
}

/** The farthest distance up to `reach` that passes a test which every nearer one passes too. */
export function farthestPassing(reach: number, tolerance: number, passes: (distance: number) => boolean): number {
  if (passes(reach)) return reach;
  let near = 0;
  for (let far = reach; far - near > tolerance; ) {
    const middle = (near + far) / 2;
    if (passes(middle)) near = middle;
    else far = middle;
  }
  return near;
}

/** Casts a fan of rays over a stretch, and more between any two where the outline bends or jumps. */
export function addSampled(
  outline: Outline,
  stretch: Stretch,
  { bearings }: Landmarks,
  probe: Probe,
  tolerance: number,
): void {
  const { from, to, range } = stretch;
  // A ray at the very end would graze the corner that ends the stretch.
  const inset = Math.min((to - from) / 4, 1e-6);
  const sample = (bearing: number): FlatPoint => {
    const inside = Math.max(from + inset, Math.min(to - inset, bearing));
    const reach = reachAt(stretch, inside);
    const found = probe(inside, reach);
    return pointAt(bearing, found < reach ? found : reachAt(stretch, bearing));
  };
  const refine = (low: number, start: FlatPoint, high: number, end: FlatPoint): void => {
    if ((high - low) * range < tolerance) return;
    const middle = (low + high) / 2;
    const point = sample(middle);
    // Across a jump, the point between lies near the chord too, but right beside one of its ends.
    const isEven = Math.min(gapSquared(point, start), gapSquared(point, end)) > gapSquared(start, end) / 16;
    if (isEven && isOnSegment(point, start, end, tolerance)) return;
    refine(low, start, middle, point);
    outline.add(point);
    refine(middle, point, high, end);
  };

  const count = Math.ceil((to - from) / RAY_SPACING);
  const fan = new Set(bearings.filter((bearing) => bearing > from && bearing < to));
  for (let i = 1; i <= count; i++) fan.add(from + ((to - from) * i) / count);
  let low = from;
  let start = sample(from);
  outline.add(start);
  for (const high of [...fan].sort((a, b) => a - b)) {
    const end = sample(high);
    refine(low, start, high, end);
    outline.add(end);
    [low, start] = [high, end];
  }
}

const gapSquared = (a: FlatPoint, b: FlatPoint): number => (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
