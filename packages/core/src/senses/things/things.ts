import type { Obstacle } from '../../geometry/obstacles.js';
import type { Vector } from '../../math/vector.js';
import type { Agent } from '../../world/agent.js';

/** In your own words, such as `'open'`, `true` or `3`. */
export type ThingState = string | number | boolean;

export interface ThingOptions {
  position: Vector;
  state: ThingState;
  /** What agents take its state to be until they learn better. Default: its first state. `null`: that it is not there. */
  expected?: ThingState | null;
  /** What kind of thing it is, in your own words. */
  tag?: string | null;
  /** Offsets from `position`, along the world's axes, at which it is looked at. Default: the position itself. */
  points?: readonly Vector[] | null;
  /** The obstacle that it is, such as a door's leaf. Seeing that on the way to a point is seeing the thing. */
  obstacle?: Obstacle | null;
  /** Metres within which it can be made out. Default: as far as sight reaches. */
  range?: number;
  /** Seconds for which it must be in sight without a break. Default 0. */
  noticeTime?: number;
  /** The light on it, from 0 to 1. Default: as measured. Give 1 to a lamp, which is missed from afar when it is out. */
  light?: number | null;
  /** The teams that heed it. Default: all. */
  teams?: readonly string[] | null;
  /** Anything of yours. Not saved. */
  data?: unknown;
}

/** What an agent has learnt of a thing. It serves as the clue of a search. */
export interface Discovery {
  thing: Thing;
  state: ThingState;
  /** What the agent had believed; `null` if it did not know that the thing was there. */
  was: ThingState | null;
  /** Where the thing was. */
  position: Vector;
  /** The world's time when it was first seen so. A signal does not make it newer. */
  time: number;
  source: 'sight' | 'signal' | 'order';
  /** How many signals carried it here; 0 at first hand. */
  hops: number;
}

/** Something with a state, such as a body, a door or a lamp. Agents notice when that is not what they last knew. */
export interface Thing {
  /** Stable, also across save and load. */
  readonly id: number;
  /** Agents learn of a change only when they next see the thing, or are told. */
  state: ThingState;
  readonly position: Vector;
  readonly tag: string | undefined;
  /** A copy of its options as they are now, defaults included. */
  readonly options: Required<ThingOptions>;
  readonly data: unknown;
  readonly removed: boolean;
  update(changes: Partial<ThingOptions>): void;
  /** The state that an agent believes it to have; `null` if it does not know that the thing is there. */
  stateKnownTo(agent: Agent): ThingState | null;
  /**
   * Lets an agent, or everyone now in a team, know its present state, with no event. That team then has nothing to
   * report. Call it when a guard shuts the door itself.
   */
  tell(who: Agent | string): void;
}

/** News of a thing on its way, at the moment it was read. */
export interface ThingSignal<Data = unknown> {
  /** Absent once the sender has been removed. */
  from: Agent<Data> | undefined;
  to: Agent<Data>;
  position: Vector;
  thing: Thing;
  state: ThingState;
}

/** A world's things to notice. It iterates over them in the order in which they were added. */
export interface Things<Data = unknown> extends Iterable<Thing> {
  readonly size: number;
  /** The news in flight, oldest first. */
  readonly signals: ThingSignal<Data>[];
  add(options: ThingOptions): Thing;
  get(id: number): Thing | undefined;
  /** Everyone forgets it at once. Returns whether it was here. */
  remove(thing: Thing): boolean;
}

export interface ThingEvents<Data = unknown> {
  /** `agent` saw, or was signalled, that a thing is not as it last knew. */
  noticed: Discovery & { agent: Agent<Data> };
  /** Follows `noticed` if that is news to `agent`'s whole team. */
  reported: Discovery & { agent: Agent<Data> };
}
