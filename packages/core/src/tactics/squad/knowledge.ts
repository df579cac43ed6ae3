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
  /** Where it stands. */
  position: vector,
  /** Seconds for which it stands there. */
  wait: or(secondsOrInfinity, 0),
  /** The way that it faces meanwhile. */
  facing: optional(direction),
};
/** A stop on a round. */
export interface Stop extends ValuesOf<typeof STOP> {}

export const TERRITORY = record({
  /** The middle of the territory. */
  center: vector,
  /** Its radius, in metres. */
  radius: metres,
});

export const DUTY = {
  /** Its round. A sentry has one stop. */
  stops: listOf(record(STOP), MOST_STOPS),
  /** The ball that it keeps to, if it has one. */
  territory: optional(TERRITORY),
  /** The world's time at which it was given this duty. */
  since: finite,
};
/** What a member does while nothing is amiss. */
export interface Duty extends ValuesOf<typeof DUTY> {}

export const TASK = {
  /** Where to go. */
  goal: floorPoint,
  /** Metres from the goal at which it stops. */
  within: or(metres, 0),
  /** Seconds for which it stays there. */
  wait: or(secondsOrInfinity, 0),
  /** What it looks at once it is there. */
  lookAt: optional(vector),
  /** The share of its top speed. Default: {@value task.settings.pace}. */
  pace: optional(PACE),
  /** Seconds after which it drops the task, if it has not got there. */
  timeLimit: or(secondsOrInfinity, Infinity),
  /** The `reason` of its orders meanwhile. */
  reason: or(text, 'has a task'),
};
/** A task for `squad.assign`. */
export interface TaskOptions extends OptionsOf<typeof TASK> {}
export const GIVEN_TASK = { ...TASK, /** The world's time at which it was given. */ since: finite };
/** A task that a member has been given. */
export interface Task extends ValuesOf<typeof GIVEN_TASK> {}

export const FOE = { id, memory: MEMORY, isSensed: flag };
/** A member's own target. */
export interface Foe {
  /** The foe's id. */
  id: number;
  /** What it last knew of the foe. */
  memory: Memory;
  /** It is in sight or within proximity now. */
  isSensed: boolean;
}

export const HINT = {
  /** Where it was. */
  position: vector,
  /** Where to turn to: for a sound, the last corner that it came round. */
  seemsFrom: vector,
  /** The world's time when it was noticed. */
  time: finite,
  /** `heard a noise` or `glimpsed something`. */
  reason: text,
  /** The tag of a sound. */
  tag: optional(text),
};
/** A noise or a glimpse. */
export interface SquadHint extends ValuesOf<typeof HINT> {}

export const FINDING = {
  /** Where the thing was. */
  position: vector,
  /** The world's time when it was noticed. */
  time: finite,
  /** The thing's tag. */
  tag: optional(text),
  /** The state that it was found in. */
  state: data,
  /** No other member knew of it before. */
  isNews: flag,
};
/** A change in a thing, as a member noticed it. */
export interface Finding extends ValuesOf<typeof FINDING> {}

export const HUNT = {
  /** The foe's id, unless the game reported a sighting of nobody in particular. */
  foe: optional(id),
  /** The freshest position that any hunter knows of the foe. */
  position: vector,
  /** Metres per second at which the foe was moving then. */
  velocity,
  /** The world's time when that was true. */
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
/** What a member knows of the hunt that it is part of. */
export interface Hunt extends ValuesOf<typeof OWN_HUNT> {
  /** A blackboard for those in this hunt. It is saved and rolled back, and ends with the hunt. */
  // biome-ignore lint/suspicious/noExplicitAny: each behaviour knows the types of its own entries.
  readonly shared: Record<string, any>;
}

export const ALLY = { id, data, position: vector, state: text };
/** Another member of the squad. */
export interface Ally<Data = unknown> {
  /** Its agent's id. */
  id: number;
  /** Its agent's `data`. */
  data: Data;
  /** Where it is. */
  position: Vector;
  /** The state of its last order. */
  state: string;
}

export const CLAIM = {
  /** Claims with the same name compete. */
  name: text,
  /** How many may hold it at once. */
  most: or(wholeOrInfinity, 1),
  /** Only those whose goals lie within so many metres of each other compete. */
  radius: or(metresOrInfinity, Infinity),
  /** The lowest wins. Default: the metres on foot to the goal. */
  cost: optional(finite),
};
/** A role that only so many members may hold at once. */
export interface Claim extends OptionsOf<typeof CLAIM> {}
export const checkClaim = record(CLAIM);

export const INTENT = {
  /** For your animations and barks. Default: the behaviour's name. */
  state: optional(text),
  /** A few words to follow the member's name. Default: its state. */
  reason: optional(text),
  /** It goes as near to this as it can. With none it stands still. */
  goal: optional(floorPoint),
  /** Metres from the goal at which it stops. Default: {@value giveOrder.within}. */
  within: optional(metres),
  /** The share of its top speed. Default: {@value giveOrder.pace}. */
  pace: optional(PACE),
  /** The point to look at. Default: the way that it goes. */
  lookAt: optional(vector),
  /** Lets it go where it cannot come back from, as down a drop. */
  oneWay: optional(flag),
  /** The intent counts only if the member gets this claim, which it keeps for as long as it goes on asking. */
  claim: optional(either<Field<string | Claim>>((value) => (typeof value === 'string' ? text : checkClaim))),
  /**
   * Seconds, up to 1, for which the order may stand without any of the member's behaviours being asked. That makes a
   * horde cheap. It is ignored in a search and with a `claim` or an `attack`. It is cut short by `markHurt`,
   * `markDanger` and the end of the member's hunt.
   */
  lasts: optional(between(0, 1)),
  /** Asks for a turn with its weapon: at a point, or with `true` at its hunt's foe. It loses the turn if it stops asking. */
  attack: optional(either<Field<boolean | Vector>>((value) => (typeof value === 'object' ? vector : flag))),
  /** It keeps low, as behind a wall. */
  crouch: optional(flag),
  /** The cover that it holds or makes for, which friends in any squad then leave to it. */
  cover: optional(floorPoint),
};
/** What a behaviour wants its member to do. */
export type Intent = { [K in keyof typeof INTENT]?: ValuesOf<typeof INTENT>[K] | undefined };
