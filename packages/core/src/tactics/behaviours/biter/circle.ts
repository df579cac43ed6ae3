import { clamp, hypot } from '../../../math/index.js';
import type { Self } from '../../squad/behaviour.js';
import type { Hunt, Intent } from '../../squad/knowledge.js';
import { fleeingSpeed } from '../chase.js';
import { secondsToThought } from './pacing.js';
import { bearingOf, metresBetween, pointRound, turnBetween } from './polar.js';
import type { Slot } from './rings.js';

/** Radians round the foe that it heads for at a time, so that it never cuts across the middle. */
const STRIDE = 0.8;
/** Radii from its goal at which it goes at full pace, and the least share of that pace. */
const HURRY = 4;
const PROWL = 0.15;
/** Seconds of the foe's motion by which its slot is moved on. */
const LEAD = 0.4;
/** The share of its ring's radius within which it is still on its way back from a blow. */
const BACKING = 0.9;
/** Slots from the foe within which it asks for a turn, so that it holds none from afar. */
const ASKING = 1.25;

/** Keeps to its slot with its eyes on the foe, and from the innermost ring asks for a turn. */
export function circle(me: Self, hunt: Hunt, slot: Slot, range: number, pace: number): Intent {
  const { position: foe, velocity } = hunt;
  const { position, floor, radius } = me;
  const [bearing, metres] = [bearingOf(position, foe), metresBetween(position, foe)];
  const turn = turnBetween(bearing, slot.bearing);
  const spot = pointRound(foe, bearing + clamp(turn, -STRIDE, STRIDE), slot.metres);
  // Only so far that a slot behind a fleeing foe stays behind it.
  const lead = Math.min(LEAD, slot.metres / 2 / (hypot(velocity.x, velocity.z) || 1));
  let goal = floor.slide(foe, { x: spot.x + lead * velocity.x, y: foe.y, z: spot.z + lead * velocity.z });
  // An obstacle near the foe is for the path to go round.
  if (Math.abs(turn) > STRIDE && metresBetween(goal, foe) < hunt.radius + 2 * radius)
    goal = floor.slide(foe, pointRound(foe, slot.bearing, slot.metres));
  const isBacking = me.attack === 'resting' && me.state !== 'circle' && metres < BACKING * slot.metres;
  const isAsking =
    metres <= range || (slot.ring === 0 && metres <= ASKING * slot.metres + fleeingSpeed(me, hunt) * LEAD);
  return {
    state: isBacking ? 'back-off' : 'circle',
    reason: isBacking ? 'has had its turn' : 'waits for its turn',
    goal,
    pace: pace * clamp(metresBetween(position, goal) / (HURRY * radius), PROWL, 1),
    lookAt: foe,
    attack: isAsking,
    oneWay: true,
    lasts: slot.ring > 0 ? secondsToThought(me, hunt, true) : 0,
  };
}
