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
  /** How likely a fugitive who comes by is to hide in it. */
  chance: or(fraction, 0.5),
};
/** A locker or the like, which a searcher must open. */
export interface HidingSpot extends OptionsOf<typeof HIDING_SPOT> {}

export const SEARCH_TUNING = {
  /** Metres per second at which the target can run. */
  targetSpeed: or(inMetres(between(0, FASTEST)), 4),
  /** Metres per second at which the searchers move. */
  searcherSpeed: or(inMetres(between(SLOWEST_SEARCHER, FASTEST)), 3),
  /** Metres above a place at which it must be seen to be ruled out. Lower it for a target that crouches. */
  height: or(vertical(metres), 1),
  /**
   * The difficulty. Lower, searchers have spells of looking only where they walk, weigh fewer goals, think less far
   * ahead and overlap more.
   */
  thoroughness: or(fraction, 1),
  /** Seconds of searching after the last clue. It also gives up once no place is left to look. */
  giveUpAfter: or(secondsOrInfinity, Infinity),
  /** The target's team, so that it is thought to pass the doors that this may open. */
  targetTeam: optional(text),
  /** Lockers and the like, which no look rules out. Searchers open them, the likeliest first. */
  hidingSpots: or(listOf(record(HIDING_SPOT), 10_000), []),
  /** The seed of its random choices. */
  seed: or(finite, 1),
};
/** What tunes a search, by itself or in a squad. */
export interface SearchTuning extends Omit<OptionsOf<typeof SEARCH_TUNING>, 'hidingSpots'> {
  /** Lockers and the like, which no look rules out. Searchers open them, the likeliest first. */
  hidingSpots?: readonly HidingSpot[] | undefined;
}
export interface SearchSettings extends ValuesOf<typeof SEARCH_TUNING> {}

export const SEARCH_OPTIONS = { searchers: listOf(GIVEN_AGENT, MOST_MEMBERS), clue: CLUE, ...SEARCH_TUNING };
/** What `new GroupSearch` takes. */
export interface GroupSearchOptions extends SearchTuning {
  /** The agents who search: up to 256. */
  searchers: readonly Agent[];
  /** Where to start. One that is off the floor throws. */
  clue: Clue;
}

export const SEARCH_ORDER = {
  /** A place on the floor that the searcher can walk to. */
  goal: floorPoint,
  /** The point to look at. */
  lookAt: vector,
  /** The shut door that it has come to and may open, as an index into `floor.doors`. */
  door: optional(whole),
  /** The hiding spot that it opens in this update, as an index into `hidingSpots`. */
  opens: optional(whole),
};
/** What a searcher is to do now. */
export interface SearchOrder extends ValuesOf<typeof SEARCH_ORDER> {}

export const CHANCE = {
  /** A place on the floor. */
  position: floorPoint,
  /** The chance that the target is there. */
  chance: fraction,
};
/** A place where the target may be. */
export interface Chance extends ValuesOf<typeof CHANCE> {}
