// The 2D types are derived from the core's, so that a new field or event needs no second declaration.

import type { WritableArray } from '../../fields/checks.js';
import type { Obstacle } from '../../geometry/obstacles.js';
import type { Memory, Source } from '../../knowledge/memory/memory.js';
import type { Vector } from '../../math/vector.js';
import type { Noise } from '../../senses/hearing/sound.js';
import type { Lamp, LampOptions } from '../../senses/light/lights.js';
import type { ThingOptions, ThingState } from '../../senses/things/settings.js';
import type { Discovery, Thing } from '../../senses/things/things.js';
import type {
  Agent,
  AgentChanges,
  AgentSettings,
  Explanation,
  Frozen,
  Suspicion,
  ThingExplanation,
} from '../../world/agent.js';
import type { ThingSignal } from '../../world/types.js';
import type { Obstacle2D } from './shapes.js';
import type { Heading, Vector2D } from './units.js';

/**
 * Any type of the core as a 2D world has it, such as `Flat<Memory>`. Vectors are `{ x, y }`, handles are the 2D
 * world's, and fields that need a height are gone. Where a comment says metres, read your own units.
 */
export type Flat<T> = T extends string | number | boolean
  ? T
  : T extends Vector
    ? Vector2D
    : T extends Agent<infer Data>
      ? Agent2D<Data>
      : T extends Obstacle
        ? Obstacle2D
        : T extends Lamp
          ? Lamp2D
          : T extends Thing
            ? Thing2D
            : T extends (...values: infer Values) => infer Result
              ? // Declared as a method, so that an agent with typed data still fits where any agent is wanted.
                { call(...values: { [K in keyof Values]: Flat<Values[K]> }): Flat<Result> }['call']
              : T extends readonly unknown[]
                ? { [K in keyof T]: Flat<T[K]> }
                : T extends object
                  ? {
                      [K in keyof T as Exclude<K, 'up' | 'height' | 'verticalFov' | 'verticalReach'>]: K extends 'data'
                        ? T[K]
                        : Flat<T[K]>;
                    }
                  : T;

export type AgentOptions2D<Data = unknown> = Flat<AgentChanges<Data>> & {
  team: string;
  position: Vector2D;
  /** Default 0: along +x. */
  rotation?: Heading;
  /** Anything of yours. Not saved. */
  data?: Data;
};

/** Someone who can sense and be sensed. It is the core's `Agent`, in `{ x, y }` and the game's own units. */
export interface Agent2D<Data = unknown> {
  readonly id: number;
  /** Anything of yours. Not saved. */
  data: Data;
  readonly removed: boolean;
  readonly team: string;
  readonly settings: Frozen<Flat<AgentSettings>>;
  /** A copy: move the agent with `place`. */
  readonly position: Readonly<Vector2D>;
  /** Radians from +x toward +y, between -π and π. */
  readonly rotation: number;
  /** The same as a direction of length 1. */
  readonly forward: Readonly<Vector2D>;
  /** Units per second: as given to `place`, or else measured over the last step. */
  readonly velocity: Readonly<Vector2D>;
  /** Where it looks from. */
  readonly eye: Readonly<Vector2D>;

  /** The light on it now, from 0 to 1. Set it to use your own lighting, and to `undefined` to hand that back. */
  get light(): number;
  set light(light: number | undefined);

  /** Moves it, and turns it if `rotation` is given. A `velocity` replaces the measured one until it is next placed. */
  place(position: Vector2D, rotation?: Heading, velocity?: Vector2D): void;
  /** Like `place`, but the jump does not count as speed. */
  teleport(position: Vector2D, rotation?: Heading, velocity?: Vector2D): void;
  /** Retunes it, field by field. Its senses follow at the next step. */
  configure(changes: Flat<AgentChanges<Data>>): void;

