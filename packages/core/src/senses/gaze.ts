import { Cone } from '../geometry/cone.js';
import { Frame, Point } from '../math/frame.js';
import { cos } from '../math/portable.js';
import { RADIANS_PER_DEGREE } from '../math/scalar.js';
import type { Vector } from '../math/vector.js';

/** The least cosine of an angle inside an opening. The slack keeps a point exactly on the edge in view. */
export const leastCosine = (opening: number): number => cos((opening / 2) * RADIANS_PER_DEGREE) - 1e-14;

/** What an eye takes in: a round cone, or a window of bearings and elevations inside a cone that holds it. */
export class Gaze {
  readonly cone = new Cone();
  readonly frame = new Frame();
  #hasWindow = false;
  #leastBearing = 0.5;
  #leastElevation = 0.5;

  /** Sets all but the cone's tip and radius. */
  face(forward: Vector, up: Vector, fov: number, verticalFov?: number | null): this {
    const { cone } = this;
    cone.axis.copy(forward).normalize();
    this.frame.set(forward, up);
    this.#hasWindow = typeof verticalFov === 'number';
    // Going round by half of one opening, then up by half of the other, reaches anywhere in the window.
    cone.leastCosine = leastCosine(Math.min(360, fov + (verticalFov ?? 0)));
    if (this.#hasWindow) {
      this.#leastBearing = leastCosine(fov);
      this.#leastElevation = leastCosine(verticalFov as number);
    }
    return this;
  }

  /** Whatever the distance. */
  takesIn(point: Vector): boolean {
    return this.cone.faces(scratch.copy(point)) && this.isInWindow(scratch);
  }

  isInWindow(point: Point): boolean {
    if (!this.#hasWindow) return true;
    const { tip, axis } = this.cone;
    const { side, up, ahead } = this.frame;
    const x = point.x - tip.x;
    const y = point.y - tip.y;
    const z = point.z - tip.z;
    const aside = x * side.x + y * side.y + z * side.z;
    const above = x * up.x + y * up.y + z * up.z;
    const before = x * ahead.x + y * ahead.y + z * ahead.z;
    const level = Math.sqrt(before * before + aside * aside);
    const alongAxis =
      level * (axis.x * ahead.x + axis.y * ahead.y + axis.z * ahead.z) +
      above * (axis.x * up.x + axis.y * up.y + axis.z * up.z);
    return before >= this.#leastBearing * level && alongAxis >= this.#leastElevation * Math.sqrt(x * x + y * y + z * z);
  }
}

const scratch = new Point();
