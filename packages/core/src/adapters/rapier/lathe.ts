// Cylinders, cones and rounded shapes as meshes: a profile turned about the y axis.
import { atan2, cos, sin } from '../../math/portable.js';
import type { Vector } from '../../math/vector.js';
import { fromArrays, type TriangleSource } from '../shared/triangles.js';

/** Metres by which a flat side may fall inside its curve: no more than Rapier's own rays err on these shapes. */
const SAG = 2e-3;
const MOST_STEPS = 64;
const QUARTER = Math.PI / 2;

/** A corner of a profile, and the angles above the level through which its surface's normal turns there. */
type Corner = [radius: number, y: number, from: number, to: number];

/** Angles along an arc, both ends included. */
export function arc(from: number, to: number, radius: number, sag = SAG): number[] {
  const steps = Math.min(MOST_STEPS, Math.ceil((to - from) * Math.sqrt(radius / (8 * sag))));
  return Array.from({ length: steps + 1 }, (_, i) => from + ((to - from) * i) / (steps || 1));
}

/** `spread` pulls the four quarters apart, which makes a box of a ball. */
function lathe(corners: Corner[], border: number, spread = { x: 0, z: 0 }): TriangleSource {
  const profile = corners.flatMap(([radius, y, from, to]) =>
    arc(from, to, border).map((angle) => [radius + border * cos(angle), y + border * sin(angle)]),
  );
  const widest = Math.max(...profile.map(([radius]) => radius));
  const ring = [0, 1, 2, 3].flatMap((quarter) => {
    const [x, z] = [quarter % 3 ? -spread.x : spread.x, quarter < 2 ? spread.z : -spread.z];
    const angles = arc(quarter * QUARTER, (quarter + 1) * QUARTER, widest);
    return (spread.x || spread.z ? angles : angles.slice(1)).map((angle) => [cos(angle), sin(angle), x, z]);
  });
  const positions = profile.flatMap(([radius, y]) =>
    ring.flatMap(([c, s, x, z]) => [x + radius * c, y, z + radius * s]),
  );
  const [bottom, top] = [positions.length / 3, positions.length / 3 + 1];
  positions.push(0, profile[0][1], 0, 0, profile[profile.length - 1][1], 0);
  const indices: number[] = [];
  for (let i = 0; i < ring.length; i++) {
    const next = (i + 1) % ring.length;
    indices.push(bottom, i, next);
    for (let low = 0, high = ring.length; high < bottom; low = high, high += ring.length) {
      indices.push(low + i, high + i, high + next, low + i, high + next, low + next);
    }
    indices.push(top, bottom - ring.length + next, bottom - ring.length + i);
  }
  return fromArrays(positions, indices);
}

export const cylinder = (radius: number, halfHeight: number, border: number, spread?: Vector): TriangleSource =>
  lathe(
    [
      [radius, -halfHeight, -QUARTER, 0],
      [radius, halfHeight, 0, QUARTER],
    ],
    border,
    spread,
  );

export function cone(radius: number, halfHeight: number, border: number): TriangleSource {
  const slope = atan2(radius, 2 * halfHeight);
  return lathe(
    [
      [radius, -halfHeight, -QUARTER, slope],
      [0, halfHeight, slope, QUARTER],
    ],
    border,
  );
}
