import { type Check, callback, listOf, mask, optional, or, record, refuse, vector } from '../math/checks.js';
import { Frame } from '../math/frame.js';
import type { Vector } from '../math/vector.js';
import { Obstacles, storeOf } from '../space/obstacles.js';
import { ALL_LAYERS, type RayHit, Rays, type RayTest } from '../space/rays.js';
import { checkPose, type Pose } from './field-of-view.js';

/** What a lone sensor casts its rays through. */
export interface Surroundings {
  obstacles?: Obstacles;
  /** Your own ray test, used as well as `obstacles`. */
  raycast?: RayTest;
  /** A bit for each layer that counts. Default: all. */
  layers?: number;
}

export interface RaycastSensorOptions extends Surroundings {
  /** The eye's offset from the viewer's position: x to the side, y up, z ahead. */
  eye?: Vector | null;
}

/** One ray, from an eye to a point on a body. */
export interface SightRay<Owner = object> {
  from: Vector;
  to: Vector;
  /** The share of sight that gets through. */
  passes: number;
  /** What stopped it, or else the first thing that dimmed it, or else the target's own body or gear. */
  hit: RayHit<Owner> | undefined;
}

export interface LineOfSight<Owner = object> {
  /** The share of the body that shows, from 0 to 1. */
  exposure: number;
  /** The hit of the first ray that something stopped or dimmed. */
  blocker: RayHit<Owner> | undefined;
  rays: SightRay<Owner>[];
}

export const SURROUNDINGS_CHECKS = {
  obstacles: optional((value, field) => storeOf(value, field) && (value as Obstacles)),
  raycast: optional(callback<RayTest>()),
  layers: or(mask, ALL_LAYERS),
};

export const raysThrough = ({ obstacles, raycast }: Surroundings): Rays =>
  new Rays(storeOf(obstacles ?? new Obstacles()).index, raycast);

export const checkPoints: Check<readonly Vector[]> = (value, field) => {
  const points = listOf(vector, 64)(value, field);
  return points.length > 0 ? points : refuse(`${field}.length`, '1 or more', 0);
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
  let sum = 0;
  const rays = points.map((to) => {
    const passes = through.transmission(eye, to, 'passes', layers, viewer, target);
    sum += passes;
    const hit = through.first(eye, to, passes > 0 ? 1 - Number.EPSILON : 0, layers, viewer, target);
    return { from: { ...eye }, to, passes, hit };
  });
  const blocker = rays.find(({ hit }) => hit && hit.owner !== target)?.hit;
  return { exposure: sum / rays.length, blocker, rays };
}

const checkOptions = record<RaycastSensorOptions>({ ...SURROUNDINGS_CHECKS, eye: optional(vector) });

/** Whether anything stands between an eye and a body, at any distance and angle. */
export class RaycastSensor {
  #options: RaycastSensorOptions;
  #rays: Rays;

  constructor(options: RaycastSensorOptions = {}) {
    this.#options = checkOptions(options, '');
    this.#rays = raysThrough(this.#options);
  }

  configure(changes: RaycastSensorOptions): void {
    this.#options = checkOptions(changes, '', this.#options);
    this.#rays = raysThrough(this.#options);
  }

  /** The two objects themselves are the `owner`s of their obstacles. `points` are offsets on the target's body. */
  look(viewer: Pose, target: Pose & { points?: readonly Vector[] }): LineOfSight & { visible: boolean } {
    const { eye, layers } = this.#options;
    const [from] = pointsOn(checkPose(viewer, 'viewer'), eye && [eye]);
    const points = pointsOn(checkPose(target, 'target'), optional(checkPoints)(target.points, 'target.points'));
    const sight = lineOfSight(this.#rays, layers as number, from, points, viewer, target);
    return { visible: sight.exposure > 0, ...sight };
  }
}
