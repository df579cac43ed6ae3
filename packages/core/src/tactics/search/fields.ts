// What a group search is given, and what it answers.

import { between, finite, fraction, listOf, or, vector } from '../../fields/checks.js';
import type { OptionsOf, ValuesOf } from '../../fields/field.js';
import { floorPoint, inMetres, metres, secondsOrInfinity, vertical } from '../../fields/units.js';
import { CLUE, type Clue } from '../../navigation/steering/clue.js';
import type { Agent } from '../../world/agent.js';
import { GIVEN_AGENT, MOST_MEMBERS } from '../agents.js';

/** Metres per second. */
export const FASTEST = 1000;
export const SLOWEST_SEARCHER = 0.01;

export const SEARCH_TUNING = {
  /** Metres per second at which the target can run. Default 4. */
  targetSpeed: or(inMetres(between(0, FASTEST)), 4),
  /** Metres per second at which the searchers move. Default 3. */
  searcherSpeed: or(inMetres(between(SLOWEST_SEARCHER, FASTEST)), 3),
  /** Metres above a place at which it must be seen to be ruled out. Default 1. */
  height: or(vertical(metres), 1),
  /** The difficulty, from 0 to 1 (the default). Lower, searchers look about less, think less far ahead and overlap more. */
  thoroughness: or(fraction, 1),
  /** Seconds after the last clue. Default: not while a place is left to look. */
  giveUpAfter: or(secondsOrInfinity, Infinity),
  /** Default 1. */
  seed: or(finite, 1),
};
export interface SearchTuning extends OptionsOf<typeof SEARCH_TUNING> {}
export interface SearchSettings extends ValuesOf<typeof SEARCH_TUNING> {}

export const SEARCH_OPTIONS = { searchers: listOf(GIVEN_AGENT, MOST_MEMBERS), clue: CLUE, ...SEARCH_TUNING };
export interface GroupSearchOptions extends SearchTuning {
  searchers: readonly Agent[];
  clue: Clue;
}

export const SEARCH_ORDER = {
  /** A place on the floor that the searcher can walk to. */
  goal: floorPoint,
  lookAt: vector,
};
export interface SearchOrder extends ValuesOf<typeof SEARCH_ORDER> {}

export const CHANCE = {
  /** A place on the floor. */
  position: floorPoint,
  chance: fraction,
};
export interface Chance extends ValuesOf<typeof CHANCE> {}
