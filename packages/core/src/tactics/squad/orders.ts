// From what a behaviour wants to an order that can be obeyed.

import { object, record } from '../../fields/checks.js';
import { ZERO } from '../../math/directions.js';
import { add, distance, scale, type Vector } from '../../math/vector.js';
import { flatDistance } from '../../navigation/floor/plane.js';
import { INTENT, type Intent } from './knowledge.js';
import type { Reach, Stance } from './reach.js';
import type { Member } from './state.js';
import type { Turn } from './turn.js';

/** Metres ahead at which a member looks when it looks a way, and not at a thing. */
export const GAZE = 4;
/** Metres that a point out of reach must move before the nearest ground is looked for again. */
const SAME_WISH = 1;
/** Metres from its goal within which it is told to stand. */
const THERE = 1e-3;
/** Metres by which a goal may move and still be the same. */
const SAME_GOAL = 0.01;

/** Adding zero turns -0 into 0, as a save would. */
const pointOf = ({ x, y, z }: Vector): Vector => ({ x: x + 0, y: y + 0, z: z + 0 });

const checkWhole = record(INTENT);

/** This runs for every member in every update, so it checks only the fields that are there, and names one only if it must. */
export function checkIntent(value: object, behaviour: string): Intent {
  const intent: Record<string, unknown> = {};
  try {
    for (const key in object(value, ''))
      intent[key] = INTENT[key as keyof Intent]((value as Intent)[key as keyof Intent], key);
    return intent;
  } catch {
    return checkWhole(value, `${behaviour}.decide()`);
  }
}

function nearestTo(wanted: Vector, { member }: Turn, stance: Stance, oneWay: boolean, reach: Reach): Member['trip'] {
  const exact = reach.locateGoal(wanted);
  if (reach.leadsTo(stance, exact, oneWay)) return { wanted, end: pointOf(exact) };
  const { trip } = member;
  const isSettled =
    trip && distance(wanted, trip.wanted) < SAME_WISH && reach.leadsTo(stance, reach.locate(trip.end), oneWay);
  return isSettled ? trip : { wanted, end: pointOf(reach.nearest(stance, wanted, oneWay)) };
}

/** The way that it is moving, since its goal may be behind a wall. */
export function ahead({ agent, position }: Turn, goal: Vector): Vector {
  const { velocity, eye } = agent;
  const speed = flatDistance(velocity, ZERO);
  if (speed > 0.1) return { x: eye.x + (GAZE * velocity.x) / speed, y: eye.y, z: eye.z + (GAZE * velocity.z) / speed };
  return flatDistance(goal, position) > 0.5 ? { x: goal.x, y: eye.y, z: goal.z } : add(eye, scale(agent.forward, GAZE));
}

/** With no author, no behaviour had anything for it to do. */
export function giveOrder(turn: Turn, intent: Intent, author: string | undefined, reach: Reach): void {
  const { member, stance, now } = turn;
  const { state = author ?? 'patrol', reason = state, within = 0, pace = 1, oneWay = false, goal: wanted } = intent;
  if (author !== member.author || state !== member.order.state) {
    member.since = now;
    member.trip = member.headway = undefined;
  }
  const here = pointOf(turn.footing ?? turn.position);
  const trip = wanted && (stance ? nearestTo(wanted, turn, stance, oneWay, reach) : { wanted, end: here });
  if (!trip || !member.trip || distance(trip.end, member.trip.end) > SAME_GOAL) member.arrivedAt = undefined;
  member.author = author;
  member.trip = trip;
  member.within = within;
  const isWalking = trip && stance && !turn.isAt(trip.end, Math.max(within, THERE));
  const goal = isWalking ? trip.end : here;
  member.order = {
    state,
    goal,
    lookAt: pointOf(intent.lookAt ?? ahead(turn, goal)),
    pace: isWalking ? pace : 0,
    reason,
    crouch: intent.crouch || undefined,
  };
}
