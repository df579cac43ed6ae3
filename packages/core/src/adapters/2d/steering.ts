// These belong to no world, so each is told the scale of its defaults.

import { amountOrInfinity, listOf, whole } from '../../fields/checks.js';
import { floorPoint } from '../../fields/units.js';
import { atan2, cos, sin } from '../../math/portable.js';
import { clamp } from '../../math/scalar.js';
import { Patrol, type PatrolOptions } from '../../navigation/steering/patrol.js';
import { Search, type SearchOptions } from '../../navigation/steering/search.js';
import { Face } from './face/face.js';
import { construct, defineFace, method } from './face/members.js';
import { CLUE, PATROL, SEARCH } from './tactics/fields.js';
import type { Flat, FlatMembers } from './types.js';
import { checkPoint, forwardOf, type Heading, rotationOf, splitUnits, type Vector2D } from './units.js';

export interface Scaled {
  /** As for the world. It scales the defaults. Default 1. */
  unitsPerMetre?: number;
}

export interface Patrol2D extends FlatMembers<Patrol> {}

/** A round of points. It says where to go; moving is up to you. */
export class Patrol2D extends Face<Patrol> {
  constructor(options: Flat<PatrolOptions> & Scaled) {
    const [units, rest] = splitUnits(options);
    super(...construct(units, Patrol, { options: PATROL }, [rest]));
  }
}

defineFace(Patrol2D, 'patrol', {
  leg: whole,
  goal: method({ position: floorPoint }, floorPoint),
  skip: method(),
  rejoin: method({ position: floorPoint }),
});

export interface Search2D extends FlatMembers<Search> {}

/** Where to look for someone lost: the last known place, then where they were heading, then round about. */
export class Search2D extends Face<Search> {
  /** `clue` can be a memory, a suspicion or a noise. */
  constructor(clue: { position: Vector2D; velocity?: Vector2D }, options: Flat<SearchOptions> & Scaled = {}) {
    const [units, rest] = splitUnits(options);
    super(...construct(units, Search, { clue: CLUE, options: SEARCH }, [clue, rest]));
  }
}

defineFace(Search2D, 'search', {
  places: listOf(floorPoint),
  visited: whole,
  goal: method({ position: floorPoint }, floorPoint),
  skip: method(),
});

/** `rotation`, turned the short way by at most `radians` toward `wanted`. A zero direction leaves it as it is. */
export function turnToward(rotation: Heading, wanted: Heading, radians: number): number {
  const from = rotationOf(forwardOf(rotation, 'rotation'));
  const most = amountOrInfinity(radians, 'radians');
  if (wanted && typeof wanted === 'object' && checkPoint(wanted, 'wanted').x === 0 && wanted.y === 0) return from;
  const gap = rotationOf(forwardOf(wanted, 'wanted')) - from;
  const turned = from + clamp(atan2(sin(gap), cos(gap)), -most, most);
  return atan2(sin(turned), cos(turned));
}
