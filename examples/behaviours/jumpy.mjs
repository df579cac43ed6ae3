// Guards who stay jumpy: long after a hunt they still stop now and then, and whirl round to look behind them.
export const whirl = {
  name: 'whirl',
  state: { nextAt: 0, behind: undefined },
  settings: { seconds: 1.5, gap: 6 },
  decide(me, state, { seconds, gap }) {
    if (me.isActive && me.age < seconds) return { lookAt: state.behind, reason: 'is jumpy' };
    if (me.alert < 0.2 || me.time < state.nextAt) return;
    state.nextAt = me.time + seconds + (gap * (0.5 + me.random())) / me.alert;
    const { eye, forward } = me;
    state.behind = { x: eye.x - 4 * forward.x, y: eye.y, z: eye.z - 4 * forward.z };
    return { lookAt: state.behind, reason: 'is jumpy' };
  },
};

export const makeJumpy = (squad) => squad.addBehaviour(whirl, { before: 'patrol' });
