import { BEHIND, bearingOf, xAt, zAt } from './bearing.js';

/** Metres. A wall whose line passes this near the eye is seen edge on, and hides nothing. */
export const AT_THE_EYE = 1e-7;

/** Takes the straight pieces in which obstacles cut the plane of an eye. */
export interface WallSink {
  addWall(ax: number, az: number, bx: number, bz: number): void;
}

/** A run of bearings, within one quarter, over which one wall is the nearest. */
export class Sector {
  /** The square of the greatest distance seen in it. */
  readonly farthestSquared: number;

  /** The wall's line is `p x + q z = 1`. Both are 0 if there is no wall. */
  constructor(
    readonly from: number,
    readonly to: number,
    readonly range: number,
    readonly p = 0,
    readonly q = 0,
  ) {
    const farthest = Math.max(this.squaredDistanceAt(from), this.squaredDistanceAt(to));
    this.farthestSquared = Math.min(range * range, farthest);
  }

  /** To the wall, whatever the range. */
  squaredDistanceAt(bearing: number): number {
    const x = xAt(bearing);
    const z = zAt(bearing);
    const nearness = this.p * x + this.q * z;
    return (x * x + z * z) / (nearness * nearness);
  }
}

/** The nearest wall at every bearing, kept up as walls are added in any order: a span buffer that goes all round. */
export class Horizon implements WallSink {
  /** `sectors` cover every bearing in order. Those out of view have a range of 0. */
  constructor(readonly sectors: Sector[]) {}

  addWall(ax: number, az: number, bx: number, bz: number): void {
    const dx = bx - ax;
    const dz = bz - az;
    const area = ax * dz - az * dx;
    if (!(area * area > AT_THE_EYE * AT_THE_EYE * (dx * dx + dz * dz))) return;
    const from = area < 0 ? bearingOf(ax, az) : bearingOf(bx, bz);
    const to = area < 0 ? bearingOf(bx, bz) : bearingOf(ax, az);
    // Rounding can swap the ends of a very short wall, which is not the same as passing behind the eye.
    if (from - to < 1) {
      this.#cover(from, to, dz / area, -dx / area);
    } else {
      this.#cover(from, BEHIND, dz / area, -dx / area);
      this.#cover(-BEHIND, to, dz / area, -dx / area);
    }
  }

  /** Whether all of a rectangle, given by its middle and half sizes, is out of view, out of range or behind walls. */
  hides(x: number, z: number, halfX: number, halfZ: number): boolean {
    const gapX = Math.max(0, Math.abs(x) - halfX);
    const gapZ = Math.max(0, Math.abs(z) - halfZ);
    const squared = gapX * gapX + gapZ * gapZ;
    if (squared < AT_THE_EYE * AT_THE_EYE) return false;
    const left = x - halfX;
    const right = x + halfX;
    const back = z - halfZ;
    const front = z + halfZ;
    // The two corners that bound it, as the eye sees it.
    const from = bearingOf(back > 0 || (front >= 0 && left > 0) ? left : right, firstZ(left, right, back, front));
    const to = bearingOf(back > 0 || (front >= 0 && right < 0) ? right : left, firstZ(-right, -left, back, front));
    if (from - to < 1) return this.#isNearer(from, to, squared);
    return this.#isNearer(from, BEHIND, squared) && this.#isNearer(-BEHIND, to, squared);
  }

  /** The index of the sector that holds a bearing. */
  indexAt(bearing: number): number {
    const { sectors } = this;
    let low = 0;
    for (let high = sectors.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (sectors[middle].to > bearing) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  #isNearer(from: number, to: number, squared: number): boolean {
    const { sectors } = this;
    for (let i = this.indexAt(from); i < sectors.length && sectors[i].from <= to; i++) {
      if (sectors[i].farthestSquared >= squared) return false;
    }
    return true;
  }

  #cover(from: number, to: number, p: number, q: number): void {
    const { sectors } = this;
    for (let i = this.indexAt(from); i < sectors.length && sectors[i].from < to; i++) {
      const old = sectors[i];
      if (old.range === 0) continue;
      let low = Math.max(from, old.from);
      let high = Math.min(to, old.to);
      const leadAtLow = (p - old.p) * xAt(low) + (q - old.q) * zAt(low);
      const leadAtHigh = (p - old.p) * xAt(high) + (q - old.q) * zAt(high);
      if (leadAtLow <= 0 && leadAtHigh <= 0) continue;
      if (leadAtLow < 0 || leadAtHigh < 0) {
        const crossing = low + ((high - low) * leadAtLow) / (leadAtLow - leadAtHigh);
        if (leadAtLow < 0) low = crossing;
        else high = crossing;
      }
      if (low >= high) continue;
      if (low > old.from) sectors.splice(i++, 0, new Sector(old.from, low, old.range, old.p, old.q));
      sectors[i] = new Sector(low, high, old.range, p, q);
      if (high < old.to) sectors.splice(++i, 0, new Sector(high, old.to, old.range, old.p, old.q));
    }
  }
}

/** The z of a rectangle's corner of least bearing. */
function firstZ(left: number, right: number, back: number, front: number): number {
  return left > 0 || (right >= 0 && front < 0) ? front : back;
}
