import type { Vector } from '../math/vector.js';

/** A point of a way between its ends. Ways that begin alike share these. */
export interface Waypoint {
  readonly point: Vector;
  readonly before: Waypoint | undefined;
}

/** A way round the walls. */
export class Way {
  /** `metres` has what shut doors add. It is `Infinity` if there is no way within the limit. */
  constructor(
    readonly start: Vector,
    readonly last: Waypoint | undefined,
    readonly end: Vector,
    readonly metres: number,
  ) {}

  /** From its start to its end. */
  get points(): Vector[] {
    const points = [this.end];
    for (let waypoint = this.last; waypoint; waypoint = waypoint.before) points.push(waypoint.point);
    points.push(this.start);
    return points.reverse();
  }
}

export type LineTest = (from: Vector, to: Vector) => boolean;

/** A point at which many ways start or end. They share what is worked out for it. */
export interface WayEnd {
  readonly point: Vector;
}

/** How sound gets round walls. `routeSound` gives a world one, so that hearing and alerts know nothing of floors. */
export interface Ways {
  readonly carriesAlerts: boolean;
  /** `undefined` if either end is off the floor. */
  find(from: Vector, to: Vector, limit: number): Way | undefined;
  endAt(point: Vector): WayEnd;
  /**
   * As `find`, for ends of its own. By `isClear`, an end that is beside the floor, as on a counter, keeps to its own
   * side of a wall. `startCount` is how many starts this step is going to ask about.
   */
  between(from: WayEnd, to: WayEnd, limit: number, isClear: LineTest, startCount: number): Way | undefined;
}
