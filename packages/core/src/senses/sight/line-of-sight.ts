import {
  callback,
  data,
  either,
  fraction,
  listOf,
  mask,
  optional,
  record,
  reference,
  refined,
  refuse,
  vector,
} from '../../fields/checks.js';
import { type Field, withTraits } from '../../fields/field.js';
import { metres, metresOrInfinity } from '../../fields/units.js';
import type { Obstacle } from '../../geometry/obstacles.js';
import type { RayAnswer, RayContext, RayHit, RayQuery, Rays, RayTest } from '../../geometry/rays.js';
import { StoredObstacle } from '../../geometry/stored-obstacle.js';
import { Frame } from '../../math/frame.js';
import type { Vector } from '../../math/vector.js';
import { AGENT, type AgentBase } from '../../state/member.js';
import type { Pose } from './view.js';

/** One ray, from an eye to a point on a body. */
export interface SightRay<Owner = object> {
  /** Where the ray starts. */
  from: Vector;
  /** Where the ray ends. */
  to: Vector;
  /** The share of sight that gets through. */
  passes: number;
  /** What stopped it, or else the first thing that dimmed it, or else the target's own body or gear. */
  hit: RayHit<Owner> | undefined;
}

/** What shows of a body from an eye. */
export interface LineOfSight<Owner = object> {
  /** The share of the body that shows, from 0 to 1. */
  exposure: number;
  /** The hit of the first ray that something stopped or dimmed. */
  blocker: RayHit<Owner> | undefined;
  /** A ray to each point of the body. */
  rays: SightRay<Owner>[];
}

export const somePoints = (point: Field<Vector>): Field<readonly Vector[]> =>
  refined(listOf(point, 64), (points, field) =>
    points.length > 0 ? points : refuse(`${field}.length`, '1 or more', 0),
  );

export const OBSTACLE: Field<Obstacle> = withTraits(
  (value, field) => (value instanceof StoredObstacle ? value : refuse(field, 'an obstacle', value)),
  reference('obstacle'),
);

export const RAY_HIT = record<RayHit<AgentBase>>({
  point: vector,
  distance: metres,
  obstacle: optional(OBSTACLE),
  owner: optional(AGENT),
  data,
});

const RAY_ANSWER = record<RayAnswer>({
  distance: metresOrInfinity,
  owner: optional(AGENT),
  passes: optional(fraction),
  passesSound: optional(fraction),
  data,
});
const RAY_ANSWERS = listOf(RAY_ANSWER);

export const RAY_TEST = callback<RayTest<object>>(
  [
    record<RayQuery>({ from: vector, to: vector, layers: mask, ignore: optional(AGENT) }),
    record<RayContext>({ target: optional(AGENT), isCopied: callback() }),
  ],
  either((answer) => (Array.isArray(answer) ? RAY_ANSWERS : RAY_ANSWER)),
);

export const LINE_OF_SIGHT: { [K in keyof LineOfSight]: Field<LineOfSight<AgentBase>[K]> } = {
  /** The share of the body that shows. */
  exposure: fraction,
  /** The hit of the first ray that something stopped or dimmed. */
  blocker: optional(RAY_HIT),
  /** A ray to each point of the body, once range and view have passed. */
  rays: listOf(record<SightRay<AgentBase>>({ from: vector, to: vector, passes: fraction, hit: optional(RAY_HIT) })),
};

/** Where offsets on a body lie in the world. */
export function pointsOn({ position, forward, up }: Required<Pose>, offsets?: readonly Vector[] | null): Vector[] {
  if (!offsets) return [position];
  const frame = new Frame().set(forward, up);
  return offsets.map((offset) => frame.shift({ ...position }, offset));
}

export function lineOfSight(
  through: Rays,
  layers: number,
  eye: Vector,
  points: Vector[],
  viewer: object,
  target: object,
): LineOfSight {
  const filter = { layers, viewer, target };
  let sum = 0;
  const rays = points.map((to) => {
    const passes = through.transmission(eye, to, filter);
    sum += passes;
    const hit = through.first(eye, to, passes > 0 ? 1 - Number.EPSILON : 0, filter);
    return { from: { ...eye }, to, passes, hit };
  });
  const blocker = rays.find(({ hit }) => hit && hit.owner !== target)?.hit;
  return { exposure: sum / rays.length, blocker, rays };
}
