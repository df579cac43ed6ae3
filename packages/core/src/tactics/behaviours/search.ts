import type { Behaviour } from '../squad/behaviour.js';

/** Takes part in the group search for a foe that is lost. It announces `opens`, with a hiding spot's index. */
export const search: Behaviour<object, { pace: number }> = {
  name: 'search',
  settings: { pace: 1 },
  decide(me, _, { pace }) {
    const { hunt } = me;
    if (!hunt || hunt.isInSight || !me.canWalk) return undefined;
    // With nowhere to search, it makes for the last known place.
    const { goal, lookAt, opens } = me.searchStep() ?? { goal: hunt.position, lookAt: hunt.position };
    if (opens !== undefined) me.announce('opens', opens);
    return { reason: hunt.reason, goal, lookAt, pace };
  },
};
