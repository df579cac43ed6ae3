import { record } from '../../../fields/checks.js';
import { floorPoint, metres } from '../../../fields/units.js';
import { AGENT } from '../../../state/member.js';
import * as claims from '../../../tactics/places/claims.js';
import * as flank from '../../../tactics/places/flank.js';
import * as query from '../../../tactics/places/query.js';
import * as readyMade from '../../../tactics/places/ready-made.js';
import type { Flat } from '../types.js';
import { inWorld } from '../world.js';
import { FLOOR } from './floor.js';

export interface FlankingPath2D extends Flat<flank.FlankingPath> {}

const COVER = { floor: FLOOR, options: record(readyMade.COVER_OPTIONS) };

/** Filters and scores the places that can be walked to from a point. */
export const queryPlaces = inWorld(
  query.queryPlaces,
  { floor: FLOOR, options: record(query.PLACE_QUERY) },
  query.PLACE_ANSWER,
);

/** A near place that no threat has a line of sight to. */
export const findCover = inWorld(readyMade.findCover, COVER, query.PLACE);

/** A place to stay out of sight in: dark, far from the threats, and hidden even if they take a few steps. */
export const findHidingPlace = inWorld(readyMade.findHidingPlace, COVER, query.PLACE);

/** A near place with a clear shot, and if possible with something to step behind. */
export const findFiringPosition = inWorld(
  readyMade.findFiringPosition,
  { floor: FLOOR, options: record(readyMade.FIRING_OPTIONS) },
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
