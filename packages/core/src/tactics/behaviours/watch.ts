import type { Vector } from '../../math/index.js';
import type { Behaviour } from '../squad/behaviour.js';

const REASON = 'cannot get to the target';
/** Metres up or down past which walking up to a foe would only hide it behind the edge. */
const LEDGE = 1.5;

export interface State {
  /** Where it first saw the foe from, and whether going nearer has cost it the view. */
  vantage: Vector | undefined;
  isHolding: boolean;
}

/** Keeps an eye on a foe that it cannot get to, from where it can see. One who cannot walk does so for any foe. */
export const watch: Behaviour<State, { pace: number }> = {
  name: 'watch',
  state: { vantage: undefined, isHolding: false },
  settings: { pace: 1 },
  decide(me, state, { pace }) {
    const hunt = me.isFoeInSight && me.hunt;
    if (!hunt) return undefined;
    const { position: lookAt, isSensed, shared } = hunt;
    if (!me.canWalk) return isSensed || me.isActive ? { reason: REASON, lookAt } : undefined;
    if (me.canReach(lookAt)) return undefined;
    if (!me.isActive) Object.assign(state, { vantage: undefined, isHolding: false });
    if (!isSensed) {
      state.isHolding = true;
      const goal = state.vantage ?? shared.vantage ?? lookAt;
      return { reason: REASON, goal, pace, lookAt: state.vantage || me.isAt(goal, 4 * me.reach) ? lookAt : undefined };
    }
    state.vantage ??= me.position;
    shared.vantage = state.vantage;
    const isStaying = state.isHolding || Math.abs(lookAt.y - me.position.y) > LEDGE;
    return { reason: REASON, goal: isStaying ? undefined : lookAt, pace, lookAt };
  },
};
