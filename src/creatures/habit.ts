import { add, atan2, dot, hypot, scale, type Vector } from '@packhunt/core/math';
import type { Engine } from './engine.js';
import type { Spot } from './ground.js';
import { TICKS_PER_SECOND } from './physics.js';
import { walkAlone } from './solo.js';
import type { Species } from './species.js';
import type { Walker } from './walker.js';

const SETTLING_SECONDS = 1;
const WATCHED_SECONDS = 3;
/** A creature whose parts keep less of one attitude than this rolls as it goes, and has no wrong way up. */
const LEAST_STEADINESS = 0.3;

/** How a creature carries itself. A genotype names no front or top, so they are found by watching it walk. */
export interface Habit {
  /** The way it sets off from its model's pose, as a unit vector. */
  heading: Spot;
  /** Unsteered, m/s. */
  speed: number;
  /** By part: the mean of which way is up for it. */
  ups: Vector[];
}

export function watchHabit(engine: Engine, species: Species): Habit {
  return walkAlone(engine, species, 0, ({ body, position }, step) => {
    for (let tick = 0; tick < SETTLING_SECONDS * TICKS_PER_SECOND; tick++) step();
    const start = { ...position };
    const ticks = WATCHED_SECONDS * TICKS_PER_SECOND;
    let ups = species.model.parts.map(() => ({ x: 0, y: 0, z: 0 }));
    for (let tick = 0; tick < ticks; tick++) {
      step();
      ups = ups.map((sum, part) => add(sum, scale(body.upOf(part), 1 / ticks)));
    }
    const away = hypot(position.x, position.z);
    return {
      heading: away > 0 ? { x: position.x / away, z: position.z / away } : { x: 1, z: 0 },
      speed: hypot(position.x - start.x, position.z - start.z) / WATCHED_SECONDS,
      ups,
    };
  });
}

/** The yaw at which to set a creature down so that it sets off along `direction`. */
export function yawToFace({ heading }: Habit, direction: Spot): number {
  return atan2(heading.z * direction.x - heading.x * direction.z, heading.x * direction.x + heading.z * direction.z);
}

/** About 1 while it carries itself as usual, 0 on its side and -1 on its back. */
export function uprightness({ ups }: Habit, { body }: Walker): number {
  let agreement = 0;
  let steadiness = 0;
  ups.forEach((up, part) => {
    agreement += dot(up, body.upOf(part));
    steadiness += dot(up, up);
  });
  return steadiness < LEAST_STEADINESS * ups.length ? 1 : agreement / steadiness;
}
