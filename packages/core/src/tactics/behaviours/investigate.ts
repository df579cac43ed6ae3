import type { Vector } from '../../math/index.js';
import type { Behaviour, Self } from '../squad/behaviour.js';
import type { Intent } from '../squad/knowledge.js';
import { headingOf, lookAlong } from './gaze.js';

/** Metres within which two hints are taken for one, and twice that within which it looks at the spot. */
const SAME_HINT = 4;
/** Seconds after which it lets be what it has not got to, and for which a request for help stands. */
const LONGEST_ERRAND = 60;
const REQUEST_LIFE = 5;
/** The alert level that going to look raises the squad to. */
const UNEASE = 0.25;

export interface Interest {
  position: Vector;
  seemsFrom: Vector;
  reason: string;
  /** Those who could not get there. */
  tried?: number[];
}

export interface State {
  interest: Interest | undefined;
  /** That of the last discovery that it acted on. */
  discoveryTime: number | undefined;
  /** The way that it faced on arriving. */
  heading: Vector;
}

export interface Settings {
  wonderTime: number;
  lookAroundTime: number;
  heedsThings: boolean;
  pace: number;
  /** The share of `wonderTime` that is left at full alert. */
  alertWonder: number;
}

/** A thing will keep, so it waits until the member is free. */
function takeDiscovery(me: Self, state: State): Interest | undefined {
  const { discovery } = me;
  if (!discovery || discovery.time === state.discoveryTime) return undefined;
  const { position, time, isNews } = discovery;
  state.discoveryTime = time;
  return isNews ? { position, seemsFrom: position, reason: 'noticed something amiss' } : undefined;
}

function takeRequest(me: Self): Interest | undefined {
  const { shared } = me;
  if (shared.request && me.time > shared.request.until) shared.request = undefined;
  const interest: Interest | undefined = shared.request?.interest;
  if (!interest || !me.canWalk || interest.tried?.includes(me.id) || !me.isInTerritory(interest.position))
    return undefined;
  return { ...interest, reason: 'was asked to look' };
}

function askAnother(me: Self, interest: Interest): undefined {
  me.shared.request = {
    interest: { ...interest, tried: [...(interest.tried ?? []), me.id] },
    until: me.time + REQUEST_LIFE,
  };
  return me.done('leaves it to another');
}

function goAndLook(me: Self, state: State, interest: Interest, { pace, lookAroundTime }: Settings): Intent {
  const { position, reason } = interest;
  if (me.waited === 0) state.heading = headingOf(me);
  const atIt = me.isAt(position, 2 * SAME_HINT) ? { x: position.x, y: me.eye.y, z: position.z } : undefined;
  const lookAt = me.hasArrived ? lookAlong(me, state.heading, me.waited / (lookAroundTime || 1)) : atIt;
  return { reason, goal: position, pace, lookAt, claim: { name: 'investigate', radius: SAME_HINT } };
}

/**
 * Stares at a noise, a glimpse or a changed thing. Then the nearest who noticed it goes to look, or one who can.
 * `alertWonder` is the share of `wonderTime` that is left at full alert.
 */
export const investigate: Behaviour<State, Settings> = {
  name: 'investigate',
  state: { interest: undefined, discoveryTime: undefined, heading: { x: 0, y: 0, z: 1 } },
  settings: { wonderTime: 1.5, lookAroundTime: 3, heedsThings: true, pace: 0.6, alertWonder: 0.3 },
  decide(me, state, settings) {
    const { hint, isActive } = me;
    if (!isActive) state.interest = undefined;
    if (hint) state.interest = { position: hint.position, seemsFrom: hint.seemsFrom, reason: hint.reason };
    else if (!isActive)
      state.interest = (settings.heedsThings ? takeDiscovery(me, state) : undefined) ?? takeRequest(me);
    const { interest } = state;
    if (!interest) return undefined;

    if (isActive && me.state === 'investigate') {
      if (me.shared.request && interest.tried?.length === me.shared.request.interest.tried.length)
        me.shared.request = undefined;
      if (me.isStuck) return askAnother(me, interest);
      const hasLooked = me.hasArrived && me.waited >= settings.lookAroundTime;
      if (!hint && (hasLooked || me.age > LONGEST_ERRAND)) return me.done('found nothing');
      me.raiseAlarm(UNEASE);
    } else if (!interest.tried) {
      const wonderTime = settings.wonderTime * (1 - me.alert * (1 - settings.alertWonder));
      if (me.age < wonderTime) return { state: 'wonder', reason: interest.reason, lookAt: interest.seemsFrom };
    }
    if (!me.isInTerritory(interest.position)) return me.done('leaves it to another');
    return me.canWalk ? goAndLook(me, state, interest, settings) : askAnother(me, interest);
  },
};
