import type * as rays from '../geometry/rays.js';
import type { Vector } from '../math/vector.js';
import type { LineOfSight } from '../senses/line-of-sight.js';
import type { Memory, Source } from '../targeting/memories.js';
import type { AgentChanges, AgentSettings } from './settings.js';

type Frozen<T> = T extends (...args: never) => unknown ? T : { readonly [K in keyof T]: Frozen<T[K]> };

/**
 * Someone who can sense and be sensed. What it returns is yours to keep, and never changes later.
 * Asking about a removed agent gives `false`, `undefined`, 0 or an empty list; changing one throws.
 */
export interface Agent<Data = unknown> {
  /** Stable, also across save and load. Later agents have higher ids. */
  readonly id: number;
  /** Anything of yours. Not saved. */
  data: Data;
  readonly removed: boolean;
  readonly team: string;
  readonly settings: Frozen<AgentSettings>;
  /** A copy: move the agent with `place`. */
  readonly position: Readonly<Vector>;
  /** Of length 1. */
  readonly forward: Readonly<Vector>;
  readonly up: Readonly<Vector>;
  /** Metres per second, over the last step. */
  readonly velocity: Readonly<Vector>;
  /** Where it looks from. */
  readonly eye: Readonly<Vector>;

  /** Moves it, and turns it if `forward` is given. */
  place(position: Vector, forward?: Vector): void;
  /** Like `place`, but the jump does not count as speed. */
  teleport(position: Vector, forward?: Vector): void;
  /** Retunes it, field by field. Its senses follow at the next step. */
  configure(changes: AgentChanges<Data>): void;

  /** As of the last step. */
  sees(other: Agent<Data> | undefined): boolean;
  /** Everyone it sees, in the order in which they were added. */
  readonly visible: Agent<Data>[];
  /** Everyone whom its proximity sensor feels, in that order too. */
  readonly nearby: Agent<Data>[];
  /** Its meter for `other`: 0 when unaware, 1 when it sees them. */
  awareness(other: Agent<Data> | undefined): number;
  /** Its fullest meter for someone it does not see, once that has passed `sight.suspiciousAt`. */
  readonly suspicion: Suspicion<Data> | undefined;
  /** The last sound that it heard, for as long as its memory span. */
  readonly noise: Noise | undefined;
  /** Why it does or does not see `other`, from where they both stand now. */
  explain(other: Agent<Data>): Explanation<Data>;

  /** What it last knew of `other`. */
  recall(other: Agent<Data> | undefined): Memory | undefined;
  /** Everyone it remembers, seen or not, in the order in which they were added. */
  readonly known: Agent<Data>[];
  /** Gives it a fresh memory, by default of `other`'s true position with the source `'order'`. */
  remember(other: Agent<Data>, news?: { position?: Vector; velocity?: Vector; source?: Source }): void;
  /** Clears its memory of `other`, and its meter. */
  forget(other: Agent<Data> | undefined): void;

  /**
   * The foe that it is after. Setting it gives a fresh memory and holds the choice, until that agent is forgotten
   * or a signal turns this one. Setting `undefined` hands the choice back.
   */
  target: Agent<Data> | undefined;
  /** Lets its communicator send `maxSignals` more, to anyone. */
  restartAlarm(): void;
}

export interface Suspicion<Data = unknown> {
  target: Agent<Data>;
  /** From 0 to 1. */
  awareness: number;
  /** Where the last glimpse was. */
  position: Vector;
}

export interface Noise {
  position: Vector;
  /** From 1 at the sound to 0 where it fades out. */
  volume: number;
  tag: string | undefined;
  time: number;
}

/** A remembered foe, as a `targeting.score` function gets it. */
export interface Candidate<Data = unknown> {
  agent: Agent<Data>;
  target: Agent<Data>;
  seen: boolean;
  memory: Memory;
  /** Metres to the remembered position. */
  distance: number;
  /** Seconds since the memory was true. */
  age: number;
}

/** The first test that failed, in the order in which sight runs them, or else `noticing` or `seen`. */
export type Reason =
  'removed' | 'blind' | 'ignored' | 'out-of-range' | 'out-of-view' | 'blocked' | 'too-faint' | 'noticing' | 'seen';

export interface Explanation<Data = unknown> extends LineOfSight<Agent<Data>> {
  seen: boolean;
  reason: Reason;
  /** The reason as a sentence, with its figures. */
  text: string;
  /** Metres from the eye to the target's centre. */
  distance: number;
  /** Degrees between `forward` and the target. */
  angle: number;
  awareness: number;
}

/** A signal on its way, at the moment it was read. */
export interface Signal<Data = unknown> {
  /** Stays the same in flight. */
  id: number;
  /** Absent once the sender has been removed. */
  from: Agent<Data> | undefined;
  to: Agent<Data>;
  target: Agent<Data>;
  position: Vector;
  /** The dated sighting that it carries, with this hop counted. */
  memory: Memory;
}

/** Your own ray test, for a world. */
export type RayTest<Owner = Agent> = rays.RayTest<Owner>;

/** Where a ray in a world ended. */
export type RayHit<Owner = Agent> = rays.RayHit<Owner>;
