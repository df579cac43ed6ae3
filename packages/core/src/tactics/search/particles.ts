import { gapBetween } from '../../navigation/floor/network.js';

export const PARTICLES = 1000;
/** The most stops on one run. */
export const ROUTE = 30;
/** Seconds of running that a particle may make up for, after waiting for a route. */
const MOST_LAG = 1.5;

/** A particle's whole numbers: where it is, its habit, and the stops left, with the next one last. */
export const PLACE = 0;
export const HABIT = 1;
export const STOPS = 2;
export const FIRST_STOP = 3;
export const INTEGERS = FIRST_STOP + ROUTE;
/** Its other numbers: seconds until it next moves, its speed, and the seconds that it will rest at its goal. */
export const WAIT = 0;
export const SPEED = 1;
export const REST = 2;
export const NUMBERS = 3;

/** Imagined fugitives, all equally likely. The living ones come first. */
export class Particles {
  count = 0;
  readonly integers = new Int32Array(PARTICLES * INTEGERS);
  readonly numbers = new Float64Array(PARTICLES * NUMBERS);

  placeOf(particle: number): number {
    return this.integers[INTEGERS * particle + PLACE];
  }

  /** Where it will be after so many more stops, or at its goal. */
  placeAfter(particle: number, stops: number): number {
    const at = INTEGERS * particle;
    const left = this.integers[at + STOPS];
    return left === 0 || stops === 0
      ? this.integers[at + PLACE]
      : this.integers[at + FIRST_STOP + Math.max(0, left - stops)];
  }

  wantsRoute(particle: number): boolean {
    return this.integers[INTEGERS * particle + STOPS] === 0 && this.numbers[NUMBERS * particle + WAIT] <= 0;
  }

  add(place: number, habit: number, wait: number): void {
    const particle = this.count++;
    this.integers[INTEGERS * particle + PLACE] = place;
    this.integers[INTEGERS * particle + HABIT] = habit;
    this.integers[INTEGERS * particle + STOPS] = 0;
    this.numbers[NUMBERS * particle + WAIT] = wait;
    this.numbers[NUMBERS * particle + SPEED] = 0;
    this.numbers[NUMBERS * particle + REST] = 0;
  }

  copy(from: number, to: number): void {
    this.integers.copyWithin(INTEGERS * to, INTEGERS * from, INTEGERS * (from + 1));
    this.numbers.copyWithin(NUMBERS * to, NUMBERS * from, NUMBERS * (from + 1));
  }

  /** The last particle takes its number, so remove from the highest down. */
  remove(particle: number): void {
    this.copy(--this.count, particle);
  }

  /** Moves each along its route. `isBarred` says whether a door has shut across a step since the route was made. */
  advance(seconds: number, points: Float64Array, isBarred?: (from: number, to: number) => boolean): void {
    const { integers, numbers } = this;
    for (let particle = 0; particle < this.count; particle++) {
      const at = INTEGERS * particle;
      let wait = numbers[NUMBERS * particle + WAIT] - seconds;
      while (wait <= 0 && integers[at + STOPS] > 0) {
        const left = --integers[at + STOPS];
        const next = integers[at + FIRST_STOP + left];
        if (isBarred?.(integers[at + PLACE], next)) {
          integers[at + STOPS] = 0;
          break;
        }
        integers[at + PLACE] = next;
        if (left === 0) wait += numbers[NUMBERS * particle + REST];
        else
          wait += gapBetween(points, next, integers[at + FIRST_STOP + left - 1]) / numbers[NUMBERS * particle + SPEED];
      }
      numbers[NUMBERS * particle + WAIT] = Math.max(wait, -MOST_LAG);
    }
  }
}
