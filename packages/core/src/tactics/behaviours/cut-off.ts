import type { Behaviour } from '../squad/behaviour.js';

/** Metres within which anyone who senses the foe goes straight for it. */
const POUNCE = 4;

/** Runs ahead to a post on the foe's ways of escape, while others chase it. */
export const cutOff: Behaviour<object, { pace: number }> = {
  name: 'cut-off',
  settings: { pace: 1 },
  decide(me, _, { pace }) {
    const goal = me.cutOffPost();
    const hunt = goal && me.hunt;
    if (!hunt || !me.isInTerritory(goal)) return undefined;
    // One who has pounced keeps at it, though the foe draws away a little.
    if (
      hunt.isSensed
        ? me.isAt(hunt.position, me.state === 'chase' ? 2 * POUNCE : POUNCE)
        : me.state === 'chase' && me.isAt(hunt.position, POUNCE)
    )
      return undefined;
    const lookAt = hunt.isSensed || me.isAt(goal, POUNCE) ? hunt.position : undefined;
    return { reason: 'can get ahead of the target', goal, pace, lookAt, oneWay: true };
  },
};
