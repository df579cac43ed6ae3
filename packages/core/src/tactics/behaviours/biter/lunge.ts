import { clamp } from '../../../math/index.js';
import type { Self } from '../../squad/behaviour.js';
import type { Hunt, Intent } from '../../squad/knowledge.js';
import { fleeingSpeed } from '../chase.js';
import { bearingOf, metresBetween, pointRound } from './polar.js';

/** How far it keeps from the foe's skin, as a share of what its weapon allows. */
const DEPTH = 0.5;
/** Seconds of the foe's flight that it makes up for. */
const LEAD = 0.6;

/** Darts in until the foe is well within its reach, and stays with it through the wind-up and the blow. */
export function lunge(me: Self, hunt: Hunt, range: number, pace: number): Intent {
  const { position: foe } = hunt;
  const { position } = me;
  const touching = me.radius + hunt.radius;
  const depth = Math.max(DEPTH * (range - touching), 0.05 * touching);
  // The lead fades as it closes, so that it never runs into a foe who is slower.
  const lead = LEAD * fleeingSpeed(me, hunt) * clamp((metresBetween(position, foe) - touching) / depth - 0.5, 0, 1);
  const spot = pointRound(foe, bearingOf(position, foe), Math.max(0, touching + depth - lead));
  const goal = me.floor.slide(foe, spot);
  // A foe at a corner may be near and still out of reach.
  const isScreened = me.attack === 'closing' && me.isAt(goal, depth) && !me.canHit(foe);
  return {
    state: 'lunge',
    reason: 'has its turn',
    goal: isScreened ? pointRound(foe, bearingOf(goal, foe), touching + depth / 4) : goal,
    pace,
    lookAt: foe,
    attack: true,
    oneWay: true,
  };
}
