import { cross, dot, length, scale, subtract, type Vector } from '@packhunt/core/math';
import type { Model, Orientation } from '../../genetics/model.js';

// Every stick that leaves a part bends about that part's z axis. Nobody shaping by hand should have to know, so the
// axis is chosen here: knees fold the way they are bent, and the trunk and hips swing from side to side.

export const UP: Vector = { x: 0, y: 0, z: 1 };
const ACROSS: Vector = { x: 0, y: 1, z: 0 };
const ALONG: Vector = { x: 1, y: 0, z: 0 };
/** The sine of 20 degrees. Two directions that are nearer than this count as one line. */
const LEAST_SINE = 0.34;

export const unit = (vector: Vector): Vector => scale(vector, 1 / (length(vector) || 1));

/** The part of `vector` that is square to a unit `axis`. */
export const squareTo = (vector: Vector, axis: Vector): Vector => subtract(vector, scale(axis, dot(vector, axis)));

function withZAxis({ x, y }: Orientation, z: Vector): Orientation {
  const ahead = unit(squareTo(length(cross(x, z)) > LEAST_SINE ? x : y, z));
  return { x: ahead, y: cross(z, ahead), z };
}

function directionsAt({ parts, joints }: Model, end: 'from' | 'to', part: number): Vector[] {
  return joints
    .filter((joint) => joint[end] === part)
    .map(({ from, to }) => unit(subtract(parts[to].position, parts[from].position)));
}

/** The part's orientation, turned if need be so that its hinge swings every stick that leaves it, and spins none. */
export function swingingOrientation(model: Model, part: number, preferred?: Vector): Orientation {
  const { orientation, shape } = model.parts[part];
  const sticks = directionsAt(model, 'from', part);
  const swingsAll = (axis: Vector): boolean => sticks.every((stick) => length(cross(axis, stick)) > LEAST_SINE);
  const axis = [preferred ?? orientation.z, UP, ACROSS, ALONG].find(swingsAll);
  // A solid's orientation shows, so it is left as its maker turned it.
  return axis && axis !== orientation.z && shape === 'ball' ? withZAxis(orientation, axis) : orientation;
}

/** The axis of a knee between a part's one incoming and one outgoing stick. A straight knee lifts its shin. */
export function kneeAxis(model: Model, part: number): Vector | undefined {
  const [thighs, shins] = [directionsAt(model, 'to', part), directionsAt(model, 'from', part)];
  if (thighs.length !== 1 || shins.length !== 1) return undefined;
  const axis = [thighs[0], UP].map((other) => cross(other, shins[0])).find((normal) => length(normal) > LEAST_SINE);
  return unit(axis ?? ALONG);
}
