// What a fight is given, what it keeps, and what it tells.

import {
  finite,
  flag,
  listOf,
  oneOf,
  optional,
  or,
  positive,
  record,
  refined,
  text,
  vector,
  wholeOrInfinity,
} from '../../fields/checks.js';
import { type Field, type OptionsOf, shared, type ValueOf, type ValuesOf } from '../../fields/field.js';
import { floorPoint, id, inMetres, metres, seconds, secondsOrInfinity } from '../../fields/units.js';
import { AGENT } from '../../state/member.js';
import { SHOT_OPTIONS } from '../places/fire.js';

/** Metres: a stride or two. */
const MELEE_RANGE = 3;
/** Seconds. */
const BURST = 2;
const MELEE_BURST = 0.2;

const WEAPON_OPTIONS = {
  /** Metres from the member to what it attacks. */
  range: inMetres(positive),
  /** It is a bite or a blade. Default: whether `range` is {@value MELEE_RANGE} m or less. */
  isMelee: optional(flag),
  /** Seconds from meeting a foe until it may have its first turn. */
  reaction: or(seconds, 0.3),
  /** Seconds from the event `aimed` to the attack. */
  windUp: or(seconds, 0.4),
  /** Seconds for which an attack lasts. Default: {@value BURST}, or {@value MELEE_BURST} in melee. */
  burst: optional(seconds),
  /** Seconds after a turn before it may have another, as to reload. */
  rest: or(seconds, 1),
  /** Seconds that it has, once it is its turn, to get in range and find a line of fire. */
  patience: or(seconds, 3),
  ...SHOT_OPTIONS,
};
/** How a member attacks. The game deals the damage. */
export interface WeaponOptions extends OptionsOf<typeof WEAPON_OPTIONS> {}
/** A member's weapon, with its defaults filled in. */
export interface Weapon extends Required<{ [K in keyof WeaponOptions]: NonNullable<WeaponOptions[K]> }> {}

export const WEAPON = refined(record(WEAPON_OPTIONS), (weapon) => {
  const { isMelee = weapon.range <= MELEE_RANGE, burst = isMelee ? MELEE_BURST : BURST } = weapon;
  return { ...weapon, isMelee, burst };
}) as Field as Field<Weapon>;

/**
 * How far one who asks to attack has got. It is `waiting` for its turn; it has the turn and is `closing` to a line of
 * fire; it is `aiming` for its weapon's `windUp`; it is `attacking`; or it is `resting` after that.
 */
export type AttackPhase = 'waiting' | 'closing' | 'aiming' | 'attacking' | 'resting';
export const PHASE = oneOf<AttackPhase>('waiting', 'closing', 'aiming', 'attacking', 'resting');

export const ATTACK = record({
  /** Absent while it neither asks nor rests. */
  phase: optional(PHASE),
  foe: optional(id),
  /** When its phase ends or, while it has no turn, when it may have one. */
  until: finite,
  /** When it last asked, when its last turn began, and when it last had a line of fire. */
  askedAt: finite,
  servedAt: finite,
  clearAt: finite,
  /** What it has a line of fire to, while it aims or attacks. */
  at: optional(shared(vector)),
});
export type Attack = ValueOf<typeof ATTACK>;

const QUEUE = record({
  foe: optional(id),
  most: wholeOrInfinity,
  /** Those who have a turn, and the first of those who wait for one. */
  holders: listOf(id),
  next: optional(id),
});
/** What other squads need to know of one squad's attacks on one foe. */
export type Queue = ValueOf<typeof QUEUE>;

export const DANGER = {
  /** Where it is. */
  position: floorPoint,
  /** Metres within which it harms. */
  radius: or(metres, 5),
};
export const DANGER_OPTIONS = {
  ...DANGER,
  /** Seconds for which it lasts. */
  seconds: or(secondsOrInfinity, 3),
};
/** Something to get away from, such as a grenade. */
export interface DangerOptions extends OptionsOf<typeof DANGER_OPTIONS> {}
export const MARKED_DANGER = { ...DANGER, /** The world's time at which it is over. */ until: secondsOrInfinity };
/** A danger that the game has marked. */
export interface Danger extends ValuesOf<typeof MARKED_DANGER> {}

export const FIGHT_FACTS = {
  queues: or(shared(listOf(QUEUE)), []),
  /** A squad that has not been updated by this time has lost its turns, so that it holds up no other. */
  lapsesAt: or(finite, 0),
  /** Who may have the next update's costly thought. */
  nextThinker: optional(id),
  dangers: or(shared(listOf(record(MARKED_DANGER))), []),
  /** The last of each bark that was let through. */
  barks: or(shared(listOf(record({ what: text, agent: id, time: finite }))), []),
};
export type FightFacts = ValuesOf<typeof FIGHT_FACTS>;

export const FIGHT_EVENTS = {
  aimed: record({ agent: AGENT, at: vector, seconds }),
  attacked: record({ agent: AGENT, at: vector, seconds }),
  barked: record({ agent: AGENT, what: text, about: optional(vector) }),
};
