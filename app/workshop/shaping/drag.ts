import type { Vector } from '@packhunt/core/math';
import { Plane, Vector2, Vector3 } from 'three';
import { type Design, neighboursIn, toYUp, toZUp } from '../../../src/creatures/internal.js';
import type { PagePoint, Stage } from '../../stage/stage.js';

// A pointer has two dimensions and a joint has three. Here the third is supplied.

/** A drag from a limb's end that stays within this angle of the limb, on the screen, runs along it. Radians. */
const STRAIGHT_ON = 0.25;
/** A metre of limb that looks shorter than this, px, points at the viewer and shows no direction. */
const SHORTEST_SEEN = 15;

const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

export const worldPlaceOf = ({ parts }: Design, part: number): Vector3 =>
  new Vector3().copy(toYUp(parts[part].position));

const vectorOf = ({ clientX, clientY }: PagePoint): Vector2 => new Vector2(clientX, clientY);

/** The axis among `axes` that is nearest to a direction, signed to agree with it. */
export function nearestAxis(direction: Vector3, axes = AXES): Vector3 {
  const [axis] = axes.toSorted((a, b) => Math.abs(b.dot(direction)) - Math.abs(a.dot(direction)));
  return axis.clone().multiplyScalar(axis.dot(direction) < 0 ? -1 : 1);
}

/** The place on the line of an end's own stick, if the pointer is following that line. */
function straightOn(stage: Stage, design: Design, part: number, pointer: PagePoint): Vector3 | undefined {
  const neighbours = neighboursIn(design)[part];
  if (neighbours.length !== 1) return undefined;
  const end = worldPlaceOf(design, part);
  const outward = end.clone().sub(worldPlaceOf(design, neighbours[0])).normalize();
  const origin = vectorOf(stage.pagePointOf(end));
  const seen = vectorOf(stage.pagePointOf(end.clone().add(outward))).sub(origin);
  const dragged = vectorOf(pointer).sub(origin);
  const angle = seen.angleTo(dragged);
  if (seen.length() < SHORTEST_SEEN || Math.min(angle, Math.PI - angle) > STRAIGHT_ON) return undefined;
  return end.addScaledVector(outward, dragged.dot(seen) / seen.lengthSq());
}

/**
 * Where a drag from a part has got to, in the model's axes. It keeps to the front, side or top plane through the part,
 * whichever faces the camera most, so that limbs come out square to the body from any angle.
 */
export function dragTarget(stage: Stage, design: Design, part: number, pointer: PagePoint): Vector | undefined {
  const normal = nearestAxis(stage.camera.getWorldDirection(new Vector3()));
  const plane = new Plane().setFromNormalAndCoplanarPoint(normal, worldPlaceOf(design, part));
  const place = straightOn(stage, design, part, pointer) ?? stage.rayAt(pointer).intersectPlane(plane, new Vector3());
  return place ? toZUp(place) : undefined;
}
