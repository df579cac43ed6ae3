// What a squad is given, and what it answers.

import { flag, fraction, listOf, oneOf, optional, or, record, text, vector } from '../../fields/checks.js';
import type { OptionsOf, ValuesOf } from '../../fields/field.js';
import { floorPoint, metres, metresOrInfinity, seconds, secondsOrInfinity } from '../../fields/units.js';
import type { Crowd } from '../../navigation/crowd/crowd.js';
import { AGENT } from '../../state/member.js';
import type { Agent } from '../../world/agent.js';
import { GIVEN_AGENT, MOST_MEMBERS } from '../agents.js';
import { SEARCH_TUNING } from '../search/fields.js';
import { GIVEN_CROWD } from './walking.js';

export const SQUAD_TUNING = {
  ...SEARCH_TUNING,
  /** Seconds of searching after the last clue. Default 45. */
  giveUpAfter: or(secondsOrInfinity, 45),
  /** Metres over which a member who hunts calls others in. Default: any distance, as by radio. */
  callRange: or(metresOrInfinity, Infinity),
  /** The most of the squad, from 0 to 1, that cuts the target off while the rest chase it. Default 0.6. */
  cutOffShare: or(fraction, 0.6),
  /** Seconds for which a member stops and stares before it goes to look. Default 1.5. */
  wonderTime: or(seconds, 1.5),
  /** Seconds for which it looks round before it goes back. Default 3. */
  lookAroundTime: or(seconds, 3),
  /** Metres from a goal that count as there. Default 1. */
  reach: or(metres, 1),
  /** Whether a member goes to look at a thing that it finds changed. Default true. */
  heedsThings: or(flag, true),
};
export interface SquadSettings extends ValuesOf<typeof SQUAD_TUNING> {}

export const SQUAD_OPTIONS = {
  members: or(listOf(GIVEN_AGENT, MOST_MEMBERS), []),
  crowd: optional(GIVEN_CROWD),
  ...SQUAD_TUNING,
};
export interface SquadOptions extends OptionsOf<typeof SQUAD_TUNING> {
  /** Each keeps the post where it stands. `add` gives one a round to walk. */
  members?: readonly Agent[];
  /** The squad adds its members to it, unless they are in it, and walks and turns them. */
  crowd?: Crowd | undefined;
}

export const DUTY = { patrol: or(listOf(vector, 10_000), []) };

export type SquadState = 'patrol' | 'wonder' | 'investigate' | 'chase' | 'cut-off' | 'search' | 'give-up' | 'return';
const state = oneOf<SquadState>('patrol', 'wonder', 'investigate', 'chase', 'cut-off', 'search', 'give-up', 'return');

export const SQUAD_ORDER = {
  state,
  /** A point on the floor that the member can walk to. To stand still, it is where the member is. */
  goal: floorPoint,
  lookAt: vector,
  /** Why, in a few words that follow its name, such as "heard a noise". */
  reason: text,
};
export interface SquadOrder extends ValuesOf<typeof SQUAD_ORDER> {}

export const SQUAD_EVENTS = { stateChanged: record({ agent: AGENT, state, previous: state, reason: text }) };
export interface SquadEvents<Data = unknown> {
  /** The moment for a bark. */
  stateChanged: { agent: Agent<Data>; state: SquadState; previous: SquadState; reason: string };
}
