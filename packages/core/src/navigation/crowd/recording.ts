import { causeAt, statusAt, type WalkCause } from './status.js';
import type { Tick } from './tick.js';

/** The causes that last long enough to be worth a line in a recording. */
const NOTED: readonly WalkCause[] = ['no-way', 'off-floor', 'no-speed', 'paused', 'link', 'gathered'];

/**
 * Tells the world's recorder, if it has one, where each walker is going and how it is getting on. Their moves reach it
 * as anyone's do. One who is also in a squad or a search is left to that, whose orders say more.
 */
export function recordOrders(tick: Tick): void {
  const { journal, attachments } = tick.state;
  if (!journal) return;
  const others = attachments.held.map((each) => each.read()).filter(({ kind }) => kind !== tick.kind);
  const led = new Set(others.flatMap((part) => part.memberIds?.() ?? []));
  const { members, columns } = tick.walkers;
  for (const [row, { id }] of members.entries()) {
    if (led.has(id)) continue;
    const goal = { x: columns.goalX[row], y: columns.goalY[row], z: columns.goalZ[row] };
    const lookAt = Number.isNaN(columns.faceX[row])
      ? goal
      : { x: columns.faceX[row], y: goal.y, z: columns.faceZ[row] };
    const [state, cause] = [statusAt(tick, row), causeAt(tick, row)];
    const isNoted = state === 'blocked' || NOTED.includes(cause);
    journal.ordered(id, columns.hasGoal[row] ? { goal, lookAt, state, ...(isNoted && { reason: cause }) } : undefined);
  }
}
