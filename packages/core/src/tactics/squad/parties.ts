// A large hunt searches in parties. Each has a leader, who takes part in the group search, and the rest go along.

import { copy } from '../../math/directions.js';
import { add, scale, subtract, type Vector } from '../../math/vector.js';
import { flatDistance } from '../../navigation/floor/plane.js';
import type { SearchOrder } from '../search/fields.js';
import { ahead, GAZE } from './orders.js';
import type { Turn } from './turn.js';

/** A search plans for so many, at a cost that grows faster than their number. */
export const MOST_LEADERS = 24;
/** Metres from its leader's goal that a follower leaves clear, and the square metres that each takes up beyond that. */
const CLEARING = 2.5;
const ROOM = 1.5;

/** It stops short of its leader's goal, and keeps watch the other way. `size` is that of the party. */
export function followerOrder(turn: Turn, goal: Vector, size: number): SearchOrder {
  const { position, agent } = turn;
  const ring = Math.sqrt(CLEARING * CLEARING + (size * ROOM) / Math.PI);
  const away = flatDistance(position, goal);
  if (!turn.isAt(goal, ring) || away === 0) return { goal: copy(goal), lookAt: ahead(turn, goal) };
  return { goal: copy(position), lookAt: add(agent.eye, scale({ ...subtract(position, goal), y: 0 }, GAZE / away)) };
}
