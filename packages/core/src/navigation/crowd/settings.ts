import { between, flag, listOf, optional, or, text } from '../../fields/checks.js';
import type { OptionsOf } from '../../fields/field.js';
import { inMetres, metres, wholeBetween } from '../../fields/units.js';

export const DEFAULT_RADIUS = 0.3;
export const DEFAULT_SPEED = 3;
/** Seconds in which a walker gets up to its speed, unless it is given an acceleration. */
export const SECONDS_TO_SPEED = 0.2;
export const MOST_PRIORITY = 10;
export const MOST_WALKERS = 2 ** 17;

/** Metres that an agent takes up, unless a crowd was told otherwise. */
export const radiusOfBody = ({ body }: { body?: { radius: number } | null }): number => body?.radius || DEFAULT_RADIUS;

export const RADIUS = inMetres(between(0.01, 100));
export const SPEED = inMetres(between(0, 1000));
export const ACCELERATION = inMetres(between(0.001, 100_000));

export const CROWD_OPTIONS = {
  /** Agents of these teams are walked through, such as the dead and things that hang from the ceiling. */
  ignoredTeams: or(listOf(text), []),
};

export const WALKER_OPTIONS = {
  /** Metres. It takes only ways that are wide enough. Default: that of its `body`, or {@value DEFAULT_RADIUS}. */
  radius: optional(RADIUS),
  /**
   * Its top speed, in metres a second. With 0 it only turns, and others go round it. Default: {@value DEFAULT_SPEED}.
   */
  speed: optional(SPEED),
  /** Metres a second, each second. Default: enough to reach its speed in {@value SECONDS_TO_SPEED} s. */
  acceleration: optional(ACCELERATION),
  /** Degrees a second at which it turns. With 0, turning it is left to you. */
  turnRate: or(between(0, 100_000), 540),
  /** Those with less make way for it. */
  priority: or(wholeBetween(0, MOST_PRIORITY), 0),
  /** Give false to move it with your own character controller, at `velocityOf`. */
  moves: or(flag, true),
};

export const GOAL_OPTIONS = {
  /** The share of its speed to go at. */
  pace: or(between(0, 10), 1),
  /** It stops so many metres short, once it has a straight walk to the goal. */
  within: or(metres, 0),
};

/** What `new Crowd` takes. */
export interface CrowdOptions extends OptionsOf<typeof CROWD_OPTIONS> {}
/** How one agent walks. */
export interface WalkerOptions extends OptionsOf<typeof WALKER_OPTIONS> {}
/** What `crowd.goTo` takes. */
export interface GoalOptions extends OptionsOf<typeof GOAL_OPTIONS> {}
