// How much room a segment has: a distance within which it surely meets no obstacle. Each test finds a direction
// along which segment and shape are apart, and shrinks the room to that gap. Any direction gives a safe answer.
import { clamp } from '../math/scalar.js';
import type { Segment } from './segment.js';

/** Keeps a direction of no length from dividing by zero. It can only lessen a gap. */
const TINY = 1e-100;

/** Data: as for `hitsBox`. */
export function narrowByBox(ray: Segment, data: Float64Array, at: number): void {
  // Half the segment (u, v, w) and its middle (p, q, r), along the box's axes.
  const hx = ray.dx / 2;
  const hy = ray.dy / 2;
  const hz = ray.dz / 2;
  const x = ray.x + hx - data[at];
  const y = ray.y + hy - data[at + 1];
  const z = ray.z + hz - data[at + 2];
  const p = x * data[at + 3] + y * data[at + 4] + z * data[at + 5];
  const q = x * data[at + 6] + y * data[at + 7] + z * data[at + 8];
  const r = x * data[at + 9] + y * data[at + 10] + z * data[at + 11];
  const u = hx * data[at + 3] + hy * data[at + 4] + hz * data[at + 5];
  const v = hx * data[at + 6] + hy * data[at + 7] + hz * data[at + 8];
  const w = hx * data[at + 9] + hy * data[at + 10] + hz * data[at + 11];
  const a = data[at + 12];
  const b = data[at + 13];
  const c = data[at + 14];
  const gap = Math.max(
    0,
    Math.abs(p) - Math.abs(u) - a,
    Math.abs(q) - Math.abs(v) - b,
    Math.abs(r) - Math.abs(w) - c,
    (Math.abs(q * w - r * v) - b * Math.abs(w) - c * Math.abs(v)) / Math.sqrt(v * v + w * w + TINY),
    (Math.abs(r * u - p * w) - c * Math.abs(u) - a * Math.abs(w)) / Math.sqrt(w * w + u * u + TINY),
    (Math.abs(p * v - q * u) - a * Math.abs(v) - b * Math.abs(u)) / Math.sqrt(u * u + v * v + TINY),
  );
  if (gap < ray.room) ray.room = gap;
}

/** Data: as for `hitsCapsule`. The direction is that between the nearest points, or nearly. */
export function narrowByCapsule(ray: Segment, data: Float64Array, at: number): void {
  const { dx, dy, dz } = ray;
  const x = ray.x - data[at];
  const y = ray.y - data[at + 1];
  const z = ray.z - data[at + 2];
  const ax = data[at + 3] - data[at];
  const ay = data[at + 4] - data[at + 1];
  const az = data[at + 5] - data[at + 2];
  const raySquared = dx * dx + dy * dy + dz * dz + TINY;
  const axisSquared = ax * ax + ay * ay + az * az + TINY;
  const both = dx * ax + dy * ay + dz * az;
  const onRay = x * dx + y * dy + z * dz;
  const onAxis = x * ax + y * ay + z * az;
  const guess = clamp((both * onAxis - onRay * axisSquared) / (raySquared * axisSquared - both * both) || 0, 0, 1);
  const height = clamp((onAxis + guess * both) / axisSquared, 0, 1);
  const share = clamp((height * both - onRay) / raySquared, 0, 1);
  const nx = x + share * dx - height * ax;
  const ny = y + share * dy - height * ay;
  const nz = z + share * dz - height * az;
  const apart =
    x * nx + y * ny + z * nz + Math.min(0, dx * nx + dy * ny + dz * nz) - Math.max(0, ax * nx + ay * ny + az * nz);
  const gap = Math.max(0, apart / Math.sqrt(nx * nx + ny * ny + nz * nz + TINY) - data[at + 6]);
  if (gap < ray.room) ray.room = gap;
}

