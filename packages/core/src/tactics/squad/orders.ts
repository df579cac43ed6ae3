// From what a behaviour wants to an order that can be obeyed.

import { hypot } from '../../math/scalar.js';
import { add, distance, scale, type Vector } from '../../math/vector.js';
import { flatDistance } from '../../navigation/floor/plane.js';
import { setPoint } from './intent.js';
import type { Intent } from './knowledge.js';
import type { Reach } from './reach.js';
import type { Turn } from './turn.js';

/** Metres ahead at which a member looks when it looks a way, and not at a thing. */
export const GAZE = 4;
/** Metres that a point out of reach must move before the nearest ground is looked for again. */
const SAME_WISH = 1;
/** Metres from its goal within which it is told to stand. */
const THERE = 1e-3;
/** Metres by which a goal may move and still be the same. */
const SAME_GOAL = 0.01;

/** Aims its trip at the nearest that it can get to a point. */
function planTrip(turn: Turn, wanted: Vector, oneWay: boolean, reach: Reach): void {
  const { member, stance } = turn;
  const { trip } = member;
  let end = turn.here;
  if (stance) {
    const exact = reach.locateGoal(wanted, turn.seat);
    if (reach.leadsTo(stance, exact, oneWay)) end = exact;
    else if (trip && distance(wanted, trip.wanted) < SAME_WISH && reach.leadsTo(stance, reach.locate(trip.end), oneWay))
      return;
    else end = reach.nearest(stance, wanted, oneWay);
  }
  if (!trip || distance(end, trip.end) > SAME_GOAL) member.arrivedAt = undefined;
  member.trip ??= { wanted: { x: 0.5, y: 0.5, z: 0.5 }, end: { x: 0.5, y: 0.5, z: 0.5 } };
  setPoint(member.trip.wanted, wanted);
  setPoint(member.trip.end, end);
}

/** The way that it is moving, since its goal may be behind a wall. */
export function ahead({ agent, position }: Turn, goal: Vector): Vector {
  const { velocity, eye } = agent;
  const speed = hypot(velocity.x, velocity.z);
  if (speed > 0.1) return { x: eye.x + (GAZE * velocity.x) / speed, y: eye.y, z: eye.z + (GAZE * velocity.z) / speed };
  return flatDistance(goal, position) > 0.5 ? { x: goal.x, y: eye.y, z: goal.z } : add(eye, scale(agent.forward, GAZE));
}

/** With no author, no behaviour had anything for it to do. */
export function giveOrder(turn: Turn, intent: Intent, author: string | undefined, reach: Reach): void {
  const { member, stance, now } = turn;
  const { order } = member;
  const { state = author ?? 'patrol', reason = state, within = 0, pace = 1, oneWay = false, goal: wanted } = intent;
  if (author !== member.author || state !== order.state) {
    member.since = now;
    member.trip = member.headway = undefined;
  }
  if (wanted) planTrip(turn, wanted, oneWay, reach);
  else member.trip = member.arrivedAt = undefined;
  const { trip } = member;
  member.author = author;
  member.within = within;
  const isWalking = trip && stance && !turn.isAt(trip.end, Math.max(within, THERE));
  setPoint(order.goal, isWalking ? trip.end : turn.here);
  setPoint(order.lookAt, intent.lookAt ?? ahead(turn, order.goal));
  order.state = state;
  order.pace = isWalking ? pace : 0;
  order.reason = reason;
  order.cover = intent.cover && setPoint(order.cover ?? { ...intent.cover }, intent.cover);
  order.crouch = intent.crouch || undefined;
}
