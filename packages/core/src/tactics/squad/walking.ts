// How a squad hands its orders to a crowd.

import { optional, reference, refuse } from '../../fields/checks.js';
import { withTraits } from '../../fields/field.js';
import type { Store } from '../../fields/store.js';
import { subtract, type Vector } from '../../math/vector.js';
import { Crowd } from '../../navigation/crowd/crowd.js';
import { radiusOfBody } from '../../navigation/crowd/settings.js';
import { turnToward } from '../../navigation/steering/turn.js';
import type { Agent } from '../../world/agent.js';
import type { Reach, Stance } from './reach.js';

/** Degrees a second. */
const SWIVEL_RATE = 120;

/** Metres by which the crowd takes one further than `within`, so that it is sure to count as there. */
const OVERSTEP = 0.05;

const CROWD_HANDLE = reference('crowd');

export const GIVEN_CROWD = withTraits(
  (value, field): Crowd => (value instanceof Crowd ? value : refuse(field, 'a Crowd', value)),
  CROWD_HANDLE,
);

/** For loading. A crowd has no id, so a save names it by its first walker. */
export const crowdWith = (crowds: readonly Crowd[], id: number): Crowd | null =>
  crowds.findLast(({ members }) => members[0]?.id === id) ?? null;

/** What walking needs of a member's turn. */
interface Walker {
  agent: Agent;
  member: { order: { goal: Vector; pace: number }; trip?: { end: Vector } | undefined; within: number };
  stance: Stance | undefined;
  reach: Reach;
}

/** Walks a squad's members with a crowd, if it has one. One whom the game takes out of the crowd is left alone. */
export class Walking {
  constructor(
    public crowd: Crowd | undefined,
    stored: Store,
  ) {
    stored.compute<unknown>(
      'crowd',
      optional(CROWD_HANDLE),
      () => this.crowd?.members[0],
      (crowd) => {
        this.crowd = crowd as Crowd | undefined;
      },
    );
  }

  enrol(agent: Agent): void {
    if (this.crowd && !this.crowd.has(agent)) this.crowd.add(agent);
  }

  radiusOf(agent: Agent): number {
    return (this.crowd && Crowd.radiusIn(this.crowd, agent)) ?? radiusOfBody(agent.settings);
  }

  /** With no `facing`, it faces the way that it goes. */
  walk({ agent, member: { order, trip, within }, stance, reach }: Walker, facing: Vector | undefined): void {
    const { crowd } = this;
    if (!crowd) return;
    // One who has stopped short keeps its goal, so that others with that goal gather behind it and do not shove it on.
    if (order.pace === 0 && within > 0 && trip && stance && reach.isStraightTo(stance, trip.end))
      Crowd.steer(crowd, agent, trip.end, within, 1, facing);
    else Crowd.steer(crowd, agent, order.goal, Math.max(0, within - OVERSTEP), order.pace, facing);
  }

  /** For one who is fixed. A crowd keeps its walkers level, and a camera has to look down. */
  swivel(agent: Agent, lookAt: Vector, seconds: number): void {
    if (!this.crowd || agent.removed) return;
    agent.place(agent.position, turnToward(agent.forward, subtract(lookAt, agent.eye), SWIVEL_RATE * seconds));
  }

  release(agent: Agent): void {
    if (this.crowd) Crowd.steer(this.crowd, agent, agent.position, 0, 0, undefined);
  }
}
