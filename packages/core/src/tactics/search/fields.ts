// What a group search is given, and what it answers.

import { between, finite, fraction, listOf, optional, or, record, text, vector, whole } from '../../fields/checks.js';
import type { OptionsOf, ValuesOf } from '../../fields/field.js';
import { floorPoint, inMetres, metres, secondsOrInfinity, vertical } from '../../fields/units.js';
import { CLUE, type Clue } from '../../navigation/steering/clue.js';
import type { Agent } from '../../world/agent.js';
import { GIVEN_AGENT, MOST_MEMBERS } from '../agents.js';

/** Metres per second. */
export const FASTEST = 1000;
export const SLOWEST_SEARCHER = 0.01;

export const HIDING_SPOT = {
  /** Where one stands to open it, or the spot itself if it has floor on one side only. */
  position: floorPoint,
  /** How likely a fugitive who comes by is to hide in it, from 0 to 1. Default 0.5. */
  chance: or(fraction, 0.5),
};
export interface HidingSpot extends OptionsOf<typeof HIDING_SPOT> {}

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
  /** The target's team, so that it is thought to pass the doors that this may open. */
  targetTeam: optional(text),
  /** Lockers and the like, which no look rules out. Searchers open them, the likeliest first. */
  hidingSpots: or(listOf(record(HIDING_SPOT), 10_000), []),
  /** Default 1. */
  seed: or(finite, 1),
};
export interface SearchTuning extends Omit<OptionsOf<typeof SEARCH_TUNING>, 'hidingSpots'> {
  hidingSpots?: readonly HidingSpot[] | undefined;
}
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
  /** The shut door that it has come to and may open, as an index into `floor.doors`. */
  door: optional(whole),
  /** The hiding spot that it opens in this update, as an index into `hidingSpots`. */
  opens: optional(whole),
};
export interface SearchOrder extends ValuesOf<typeof SEARCH_ORDER> {}

export const CHANCE = {
  /** A place on the floor. */
  position: floorPoint,
  chance: fraction,
};
export interface Chance extends ValuesOf<typeof CHANCE> {}
