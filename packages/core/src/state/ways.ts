import type { Vector } from '../math/vector.js';

/** A way round the walls. Its points run from its start to its end. */
export interface Way {
  points: Vector[];
  /** With what shut doors add. `Infinity`, with no points, if there is none within the limit. */
  metres: number;
}

/** How sound gets round walls. `routeSound` gives a world one, so that hearing and alerts know nothing of floors. */
export interface Ways {
  readonly carriesAlerts: boolean;
  /**
   * `undefined` if either end is off the floor. Questions with the same `from` share their work. By `isClear`, an end
   * that is beside the floor, as on a counter, keeps to its own side of a wall. `startCount` is how many starts this
   * step is going to ask about.
   */
  find(
    from: Vector,
    to: Vector,
    limit: number,
    isClear?: (from: Vector, to: Vector) => boolean,
    startCount?: number,
  ): Way | undefined;
}
