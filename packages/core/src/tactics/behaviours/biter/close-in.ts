import type { Self } from '../../squad/behaviour.js';
import type { Hunt, Intent } from '../../squad/knowledge.js';
import { ROLL_EVERY } from './pack.js';
import { bearingOf, metresBetween, pointRound } from './polar.js';

/** The share of the rim within which one who has no slot steps back out, and to which it does. */
const INTRUDING = 0.85;
const CLEAR = 0.9;
/** In a hunt of more than so many, those with no slot think only once in each roll. */
const HORDE = 64;
/** Radii from the foe past which they do so half as often. */
const FAR = 30;

/** For one with no slot. It runs at the foe, and once it is near it waits at the `rim` of the rings. */
export function closeIn(me: Self, hunt: Hunt, rim: number | undefined, range: number, pace: number): Intent {
  const { position: foe, reason, isSensed, size } = hunt;
  const { position } = me;
  const metres = metresBetween(position, foe);
  if (rim !== undefined && metres < INTRUDING * rim) {
    const goal = me.floor.slide(position, pointRound(foe, bearingOf(position, foe), CLEAR * rim));
    return { state: 'chase', reason, goal, pace, lookAt: foe, attack: metres <= range };
  }
  const lookAt = isSensed || rim !== undefined ? foe : undefined;
  const every = (rim === undefined && metres > FAR * me.radius ? 2 : 1) * ROLL_EVERY;
  // The first wait is of any length, so that each update has about the same share of them to ask.
  const lasts = size > HORDE ? every * (me.isActive ? 1 : me.random()) : 0;
  return { state: 'chase', reason, goal: foe, within: rim, pace, lookAt, oneWay: true, lasts };
}
