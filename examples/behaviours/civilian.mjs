// A civilian who sees the thief, flees to the nearest guard, tells it, and cowers there until the hunt is over.
export const flee = {
  name: 'flee',
  state: { hasTold: false },
  decide(me, state) {
    const guard = me.hunt && me.allies.find(({ data }) => data === 'guard');
    if (!guard) state.hasTold = false;
    else if (state.hasTold) return { state: 'cower' };
    else if (!me.isAt(guard.position, 2)) return { goal: guard.position, reason: 'runs for help' };
    else {
      state.hasTold = true;
      me.call(3);
      return { state: 'cower' };
    }
  },
};

export const addCivilian = (squad, agent) => squad.add(agent, { callRange: 0, behaviours: [flee, 'patrol'] });
