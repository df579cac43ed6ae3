import { hypot } from '@packhunt/core/math';
import type { Spot } from './ground.js';
import { BRAIN_STEPS_PER_TICK, TICKS_PER_SECOND } from './physics.js';

/** Below this walk in a second, m, a creature is only trembling, and the turn fades out. */
const SHORTEST_WALK = 0.05;

export interface SteeringSettings {
  /** Softens turns toward far goals, per metre. 0 switches it off. */
  distanceWeight: number;
  /** How many brain steps the bend lags behind. Raise it when turns are unsteady. */
  smoothing: number;
}

/** Steers a creature that has no known head: its trail tells which way it walks, and one muscle bends it to a goal. */
export class Steering {
  /** The state to give the bend muscle, from -1 to 1. Positive turns left. */
  bend = 0;
  /** From where it was a second ago to where it is. */
  readonly walk: Spot = { x: 0, z: 0 };
  private readonly trail = new Float64Array(2 * (TICKS_PER_SECOND + 1));
  private recorded = 0;

  constructor(private readonly settings: SteeringSettings) {}

  /** How many ticks back the trail reaches; -1 when it is empty. */
  get trailAge(): number {
    return Math.min(this.recorded - 1, TICKS_PER_SECOND);
  }

  /** Where it was `age` ticks ago, for an age up to `trailAge`. */
  trailSpot(age: number): Spot {
    const at = this.slot(age);
    return { x: this.trail[at], z: this.trail[at + 1] };
  }

  /** Call once a tick. */
  update(position: Spot, goal: Spot | undefined): void {
    const { trail, walk, settings } = this;
    this.recorded++;
    trail[this.slot(0)] = position.x;
    trail[this.slot(0) + 1] = position.z;
    const oldest = this.slot(this.trailAge);
    walk.x = position.x - trail[oldest];
    walk.z = position.z - trail[oldest + 1];
    const signal = goal && this.trailAge === TICKS_PER_SECOND ? this.signalToward(position, goal) : 0;
    for (let step = 0; step < BRAIN_STEPS_PER_TICK; step++) {
      this.bend = (settings.smoothing * this.bend + signal) / (settings.smoothing + 1);
    }
  }

  /** Takes the trail along with a creature that was moved by something other than its legs. */
  carry(dx: number, dz: number): void {
    for (let at = 0; at < this.trail.length; at += 2) {
      this.trail[at] += dx;
      this.trail[at + 1] += dz;
    }
  }

  forget(): void {
    this.recorded = this.bend = this.walk.x = this.walk.z = 0;
  }

  private slot(age: number): number {
    return 2 * ((this.recorded - 1 - age) % (TICKS_PER_SECOND + 1));
  }

  private signalToward(position: Spot, goal: Spot): number {
    const { walk } = this;
    const toX = goal.x - position.x;
    const toZ = goal.z - position.z;
    const walked = hypot(walk.x, walk.z);
    const distance = hypot(toX, toZ);
    if (walked * distance === 0) return 0;
    const cosine = (walk.x * toX + walk.z * toZ) / (walked * distance);
    const side = walk.z * toX - walk.x * toZ >= 0 ? 1 : -1;
    const sineOfHalf = side * Math.sqrt(Math.max(0, (1 - cosine) / 2));
    return (Math.min(1, walked / SHORTEST_WALK) * sineOfHalf) / (1 + this.settings.distanceWeight * distance);
  }
}
