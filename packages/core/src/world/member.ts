import type { Alarm } from '../alerting/communicator.js';
import type { StoredObstacle } from '../geometry/obstacles.js';
import type { Point } from '../math/frame.js';
import type { Meter } from '../senses/awareness.js';
import type { Agent, Noise } from './agent.js';
import type { AgentSettings } from './settings.js';

/** The state of a proximity sensor, or of one of the user's own. */
export interface Scan {
  checkedAt: number | undefined;
  inside: Set<Member>;
}

/** What the world keeps of an agent, beside its rows in the flat tables. */
export class Member {
  /** Set by the handle as it is made. */
  agent!: Agent;
  removed = false;
  target: Member | undefined;
  /** Whether the target was set from outside. */
  isTargetHeld = false;
  /** When sight last ran, if it runs at a rate of its own. */
  lookedAt: number | undefined;
  /** Where an offset eye was at its last look. */
  lastEye: Point | undefined;
  /** Present if its sight has a notice time. */
  meters: Map<Member, Meter> | undefined;
  /** By source. */
  scans: Map<string, Scan> | undefined;
  noise: Noise | undefined;
  alarm: Alarm | undefined;
  body: StoredObstacle<'capsule'> | undefined;

  constructor(
    readonly id: number,
    readonly slot: number,
    public settings: AgentSettings,
  ) {}
}

export const byId = (a: { id: number }, b: { id: number }): number => a.id - b.id;

export const agentsOf = (members: Iterable<Member>): Agent[] => [...members].sort(byId).map(({ agent }) => agent);
