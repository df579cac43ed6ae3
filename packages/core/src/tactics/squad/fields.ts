// What a squad is given, and what it answers.

import {
  callback,
  data,
  either,
  flag,
  fraction,
  listOf,
  optional,
  or,
  record,
  reference,
  text,
  vector,
  wholeOrInfinity,
} from '../../fields/checks.js';
import type { Field, OptionsOf, ValuesOf } from '../../fields/field.js';
import { plainData } from '../../fields/plain-data.js';
import { floorPoint, metres, metresOrInfinity, seconds, secondsOrInfinity } from '../../fields/units.js';
import type { Vector } from '../../math/vector.js';
import type { Crowd } from '../../navigation/crowd/crowd.js';
import { AGENT } from '../../state/member.js';
import type { Agent } from '../../world/agent.js';
import { GIVEN_AGENT } from '../agents.js';
import { FIGHT_EVENTS, PHASE, WEAPON, type WeaponOptions } from '../fight/fields.js';
import { SEARCH_TUNING, type SearchTuning } from '../search/fields.js';
import type { Behaviour } from './behaviour.js';
import { INTENT, MOST_STOPS, PACE, STOP, TERRITORY } from './knowledge.js';
import { GIVEN_CROWD } from './walking.js';

export const MOST_IN_SQUAD = 2 ** 17;
export const MOST_BEHAVIOURS = 256;

export const SQUAD_TUNING = {
  ...SEARCH_TUNING,
  /** Seconds of searching after the last clue. */
  giveUpAfter: or(secondsOrInfinity, 45),
  /**
   * Metres along the floor over which a hunter calls others in. `Infinity` is a radio. With 0, only their own senses
   * and alerts bring members in.
   */
  callRange: or(metresOrInfinity, 25),
  /** Measures `callRange` in a straight line, and has calls passed on at once. */
  callsThroughWalls: or(flag, false),
  /** The largest share of the hunters that may run ahead to intercept, up to eight. One always chases. */
  cutOffShare: or(fraction, 0.6),
  /** Seconds in which the alert level falls from 1 to 0 after a hunt. */
  calmTime: or(secondsOrInfinity, 60),
  /** Metres from a goal that count as there. */
  reach: or(metres, 1),
  /** How many may attack one foe at once, counting other squads' members. The least limit holds. */
  maxAttackers: or(wholeOrInfinity, 2),
};
export interface SquadSettings extends ValuesOf<typeof SQUAD_TUNING> {}

/** Options that tune the built-in behaviours of the same settings. */
const SHORTHANDS = {
  /**
   * Seconds for which a member stops and stares before it goes to look. Default:
   * {@value investigate.settings.wonderTime}.
   */
  wonderTime: optional(seconds),
  /** Seconds for which it looks round before it goes back. Default: {@value investigate.settings.lookAroundTime}. */
  lookAroundTime: optional(seconds),
  /**
   * Whether a member goes to look at a thing that it finds changed. With false, things are left to your own listeners.
   * Default: {@value investigate.settings.heedsThings}.
   */
  heedsThings: optional(flag),
};

// biome-ignore lint/suspicious/noExplicitAny: a list holds behaviours with states and settings of any type.
export type AnyBehaviour<Data = any> = Behaviour<any, any, Data>;

export const SELF = reference('self');

export const BEHAVIOUR = record({
  name: text,
  state: optional(plainData),
  settings: optional(plainData),
  decide: callback<Behaviour['decide']>([SELF], record(INTENT)),
}) as Field<AnyBehaviour>;

/** A behaviour, or the name of one that the squad has or that is built in. */
export const NAMED_BEHAVIOUR = either<Field<string | AnyBehaviour>>((value) =>
  typeof value === 'string' ? text : BEHAVIOUR,
);
const BEHAVIOURS = optional(listOf(NAMED_BEHAVIOUR, MOST_BEHAVIOURS));

