import type { Vector } from '../math/vector.js';
import type { Agent } from '../world/agent.js';
import type { AgentSettings } from '../world/features.js';

/** An agent as the world knows it. All else about it lies in tables, in the row numbered `slot`. */
export class Member {
  /** Set by the handle as it is made. */
  agent!: Agent;
  /** Its last pose, kept once it has been removed and its slot may be another's. */
  lastPose: Record<'position' | 'velocity' | 'forward' | 'eye', Vector> | undefined;

  constructor(
    readonly id: number,
    readonly slot: number,
    public settings: AgentSettings,
  ) {}

  get removed(): boolean {
    return this.lastPose !== undefined;
  }
}

export const byId = (a: { id: number }, b: { id: number }): number => a.id - b.id;

export const agentsOf = (members: Iterable<Member>): Agent[] => [...members].sort(byId).map(({ agent }) => agent);
