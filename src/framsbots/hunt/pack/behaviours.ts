// What a pack does that the library's guards do not.

import type { Behaviour } from '@packhunt/core/tactics';

/** The states that these add to the squad's. */
export type PackState = 'track';

/** The trail is hot for this long after the pack last saw or heard anything, s. After that it searches with care. */
const RUSH_TIME = 6;
/** It turns its head to the lead from this near, m. */
const NEAR = 4;

/** While the trail is hot, those who were not sent ahead run for the lead itself, and so can be made to meet there. */
export const rush: Behaviour = {
  name: 'rush',
  decide(me) {
    const { hunt } = me;
    if (!hunt || me.time - hunt.time >= RUSH_TIME) return undefined;
    const { position, isSensed, reason } = hunt;
    // It keeps its part in the search, so that what it passes on the way is ruled out.
    const lookAt = me.searchStep()?.lookAt ?? (isSensed || me.isAt(position, NEAR) ? position : undefined);
    return { state: isSensed ? 'chase' : 'track', reason, goal: position, lookAt, oneWay: true };
  },
};

/** Puts off the start of a round, so that patrols are timed differently in each game. */
export const dawdle: Behaviour<object, { until: number }> = {
  name: 'dawdle',
  settings: { until: 0 },
  decide: (me, _, { until }) => (me.time < until ? { state: 'patrol' } : undefined),
};