export const SQUAD_OPTIONS = {
  members: or(listOf(GIVEN_AGENT, MOST_IN_SQUAD), []),
  crowd: optional(GIVEN_CROWD),
  behaviours: BEHAVIOURS,
  ...SQUAD_TUNING,
  ...SHORTHANDS,
};
/** What `new Squad` takes. `targetTeam` counts only in a hunt that does not know its foe. */
export interface SquadOptions<Data = unknown>
  extends Omit<OptionsOf<typeof SQUAD_TUNING>, 'hidingSpots'>,
    Pick<SearchTuning, 'hidingSpots'>,
    OptionsOf<typeof SHORTHANDS> {
  /**
   * Agents who keep the posts where they stand. `add` gives one a round to walk. A squad holds up to
   * {@value MOST_IN_SQUAD}, and in a search of over 24 they go in parties.
   */
  members?: readonly Agent[];
  /**
   * The squad adds its members to it, unless they are in it, and walks and turns them. Add one to the crowd first to
   * set its speed. One that you take out is left to you.
   */
  crowd?: Crowd | undefined;
  /** Every member's mind, the most urgent first. A name stands for a built-in one. Default: every built-in one. */
  behaviours?: readonly (string | AnyBehaviour<Data>)[];
}

const checkStop = record(STOP);
const isStop = (value: unknown): boolean => typeof value === 'object' && !!value && 'position' in value;

const MEMBER_TUNING = {
  /** A ball. Beyond it the member only watches a foe, does not go to look, and answers no call. */
  territory: optional(TERRITORY),
  /** It turns and never walks, as a camera or a turret does. */
  isFixed: or(flag, false),
  /** Metres over which this member calls others in. Default: the squad's. */
  callRange: optional(metresOrInfinity),
};
export const MEMBER_OPTIONS = {
  patrol: or(
    listOf(
      either((value) => (isStop(value) ? checkStop : vector)),
      MOST_STOPS,
    ),
    [],
  ),
  behaviours: BEHAVIOURS,
  weapon: optional(WEAPON),
  ...MEMBER_TUNING,
};
/** One member's duty. */
export interface MemberOptions<Data = unknown> extends OptionsOf<typeof MEMBER_TUNING> {
  /** A loop of points, or of stops with a wait and a facing. With none it keeps the post where it stands. */
  patrol?: readonly (Vector | OptionsOf<typeof STOP>)[];
  /**
   * With one it fights the foe that it finds. A range of a stride or two is a bite or a blade. A member keeps the
   * one that it has, and `null` takes that away.
   */
  weapon?: WeaponOptions | null | undefined;
  /** Its own mind, in place of the squad's. A member keeps its behaviours if you give none. */
  behaviours?: readonly (string | AnyBehaviour<Data>)[];
}

export const PLACING = {
  /** The name of the behaviour that it is to outrank. Default: it takes the place of its namesake, or else goes first. */
  before: optional(text),
  /** The one member who gets it. Default: all, and those who join later. */
  member: optional(GIVEN_AGENT),
};
/** Where `addBehaviour` puts a behaviour. */
export interface Placing extends OptionsOf<typeof PLACING> {}

export const REPORT = {
  /** Who was seen. Without it, the hunt is for whoever turns up. */
  foe: optional(GIVEN_AGENT),
  /** Metres from the place, in a straight line, within which members who are free join the hunt. */
  range: or(metresOrInfinity, Infinity),
};
/** What `squad.report` takes. */
export interface ReportOptions extends OptionsOf<typeof REPORT> {}

/**
 * The states of the built-in behaviours.
 * - `patrol`: nothing is amiss. It walks its round, or keeps its post.
 * - `wonder`: it heard a noise, had a glimpse or found a thing changed, and stares that way.
 * - `investigate`: it goes to that spot and looks round, unless a nearer member does.
 * - `chase`: a member senses a foe, or did a moment ago. Chasers stop short, and spread round it.
 * - `cut-off`: it runs ahead of the chasers, to a post on the foe's ways of escape.
 * - `watch`: the foe is in sight, but out of reach or outside its territory. It goes where it can see the foe.
 * - `search`: the foe is lost, or a member was hit by one or told of one. It goes where a group search says.
 * - `give-up`: the search is over, or the hunt was called off. It looks round.
 * - `return`: it goes back to the nearest stop of its round.
 * - `task`: it does what you gave it with `assign`.
 * - `cover`: a soldier runs to cover, or waits behind it.
 * - `fire`: it peeks, aims and fires, or waits in the open.
 * - `advance`: it moves up to a place to fire from.
 * - `flank`: it goes round the foe.
 * - `pin`: it fires at where the foe last showed, while others move.
 * - `fall-back`: it is hurt, and keeps further off.
 * - `scatter`: it runs from a danger that you marked.
 * - `circle`, `lunge`, `back-off`: with a melee weapon, it waits in the ring round the foe, darts in, and backs out.
 *   A soldier backs off too, from a foe who is too close.
 */
