// What a behaviour is told, and what it answers.

import {
  between,
  data,
  direction,
  either,
  finite,
  flag,
  listOf,
  optional,
  or,
  record,
  text,
  vector,
  whole,
  wholeOrInfinity,
} from '../../fields/checks.js';
import type { Field, OptionsOf, ValuesOf } from '../../fields/field.js';
import { floorPoint, id, metres, metresOrInfinity, secondsOrInfinity, velocity } from '../../fields/units.js';
import { MEMORY, type Memory } from '../../knowledge/memory/memory.js';
import type { Vector } from '../../math/vector.js';

export const MOST_STOPS = 10_000;
export const PACE = between(0, 10);

export const STOP = {
  position: vector,
  /** Seconds for which it stands there. Default 0. */
  wait: or(secondsOrInfinity, 0),
  /** The way that it faces meanwhile. */
  facing: optional(direction),
};
export interface Stop extends ValuesOf<typeof STOP> {}

export const TERRITORY = record({ center: vector, radius: metres });

export const DUTY = {
  /** Its round. A sentry has one stop. */
  stops: listOf(record(STOP), MOST_STOPS),
  territory: optional(TERRITORY),
  /** The world's time at which it was given this duty. */
  since: finite,
};
export interface Duty extends ValuesOf<typeof DUTY> {}

export const TASK = {
  goal: floorPoint,
  /** Metres from the goal at which it stops. Default 0. */
  within: or(metres, 0),
  /** Seconds for which it stays there. Default 0. */
  wait: or(secondsOrInfinity, 0),
  /** What it looks at once it is there. */
  lookAt: optional(vector),
  pace: optional(PACE),
  /** Seconds after which it drops the task, if it has not got there. Default: never. */
  timeLimit: or(secondsOrInfinity, Infinity),
  reason: or(text, 'has a task'),
};
export interface TaskOptions extends OptionsOf<typeof TASK> {}
export const GIVEN_TASK = { ...TASK, /** The world's time at which it was given. */ since: finite };
export interface Task extends ValuesOf<typeof GIVEN_TASK> {}

export const FOE = { id, memory: MEMORY, isSensed: flag };
export interface Foe {
  id: number;
  memory: Memory;
  /** It is in sight or within proximity now. */
  isSensed: boolean;
}

export const HINT = {
  position: vector,
  /** Where to turn to: for a sound, the last corner that it came round. */
  seemsFrom: vector,
  time: finite,
  /** `heard a noise` or `glimpsed something`. */
  reason: text,
  /** A sound's. */
  tag: optional(text),
};
export interface Hint extends ValuesOf<typeof HINT> {}

export const FINDING = {
  position: vector,
  time: finite,
  /** The thing's. */
  tag: optional(text),
  state: data,
  /** No other member knew of it before. */
  isNews: flag,
};
export interface Finding extends ValuesOf<typeof FINDING> {}

export const HUNT = {
  /** The foe's id, unless the game reported a sighting of nobody in particular. */
  foe: optional(id),
  /** The freshest that any hunter knows of the foe, and when that was. */
  position: vector,
  velocity,
  time: finite,
  /** A hunter senses the foe, or did a moment ago. */
  isInSight: flag,
  /** How many hunt it. */
  size: whole,
};
export const OWN_HUNT = {
  ...HUNT,
  /** Metres: the foe's, as it was when a hunter last sensed it. */
  radius: metres,
  /** This member itself senses the foe. */
  isSensed: flag,
  /** Why this member hunts, such as `was called`. */
  reason: text,
};
export interface Hunt extends ValuesOf<typeof OWN_HUNT> {
  /** A blackboard for those in this hunt. It is saved and rolled back, and ends with the hunt. */
  // biome-ignore lint/suspicious/noExplicitAny: each behaviour knows the types of its own entries.
  readonly shared: Record<string, any>;
}

export const ALLY = { id, data, position: vector, state: text };
export interface Ally<Data = unknown> {
  id: number;
  data: Data;
  position: Vector;
  /** That of its last order. */
  state: string;
}

export const CLAIM = {
  name: text,
  /** How many may hold it at once. Default 1. */
  most: or(wholeOrInfinity, 1),
  /** Only those whose goals lie within so many metres of each other compete. Default: all do. */
  radius: or(metresOrInfinity, Infinity),
  /** The lowest wins. Default: the metres on foot to the goal. */
  cost: optional(finite),
};
export interface Claim extends OptionsOf<typeof CLAIM> {}
export const checkClaim = record(CLAIM);

export const INTENT = {
  /** Default: the behaviour's name. */
  state: optional(text),
  /** A few words to follow the member's name. Default: its state. */
  reason: optional(text),
  /** It goes as near to this as it can. With none it stands still. */
  goal: optional(floorPoint),
  /** Metres from the goal at which it stops. Default 0. */
  within: optional(metres),
  /** The share of its top speed. Default 1. */
  pace: optional(PACE),
  /** Default: the way that it goes. */
  lookAt: optional(vector),
  /** Lets it go where it cannot come back from, as down a drop. */
  oneWay: optional(flag),
  /** The intent counts only if the member gets this claim, which it keeps for as long as it goes on asking. */
  claim: optional(either<Field<string | Claim>>((value) => (typeof value === 'string' ? text : checkClaim))),
  /** Asks for a turn with its weapon: at a point, or with `true` at its hunt's foe. It loses the turn if it stops asking. */
  attack: optional(either<Field<boolean | Vector>>((value) => (typeof value === 'object' ? vector : flag))),
  /** It keeps low, as behind a wall. */
  crouch: optional(flag),
  /** The cover that it holds or makes for, which friends in any squad then leave to it. */
  cover: optional(floorPoint),
};
/** What a behaviour wants its member to do. */
export type Intent = { [K in keyof typeof INTENT]?: ValuesOf<typeof INTENT>[K] | undefined };
