// What a pack does that the library's guards do not.

import type { Behaviour } from '@packhunt/core/tactics';

/** The states that these add to the squad's. */
export type PackState = 'track';

/** How long the pack stands on finding the player, s, unless it had it in sight within `after` s. */
const HOWL = { seconds: 4, after: 4 };
/** How long it runs at a thrown noise or a body, s. */
const RUSH_TIME = 6;
/** A searcher who comes `within` m of the last clue stands and walks by turns, s, until that clue is `until` s old. */
const PROWL = { within: 25, stand: 2, walk: 2, until: 15 };
/** From this near, it turns its head to the lead, and pounces without a howl, m. */
const NEAR = 4;

/** What the behaviours note on a hunt's blackboard. All are times. */
interface Notes {
  seenAt?: number;
  foundAt?: number;
  luredAt?: number;
}

const hasPassed = (seconds: number, since: number | undefined, now: number): boolean =>
  since === undefined || now - since >= seconds;

/** A pack that finds the player stands and calls before it gives chase. That is the time a creature needs to turn. */
export const howl: Behaviour = {
  name: 'howl',
  decide(me) {
    const { hunt } = me;
    if (!hunt?.isInSight) return undefined;
    const notes: Notes = hunt.shared;
    // A rush is not broken off, or a glimpse of the player would spoil the crash.
    if (hasPassed(HOWL.after, notes.seenAt, hunt.time) && hasPassed(RUSH_TIME, notes.luredAt, me.time))
      notes.foundAt = hunt.time;
    notes.seenAt = hunt.time;
    if (hasPassed(HOWL.seconds, notes.foundAt, me.time) || me.isAt(hunt.position, NEAR)) return undefined;
    return { state: hunt.isSensed ? 'chase' : 'track', reason: hunt.reason, lookAt: hunt.position };
  },
};

/** Those who were not sent ahead run at a player in sight, or at a lure, and so can be made to meet there. */
export const rush: Behaviour = {
  name: 'rush',
  decide(me) {
    const { hunt } = me;
    if (!hunt) return undefined;
    const notes: Notes = hunt.shared;
    // A hunt that begins with no sighting begins at a body.
    if (notes.seenAt === undefined) notes.luredAt ??= hunt.time;
    if (me.hint?.tag === 'thrown' && !hunt.isInSight) notes.luredAt = me.time;
    if (!hunt.isInSight && hasPassed(RUSH_TIME, notes.luredAt, me.time)) return undefined;
    const { position, isSensed, reason } = hunt;
    // It keeps its part in the search, so that what it passes on the way is ruled out.
    const lookAt = me.searchStep()?.lookAt ?? (isSensed || me.isAt(position, NEAR) ? position : undefined);
    return { state: isSensed ? 'chase' : 'track', reason, goal: position, lookAt, oneWay: true };
  },
};

/** The halts in a search. A gait has one speed, so this is how a pack goes slowly enough to be watched and evaded. */
export const prowl: Behaviour = {
  name: 'prowl',
  decide(me) {
    const { hunt } = me;
    if (!hunt || hunt.isInSight || hasPassed(PROWL.until, hunt.time, me.time)) return undefined;
    const step = me.isActive || me.isAt(hunt.position, PROWL.within) ? me.searchStep() : undefined;
    if (!step) return undefined;
    const isStanding = me.age % (PROWL.stand + PROWL.walk) < PROWL.stand;
    return { state: 'search', reason: hunt.reason, goal: isStanding ? undefined : step.goal, lookAt: step.lookAt };
  },
};

/** Puts off the start of a round, so that patrols are timed differently in each game. */
export const dawdle: Behaviour<object, { until: number }> = {
  name: 'dawdle',
  settings: { until: 0 },
  decide: (me, _, { until }) => (me.time < until ? { state: 'patrol' } : undefined),
};
