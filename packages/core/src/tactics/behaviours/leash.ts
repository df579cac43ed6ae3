import type { Behaviour } from '../squad/behaviour.js';

const REASON = 'lets the target go';

/** Keeps a member in its territory. It watches a foe who is beyond that, and drops the hunt once it cannot. */
export const leash: Behaviour = {
  name: 'leash',
  decide(me) {
    const hunt = me.duty.territory && me.hunt;
    if (!hunt) return undefined;
    // The margins keep a foe on the border from pulling it to and fro.
    const isFoeInside = me.isInTerritory(hunt.position, me.isActive ? -me.reach : 0);
    if (isFoeInside && (hunt.isInSight || me.isInTerritory(me.position, me.reach) || me.state !== 'search'))
      return undefined;
    if (hunt.isSensed || (me.isActive && hunt.isInSight))
      return { state: 'watch', reason: REASON, lookAt: hunt.position, attack: !!me.aim };
    me.leaveHunt(REASON);
    return undefined;
  },
};
