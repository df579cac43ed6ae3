// A squad of version 1 had one hunt and one closed mind. Its states become the behaviours of the same names.

import { anything, finite, flag, listOf, object, optional, record, text, vector, whole } from '../../fields/checks.js';
import type { ValueOf } from '../../fields/field.js';
import { velocity } from '../../fields/units.js';
import type { World } from '../../world/world.js';
import { builtInBehaviours } from '../behaviours/index.js';
import { builtInId } from '../squad/slots.js';

const maybe = optional(finite);
const MEMBER = record({
  id: whole,
  state: text,
  goal: vector,
  lookAt: vector,
  reason: text,
  route: listOf(vector),
  leg: whole,
  facing: vector,
  since: finite,
  arrivedAt: maybe,
  wanted: vector,
  interest: vector,
  seemsFrom: vector,
  leadTime: maybe,
  noiseTime: maybe,
  glimpse: optional(vector),
  discoveryTime: maybe,
});
const checkFacts = record({
  members: listOf(MEMBER),
  lead: optional(
    record({ position: vector, velocity, time: finite, isSighting: flag, finder: whole, reason: anything }),
  ),
  rolesAt: maybe,
  cluedAt: maybe,
  isCalledOff: optional(flag),
});
type Member = ValueOf<typeof MEMBER>;

const AUTHORS: Record<string, string> = { wonder: 'investigate', return: 'patrol' };
const PACES: Record<string, number> = { patrol: 0.5, return: 0.5, investigate: 0.6, wonder: 0, 'give-up': 0 };
const isHunting = ({ state }: Member): boolean => ['chase', 'cut-off', 'search'].includes(state);

function slotsOf(tuning: Record<string, unknown>, member?: Member): object[] {
  const { leg, facing: heading, interest: position, seemsFrom, reason, discoveryTime } = member ?? {};
  const states: Record<string, object> = {
    patrol: { leg, dutySince: 0 },
    investigate: { interest: { position, seemsFrom, reason }, discoveryTime, heading },
    'give-up': { heading },
  };
  return Object.values(builtInBehaviours).map(({ name, settings = {} }) => ({
    code: builtInId(name),
    settings: Object.fromEntries(Object.entries(tuning).filter(([key]) => key in settings)),
    state: (member && states[name]) ?? {},
  }));
}

export function migrateSquad(saved: Record<string, unknown>, world: World, field: string): Record<string, unknown> {
  const { squad, search, settings: given, ...rest } = saved;
  const { wonderTime, lookAroundTime, heedsThings, ...settings } = object(given, `${field}.settings`);
  const { members, lead: old, rolesAt, cluedAt, isCalledOff } = checkFacts(squad, `${field}.squad`);
  const tuning = { wonderTime, lookAroundTime, heedsThings, alertWonder: 1 };
  const lead = old && { position: old.position, velocity: old.velocity, time: old.time, isSighting: old.isSighting };
  // The hunt did not say whom it was for.
  const foes = [old?.finder ?? 0, ...members.map(({ id }) => id)].flatMap((id) => world.get(id)?.target?.id ?? []);
  const isHuntOn = !!lead && members.some(isHunting);
  const isSearching = members.some(({ state }) => state === 'search');
  const hunt = { number: 1, foe: foes[0], lead, shared: {} };
  const memberOf = (member: Member): object => {
    const { id, state, goal, lookAt, reason, route, facing, since, arrivedAt, wanted, leadTime, noiseTime, glimpse } =
      member;
    return {
      ...{ id, since, arrivedAt, leadTime, noiseTime, glimpse },
      trip: { wanted, end: goal },
      duty: { stops: route.map((position) => ({ position, facing: route.length > 1 ? undefined : facing })), since: 0 },
      slots: slotsOf(tuning, member),
      order: { state, goal, lookAt, reason, pace: PACES[state] ?? 1 },
      author: AUTHORS[state] ?? state,
      claim: state === 'investigate' ? state : undefined,
      ...(isHuntOn &&
        isHunting(member) && { hunt: 1, huntReason: reason, post: state === 'cut-off' ? wanted : undefined }),
    };
  };
  return {
    ...rest,
    settings: { ...settings, callsThroughWalls: true, calmTime: 0 },
    squad: {
      members: members.map(memberOf),
      slots: slotsOf(tuning),
      shared: {},
      alert: +isHuntOn,
      random: 0,
      nextHunt: 2,
      coldTrails: lead ? [...new Set(foes)].map((foe) => ({ foe, time: lead.time })) : [],
      callOffs: isCalledOff ? [{}] : [],
      reports: [],
    },
    hunts: isHuntOn ? [isSearching ? { ...hunt, cluedAt, search } : { ...hunt, rolesAt: (rolesAt ?? 0) + 1 }] : [],
  };
}
