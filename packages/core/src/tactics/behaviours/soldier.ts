import type { Behaviour } from '../squad/behaviour.js';

/** Goes toward the foe until it has a line of fire, and shoots in its turn. */
export const soldier: Behaviour<object, { pace: number }> = {
  name: 'soldier',
  settings: { pace: 1 },
  decide(me, _, { pace }) {
    const hunt = me.weapon && !me.weapon.isMelee ? me.hunt : undefined;
    if (!hunt?.isInSight) return undefined;
    const canFire = hunt.isSensed && me.canHit(hunt.position);
    if (!canFire) return { state: 'advance', reason: hunt.reason, goal: hunt.position, pace };
    return { state: 'fire', reason: hunt.reason, lookAt: hunt.position, attack: true };
  },
};
