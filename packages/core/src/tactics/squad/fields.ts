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
  /** Seconds of searching after the last clue. Default 45. */
  giveUpAfter: or(secondsOrInfinity, 45),
  /** Metres along the floor over which a hunter calls others in. Default 25, a shout. `Infinity` is a radio. */
  callRange: or(metresOrInfinity, 25),
  /** Measures `callRange` in a straight line, and has calls passed on at once. Default false. */
  callsThroughWalls: or(flag, false),
  /** The largest share of the hunters that may run ahead to intercept. Default 0.6. */
  cutOffShare: or(fraction, 0.6),
  /** Seconds in which the alert level falls from 1 to 0 after a hunt. Default 60. */
  calmTime: or(secondsOrInfinity, 60),
  /** Metres from a goal that count as there. Default 1. */
  reach: or(metres, 1),
  /** How many may attack one foe at once, counting other squads' members. The least limit holds. */
  maxAttackers: or(wholeOrInfinity, 2),
};
export interface SquadSettings extends ValuesOf<typeof SQUAD_TUNING> {}

/** Options that tune the built-in behaviours of the same settings. */
const SHORTHANDS = {
  /** Seconds for which a member stops and stares before it goes to look. Default 1.5. */
  wonderTime: optional(seconds),
  /** Seconds for which it looks round before it goes back. Default 3. */
  lookAroundTime: optional(seconds),
  /** Whether a member goes to look at a thing that it finds changed. Default true. */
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
export interface SquadOptions<Data = unknown>
  extends Omit<OptionsOf<typeof SQUAD_TUNING>, 'hidingSpots'>,
    Pick<SearchTuning, 'hidingSpots'>,
    OptionsOf<typeof SHORTHANDS> {
  /** Each keeps the post where it stands. `add` gives one a round to walk. */
  members?: readonly Agent[];
  /** The squad adds its members to it, unless they are in it, and walks and turns them. */
  crowd?: Crowd | undefined;
  /** Every member's mind, the most urgent first. A name stands for a built-in one. Default: all of those. */
  behaviours?: readonly (string | AnyBehaviour<Data>)[];
}

const checkStop = record(STOP);
const isStop = (value: unknown): boolean => typeof value === 'object' && !!value && 'position' in value;

const MEMBER_TUNING = {
  /** A ball, beyond which it lets the foe go and does not go to look. */
  territory: optional(TERRITORY),
  /** It can turn and not walk, as a camera. Default false. */
  isFixed: or(flag, false),
  /** Default: the squad's. */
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
export interface MemberOptions<Data = unknown> extends OptionsOf<typeof MEMBER_TUNING> {
  /** A loop of points, or of stops with a wait and a facing. With none it keeps the post where it stands. */
  patrol?: readonly (Vector | OptionsOf<typeof STOP>)[];
  /** With one it fights the foe that it finds. A range of a stride or two is a bite or a blade. */
  weapon?: WeaponOptions | undefined;
  /** Its own mind, in place of the squad's. */
  behaviours?: readonly (string | AnyBehaviour<Data>)[];
}

export const PLACING = {
  /** The name of the behaviour that it is to outrank. Default: it takes the place of its namesake, or else goes first. */
  before: optional(text),
  /** Default: all, and those who join later. */
  member: optional(GIVEN_AGENT),
};
export interface Placing extends OptionsOf<typeof PLACING> {}

export const REPORT = {
  /** Who was seen. Without it, the hunt is for whoever turns up. */
  foe: optional(GIVEN_AGENT),
  /** Metres from the place, in a straight line, within which members are told. Default: all are. */
  range: or(metresOrInfinity, Infinity),
};
export interface ReportOptions extends OptionsOf<typeof REPORT> {}

/** The states of the built-in behaviours. */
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
  lookAt: vector,
  /** The share of its top speed to go at. It is 0 while it is to stand still. */
  pace: PACE,
  /** Why, in a few words that follow its name, such as "heard a noise". */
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
/** `Own` names the states of your own behaviours. */
export interface SquadOrder<Own extends string = never> extends ValuesOf<typeof ARMED_ORDER> {
  state: SquadState | Own;
}

export const SQUAD_EVENTS = {
  stateChanged: record({ agent: AGENT, state: text, previous: text, reason: text }),
  announced: record({ agent: AGENT, what: text, detail: data }),
  ...FIGHT_EVENTS,
};
export interface SquadEvents<Data = unknown, Own extends string = never> {
  /** A member's order has a new state. */
  stateChanged: { agent: Agent<Data>; state: SquadState | Own; previous: SquadState | Own; reason: string };
  /** A behaviour has something to tell the game, such as that it rings the bell. */
  announced: { agent: Agent<Data>; what: string; detail: unknown };
  /** A member winds up, and will attack in so many seconds if it still has a line of fire. */
  aimed: { agent: Agent<Data>; at: Vector; seconds: number };
  /** An attack begins, and lasts so many seconds at most. It comes once for each bite or burst. */
  attacked: { agent: Agent<Data>; at: Vector; seconds: number };
  /** A member says what it does, and `about` which place. A squad's barks are spaced out. */
  barked: { agent: Agent<Data>; what: string; about: Vector | undefined };
}
