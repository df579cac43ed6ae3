import type { Vector } from '../../math/index.js';
import type { Behaviour } from '../squad/behaviour.js';
import { headingOf, lookAlong } from './gaze.js';

/** Stands and looks round once its hunt is over. */
export const giveUp: Behaviour<{ heading: Vector }, { lookAroundTime: number }> = {
  name: 'give-up',
  state: { heading: { x: 0, y: 0, z: 1 } },
  settings: { lookAroundTime: 3 },
  decide(me, state, { lookAroundTime }) {
    if (me.gaveUp === undefined ? !me.isActive || me.age >= lookAroundTime : !me.canWalk) return undefined;
    if (!me.isActive) state.heading = headingOf(me);
    return { reason: me.gaveUp ?? me.reason, lookAt: lookAlong(me, state.heading, me.age / (lookAroundTime || 1)) };
  },
};
