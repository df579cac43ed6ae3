import { listOf, object } from '../../../fields/checks.js';
import type { Floor } from '../../../navigation/floor/floor.js';
import { claimPlace as claimPlace3D, releasePlace as releasePlace3D } from '../../../tactics/places/claims.js';
import {
  type FlankingPath,
  type FlankOptions,
  findFlankingPath as findFlankingPath3D,
} from '../../../tactics/places/flank.js';
import {
  type Place,
  type PlaceAnswer,
  type PlaceQuery,
  queryPlaces as queryPlaces3D,
} from '../../../tactics/places/query.js';
import {
  type CoverOptions,
  type FiringOptions,
  findCover as findCover3D,
  findFiringPosition as findFiringPosition3D,
  findHidingPlace as findHidingPlace3D,
} from '../../../tactics/places/ready-made.js';
import type { World } from '../../../world/world.js';
import { type Plane, planeOf } from '../plane.js';
import type { Agent2D, Flat } from '../types.js';
import { type Convert, fields, only3D, type Vector2D } from '../units.js';
import type { World2D } from '../world.js';
import { coreFloorOf, type Floor2D } from './floor.js';

export interface FlankingPath2D {
  points: Vector2D[];
  length: number;
  /** How much of it a threat sees: 0 if it stays out of sight. */
  exposedLength: number;
}

const watchersToCore = (plane: Plane): Convert =>
  listOf((value, field) =>
    (typeof value === 'object' && value && 'sees' in value ? plane.agent : plane.point)(value, field),
  );

/** Scores count as lengths. So a test of a length has its limits scaled, and any other test its weight. */
function testToCore(plane: Plane, test: unknown, field: string): unknown {
  const { measure } = object(test, field);
  const scaled: Convert = (value) => (typeof value === 'number' ? value / plane.perMetre : value);
  return fields({
    measure: plane.pointCallback,
    points: watchersToCore(plane),
    width: plane.length,
    height: only3D,
    ...(measure === 'walk' || measure === 'distance' ? { min: scaled, max: scaled, cap: scaled } : { weight: scaled }),
  })(test, field);
}

/** The core gives a place's figures in the world's units already, since its sentence quotes them. */
function ask<Result>(
  question: (world: World, floor: Floor, options: never) => unknown,
  world: World2D,
  floor: Floor2D,
  options: unknown,
): Result {
  const plane = planeOf(world);
  const { length, level, point, agent } = plane;
  const convert = fields({
    position: level,
    from: level,
    to: level,
    target: point,
    agent,
    threats: watchersToCore(plane),
    within: length,
    width: length,
    minRange: length,
    maxRange: length,
    tests: listOf((test, field) => testToCore(plane, test, field)),
    height: only3D,
  });
  return plane.project(plane.quoting(() => question(plane.core, coreFloorOf(floor, plane), convert(options, ''))));
}

/** Filters and scores the places that can be walked to from a point. */
export const queryPlaces = (world: World2D, floor: Floor2D, options: Flat<PlaceQuery>): Flat<PlaceAnswer> =>
  ask(queryPlaces3D, world, floor, options);

/** A near place that no threat has a line of sight to. */
export const findCover = (world: World2D, floor: Floor2D, options: Flat<CoverOptions>): Flat<Place> | undefined =>
  ask(findCover3D, world, floor, options);

/** A place to stay out of sight in: dark, far from the threats, and hidden even if they take a few steps. */
export const findHidingPlace = (world: World2D, floor: Floor2D, options: Flat<CoverOptions>): Flat<Place> | undefined =>
  ask(findHidingPlace3D, world, floor, options);

/** A near place with a clear shot, and if possible with something to step behind. */
export const findFiringPosition = (
  world: World2D,
  floor: Floor2D,
  options: Flat<FiringOptions>,
): Flat<Place> | undefined => ask(findFiringPosition3D, world, floor, options);

/** The path that shows least of itself to the threats, or `undefined` if there is no way at all. */
export function findFlankingPath(
  world: World2D,
  floor: Floor2D,
  options: Flat<FlankOptions>,
): FlankingPath2D | undefined {
  const path = ask<Flat<FlankingPath> | undefined>(findFlankingPath3D, world, floor, options);
  const plane = planeOf(world);
  return (
    path && {
      points: path.points,
      length: plane.fromMetres(path.metres),
      exposedLength: plane.fromMetres(path.exposedMetres),
    }
  );
}

/**
 * Keeps the places within `radius` of `position`, by default a metre, out of everyone else's queries. Returns false,
 * and changes nothing, if another has claimed `position`.
 */
export function claimPlace(world: World2D, agent: Agent2D, position: Vector2D, radius?: number): boolean {
  const plane = planeOf(world);
  return claimPlace3D(plane.core, plane.agent(agent, 'agent'), plane.level(position, 'position'), plane.length(radius));
}

export function releasePlace(world: World2D, agent: Agent2D): void {
  const plane = planeOf(world);
  releasePlace3D(plane.core, plane.agent(agent, 'agent'));
}
