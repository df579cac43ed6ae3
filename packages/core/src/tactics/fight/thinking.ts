// The costly thought of a fight, which is where to go. A squad has one such thought in an update.

import type { ValuesOf } from '../../fields/field.js';
import { distance, type Vector } from '../../math/vector.js';
import type { Floor } from '../../navigation/floor/floor.js';
import { stateOf } from '../../world/state.js';
import type { World } from '../../world/world.js';
import { isClaimed } from '../places/claims.js';
import { type FIGHTING_OPTIONS, type FightingPosition, findFightingPosition } from '../places/fighting.js';
import { Shooter } from '../places/fire.js';
import { Question } from '../places/query.js';
import { rangeOf } from '../sight.js';
import type { Member, SquadFacts } from '../squad/state.js';
import type { Turn } from '../squad/turn.js';

/** Metres on foot within which a place is looked for, and that it keeps from a friend's cover. */
const WITHIN = 35;
const ELBOW_ROOM = 1.3;
/** The share of its reach that it counts on, so that a step of the foe's does not put it out of range. */
const SURE_RANGE = 0.92;

/** Whoever was refused, and has gone longest without a thought, gets the next update's. */
export class Thoughts {
  #thinker: Member | undefined;
  #refused: Member | undefined;

  constructor(readonly owner: { facts: SquadFacts }) {}

  admit({ member, now }: Turn): boolean {
    const { nextThinker = member.id } = this.owner.facts;
    if (!this.#thinker && nextThinker === member.id) {
      this.#thinker = member;
      member.thoughtAt = now;
      return true;
    }
    if (!this.#refused || (member.thoughtAt ?? -1) < (this.#refused.thoughtAt ?? -1)) this.#refused = member;
    return false;
  }

  /** Comes after the members have decided. */
  finish(): void {
    this.owner.facts.nextThinker = this.#refused?.id;
    this.#thinker = this.#refused = undefined;
  }
}

/** The cover that friends in any squad hold or make for. */
function coverOfFriends(world: World, { agent }: Turn): Vector[] {
  const isFriend = (id: number): boolean => {
    const other = world.get(id);
    return !!other && other !== agent && world.teams.get(agent.team, other.team) === 'friend';
  };
  return stateOf(world).attachments.held.flatMap((attachment) => {
    const part = attachment.read();
    const members = part.kind === 'squad' ? (part as unknown as { facts: SquadFacts }).facts.members : [];
    return members.flatMap(({ id, order }) => (order.cover && isFriend(id) ? order.cover : []));
  });
}

/** A member's place to fight from, within its weapon's range, its sight and its territory. */
export function fightingPositionFor(
  world: World,
  floor: Floor,
  turn: Turn,
  { dangers }: SquadFacts,
  wish: ValuesOf<typeof FIGHTING_OPTIONS>,
): FightingPosition | undefined {
  const { agent, member, position, now } = turn;
  const question = new Question(world, floor, { agent, position, within: WITHIN, height: wish.height, tests: [] });
  const taken = coverOfFriends(world, turn);
  // One who has no sight fires where it is told to.
  const sight = (wish.target && rangeOf(world, agent)(wish.target)) || Infinity;
  const maxRange = SURE_RANGE * Math.min(member.weapon?.range ?? Infinity, sight);
  return findFightingPosition(
    question,
    new Shooter(world, agent, member.weapon),
    wish.target ? { ...wish, minRange: Math.min(wish.minRange, maxRange / 2) } : wish,
    {
      maxRange,
      isAllowed: (point) =>
        turn.isInTerritory(point) &&
        !isClaimed(question.claims, point) &&
        taken.every((cover) => distance(cover, point) >= ELBOW_ROOM),
      isDangerous: (point) =>
        dangers.some((each) => now < each.until && distance(each.position, point) < each.radius + 1),
    },
  );
}
