// In a horde only the innermost ring thinks in every update.

import { clamp } from '../../../math/index.js';
import type { Self } from '../../squad/behaviour.js';
import type { Hunt } from '../../squad/knowledge.js';
import { ROLL_EVERY } from './pack.js';
import { metresBetween } from './polar.js';

/** A hunt of more than so many is a horde. */
const HORDE = 64;
/** Radii a second at which the gap to the foe is taken to close, at most. */
const CLOSING = 50;
const LONGEST = 0.8;

/** Seconds for which an intent may stand. One who `isNear` must answer every roll. */
export function secondsToThought(me: Self, { position, size }: Hunt, isNear: boolean): number {
  if (size <= HORDE) return 0;
  const seconds = isNear ? 0 : metresBetween(me.position, position) / (CLOSING * me.radius);
  // The first wait is of any length, so that each update has about the same share of them to ask.
  return clamp(seconds, ROLL_EVERY, LONGEST) * (me.isActive ? 1 : me.random());
}
