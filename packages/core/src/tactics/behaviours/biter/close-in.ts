import type { Self } from '../../squad/behaviour.js';
import type { Hunt, Intent } from '../../squad/knowledge.js';
import { secondsToThought } from './pacing.js';
import { bearingOf, metresBetween, pointRound } from './polar.js';

/** The share of the rim within which one who has no slot steps back out, and to which it does. */
const INTRUDING = 0.85;
const CLEAR = 0.9;

/** For one with no slot. It runs at the foe, and once it is near it waits at the `rim` of the rings. */
export function closeIn(me: Self, hunt: Hunt, rim: number | undefined, range: number, pace: number): Intent {
  const { position: foe, reason, isSensed } = hunt;
  const { position } = me;
  const metres = metresBetween(position, foe);
  const lasts = secondsToThought(me, hunt, rim !== undefined);
  if (rim !== undefined && metres < INTRUDING * rim) {
    const goal = me.floor.slide(position, pointRound(foe, bearingOf(position, foe), CLEAR * rim));
    return { state: 'chase', reason, goal, pace, lookAt: foe, attack: metres <= range, lasts };
  }
  const lookAt = isSensed || rim !== undefined ? foe : undefined;
  return { state: 'chase', reason, goal: foe, within: rim, pace, lookAt, oneWay: true, lasts };
}
