import type { Self } from '../../squad/behaviour.js';
import type { Hunt, Intent } from '../../squad/knowledge.js';
import { bearingOf, metresBetween, pointRound } from './polar.js';
import { type RingSettings, sizeOfRings } from './rings.js';

/** Gaps between rings by which it keeps beyond the rim. */
const BEYOND = 2;

/** One who is hurt gives up its slot and keeps behind the others. It bites only if the foe corners it. */
export function slink(me: Self, hunt: Hunt, range: number, settings: RingSettings, pace: number): Intent {
  const { position: foe } = hunt;
  const { position } = me;
  const { rim, gap } = sizeOfRings(me.radius, range, hunt.radius, settings);
  const [metres, safe] = [metresBetween(position, foe), rim + BEYOND * gap];
  const goal =
    metres < safe ? me.floor.slide(position, pointRound(foe, bearingOf(position, foe), safe + gap)) : undefined;
  if (goal && me.state !== 'fall-back') me.bark('falling-back', goal);
  const isCornered = metres <= range && !!goal && metresBetween(goal, position) < gap;
  return { state: 'fall-back', reason: 'is hurt', goal, pace, lookAt: foe, attack: isCornered };
}
