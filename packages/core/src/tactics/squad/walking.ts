// How a squad hands its orders to a crowd.

import { optional, reference, refuse } from '../../fields/checks.js';
import { withTraits } from '../../fields/field.js';
import type { Store } from '../../fields/store.js';
import type { Vector } from '../../math/vector.js';
import { Crowd } from '../../navigation/crowd/crowd.js';
import type { Agent } from '../../world/agent.js';

const CROWD_HANDLE = reference('crowd');

export const GIVEN_CROWD = withTraits(
  (value, field): Crowd => (value instanceof Crowd ? value : refuse(field, 'a Crowd', value)),
  CROWD_HANDLE,
);

/** For loading. A crowd has no id, so a save names it by its first walker. */
export const crowdWith = (crowds: readonly Crowd[], id: number): Crowd | null =>
  crowds.findLast(({ members }) => members[0]?.id === id) ?? null;

export interface Stride {
  goal: Vector;
  /** Absent, it faces the way that it goes. */
  facing: Vector | undefined;
  pace: number;
  within: number;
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

  walk(agent: Agent, { goal, facing, pace, within }: Stride): void {
    const { crowd } = this;
    if (!crowd?.has(agent)) return;
    if (pace > 0) crowd.goTo(agent, goal, { pace, within });
    else crowd.stop(agent);
    crowd.face(agent, facing);
  }

  release(agent: Agent): void {
    this.walk(agent, { goal: agent.position, facing: undefined, pace: 0, within: 0 });
  }
}
