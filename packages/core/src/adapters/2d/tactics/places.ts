import { record } from '../../../fields/checks.js';
import { floorPoint, metres } from '../../../fields/units.js';
import { AGENT } from '../../../state/member.js';
import { claimPlace as claimPlace3D, releasePlace as releasePlace3D } from '../../../tactics/places/claims.js';
import {
  COVER,
  COVER_OPTIONS,
  findCover as findCover3D,
  findHidingPlace as findHidingPlace3D,
  HIDING_OPTIONS,
} from '../../../tactics/places/cover.js';
import { hasLineOfFire as hasLineOfFire3D, LINE_OF_FIRE } from '../../../tactics/places/fire.js';
import {
  FIRING_OPTIONS,
  FLANKING_OPTIONS,
  findFiringPosition as findFiringPosition3D,
  findFlankingPosition as findFlankingPosition3D,
} from '../../../tactics/places/firing.js';
import {
  FLANK_OPTIONS,
  FLANKING_PATH,
  type FlankingPath,
  findFlankingPath as findFlankingPath3D,
} from '../../../tactics/places/flank.js';
import { PLACE, PLACE_ANSWER, PLACE_QUERY, queryPlaces as queryPlaces3D } from '../../../tactics/places/query.js';
import type { Flat } from '../types.js';
import { inWorld } from '../world.js';
import { FLOOR } from './floor.js';

/** What `findFlankingPath` gives. */
export interface FlankingPath2D extends Flat<FlankingPath> {
  /** Its length, in your units. */
  length: number;
  /** How much of it a threat sees: 0 if it stays out of sight. */
  exposedLength: number;
}

/** Filters and scores the places that can be walked to from a point. */
export const queryPlaces = inWorld(queryPlaces3D, { floor: FLOOR, options: record(PLACE_QUERY) }, PLACE_ANSWER);

/** A near place to fight from: close behind something, hidden even if a threat takes a step, and with somewhere to peek. */
export const findCover = inWorld(findCover3D, { floor: FLOOR, options: record(COVER_OPTIONS) }, COVER);

/** A place to stay out of sight in: a nook or in the dark, far from the threats, and hidden even if they take a few steps. */
export const findHidingPlace = inWorld(findHidingPlace3D, { floor: FLOOR, options: record(HIDING_OPTIONS) }, PLACE);

/** Whether a shot gets from one point to another, with no obstacle and none of the shooter's friends in its way. */
export const hasLineOfFire = inWorld(hasLineOfFire3D, { options: record(LINE_OF_FIRE) });

/** A near place with a clear shot, and if possible with something to step behind. */
export const findFiringPosition = inWorld(
  findFiringPosition3D,
  { floor: FLOOR, options: record(FIRING_OPTIONS) },
  PLACE,
);

/** A firing position well round the target from its front, whose shortest way keeps clear of it. */
export const findFlankingPosition = inWorld(
  findFlankingPosition3D,
  { floor: FLOOR, options: record(FLANKING_OPTIONS) },
  PLACE,
);

/** The path that shows least of itself to the threats, or `undefined` if there is no way at all. */
export const findFlankingPath = inWorld(
  findFlankingPath3D,
  { floor: FLOOR, options: record(FLANK_OPTIONS) },
  record(FLANKING_PATH),
);

/**
 * Keeps the places within `radius` of `position`, by default a metre, out of everyone else's queries. Returns false,
 * and changes nothing, if another has claimed `position`.
 */
export const claimPlace = inWorld(claimPlace3D, { agent: AGENT, position: floorPoint, radius: metres });

/** Gives up an agent's claim on a place. */
export const releasePlace = inWorld(releasePlace3D, { agent: AGENT });
