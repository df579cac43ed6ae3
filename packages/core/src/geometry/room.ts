// How much room a segment has: a distance within which it surely meets no obstacle. Each test finds a direction
// along which segment and shape are apart, and shrinks the room to that gap. Any direction gives a safe answer.
// If there is no such direction, the gap is minus the distance that the segment's ends can move and still meet it.
import { roughMax, roughMin } from '../math/scalar.js';
import type { Segment } from './segment.js';

/** Keeps a direction of no length from dividing by zero. It can only lessen a gap. */
const TINY = 1e-100;

/** Data: as for `hitsBox`. A capsule counts as the box round it. */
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
  const su = Math.abs(u);
  const sv = Math.abs(v);
  const sw = Math.abs(w);
  let gap = roughMax(roughMax(Math.abs(p) - su - a, Math.abs(q) - sv - b), Math.abs(r) - sw - c);
  gap = roughMax(gap, (Math.abs(q * w - r * v) - b * sw - c * sv) / Math.sqrt(v * v + w * w + TINY));
  gap = roughMax(gap, (Math.abs(r * u - p * w) - c * su - a * sw) / Math.sqrt(w * w + u * u + TINY));
  gap = roughMax(gap, (Math.abs(p * v - q * u) - a * sv - b * su) / Math.sqrt(u * u + v * v + TINY));
  // A segment that is swallowed whole no longer crosses the surface.
  const outside = Math.max(0, roughMax(roughMax(Math.abs(p) + su - a, Math.abs(q) + sv - b), Math.abs(r) + sw - c));
  ray.room = roughMin(ray.room, roughMax(gap, -outside));
}

/** Unit axes u and v across a segment and w along it, in which to measure the gaps to triangles. */
export class Sleeve {
  private readonly axes = new Float64Array(9);
  /** A triangle's corners along those axes, from the segment's middle. */
  private readonly local = new Float64Array(9);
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

  narrow(ray: Segment, corners: Float32Array | Float64Array, first: number, count: number): void {
    const { axes, local, length } = this;
    for (let start = 9 * first; start < 9 * (first + count); start += 9) {
      for (let i = 0; i < 9; i += 3) {
        const x = corners[start + i] - ray.x;
        const y = corners[start + i + 1] - ray.y;
        const z = corners[start + i + 2] - ray.z;
        local[i] = x * axes[0] + y * axes[1] + z * axes[2];
        local[i + 1] = x * axes[3] + y * axes[4] + z * axes[5];
        local[i + 2] = x * axes[6] + y * axes[7] + z * axes[8] - length / 2;
      }
      const au = local[0];
      const av = local[1];
      const aw = local[2];
      const bu = local[3];
      const bv = local[4];
      const bw = local[5];
      const cu = local[6];
      const cv = local[7];
      const cw = local[8];
      let gap = roughMax(gapFromZero(au, bu, cu), gapFromZero(av, bv, cv));
      if (gap >= ray.room) continue;
      // Across the triangle's plane, and past the segment's ends.
      const nu = (bv - av) * (cw - aw) - (bw - aw) * (cv - av);
      const nv = (bw - aw) * (cu - au) - (bu - au) * (cw - aw);
      const nw = (bu - au) * (cv - av) - (bv - av) * (cu - au);
      const apart = gapFromZero(au * nu + av * nv + aw * nw, bu * nu + bv * nv + bw * nw, cu * nu + cv * nv + cw * nw);
      gap = roughMax(gap, (apart - (Math.abs(nw) * length) / 2) / Math.sqrt(nu * nu + nv * nv + nw * nw + TINY));
      gap = roughMax(gap, gapFromZero(aw, bw, cw) - length / 2);
      if (gap >= ray.room) continue;
      // Across each edge, as seen along the segment.
      for (let edge = 0, last = 6; edge < 9; last = edge, edge += 3) {
        const eu = local[edge + 1] - local[last + 1];
        const ev = local[last] - local[edge];
        const across = gapFromZero(au * eu + av * ev, bu * eu + bv * ev, cu * eu + cv * ev);
        gap = roughMax(gap, across / Math.sqrt(eu * eu + ev * ev + TINY));
      }
      ray.room = roughMin(ray.room, gap);
    }
  }
}

/** How far 0 lies outside the range of three numbers; negative if within. The range's middle, less its half width. */
function gapFromZero(a: number, b: number, c: number): number {
  const middle = (a + b) / 2 - c;
  const half = Math.abs(a - b) / 2;
  const above = Math.abs(middle + half);
  const below = Math.abs(middle - half);
  return Math.abs(c + middle / 2 + (above - below) / 4) - half / 2 - (above + below) / 4;
}
