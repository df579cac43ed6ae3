import { deliverSignals, sendSignals } from './phases/alert.js';
import { chooseTargets } from './phases/choose.js';
import { forget } from './phases/forget.js';
import { hear } from './phases/hear.js';
import { look } from './phases/look.js';
import { scan } from './phases/scan.js';
import type { State } from './state.js';

function advance(state: State): void {
  state.time += state.seconds;
  state.poses.measureMotion(state.seconds);
}

const PHASES = [advance, look, hear, scan, forget, chooseTargets, deliverSignals, sendSignals];

export function step(state: State): void {
  for (let i = 0; i < PHASES.length; i++) {
    PHASES[i](state);
    state.events.endBatch();
  }
}
