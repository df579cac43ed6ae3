// Who gets a claim that several want. A holder keeps it, and what is free goes to the lowest cost.

import { distance, type Vector } from '../../math/vector.js';
import type { Floor } from '../../navigation/floor/floor.js';
import { checkClaim, type Intent } from './knowledge.js';
import type { Turn } from './turn.js';

/** Of those who ask for one claim together, so many of the nearest are measured on foot. */
const MOST_MEASURED = 8;

interface Bid extends ReturnType<typeof checkClaim> {
  turn: Turn;
  goal: Vector;
}

function bidOf(turn: Turn): Bid {
  const { claim, goal = turn.position } = turn.intent as Intent;
  const { name, cost, radius, most } = checkClaim(typeof claim === 'string' ? { name: claim } : claim, 'claim');
  return { name, cost, radius, most, turn, goal };
}

/** The claims of one update. */
export class Claims {
  readonly #granted = new Map<string, Bid[]>();

  constructor(readonly floor: Floor) {}

  /** Each of these has an intent with a claim. Returns those who are refused. */
  settle(turns: readonly Turn[]): Turn[] {
    const asked = new Map<string, Bid[]>();
    for (const bid of turns.map(bidOf)) asked.get(bid.name)?.push(bid) ?? asked.set(bid.name, [bid]);
    const refused: Turn[] = [];
    for (const [name, bids] of asked) {
      const granted = this.#granted.get(name) ?? [];
      this.#granted.set(name, granted);
      const hasRoom = ({ goal, radius, most }: Bid): boolean =>
        (radius === Infinity ? granted : granted.filter((other) => distance(other.goal, goal) <= radius)).length < most;
      const grant = (bid: Bid): void => {
        if (hasRoom(bid)) granted.push(bid);
        else refused.push(bid.turn);
      };
      const newcomers: Bid[] = [];
      for (const bid of bids) if (bid.turn.member.claim === name) grant(bid);
      for (const bid of bids) {
        if (bid.turn.member.claim === name) continue;
        if (hasRoom(bid)) newcomers.push(bid);
        else refused.push(bid.turn);
      }
      for (const bid of this.#ranked(newcomers)) grant(bid);
    }
    return refused;
  }

  #ranked(bids: Bid[]): Bid[] {
    if (bids.length < 2) return bids;
    const lowestFirst = (some: Bid[], costOf: (bid: Bid) => number): Bid[] =>
      some
        .map((bid) => ({ bid, cost: bid.cost ?? costOf(bid) }))
        .sort((a, b) => a.cost - b.cost || 0)
        .map(({ bid }) => bid);
    const near = lowestFirst(bids, ({ turn, goal }) => distance(turn.position, goal));
    const onFoot = ({ turn: { stance, position }, goal }: Bid): number =>
      stance ? this.floor.distance(position, goal, { team: stance.team }) : Infinity;
    return [...lowestFirst(near.slice(0, MOST_MEASURED), onFoot), ...near.slice(MOST_MEASURED)];
  }
}

export const claimOf = ({ claim }: Intent): string | undefined => (typeof claim === 'object' ? claim.name : claim);
