import { FORWARD, UP } from '../math/directions.js';
import { atan2 } from '../math/portable.js';
import { RADIANS_PER_DEGREE } from '../math/scalar.js';
import { cross, dot, length, type Vector } from '../math/vector.js';
import { between, direction, object, optional, or, vector } from '../validate/checks.js';
import { Gaze } from './gaze.js';

/** Anything that stands somewhere and faces some way: an agent, or an object of yours. */
export interface Pose {
  position: Vector;
  /** Default +z. */
  forward?: Vector;
  /** Default +y. */
  up?: Vector;
}

export interface FieldOfViewOptions {
  /** Degrees, up to 360: the full opening of a round cone or, with `verticalFov`, of the bearing. Default 110. */
  fov?: number;
  /** Degrees, up to 180: the full opening of the elevation, centred on that of `forward`. */
  verticalFov?: number | null;
}

export const VIEW_CHECKS = { fov: or(between(0, 360), 110), verticalFov: optional(between(0, 180)) };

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

export function isInView({ fov, verticalFov }: FieldOfViewOptions, eye: Required<Pose>, point: Vector): boolean {
  const gaze = new Gaze().face(eye.forward, eye.up, fov as number, verticalFov);
  gaze.cone.tip.copy(eye.position);
  return gaze.takesIn(point);
}
