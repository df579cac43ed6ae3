import { HEADING, POSE_DOUBLES } from '../../kernel/layout/agents.js';
import { RADIANS_PER_DEGREE } from '../../math/scalar.js';
import { noteMove } from '../../state/roster.js';
import type { Tick } from './tick.js';
import { CROSSING } from './walkers.js';

/** Seconds in which a turn that is nearly done eases out. */
const EASING = 0.06;
/** Shares of its speed: under the first it shuffles, and over the second it turns to go even with no route. */
const SHUFFLE = 0.3;
const BRISK = 0.6;

/** Turns each agent toward the point that it faces, or else the way that it walks. */
export function turn({ state, walkers, intents, seconds }: Tick): void {
  const { x, z, faceX, faceZ, velocityX, velocityZ, turnRate, isPaused, phase, speed, pace } = walkers.columns;
  const poses = state.poses.rows.values;
  for (let row = 0; row < walkers.count; row++) {
    if (isPaused[row] || turnRate[row] === 0) continue;
    let wantedX = faceX[row] - x[row];
    let wantedZ = faceZ[row] - z[row];
    if (Number.isNaN(wantedX)) {
      // It keeps facing along its route while it shuffles, and one who stands takes a step aside without turning.
      const squared = velocityX[row] * velocityX[row] + velocityZ[row] * velocityZ[row];
      const isBrisk = phase[row] === CROSSING || squared > BRISK * BRISK * speed[row] * speed[row];
      if (!isBrisk && intents.wayX[row] === 0 && intents.wayZ[row] === 0) continue;
      wantedX = velocityX[row] + SHUFFLE * speed[row] * pace[row] * intents.wayX[row];
      wantedZ = velocityZ[row] + SHUFFLE * speed[row] * pace[row] * intents.wayZ[row];
    }
    const wanted = Math.sqrt(wantedX * wantedX + wantedZ * wantedZ);
    if (wanted < 1e-3) continue;
    const { slot } = walkers.members[row];
    const at = POSE_DOUBLES * slot + HEADING;
    const flat = Math.sqrt(poses[at] * poses[at] + poses[at + 2] * poses[at + 2]);
    const forwardX = flat > 0 ? poses[at] / flat : wantedX / wanted;
    const forwardZ = flat > 0 ? poses[at + 2] / flat : wantedZ / wanted;
    const ahead = (forwardX * wantedX + forwardZ * wantedZ) / wanted;
    const aside = (forwardX * wantedZ - forwardZ * wantedX) / wanted;
    if (ahead > 0 && Math.abs(aside) < 1e-6 && poses[at + 1] === 0) continue;
    // The angle left and the turn both err on the small side, so it needs no trigonometry and never overshoots.
    const left = ahead > 0 ? Math.abs(aside) : 2 - Math.abs(aside);
    const angle = Math.min(turnRate[row] * RADIANS_PER_DEGREE * seconds, (left * seconds) / Math.max(seconds, EASING));
    const half = (aside < 0 ? -angle : angle) / 2;
    const sine = (2 * half) / (1 + half * half);
    const cosine = (1 - half * half) / (1 + half * half);
    poses[at] = forwardX * cosine - forwardZ * sine;
    poses[at + 1] = 0;
    poses[at + 2] = forwardZ * cosine + forwardX * sine;
    noteMove(state, slot, false);
  }
}