/** Unit axes u and v across a segment and w along it, in which to measure the gaps to triangles. */
export class Sleeve {
  private readonly axes = new Float64Array(9);
  /** A triangle's corners along those axes, from the segment's start. */
  private readonly corners = new Float64Array(9);
  private length = 0.5;

  fit(ray: Segment): void {
    const { axes } = this;
    this.length = ray.length;
    const x = ray.dx / this.length;
    const y = ray.dy / this.length;
    const z = ray.dz / this.length;
    const isSteep = Math.abs(y) > 0.9;
    const level = Math.sqrt((isSteep ? y * y : x * x) + z * z);
    axes[0] = isSteep ? 0 : z / level;
    axes[1] = isSteep ? z / level : 0;
    axes[2] = -(isSteep ? y : x) / level;
    axes[3] = y * axes[2] - z * axes[1];
    axes[4] = z * axes[0] - x * axes[2];
    axes[5] = x * axes[1] - y * axes[0];
    axes[6] = x;
    axes[7] = y;
    axes[8] = z;
  }

  narrow(ray: Segment, positions: Float64Array, indices: Int32Array, first: number, count: number): void {
    const { axes, corners, length } = this;
    for (let triangle = first; triangle < first + count; triangle++) {
      for (let corner = 0; corner < 3; corner++) {
        const at = 3 * indices[3 * triangle + corner];
        const x = positions[at] - ray.x;
        const y = positions[at + 1] - ray.y;
        const z = positions[at + 2] - ray.z;
        corners[corner] = x * axes[0] + y * axes[1] + z * axes[2];
        corners[corner + 3] = x * axes[3] + y * axes[4] + z * axes[5];
        corners[corner + 6] = x * axes[6] + y * axes[7] + z * axes[8];
      }
      const { room } = ray;
      const au = corners[0];
      const bu = corners[1];
      const cu = corners[2];
      const av = corners[3];
      const bv = corners[4];
      const cv = corners[5];
      const aw = corners[6];
      const bw = corners[7];
      const cw = corners[8];
      if ((au > room && bu > room && cu > room) || (au < -room && bu < -room && cu < -room)) continue;
      if ((av > room && bv > room && cv > room) || (av < -room && bv < -room && cv < -room)) continue;
      let gap = Math.max(
        0,
        gapFromZero(au, bu, cu),
        gapFromZero(av, bv, cv),
        Math.min(aw, bw, cw) - length,
        -Math.max(aw, bw, cw),
      );
      // Across each edge, as seen along the segment.
      for (let edge = 0; edge < 3 && gap < room; edge++) {
        const next = edge === 2 ? 0 : edge + 1;
        const nu = corners[next + 3] - corners[edge + 3];
        const nv = corners[edge] - corners[next];
        const apart = gapFromZero(au * nu + av * nv, bu * nu + bv * nv, cu * nu + cv * nv);
        if (apart > 0) gap = Math.max(gap, apart / Math.sqrt(nu * nu + nv * nv + TINY));
      }
      if (gap >= room) continue;
      // Across the triangle's plane.
      const nu = (bv - av) * (cw - aw) - (bw - aw) * (cv - av);
      const nv = (bw - aw) * (cu - au) - (bu - au) * (cw - aw);
      const nw = (bu - au) * (cv - av) - (bv - av) * (cu - au);
      const middle = (nw * length) / 2;
      const apart = gapFromZero(
        au * nu + av * nv + aw * nw - middle,
        bu * nu + bv * nv + bw * nw - middle,
        cu * nu + cv * nv + cw * nw - middle,
      );
      gap = Math.max(gap, (apart - Math.abs(middle)) / Math.sqrt(nu * nu + nv * nv + nw * nw + TINY));
      if (gap < room) ray.room = gap;
    }
  }
}

/** How far 0 lies outside the range of three numbers; negative if within. */
const gapFromZero = (a: number, b: number, c: number): number => Math.max(Math.min(a, b, c), -Math.max(a, b, c));
