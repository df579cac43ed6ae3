import type { State } from '../state/state.js';

/** Runs the phases in the order of `features.ts`. */
export function step(state: State): void {
  state.time += state.seconds;
  state.poses.measureVelocities(state);
  const { systemList, events } = state;
  for (let i = 0; i < systemList.length; i++) {
    systemList[i].step?.();
    events.endBatch();
  }
  events.trim();
}
