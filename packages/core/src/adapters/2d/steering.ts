// These need no world, so one that has no agent is told its scale.

import { amountOrInfinity, listOf, object, record, refuse, vector, whole } from '../../fields/checks.js';
import { atan2, cos, sin } from '../../math/portable.js';
import { clamp } from '../../math/scalar.js';
import { CLUE, type Clue } from '../../navigation/steering/clue.js';
import { PATROL_OPTIONS, Patrol, type PatrolOptions } from '../../navigation/steering/patrol.js';
import { Search, type SearchOptions, SOLO_SEARCH_OPTIONS } from '../../navigation/steering/search.js';
import { AGENT } from '../../state/member.js';
import { Face, UNITS } from './face/face.js';
import { construct, defineFace, method } from './face/members.js';
import type { Flat, FlatMembers } from './types.js';
import { checkPoint, forwardOf, type Heading, rotationOf, splitUnits, type Units } from './units.js';

/** The scale of something that belongs to no world. */
export interface Scaled {
  /**
   * How many of your units make a metre. It scales the defaults. Default: that of `agent`, or else
   * {@value splitUnits.usual}.
   */
  unitsPerMetre?: number;
}

function unitsIn(options: unknown): [Units, object] {
  const { agent } = object(options, 'options');
  const own = agent instanceof Face ? agent[UNITS].perMetre : undefined;
  const [units, rest] = splitUnits(options, own);
  if (own !== undefined && own !== units.perMetre) refuse('unitsPerMetre', `the agent's ${own}`, units.perMetre);
  return [units, rest];
}

const PATROL = record(PATROL_OPTIONS);
const SEARCH = record(SOLO_SEARCH_OPTIONS);

export interface Patrol2D extends FlatMembers<Patrol> {}

/** A round of points. It says where to go; moving is up to you. */
export class Patrol2D extends Face<Patrol> {
  constructor(options: Flat<PatrolOptions> & Scaled) {
    const [units, rest] = unitsIn(options);
    super(...construct(units, Patrol, { options: PATROL }, [rest]));
  }
}

export const PATROL_FACE = defineFace(Patrol2D, 'patrol', {
  leg: whole,
  goal: method({ position: vector }, vector),
  skip: method(),
  agent: AGENT,
  dispose: method(),
  rejoin: method({ position: vector }),
});

export interface Search2D extends FlatMembers<Search> {}

/** Where to look for someone lost: the last known place, then where they were heading, then round about. */
export class Search2D extends Face<Search> {
  /** `clue` can be a memory, a suspicion or a noise. */
  constructor(clue: Flat<Clue>, options: Flat<SearchOptions> & Scaled = {}) {
    const [units, rest] = unitsIn(options);
    super(...construct(units, Search, { clue: CLUE, options: SEARCH }, [clue, rest]));
  }
}

export const SOLO_SEARCH_FACE = defineFace(Search2D, 'search', {
  places: listOf(vector),
  visited: whole,
  goal: method({ position: vector }, vector),
  skip: method(),
  agent: AGENT,
  dispose: method(),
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