export type SquadState =
  | 'patrol'
  | 'wonder'
  | 'investigate'
  | 'chase'
  | 'cut-off'
  | 'watch'
  | 'search'
  | 'give-up'
  | 'return'
  | 'task'
  | 'circle'
  | 'lunge'
  | 'back-off'
  | 'advance'
  | 'flank'
  | 'cover'
  | 'fire'
  | 'pin'
  | 'fall-back'
  | 'scatter';

export const SQUAD_ORDER = {
  state: text,
  /** A point on the floor that the member can walk to. To stand still, it is where the member is. */
  goal: floorPoint,
  /** The point to look at. */
  lookAt: vector,
  /** The share of its top speed to go at. It is 0 while it is to stand still. */
  pace: PACE,
  /**
   * Why, in a few words that follow its name, such as "heard a noise". It serves for debugging, and for choosing a
   * bark.
   */
  reason: text,
  /** It is to keep low, as behind a wall. */
  crouch: optional(flag),
  /** The cover that it holds or makes for. */
  cover: optional(floorPoint),
};
export const ARMED_ORDER = {
  ...SQUAD_ORDER,
  /** How far it has got with an attack, if it asks for one or rests after one. */
  attack: optional(PHASE),
  /** The point that it is about to attack, while it winds up. */
  aimAt: optional(vector),
  /** A point to attack now. It is in range, and clear of walls and friends, from where the member's eye now is. */
  attackAt: optional(vector),
};
/** What a member is to do now. `Own` names the states of your own behaviours. */
export interface SquadOrder<Own extends string = never> extends ValuesOf<typeof ARMED_ORDER> {
  /** What it is doing, for your animations. */
  state: SquadState | Own;
}

export const SQUAD_EVENTS = {
  stateChanged: record({ agent: AGENT, state: text, previous: text, reason: text }),
  announced: record({ agent: AGENT, what: text, detail: data }),
  ...FIGHT_EVENTS,
};
/** What each listener of a squad gets. */
export interface SquadEvents<Data = unknown, Own extends string = never> {
  /** A member's order has a new state. */
  stateChanged: {
    /** The member. */
    agent: Agent<Data>;
    /** Its new state. */
    state: SquadState | Own;
    /** Its old state. */
    previous: SquadState | Own;
    /** Why, in a few words. */
    reason: string;
  };
  /** A behaviour has something to tell the game, such as that it rings the bell. */
  announced: {
    /** The member. */
    agent: Agent<Data>;
    /** What the behaviour gave to `announce`. The built-in ones announce `opens`, `task-done` and `task-failed`. */
    what: string;
    /** What came with it. For `opens`, the index of the hiding spot. */
    detail: unknown;
  };
  /** A member winds up, and will attack in so many seconds if it still has a line of fire. */
  aimed: {
    /** The member. */
    agent: Agent<Data>;
    /** The point that it aims at. */
    at: Vector;
    /** Seconds until the attack. */
    seconds: number;
  };
  /** An attack begins, and lasts so many seconds at most. It comes once for each bite or burst. */
  attacked: {
    /** The member. */
    agent: Agent<Data>;
    /** The point that it attacks. */
    at: Vector;
    /** The most seconds that the attack lasts. */
    seconds: number;
  };
  /** A member says what it does, and `about` which place. A squad's barks are spaced out. */
  barked: {
    /** The member. */
    agent: Agent<Data>;
    /** The name of the bark. */
    what: string;
    /** The place that it is about, if any. */
    about: Vector | undefined;
  };
}
