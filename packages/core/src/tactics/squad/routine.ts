// What a member does while it is not hunting.

import { cos, sin } from '../../math/portable.js';
import { distance } from '../../math/vector.js';
import type { SquadSettings } from './fields.js';
import type { Turn } from './turn.js';

/** Metres within which two hints are taken for one. */
const SAME_HINT = 4;
/** Seconds after which a member that cannot get to what it investigates lets it be. */
const LONGEST_ERRAND = 60;

/** One full turn of the head. */
function lookAround(turn: Turn, fraction: number): void {
  const { facing } = turn.member;
  const [along, across] = [cos(2 * Math.PI * fraction), sin(2 * Math.PI * fraction)];
  turn.lookAlong({ x: facing.x * along + facing.z * across, y: 0, z: facing.z * along - facing.x * across });
}

function headBack(turn: Turn, reason: string): void {
  const gaps = turn.member.route.map((stop) => distance(stop, turn.position));
  turn.change({ leg: gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b))) });
  turn.become('return', reason);
}

/** Of those who noticed one thing, the nearest goes to look. */
function isLeftToAnother(turn: Turn, turns: readonly Turn[]): boolean {
  const { interest } = turn.member;
  return turns.some(({ member, position }) => {
    if (member.id === turn.member.id || distance(member.interest, interest) > SAME_HINT) return false;
    return (
      member.state === 'investigate' ||
      (member.state === 'wonder' && distance(position, interest) < distance(turn.position, interest))
    );
  });
}

function takeHint(turn: Turn): void {
  const { hint, member } = turn;
  if (!hint) return;
  turn.become(member.state === 'investigate' ? 'investigate' : 'wonder', hint.reason);
  turn.change({ interest: hint.position, seemsFrom: hint.seemsFrom, arrivedAt: undefined });
}

/** A thing will keep, so it waits until the member is free. What another member has long known of is no news. */
function takeDiscovery(turn: Turn, turns: readonly Turn[]): void {
  const { discovery, member } = turn;
  if (!discovery || member.state === 'wonder' || member.state === 'investigate') return;
  const { thing, state, position, time } = discovery;
  turn.change({ discoveryTime: time });
  if (turns.some((other) => other.discovery?.thing !== thing && thing.stateKnownTo(other.agent) === state)) return;
  turn.become('wonder', 'noticed something amiss');
  turn.change({ interest: position, seemsFrom: position });
}

function moveOn(turn: Turn, turns: readonly Turn[], { wonderTime, lookAroundTime }: SquadSettings): void {
  const { state, reason, arrivedAt } = turn.member;
  if (state === 'wonder' && turn.age >= wonderTime) {
    if (isLeftToAnother(turn, turns)) headBack(turn, 'leaves it to another');
    else turn.become('investigate', reason);
  } else if (state === 'investigate') {
    const hasLooked = arrivedAt !== undefined && turn.now - arrivedAt >= lookAroundTime;
    if (hasLooked || (turn.age > LONGEST_ERRAND && !turn.hint)) headBack(turn, 'found nothing');
  } else if (state === 'give-up' && turn.age >= lookAroundTime) {
    headBack(turn, reason);
  }
}

function walkRound(turn: Turn, reach: number): void {
  const { route, leg, facing } = turn.member;
  turn.goTo(route[leg]);
  const isThere = turn.isAtGoal(reach);
  if (isThere) {
    turn.become('patrol', route.length > 1 ? 'walks its round' : 'keeps its post');
    turn.change({ leg: (leg + 1) % route.length });
    turn.goTo(route[turn.member.leg]);
  }
  if (isThere && route.length === 1) turn.lookAlong(facing);
  else turn.lookAhead();
}

export function followRoutine(turn: Turn, turns: readonly Turn[], settings: SquadSettings): void {
  const { reach, lookAroundTime } = settings;
  takeHint(turn);
  if (settings.heedsThings) takeDiscovery(turn, turns);
  moveOn(turn, turns, settings);
  const { state, interest, seemsFrom } = turn.member;
  if (state === 'wonder') {
    turn.standStill();
    turn.lookAt(seemsFrom);
  } else if (state === 'give-up') {
    turn.standStill();
    lookAround(turn, turn.age / (lookAroundTime || 1));
  } else if (state === 'investigate') {
    turn.goTo(interest);
    if (turn.isAtGoal(reach)) turn.change({ arrivedAt: turn.member.arrivedAt ?? turn.now });
    const { arrivedAt } = turn.member;
    if (arrivedAt !== undefined) lookAround(turn, (turn.now - arrivedAt) / (lookAroundTime || 1));
    else if (distance(turn.position, interest) < 2 * SAME_HINT) turn.lookAt({ ...interest, y: turn.agent.eye.y });
    else turn.lookAhead();
  } else {
    walkRound(turn, reach);
  }
}
