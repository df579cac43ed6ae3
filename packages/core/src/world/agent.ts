import type { WritableArray } from '../fields/checks.js';
import type { AlertExplanation } from '../knowledge/alerts/explain.js';
import type { Suspicion } from '../knowledge/awareness/index.js';
import type { Memory, Source } from '../knowledge/memory/memories.js';
import type { Vector } from '../math/vector.js';
import type { HearingExplanation } from '../senses/hearing/explain.js';
import type { Noise } from '../senses/hearing/sound.js';
import type { SensorExplanation } from '../senses/proximity/explain.js';
import type { SightExplanation } from '../senses/sight/explain.js';
import type { ThingExplanation } from '../senses/things/explain.js';
import type { Discovery, Thing } from '../senses/things/things.js';
import type { AgentChanges, AgentSettings } from './features.js';

/** Read-only at every depth. */
export type Frozen<T> = T extends (...args: never) => unknown ? T : { readonly [K in keyof T]: Frozen<T[K]> };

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
  /** Metres per second: as given to `place`, or else measured over the last step. */
  readonly velocity: Readonly<Vector>;
  /** Where it looks from. */
  readonly eye: Readonly<Vector>;

  /** The light on it now, from 0 to 1. Set it to use your own lighting, and to `undefined` to hand that back. */
  get light(): number;
  set light(light: number | undefined);

  /** Moves it, and turns it if `forward` is given. A `velocity` replaces the measured one until it is next placed. */
  place(position: Vector, forward?: Vector, velocity?: Vector): void;
  /** Like `place`, but the jump does not count as speed. */
  teleport(position: Vector, forward?: Vector, velocity?: Vector): void;
  /** Retunes it, field by field. Its senses follow at the next step. */
  configure(changes: AgentChanges<Data>): void;

  /** As of the last step. */
  sees(other: Agent<Data> | undefined): boolean;
  /** Whether a point is in range, in view and in clear line, from where everything stands now. Darkness counts. */
  canSee(point: Vector): boolean;
  /** The same for many points, each x, y, z. Writes 1 or 0 for each to `results`, and returns how many it can see. */
  canSeeMany(points: ArrayLike<number>, results: WritableArray): number;
  /** Everyone it sees, in the order in which they were added. */
  readonly visible: Agent<Data>[];
  /** Everyone whom its proximity sensor feels, in that order too. */
  readonly nearby: Agent<Data>[];
  /** Its meter for `other`: 0 when unaware, 1 when it sees them. */
  awareness(other: Agent<Data> | undefined): number;
  /** Its fullest meter for someone it does not see, once that has passed `suspiciousAt`. Foes come first. */
  readonly suspicion: Suspicion<Data> | undefined;
  /** The loudest sound that it heard of late, for as long as its memory span. */
  readonly noise: Noise | undefined;
  /** The last change in a thing that it noticed, for as long as its memory span. */
  readonly discovery: Discovery | undefined;
  /** Why it has or has not noticed the state of a thing, from where they both are now. */
  explain(thing: Thing): ThingExplanation<Data>;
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

/** Why an agent does or does not see another, with what its other senses have to add. */
export interface Explanation<Data = unknown> extends SightExplanation<Data> {
  /** Present if it has hearing. */
  hearing?: HearingExplanation<Data> | undefined;
  /** Present if it has a proximity sensor or sensors of your own: one for each, in the order in which they run. */
  sensors?: SensorExplanation[] | undefined;
  /** Present if it has a communicator and the other is its friend. */
  alert?: AlertExplanation | undefined;
}
