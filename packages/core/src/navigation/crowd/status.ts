// How a walker is getting on, and why it is not moving if it is not.

import { hypot } from '../../math/scalar.js';
import type { Member } from '../../senses/state.js';
import { isDisplaced } from './orders.js';
import type { Tick } from './tick.js';
import { CROSSING, GOING } from './walkers.js';

export const STATUSES = ['idle', 'walking', 'arrived', 'blocked'] as const;
/** What a walker is doing. It is `idle` while it has no goal, and `blocked` when it can get no nearer. */
export type WalkStatus = (typeof STATUSES)[number];

/**
 * What keeps a walker from going on at its pace.
 * - `none`: it is walking.
 * - `no-goal`, `arrived`, `paused`, `no-speed`: it has been given no reason to walk.
 * - `gathered`: others stand between it and its goal.
 * - `no-way`: walls, locked doors or its own width cut it off.
 * - `off-floor`: it is over {@value SNAP} m from the floor, or does not fit there. It stays until you move it.
 * - `planning`: it is waiting for its path.
 * - `door`, `link`: it is opening or crossing one.
 * - `held-up`, `giving-way`: it waits, or makes way, for the agent `blocker`.
 */
export type WalkCause =
  | 'none'
  | 'no-goal'
  | 'arrived'
  | 'gathered'
  | 'no-way'
  | 'off-floor'
  | 'no-speed'
  | 'paused'
  | 'planning'
  | 'door'
  | 'link'
  | 'held-up'
  | 'giving-way';

/** Seconds for which someone who will not make way must hold a walker up before it counts as blocked. */
const BLOCKED_AFTER = 1;

export const blockerOf = ({ state, walkers }: Tick, row: number): Member | undefined =>
  state.members.get(walkers.columns.blocker[row]);

function isBarredByAnother(tick: Tick, row: number): boolean {
  const { heldFor, isPaused, speed, reported } = tick.walkers.columns;
  const blocker =
    heldFor[row] > (STATUSES[reported[row]] === 'blocked' ? 0 : BLOCKED_AFTER) ? blockerOf(tick, row) : undefined;
  if (!blocker) return false;
  const other = tick.walkers.rowOf(blocker);
  return other < 0 || isPaused[other] === 1 || speed[other] === 0;
}

export function statusAt(tick: Tick, row: number): WalkStatus {
  const { columns } = tick.walkers;
  const { hasGoal, phase, hasNoWay, speed } = columns;
  if (!hasGoal[row]) return 'idle';
  if (columns.isOffFloor[row]) return 'blocked';
  if (phase[row] === CROSSING) return 'walking';
  if (phase[row] === GOING) return speed[row] === 0 || isBarredByAnother(tick, row) ? 'blocked' : 'walking';
  if (hasNoWay[row]) return 'blocked';
  return isDisplaced(columns, row) ? 'walking' : 'arrived';
}

export function causeAt(tick: Tick, row: number): WalkCause {
  const { columns } = tick.walkers;
  if (columns.isPaused[row]) return 'paused';
  if (columns.isOffFloor[row]) return 'off-floor';
  if (columns.phase[row] === CROSSING) return 'link';
  if (columns.isGivingWay[row] || columns.escapeLeft[row] > 0) return 'giving-way';
  if (!columns.hasGoal[row]) return 'no-goal';
  if (columns.phase[row] !== GOING) {
    if (columns.hasNoWay[row]) return 'no-way';
    return isDisplaced(columns, row) ? 'giving-way' : columns.isGathered[row] ? 'gathered' : 'arrived';
  }
  if (columns.speed[row] * columns.pace[row] === 0) return 'no-speed';
  if (columns.waitFor[row] > 0) return 'giving-way';
  if (columns.routeLength[row] === 0) return 'planning';
  if (columns.isAtDoor[row]) return 'door';
  return columns.heldFor[row] > 0 && blockerOf(tick, row) ? 'held-up' : 'none';
}

export function reasonFor(tick: Tick, row: number, cause: WalkCause): string {
  const { goalX, goalZ, x, z, hasNoWay } = tick.walkers.columns;
  const left = tick.state.unit.tell(hypot(goalX[row] - x[row], goalZ[row] - z[row]));
  const blocker = blockerOf(tick, row);
  const who = blocker ? `agent ${blocker.id}` : 'another walker';
  const reasons: Record<WalkCause, string> = {
    none: hasNoWay[row] ? 'Going as near as it can: there is no way to its goal' : `Walking, ${left} from its goal`,
    'no-goal': 'It has no goal',
    arrived: 'It has arrived',
    gathered: `It is as near as others let it get, ${left} from its goal`,
    'no-way': `No way that it fits through or may open leads to its goal, ${left} off`,
    'off-floor': 'It is not on the floor, or there is no room there for its radius',
    'no-speed': 'Its speed or its pace is 0',
    paused: 'It is paused until you call resume',
    planning: 'It is waiting for its path, which an update will find',
    door: 'It is opening a door',
    link: 'It is crossing a link',
    'held-up': `Held up by ${who}`,
    'giving-way': `Making way for ${who}`,
  };
  return reasons[cause];
}
