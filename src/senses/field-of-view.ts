import { between, direction, object, optional, or, record, vector } from '../math/checks.js';
import { FORWARD, RADIANS_PER_DEGREE, UP, unit, uprightFrame } from '../math/directions.js';
import { atan2, cos } from '../math/portable.js';
import { cross, dot, length, subtract, type Vector } from '../math/vector.js';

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

/** The least cosine of an angle inside an opening. The slack keeps a point exactly on the edge in view. */
export const leastCosine = (opening: number): number => cos((opening / 2) * RADIANS_PER_DEGREE) - 1e-14;

/** Degrees. */
export const angleBetween = (a: Vector, b: Vector): number =>
  atan2(length(cross(a, b)), dot(a, b)) / RADIANS_PER_DEGREE;

export function isInView({ fov, verticalFov }: FieldOfViewOptions, forward: Vector, up: Vector, to: Vector): boolean {
  const least = leastCosine(fov as number);
  const heading = unit(forward);
  if (typeof verticalFov !== 'number') return dot(heading, to) >= least * length(to);
  const frame = uprightFrame(forward, up);
  const ahead = dot(to, frame.ahead);
  const aside = dot(to, frame.side);
  const level = Math.sqrt(ahead * ahead + aside * aside);
  const alongHeading = level * dot(heading, frame.ahead) + dot(to, frame.up) * dot(heading, frame.up);
  return ahead >= least * level && alongHeading >= leastCosine(verticalFov) * length(to);
}

const checkOptions = record<FieldOfViewOptions>(VIEW_CHECKS);

/** Who is in front, at any distance. */
export class FieldOfView {
  #options: FieldOfViewOptions;

  constructor(options: FieldOfViewOptions = {}) {
    this.#options = checkOptions(options, '');
  }

  configure(changes: FieldOfViewOptions): void {
    this.#options = checkOptions(changes, '', this.#options);
  }

  contains(viewer: Pose, point: Vector): boolean {
    const { position, forward, up } = checkPose(viewer, 'viewer');
    return isInView(this.#options, forward, up, subtract(vector(point, 'point'), position));
  }
}
