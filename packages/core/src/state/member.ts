import { reference } from '../fields/checks.js';
import type { Vector } from '../math/vector.js';
import type { CommonSettings } from './settings.js';

/** Who an agent is and where it stands, which is all that a sense needs of an `Agent`. */
export interface AgentBase {
  /** Its number, which stays the same across save and load. Later agents have higher ids. */
  readonly id: number;
  /** Anything of yours. Not saved. */
  data: unknown;
  /** Whether it has been removed from its world. */
  readonly removed: boolean;
  /** The name of its team. */
  readonly team: string;
  /** Where it is. This is a copy: move the agent with `place`. */
  readonly position: Readonly<Vector>;
  /** The way that it faces, of length 1. */
  readonly forward: Readonly<Vector>;
  /** Its upward direction, of length 1. */
  readonly up: Readonly<Vector>;
  /** Metres per second: as given to `place`, or else measured over the last step. */
  readonly velocity: Readonly<Vector>;
  /** Where it looks from. */
  readonly eye: Readonly<Vector>;
}

/** An agent in an event or an answer. Stored state holds members instead. */
export const AGENT = reference<AgentBase>('agent');

/** An agent as the world knows it. All else about it lies in columns, in the row numbered `slot`. */
export class Member<Settings extends CommonSettings = CommonSettings> {
  /** Set by the handle as it is made. */
  agent!: AgentBase;
  /** Its last pose, kept once it has been removed and its slot may be another's. */
  lastPose: Record<'position' | 'velocity' | 'forward' | 'eye', Vector> | undefined;

  constructor(
    readonly id: number,
    readonly slot: number,
    public settings: Settings,
  ) {}

  get removed(): boolean {
    return this.lastPose !== undefined;
  }
}

export const byId = (a: { id: number }, b: { id: number }): number => a.id - b.id;

export const agentsOf = (members: Iterable<Member>): AgentBase[] => [...members].sort(byId).map(({ agent }) => agent);
