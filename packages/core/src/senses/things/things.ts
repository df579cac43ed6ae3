import { oneOf, optional, orNull, record, reference, vector, whole } from '../../fields/checks.js';
import type { ValueOf, ValuesOf } from '../../fields/field.js';
import { time } from '../../fields/units.js';
import type { Vector } from '../../math/vector.js';
import { AGENT, type AgentBase } from '../../state/member.js';
import { checkState, type ThingOptions, type ThingState } from './settings.js';

/** Something with a state, such as a body, a door or a lamp. Agents notice when that is not what they last knew. */
export interface Thing {
  /** Its number, which stays the same across save and load. */
  readonly id: number;
  /** Its state, which you can set. Agents learn of a change only when they next see the thing, or are told. */
  state: ThingState;
  /** Where it is. */
  readonly position: Vector;
  /** What kind of thing it is, in your own words. */
  readonly tag: string | undefined;
  /** A copy of its options as they are now, defaults included. */
  readonly options: Required<ThingOptions>;
  /** The `data` that you gave it. */
  readonly data: unknown;
  /** Whether it has been removed from its world. */
  readonly removed: boolean;
  /** Moves it or changes any other option. */
  update(changes: Partial<ThingOptions>): void;
  /** The state that an agent believes it to have; `null` if it does not know that the thing is there. */
  stateKnownTo(agent: AgentBase): ThingState | null;
  /**
   * Lets an agent, or everyone now in a team, know its present state, with no event. That team then has nothing to
   * report. Call it when a guard shuts the door itself.
   */
  tell(who: AgentBase | string): void;
}

export const THING = reference<Thing>('thing');

export const BELIEF = {
  /** The state that the thing was found in. */
  state: checkState,
  /** What the agent had believed; `null` if it did not know that the thing was there. */
  was: orNull(checkState),
  /** Where the thing was. */
  position: vector,
  /** The world's time when it was first seen so. A signal does not make it newer. */
  time,
  /** How the agent learnt of it. */
  source: oneOf('sight', 'signal', 'order'),
  /** How many signals carried it here; 0 at first hand. */
  hops: whole,
};

export const DISCOVERY = {
  /** The thing. */
  thing: THING,
  ...BELIEF,
};

/** What an agent has learnt of a thing. It serves as the clue of a search. */
export interface Discovery extends ValuesOf<typeof DISCOVERY> {}

export const THING_SIGNAL = record({
  /** The sender. Absent once that has been removed. */
  from: optional(AGENT),
  /** The ally that it flies to. */
  to: AGENT,
  /** Where the signal is now. */
  position: vector,
  /** The thing. */
  thing: THING,
  /** The state that the thing was found in. */
  state: checkState,
});

/** News of a thing on its way, at the moment it was read. */
export type ThingSignal = ValueOf<typeof THING_SIGNAL>;

/** A world's things to notice. It iterates over them in the order in which they were added. */
export interface Things extends Iterable<Thing> {
  /** How many things there are. */
  readonly size: number;
  /** The news in flight, oldest first. */
  readonly signals: ThingSignal[];
  /** Adds a thing, and returns it. */
  add(options: ThingOptions): Thing;
  /** The thing with this id, if there is one. */
  get(id: number): Thing | undefined;
  /** Takes a thing away, and everyone forgets it at once. Returns whether it was here. */
  remove(thing: Thing): boolean;
}

export const THING_EVENTS = {
  /** `agent` saw, or was signalled, that a thing is not as it last knew. */
  noticed: record({
    /** The one to whom it happened. */
    agent: AGENT,
    ...DISCOVERY,
  }),
  /** Follows `noticed` if that is news to `agent`'s whole team. */
  reported: record({
    /** The one to whom it happened. */
    agent: AGENT,
    ...DISCOVERY,
  }),
};
