import { distance, sin } from '../../math/index.js';
import type { Behaviour, Self } from '../squad/behaviour.js';
import { lookAlong } from './gaze.js';

/** At full alert a sentry looks this share of a turn to each side, once in so many seconds. */
const GLANCE = { turns: 0.1, seconds: 6 };
/** Under this alert level it is calm. */
const JUMPY = 0.3;

export interface State {
  /** The index of the stop that is next, and the `since` of the duty that this counts in. */
  leg: number;
  dutySince: number | undefined;
}

function nearestStop({ duty: { stops }, position }: Self): number {
  const gaps = stops.map((stop) => distance(stop.position, position));
  return gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b)));
}

/** Walks its round or keeps its post, and goes back to that from anything else. It is brisker while the squad is alert. */
export const patrol: Behaviour<State, { pace: number; alertPace: number }> = {
  name: 'patrol',
  state: { leg: 0, dutySince: undefined },
  settings: { pace: 0.5, alertPace: 0.7 },
  decide(me, state, settings) {
    const { stops, since } = me.duty;
    const isRound = stops.length > 1;
    if (state.dutySince !== since) Object.assign(state, { leg: 0, dutySince: since });
    // After a stare it goes on as it was, and after anything else it makes for the nearest stop.
    if (!me.isActive && me.state !== 'patrol' && me.state !== 'wonder') state.leg = nearestStop(me);
    state.leg %= stops.length;

    let stop = stops[state.leg];
    const isAtStop = !me.canWalk || me.isAt(stop.position, (me.hasArrived && me.state === 'patrol' ? 2 : 1) * me.reach);
    // It has come as near as it can, as to a locked door.
    const isBarred = !isAtStop && me.hasArrived && !me.canReach(stop.position);
    const isReturning = !isAtStop && (isRound ? me.state !== 'patrol' && !isBarred : me.state !== 'patrol' || isBarred);
    const hasWaited = stop.wait === 0 || (me.canWalk ? me.hasArrived && me.waited >= stop.wait : false);
    const isMovingOn = isRound && ((isAtStop && hasWaited) || isBarred || me.isStuck);
    if (isMovingOn) {
      state.leg = (state.leg + 1) % stops.length;
      stop = stops[state.leg];
    }

    const jumpiness = me.alert > JUMPY ? me.alert : 0;
    const glance = jumpiness * GLANCE.turns * sin((2 * Math.PI * me.time) / GLANCE.seconds + me.id);
    const duty = isRound ? 'walks its round' : 'keeps its post';
    return {
      state: isReturning ? 'return' : 'patrol',
      reason: !isReturning ? duty : isBarred ? 'cannot get back' : me.reason,
      goal: stop.position,
      pace: settings.pace + jumpiness * (settings.alertPace - settings.pace),
      lookAt: isAtStop && !isMovingOn && stop.facing ? lookAlong(me, stop.facing, me.canWalk ? glance : 0) : undefined,
      oneWay: true,
    };
  },
};
