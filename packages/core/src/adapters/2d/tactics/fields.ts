// The units of what the queries for places take and give. Only the fields that have one are named.

import { anything, callback, either, finite, listOf, record, vector } from '../../../fields/checks.js';
import { floorPoint, inMetres, metres, metresOrInfinity, renamedIn2D, vertical } from '../../../fields/units.js';
import { AGENT } from '../../../state/member.js';

const height = vertical(anything);

const WATCHERS = listOf(either((value) => (typeof value === 'object' && value && 'eye' in value ? AGENT : vector)));
const TEST = { measure: callback([floorPoint]), points: WATCHERS, width: metres, height };
const limit = inMetres(anything);
const LENGTH_TEST = record({ ...TEST, min: limit, max: limit, cap: limit });
const OTHER_TEST = record({ ...TEST, weight: inMetres(finite) });

export const PLACE_QUERY = record({
  position: floorPoint,
  from: floorPoint,
  to: floorPoint,
  target: vector,
  agent: AGENT,
  threats: WATCHERS,
  within: metresOrInfinity,
  width: metres,
  minRange: metres,
  maxRange: metresOrInfinity,
  // Scores count as lengths. So a test of a length has its limits scaled, and any other test its weight.
  tests: listOf(
    either((test) => (['walk', 'distance'].includes((test as { measure: string }).measure) ? LENGTH_TEST : OTHER_TEST)),
  ),
  height,
});
/** The core gives a place's figures in the world's units already, since its sentence quotes them. */
export const PLACE = record({ position: floorPoint });
export const PLACE_ANSWER = record({ places: listOf(PLACE) });
export const FLANKING_PATH = record({
  points: listOf(floorPoint),
  metres: renamedIn2D('length', metres),
  exposedMetres: renamedIn2D('exposedLength', metres),
});
