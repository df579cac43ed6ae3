import { record } from '../../../fields/checks.js';
import { floorPoint, metres } from '../../../fields/units.js';
import { AGENT } from '../../../state/member.js';
import * as claims from '../../../tactics/places/claims.js';
import * as cover from '../../../tactics/places/cover.js';
import * as fire from '../../../tactics/places/fire.js';
import * as firing from '../../../tactics/places/firing.js';
import * as flank from '../../../tactics/places/flank.js';
import * as query from '../../../tactics/places/query.js';
import type { Flat } from '../types.js';
import { inWorld } from '../world.js';
import { FLOOR } from './floor.js';

export interface FlankingPath2D extends Flat<flank.FlankingPath> {}

/** Filters and scores the places that can be walked to from a point. */
export const queryPlaces = inWorld(
  query.queryPlaces,
  { floor: FLOOR, options: record(query.PLACE_QUERY) },
  query.PLACE_ANSWER,
);

/** A near place to fight from: close behind something, hidden even if a threat takes a step, and with somewhere to peek. */
export const findCover = inWorld(cover.findCover, { floor: FLOOR, options: record(cover.COVER_OPTIONS) }, cover.COVER);

/** A place to stay out of sight in: a nook or in the dark, far from the threats, and hidden even if they take a few steps. */
export const findHidingPlace = inWorld(
  cover.findHidingPlace,
  { floor: FLOOR, options: record(cover.HIDING_OPTIONS) },
  query.PLACE,
);

/** Whether a shot gets from one point to another, with no obstacle and none of the shooter's friends in its way. */
export const hasLineOfFire = inWorld(fire.hasLineOfFire, { options: record(fire.LINE_OF_FIRE) });

/** A near place with a clear shot, and if possible with something to step behind. */
export const findFiringPosition = inWorld(
  firing.findFiringPosition,
  { floor: FLOOR, options: record(firing.FIRING_OPTIONS) },
  query.PLACE,
);

/** A firing position well round the target from its front, whose shortest way keeps clear of it. */
export const findFlankingPosition = inWorld(
  firing.findFlankingPosition,
  { floor: FLOOR, options: record(firing.FLANKING_OPTIONS) },
  query.PLACE,
);

/** The path that shows least of itself to the threats, or `undefined` if there is no way at all. */
export const findFlankingPath = inWorld(
  flank.findFlankingPath,
  { floor: FLOOR, options: record(flank.FLANK_OPTIONS) },
  record(flank.FLANKING_PATH),
);

/**
 * Keeps the places within `radius` of `position`, by default a metre, out of everyone else's queries. Returns false,
 * and changes nothing, if another has claimed `position`.
 */
export const claimPlace = inWorld(claims.claimPlace, { agent: AGENT, position: floorPoint, radius: metres });

export const releasePlace = inWorld(claims.releasePlace, { agent: AGENT });
