import { between, direction, object, optional, or, vector } from '../../fields/checks.js';
import { vertical } from '../../fields/units.js';
import { NO_WINDOW } from '../../kernel/layout/sight.js';
import { Gaze } from '../../kernel/sight/gaze.js';
import { FORWARD, UP } from '../../math/directions.js';
import { Point } from '../../math/frame.js';
import { atan2, cos } from '../../math/portable.js';
import { RADIANS_PER_DEGREE } from '../../math/scalar.js';
import { cross, dot, length, type Vector } from '../../math/vector.js';

/** Anything that stands somewhere and faces some way: an agent, or an object of yours. */
export interface Pose {
  /** Where it is. */
  position: Vector;
  /** The way that it faces. Default: {@value FORWARD}. */
  forward?: Vector;
  /** Its upward direction. Default: {@value UP}. */
  up?: Vector;
}

/** The shape of a view. */
export interface FieldOfViewOptions {
  /**
   * Degrees, up to 360: the full opening of a round cone or, with `verticalFov`, of the bearing. Default:
   * {@value VIEW_CHECKS.fov}.
   */
  fov?: number;
  /** Degrees, up to 180: the full opening of the elevation, centred on that of `forward`. */
  verticalFov?: number | null;
}

export const VIEW_CHECKS = { fov: or(between(0, 360), 110), verticalFov: optional(vertical(between(0, 180))) };

export function checkPose(value: unknown, field: string): Required<Pose> {
  const pose = object(value, field);
  return {
    position: vector(pose.position, `${field}.position`),
    forward: or(direction, FORWARD)(pose.forward, `${field}.forward`),
    up: or(direction, UP)(pose.up, `${field}.up`),
  };
}

/** Degrees. */
export const angleBetween = (a: Vector, b: Vector): number =>
  atan2(length(cross(a, b)), dot(a, b)) / RADIANS_PER_DEGREE;

/** The least cosine of an angle inside an opening of so many degrees. The slack keeps a point on the very edge in. */
export const halfAngleCosine = (opening: number): number => cos((opening / 2) * RADIANS_PER_DEGREE) - 1e-14;

/** The cosines of a round cone, and of the bearing and elevation of the window inside it, if there is one. */
export function viewCosines({ fov, verticalFov }: FieldOfViewOptions): [number, number, number] {
  const width = fov as number;
  if (typeof verticalFov !== 'number') return [halfAngleCosine(width), NO_WINDOW, NO_WINDOW];
  // Going round by half of one opening, then up by half of the other, reaches anywhere in the window.
  return [halfAngleCosine(Math.min(360, width + verticalFov)), halfAngleCosine(width), halfAngleCosine(verticalFov)];
}

/** At any distance. */
export function isInView(view: FieldOfViewOptions, eye: Required<Pose>, target: Vector): boolean {
  const [cone, bearing, elevation] = viewCosines(view);
  const gaze = new Gaze();
  gaze.eye.copy(eye.position);
  gaze.axis.copy(eye.forward).normalize();
  gaze.frame.set(eye.forward, eye.up);
  const point = new Point().copy(target);
  return gaze.isInCone(point, cone) && (bearing === NO_WINDOW || gaze.isInWindow(point, bearing, elevation));
}