  /** As of the last step. */
  sees(other: Agent2D<Data> | undefined): boolean;
  /** Whether a point is in range, in view and in clear line, from where everything stands now. Darkness counts. */
  canSee(point: Vector2D): boolean;
  /** The same for many points, each x, y. Writes 1 or 0 for each to `results`, and returns how many it can see. */
  canSeeMany(points: ArrayLike<number>, results: WritableArray): number;
  readonly visible: Agent2D<Data>[];
  /** Everyone whom its proximity sensor feels. */
  readonly nearby: Agent2D<Data>[];
  /** Its meter for `other`: 0 when unaware, 1 when it sees them. */
  awareness(other: Agent2D<Data> | undefined): number;
  /** Its fullest meter for someone it does not see, once that has passed `suspiciousAt`. */
  readonly suspicion: Flat<Suspicion<Data>> | undefined;
  /** The loudest sound that it heard of late, for as long as its memory span. */
  readonly noise: Flat<Noise> | undefined;
  /** The last change in a thing that it noticed, for as long as its memory span. */
  readonly discovery: Flat<Discovery> | undefined;
  /** Why it has or has not noticed the state of a thing, from where they both are now. */
  explain(thing: Thing2D): Flat<ThingExplanation<Data>>;
  /** Why it does or does not see `other`, from where they both stand now. */
  explain(other: Agent2D<Data>): Flat<Explanation<Data>>;

  /** What it last knew of `other`. */
  recall(other: Agent2D<Data> | undefined): Flat<Memory> | undefined;
  /** Everyone it remembers, seen or not. */
  readonly known: Agent2D<Data>[];
  /** Gives it a fresh memory, by default of `other`'s true position with the source `'order'`. */
  remember(other: Agent2D<Data>, news?: { position?: Vector2D; velocity?: Vector2D; source?: Source }): void;
  /** Clears its memory of `other`, and its meter. */
  forget(other: Agent2D<Data> | undefined): void;

  /** The foe that it is after. Setting it holds the choice, and setting `undefined` hands that back. */
  target: Agent2D<Data> | undefined;
  /** Lets its communicator send `maxSignals` more, to anyone. */
  restartAlarm(): void;
}

export interface LampOptions2D extends Flat<Omit<LampOptions, 'direction'>> {
  /** Makes it a spotlight that points this way. */
  direction?: Heading | null;
}

export interface Lamp2D {
  readonly id: number;
  /** A copy of its options as they are now, defaults included. */
  readonly options: Flat<Required<LampOptions>>;
  readonly data: unknown;
  readonly removed: boolean;
  /** Moves it, switches it or changes any other option, at once. */
  update(changes: Partial<LampOptions2D>): void;
}

/** A world's light. It iterates over the lamps, in the order in which they were added. */
export interface Lights2D extends Iterable<Lamp2D> {
  /** The light that is everywhere: from 0 to 1, the default, which is full daylight. */
  ambient: number;
  readonly size: number;
  add(options: LampOptions2D): Lamp2D;
  get(id: number): Lamp2D | undefined;
  /** Returns whether it was here. */
  remove(lamp: Lamp2D): boolean;
  /** From 0 to 1: the ambient light plus that of every lamp that reaches the point. */
  at(point: Vector2D): number;
}

/** Something with a state, such as a body, a door or a lamp. Agents notice when that is not what they last knew. */
export interface Thing2D {
  readonly id: number;
  /** Agents learn of a change only when they next see the thing, or are told. */
  state: ThingState;
  readonly position: Vector2D;
  readonly tag: string | undefined;
  /** A copy of its options as they are now, defaults included. */
  readonly options: Flat<Required<ThingOptions>>;
  readonly data: unknown;
  readonly removed: boolean;
  update(changes: Partial<Flat<ThingOptions>>): void;
  /** The state that an agent believes it to have; `null` if it does not know that the thing is there. */
  stateKnownTo(agent: Agent2D): ThingState | null;
  /** Lets an agent, or everyone now in a team, know its present state, with no event. */
  tell(who: Agent2D | string): void;
}

/** A world's things to notice. It iterates over them in the order in which they were added. */
export interface Things2D<Data = unknown> extends Iterable<Thing2D> {
  readonly size: number;
  /** The news in flight, oldest first. */
  readonly signals: Flat<ThingSignal<Data>>[];
  add(options: Flat<ThingOptions>): Thing2D;
  get(id: number): Thing2D | undefined;
  /** Everyone forgets it at once. Returns whether it was here. */
  remove(thing: Thing2D): boolean;
}
