import type { Behaviour } from '../squad/behaviour.js';

/** Does what the game has handed it with `assign`. It then announces `task-done` or `task-failed`. */
export const task: Behaviour<{ since: number | undefined }, { pace: number }> = {
  name: 'task',
  state: { since: undefined },
  settings: { pace: 0.6 },
  decide(me, state, settings) {
    if (!me.task) return undefined;
    const { goal, within, wait, lookAt, pace = settings.pace, timeLimit, reason, since } = me.task;
    // Having arrived for an earlier task counts for nothing.
    const hasArrived = me.hasArrived && state.since === since;
    state.since = since;
    const isThere = hasArrived && me.isAt(goal, 2 * me.reach + within);
    const isDone = isThere && me.waited >= wait;
    if (isDone || (!isThere && (hasArrived || me.isStuck || me.time - since >= timeLimit))) {
      me.endTask();
      me.announce(isDone ? 'task-done' : 'task-failed');
      return me.done(isDone ? 'has done its task' : 'could not do its task');
    }
    return { reason, goal, within, pace, lookAt: isThere ? lookAt : undefined, oneWay: true };
  },
};
