import type { WritableArray } from '../fields/checks.js';
import type { ValueOf, ValuesOf } from '../fields/field.js';
import type { Obstacle } from '../geometry/obstacles.js';
import type { SUSPICION } from '../knowledge/awareness/events.js';
import type { Memory, Source } from '../knowledge/memory/memory.js';
import type { Vector } from '../math/vector.js';
import type { Noise } from '../senses/hearing/sound.js';
import type { SENSOR_SETTINGS } from '../senses/proximity/settings.js';
import type { SenseSettings } from '../senses/settings.js';
import type { SightChanges } from '../senses/sight/settings.js';
import type { THING_EXPLANATION } from '../senses/things/explain.js';
import type { Discovery, Thing } from '../senses/things/things.js';
import type { AgentBase } from '../state/member.js';
import type { Changes } from '../state/settings.js';
import type { EXPLANATION } from './explain.js';

/** Read-only at every depth. */
export type Frozen<T> = T extends (...args: never) => unknown ? T : { readonly [K in keyof T]: Frozen<T[K]> };

type Typed<T, Data> = T extends string | number | boolean | Vector | Obstacle | Thing
  ? T
  : T extends AgentBase
    ? Agent<Data>
    : T extends (...values: infer Values) => infer Result
      ? // Declared as a method, so that an agent with typed data still fits where any agent is wanted.
        { call(...values: { [K in keyof Values]: Typed<Values[K], Data> }): Result }['call']
      : T extends object
        ? WithData<T, Data>
        : T;

/** A type of the senses as users get it: every agent in it is an `Agent<Data>`. */
export type WithData<T, Data> = { [K in keyof T]: Typed<T[K], Data> };

/**
 * Someone who can sense and be sensed. What it returns is yours to keep, and never changes later.
 * Asking about a removed agent gives `false`, `undefined`, 0 or an empty list; changing one throws.
 */
export interface Agent<Data = unknown> extends AgentBase {
  /** Anything of yours. Not saved. */
  data: Data;
  /** Its settings as they are now, defaults included. Change them with `configure`. */
  readonly settings: Frozen<AgentSettings>;

  /**
   * The light on it now, from 0 to 1: the mean over its body points. Set it to use your own lighting, and to
   * `undefined` to hand that back.
   */
  get light(): number;
  set light(light: number | undefined);

  /**
   * Moves it, and turns it if `forward` is given. A `velocity` replaces the measured one until it is next placed. To
   * turn on the spot, pass its own `position`.
   */
  place(position: Vector, forward?: Vector, velocity?: Vector): void;
  /** Like `place`, but the jump does not count as speed. */
  teleport(position: Vector, forward?: Vector, velocity?: Vector): void;
  /**
   * Changes the settings that you give. `null` takes a sense away, or puts a field back to its default. Its senses
   * follow at the next step.
   */
  configure(changes: AgentChanges<Data>): void;

  /** Whether it saw `other` in the last step. */
  sees(other: Agent<Data> | undefined): boolean;
  /**
   * Whether a point is in range, in view and in clear line, from where everything stands now. Darkness counts, and the
   * meter does not.
   */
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
  /** The sound of late that is highest in rank and then loudest, for as long as its memory span. */
  readonly noise: Noise | undefined;
  /** The last change in a thing that it noticed, for as long as its memory span. */
  readonly discovery: Discovery | undefined;
  /** Why it has or has not noticed the state of a thing, from where they both are now. */
  explain(thing: Thing): ThingExplanation<Data>;
  /** Why it does or does not see `other`, from where they both stand now. */
  explain(other: Agent<Data>): Explanation<Data>;

  /** What it last knew of `other`. It takes `undefined` too, so `agent.recall(agent.target)` is always safe. */
  recall(other: Agent<Data> | undefined): Memory | undefined;
  /** Everyone it remembers, seen or not, in the order in which they were added. */
  readonly known: Agent<Data>[];
  /** Gives it a fresh memory of `other`. */
  remember(
    other: Agent<Data>,
    news?: {
      /** Where it takes `other` to be. Default: the true position. */
      position?: Vector;
      /** Metres per second at which it takes `other` to move. */
      velocity?: Vector;
      /** How it came to know. Default: {@value NEWS.source}. */
      source?: Source;
    },
  ): void;
  /** Clears its memory of `other`, and its meter. */
  forget(other: Agent<Data> | undefined): void;

  /**
   * The foe that it is after. Setting it gives a fresh memory and holds the choice, until that agent is forgotten
   * or a signal turns this one. Setting `undefined` hands the choice back.
   */
  target: Agent<Data> | undefined;
  /** Resets its communicator's count and its list of allies told, so that it may send `maxSignals` more, to anyone. */
  restartAlarm(): void;
}

/**
 * An agent's settings. It has `body`, `sight`, `hearing`, `proximity` and `communicator` only if you give them, and
 * `{}` takes every default.
 */
export interface AgentSettings extends WithData<SenseSettings, unknown> {}

/** A sense of your own, such as smell or radar. */
export interface SensorSettings<Data = unknown> extends WithData<ValuesOf<typeof SENSOR_SETTINGS>, Data> {}

/** A sense of your own, as you give it: `source`, `range` and `detect` are needed, and the rest have defaults. */
export type SensorOptions<Data = unknown> = Pick<SensorSettings<Data>, 'source' | 'detect'> &
  Changes<SensorSettings<Data>>;

type PartChanges<T> = T extends string | number | Vector ? T : Changes<T> | null;
type AllChanges<Settings> = {
  [K in keyof Settings as Exclude<K, 'sight' | 'sensors'>]?: PartChanges<NonNullable<Settings[K]>>;
};

/** What `agent.configure` takes: any of an agent's settings. */
export interface AgentChanges<Data = unknown> extends AllChanges<WithData<SenseSettings, Data>> {
  /** Lets it see. */
  sight?: SightChanges | null;
  /** Senses of your own, such as smell. A change replaces the whole list. */
  sensors?: readonly SensorOptions<Data>[];
}

/** What `world.add` takes. */
export interface AgentOptions<Data = unknown> extends AgentChanges<Data> {
  /** The name of its team: any string. */
  team: string;
  /** Where the agent is. The eye is here too, unless `sight.eye` offsets it, and so is the middle of its `body`. */
  position: Vector;
  /** The way that it faces, of any length but zero. Default: {@value FORWARD}. */
  forward?: Vector;
  /** Anything of yours. Not saved. */
  data?: Data;
}

/** Someone whom an agent has half noticed. */
export interface Suspicion<Data = unknown> extends WithData<ValueOf<typeof SUSPICION>, Data> {}

/** Why an agent does or does not see another, with what its other senses have to add. */
export interface Explanation<Data = unknown> extends WithData<ValuesOf<typeof EXPLANATION>, Data> {}

/** Why an agent has or has not noticed the state of a thing. */
export interface ThingExplanation<Data = unknown> extends WithData<ValueOf<typeof THING_EXPLANATION>, Data> {}
