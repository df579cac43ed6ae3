import { ArgumentError } from '../../fields/checks.js';
import { clamp } from '../../math/scalar.js';
import type { Member } from '../../senses/state.js';
import { LOOK_EVERY } from './following.js';
import { findStance, readPose } from './poses.js';
import { DEFAULT_SPEED, MOST_WALKERS, radiusOfBody, SECONDS_TO_SPEED, type WalkerOptions } from './settings.js';
import type { Tick } from './tick.js';
import type { WalkerColumns } from './walkers.js';

/** Its multiples spread evenly between whole numbers. */
const GOLDEN_RATIO = 0.6180339887498949;

export function enrol(tick: Tick, member: Member, options: WalkerOptions): void {
  const { walkers } = tick;
  if (walkers.count >= MOST_WALKERS) walkers.dropThoseGone();
  if (walkers.count >= MOST_WALKERS)
    throw new ArgumentError('agent', `is one too many: a crowd holds at most ${MOST_WALKERS}`);
  const row = walkers.add(member);
  const { columns } = walkers;
  columns.radius[row] = clamp(radiusOfBody(member.settings), 0.01, 100);
  columns.speed[row] = DEFAULT_SPEED;
  columns.acceleration[row] = DEFAULT_SPEED / SECONDS_TO_SPEED;
  columns.lookIn[row] = ((member.id * GOLDEN_RATIO) % 1) * LOOK_EVERY;
  retune(columns, row, options);
  tick.terrains.refresh();
  // After a load there are rows that have no stance yet.
  for (let next = tick.stances.length; next < row; next++) findStance(tick, next);
  readPose(tick, row);
}

/** A new speed is reached in the same time as the old one, unless an acceleration comes with it. */
export function retune(columns: WalkerColumns, row: number, options: WalkerOptions): void {
  const { speed, acceleration } = columns;
  if (options.speed) {
    const secondsToSpeed = speed[row] > 0 ? speed[row] / acceleration[row] : SECONDS_TO_SPEED;
    if (options.speed !== speed[row]) acceleration[row] = clamp(options.speed / secondsToSpeed, 0.001, 100_000);
  }
  for (const name of ['radius', 'speed', 'acceleration', 'turnRate', 'priority', 'moves'] as const)
    columns[name][row] = Number(options[name] ?? columns[name][row]);
}
