import { callback, mask, optional, or, record, vector } from '../../fields/checks.js';
import { offset } from '../../fields/units.js';
import { Obstacles, storeOf } from '../../geometry/obstacles.js';
import { ALL_LAYERS, Rays, type RayTest } from '../../geometry/rays.js';
import type { Vector } from '../../math/vector.js';
import { type LineOfSight, lineOfSight, pointsOn, somePoints } from '../sight/line-of-sight.js';
import { checkPose, type Pose } from '../sight/view.js';

/** What a standalone sensor casts its rays through. */
export interface Surroundings {
  /** What may be in the way. */
  obstacles?: Obstacles;
  /** Your own ray test, used as well as `obstacles`. */
  raycast?: RayTest<object>;
  /** A bit for each layer that counts. Default: {@value SURROUNDINGS_CHECKS.layers}. */
  layers?: number;
}

/** What `new RaycastSensor` takes. */
export interface RaycastSensorOptions extends Surroundings {
  /** The eye's offset from the viewer's position: x to the side, y up, z ahead. */
  eye?: Vector | null;
}

export const SURROUNDINGS_CHECKS = {
  obstacles: optional((value, field) => storeOf(value, field) && (value as Obstacles)),
  raycast: optional(callback<RayTest<object>>()),
  layers: or(mask, ALL_LAYERS),
};

/** Shared by every sensor that was given none, since each set of obstacles has a kernel of its own. */
let noObstacles: Obstacles | undefined;

export function raysThrough({ obstacles, raycast }: Surroundings): Rays {
  if (!obstacles) noObstacles ??= new Obstacles();
  return new Rays(storeOf(obstacles ?? noObstacles).index, raycast);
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

  /** Changes the options that you give, and keeps the rest. */
  configure(changes: RaycastSensorOptions): void {
    this.#options = checkOptions(changes, '', this.#options);
    this.#rays = raysThrough(this.#options);
  }

  /** Looks from a viewer at a target. The two objects themselves are the `owner`s of their obstacles. */
  look(
    viewer: Pose,
    target: Pose & {
      /** The offsets on its body to look at. */
      points?: readonly Vector[];
    },
  ): LineOfSight & {
    /** Whether any of it shows. */
    visible: boolean;
  } {
    const { eye, layers } = this.#options;
    const [from] = pointsOn(checkPose(viewer, 'viewer'), eye && [eye]);
    const points = pointsOn(checkPose(target, 'target'), optional(somePoints(offset))(target.points, 'target.points'));
    const sight = lineOfSight(this.#rays, layers as number, from, points, viewer, target);
    return { visible: sight.exposure > 0, ...sight };
  }
}
