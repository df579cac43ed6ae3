// All that a squad keeps from one update to the next, apart from its search. None of it is ever written to, so that
// keeping it is keeping the moment.

import { finite, flag, listOf, optional, or, record, refined, text, vector, whole } from '../../fields/checks.js';
import { shared, type ValueOf } from '../../fields/field.js';
import { displacement, id, time, velocity, wholeBetween } from '../../fields/units.js';
import { MOST_MEMBERS } from '../agents.js';
import { SQUAD_ORDER } from './fields.js';

const MEMBER = record({
  id,
  ...SQUAD_ORDER,
  /** Its round, which for a sentry is one point, the stop that is next, and the way that a sentry faces. */
  route: shared(listOf(vector)),
  leg: whole,
  facing: displacement,
  /** The world's time at which its state began, and at which it reached what it is investigating. */
  since: time,
  arrivedAt: optional(time),
  /** Where it would go if it could. `goal` is the nearest that it can. */
  wanted: vector,
  /** What it wonders about or investigates, and where that seemed to come from. */
  interest: vector,
  seemsFrom: vector,
  /** The last lead, noise, glimpse and discovery that it acted on. */
  leadTime: optional(finite),
  noiseTime: optional(finite),
  glimpse: optional(vector),
  discoveryTime: optional(finite),
});
/** One member's mind. */
export type Member = Readonly<ValueOf<typeof MEMBER>>;

const LEAD = record({
  position: vector,
  velocity,
  time: finite,
  /** Whether the finder had the target in sight, or within its proximity. */
  isSighting: flag,
  /** The member who brought it, and why that one hunts. */
  finder: id,
  reason: text,
});
/** The freshest that any member knows of the target. */
export type Lead = Readonly<ValueOf<typeof LEAD>>;

const checkLeg = (member: Member, field: string): Member => {
  wholeBetween(0, member.route.length - 1)(member.leg, `${field}.leg`);
  return member;
};

export const SQUAD_FACTS = shared(
  record({
    members: listOf(refined(MEMBER, checkLeg), MOST_MEMBERS),
    /** Kept after a hunt, so that an old memory does not start another. */
    lead: optional(LEAD),
    /** The world's times at which roles were last given out, and at which the search last had a clue. */
    rolesAt: optional(time),
    cluedAt: optional(time),
    /** The hunt is to end in the next update, whose listeners are then told. */
    isCalledOff: or(flag, false),
  }),
);
export type SquadFacts = ValueOf<typeof SQUAD_FACTS>;

export const isHunting = ({ state }: Member): boolean => state === 'chase' || state === 'cut-off' || state === 'search';
