import {
  type Check,
  finite,
  flag,
  listOf,
  oneOf,
  optional,
  or,
  record,
  text,
  vector,
  whole,
} from '../../fields/checks.js';
import { MOST_MEMBERS } from '../agents.js';
import { type Member, SQUAD_STATES } from '../squad/member.js';
import type { Lead, SquadFacts } from '../squad/mind.js';
import { indexBelow } from './search.js';

const checkFields = record<Member>({
  id: whole,
  state: oneOf(...SQUAD_STATES),
  goal: vector,
  lookAt: vector,
  reason: text,
  route: listOf(vector),
  leg: whole,
  facing: vector,
  since: finite,
  arrivedAt: optional(finite),
  wanted: vector,
  interest: vector,
  seemsFrom: vector,
  leadTime: optional(finite),
  noiseTime: optional(finite),
  glimpse: optional(vector),
  discoveryTime: optional(finite),
});

const checkMember: Check<Member> = (value, field) => {
  const member = checkFields(value, field);
  indexBelow(member.route.length)(member.leg, `${field}.leg`);
  return member;
};

export const checkSquadFacts = record<SquadFacts>({
  members: listOf(checkMember, MOST_MEMBERS),
  lead: optional(
    record<Lead>({ position: vector, velocity: vector, time: finite, isSighting: flag, finder: whole, reason: text }),
  ),
  rolesAt: optional(finite),
  cluedAt: optional(finite),
  isCalledOff: or(flag, false),
});
