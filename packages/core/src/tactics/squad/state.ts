// All that a squad keeps from one update to the next. What is `shared` is replaced, and the rest is changed in place.

import {
  finite,
  flag,
  fraction,
  listOf,
  optional,
  or,
  record,
  refined,
  refuse,
  text,
  vector,
} from '../../fields/checks.js';
import { shared, type ValueOf } from '../../fields/field.js';
import { storedData } from '../../fields/plain-data.js';
import {
  id,
  metres,
  metresOrInfinity,
  seconds,
  secondsOrInfinity,
  time,
  velocity,
  wholeBetween,
} from '../../fields/units.js';
import { DEFAULT_RADIUS } from '../../navigation/crowd/settings.js';
import { ATTACK, FIGHT_FACTS, WEAPON } from '../fight/fields.js';
import { SEARCH_MOMENT } from '../search/state.js';
import { MOST_IN_SQUAD, SQUAD_ORDER } from './fields.js';
import { DUTY, GIVEN_TASK } from './knowledge.js';
import { SLOTS } from './slots.js';

const point = shared(vector);

const MEMBER = record({
  id,
  duty: refined(shared(record(DUTY)), (duty, field) =>
    duty.stops.length > 0 ? duty : refuse(`${field}.stops.length`, '1 or more', 0),
  ),
  isFixed: or(flag, false),
  callRange: optional(metresOrInfinity),
  task: optional(shared(record(GIVEN_TASK))),
  slots: SLOTS,
  weapon: optional(shared(WEAPON)),
  attack: optional(ATTACK),
  thoughtAt: optional(time),
  hurtUntil: optional(secondsOrInfinity),

  order: record(SQUAD_ORDER),
  /** The behaviour that gave the order, and the time since which it has given this state. */
  author: optional(text),
  since: time,
  /** Where it would go if it could, the nearest to that which it can get to, and how far short it stops. */
  trip: optional(record({ wanted: vector, end: vector })),
  within: or(metres, 0),
  arrivedAt: optional(time),
  /** Where and when it was last seen to get on. */
  headway: optional(record({ position: vector, time })),
  claim: optional(text),
  /** Its behaviours are not asked again before this time. */
  dozesUntil: or(finite, 0),

  /** The number of its hunt, why it hunts, and when it next calls for help. */
  hunt: optional(id),
  huntReason: or(text, ''),
  callsAt: or(finite, 0),
  /** Where it is to cut the foe off. */
  post: optional(point),
  /** When it last left a hunt of its own accord. Only newer news brings it back. */
  leftAt: optional(time),
  /** The last lead, noise and glimpse that it took in. */
  leadTime: optional(finite),
  noiseTime: optional(finite),
  glimpse: optional(point),
});
export type Member = ValueOf<typeof MEMBER>;

const LEAD = shared(
  record({
    position: vector,
    velocity,
    time: finite,
    /** Whether a member had the foe in sight, or within its proximity. */
    isSighting: flag,
  }),
);
/** What is known of a foe. */
export type Lead = ValueOf<typeof LEAD>;

const HUNT = {
  number: id,
  foe: optional(id),
  /** It tells which doors the foe may open. */
  foeTeam: optional(text),
  foeRadius: or(metres, DEFAULT_RADIUS),
  lead: LEAD,
  /** Seconds by which it puts off its costly work, so that squads that are alarmed together share no frame. */
  lag: or(seconds, 0),
  /** When posts are next given out, and when the search last had a clue. */
  rolesAt: optional(finite),
  cluedAt: optional(time),
  shared: storedData('hunt.shared'),
};
const HUNT_FACTS = record(HUNT);
export type HuntFacts = ValueOf<typeof HUNT_FACTS>;

export const SAVED_HUNTS = listOf(record({ ...HUNT, search: optional(SEARCH_MOMENT) }), MOST_IN_SQUAD);
export type SavedHunts = ValueOf<typeof SAVED_HUNTS>;

export const SQUAD_FACTS = record({
  members: listOf(MEMBER, MOST_IN_SQUAD),
  /** The mind that a new member gets. */
  slots: SLOTS,
  shared: storedData('me.shared'),
  alert: fraction,
  random: wholeBetween(0, 2 ** 32 - 1),
  nextHunt: id,
  /** The time of the last lead of each hunt that is over, so that an old memory does not start another. */
  coldTrails: shared(listOf(record({ foe: id, time: finite }))),
  /** What the game has asked for since the last update. A call-off with no foe is for every hunt. */
  callOffs: shared(listOf(record({ foe: optional(id) }))),
  reports: shared(listOf(record({ foe: optional(id), lead: LEAD, range: metresOrInfinity }))),
  ...FIGHT_FACTS,
});
export type SquadFacts = ValueOf<typeof SQUAD_FACTS>;
