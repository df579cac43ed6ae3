import { add, atan2, clamp, cos, hypot, length, Random, sin, type Vector } from '@packhunt/core/math';
import type { Engine } from '../engine.js';
import type { Spot } from '../ground.js';
import { TICKS_PER_SECOND } from '../physics.js';
import { walkAlone } from '../solo.js';
import type { Species } from '../species.js';
import { airHeight } from '../trial.js';
import type { Walker } from '../walker.js';

export const STRIDE_SECONDS = 4;
const LEG_SECONDS = 4;
export const COURSE_SECONDS = 2 + 2 * LEG_SECONDS;
/** m. Scores fall from the first height and are nothing at the second, well short of the trial's "flung". */
const HARMLESS_HOP = 0.15;
const WILDEST_HOP = 0.9;
/** 1 minus the length of the trunk's mean up vector; this is a sway of about 11 degrees. */
const TOLERATED_WOBBLE = 0.02;
const TICKS_PER_LOOK = 5;

/** Watches a walker second by second, and marks its form. */
class Coach {
  private highestHop = 0;
  private upSum: Vector = { x: 0, y: 0, z: 0 };
  private looks = 0;

  /** It starts with one unmarked second, in which the walker finds its feet. */
  constructor(
    private readonly walker: Walker,
    private readonly step: () => void,
  ) {
    for (let tick = 0; tick < TICKS_PER_SECOND; tick++) step();
  }

  /** Lets it walk for a second, and returns how far it went. */
  watchSecond(): Spot {
    const { walker } = this;
    const { x, z } = walker.position;
    const trunk = walker.species.skeleton.links[0].parts[0];
    for (let tick = 1; tick <= TICKS_PER_SECOND; tick++) {
      this.step();
      if (tick % TICKS_PER_LOOK > 0) continue;
      this.highestHop = Math.max(this.highestHop, airHeight(walker));
      this.upSum = add(this.upSum, walker.body.upOf(trunk));
      this.looks++;
    }
    return { x: walker.position.x - x, z: walker.position.z - z };
  }

  /** From 0 to 1. A gait that hops high or rolls over cannot be steered for long, however fast it is. */
  get form(): number {
    if (this.walker.divergences > 0) return 0;
    const grounded = clamp((WILDEST_HOP - this.highestHop) / (WILDEST_HOP - HARMLESS_HOP), 0.01, 1);
    const steady = length(this.upSum) / this.looks;
    const poised = 0.6 + 0.4 / (1 + (1 - steady) / TOLERATED_WOBBLE);
    return grounded * steady * steady * poised * (0.85 + (0.15 * this.upSum.z) / this.looks);
  }
}

/** 1 at `pace`, and less on either side. */
const paceMark = (speed: number, pace: number): number => (speed < pace ? speed / pace : pace / speed);

const turnBetween = (a: Spot, b: Spot): number => atan2(a.z * b.x - a.x * b.z, a.x * b.x + a.z * b.z);

export interface Mark {
  /** Up to 1. */
  score: number;
  /** Radians a second, to the left. */
  turnRate: number;
}

/** A few unsteered seconds, marked for speed in a straight line. */
export function walkStraight(engine: Engine, species: Species, seed: number, pace: number): Mark {
  return walkAlone(engine, species, seed, (walker, step) => {
    const coach = new Coach(walker, step);
    const walks = Array.from({ length: STRIDE_SECONDS - 1 }, () => coach.watchSecond());
    const whole = walks.reduce((a, b) => ({ x: a.x + b.x, z: a.z + b.z }));
    const covered = hypot(whole.x, whole.z);
    const slowest = Math.min(...walks.map((walk) => (walk.x * whole.x + walk.z * whole.z) / (covered || 1)));
    const turns = walks.slice(1).map((walk, i) => turnBetween(walks[i], walk));
    const wandering = turns.reduce((sum, turn) => sum + Math.abs(turn), 0) / turns.length;
    return {
      score: (paceMark((slowest + covered / walks.length) / 2, pace) * coach.form) / (1 + wandering),
      turnRate: turns.reduce((sum, turn) => sum + turn) / turns.length,
    };
  });
}

/** A sharp turn each way with the steering on, marked for pace and for how much of the walk led to the goals. */
export function walkCourse(engine: Engine, species: Species, seed: number, pace: number): number {
  const random = new Random(seed, 1);
  const side = random.next() < 0.5 ? 1 : -1;
  const turns = [side * random.between(1.7, 2.3), -side * random.between(1.7, 2.3)];
  return walkAlone(engine, species, seed, (walker, step) => {
    const { position } = walker;
    const coach = new Coach(walker, step);
    const first = coach.watchSecond();
    let bearing = atan2(first.z, first.x);
    let walked = 0;
    const gains = turns.map((turn) => {
      bearing += turn;
      const away = 1.5 * pace * LEG_SECONDS;
      const goal = { x: position.x + away * cos(bearing), z: position.z + away * sin(bearing) };
      walker.goal = goal;
      for (let second = 0; second < LEG_SECONDS; second++) {
        const walk = coach.watchSecond();
        walked += hypot(walk.x, walk.z);
      }
      return away - hypot(goal.x - position.x, goal.z - position.z);
    });
    // The worse turn counts double, or a creature would learn to turn one way only.
    const directness = ((gains[0] + gains[1] + Math.min(...gains)) * (2 / 3)) / (walked || 1);
    const aim = (1 + directness) / 2;
    return paceMark(walked / (2 * LEG_SECONDS), pace) * aim * aim * aim * coach.form;
  });
}
