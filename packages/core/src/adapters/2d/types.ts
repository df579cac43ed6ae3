// The 2D types are derived from the core's, with their comments, so that a new member needs no second declaration.

import type { Obstacle } from '../../geometry/obstacles.js';
import type { Vector } from '../../math/vector.js';
import type { Lamp, LampOptions, Lights } from '../../senses/light/lights.js';
import type { Thing } from '../../senses/things/things.js';
import type { AgentBase } from '../../state/member.js';
import type { Agent, AgentChanges, Explanation, ThingExplanation } from '../../world/agent.js';
import type { Things } from '../../world/types.js';
import type { Obstacle2D } from './shapes.js';
import type { Heading, Vector2D } from './units.js';

/** Pairs a type of the core with its face. The module of a face that others take or give adds a line to it. */
export interface Faces {
  agent: [AgentBase, Agent2D];
  obstacle: [Obstacle, Obstacle2D];
  lamp: [Lamp, Lamp2D];
  thing: [Thing, Thing2D];
}

type FaceOf<T> = { [Kind in keyof Faces]: T extends Faces[Kind][0] ? Faces[Kind][1] : never }[keyof Faces];

/**
 * Any type of the core as a 2D world has it, such as `Flat<Memory>`. Vectors are `{ x, y }`, handles are the 2D
 * world's, and fields that need a height are gone. Where a comment says metres, read your own units.
 */
export type Flat<T> = T extends string | number | boolean | ArrayLike<number>
  ? T
  : T extends Vector
    ? Vector2D
    : T extends Agent<infer Data>
      ? Agent2D<Data>
      : T extends Faces[keyof Faces][0]
        ? FaceOf<T>
        : T extends (...values: infer Values) => infer Result
          ? // Declared as a method, so that an agent with typed data still fits where any agent is wanted.
            { call(...values: { [K in keyof Values]: Flat<Values[K]> }): Flat<Result> }['call']
          : T extends readonly unknown[]
            ? { [K in keyof T]: Flat<T[K]> }
            : T extends object
              ? FlatMembers<T>
              : T;

type Vertical = 'up' | 'height' | 'peekHeight' | 'verticalFov' | 'verticalReach';

type InMetres = 'metres' | `${string}Metres`;
type NameIn2D<K> = K extends `${infer Start}Metres` ? `${Start}Length` : K extends 'metres' ? 'length' : never;

/** The members of a type in 2D, but for those that are left to be written out. */
export type FlatMembers<T, Except = never> = {
  [K in keyof T as Exclude<K, Vertical | Except | InMetres>]: K extends 'data' ? T[K] : Flat<T[K]>;
} & { [K in keyof T as NameIn2D<Extract<K, InMetres>>]: T[K] };

/**
 * What `world.add` takes. In `sight.eye` and `body.points`, x is ahead and y to the side, as on a sprite that faces +x.
 */
export interface AgentOptions2D<Data = unknown> extends FlatMembers<AgentChanges<Data>> {
  /** The name of its team: any string. */
  team: string;
  /** Where its middle is. */
  position: Vector2D;
  /** The way that it faces. Default: along +x. */
  rotation?: Heading;
  /** Anything of yours. Not saved. */
  data?: Data;
}

/** Someone who can sense and be sensed. It is the core's `Agent`, in `{ x, y }` and the game's own units. */
export interface Agent2D<Data = unknown>
  extends FlatMembers<Agent<Data>, 'light' | 'place' | 'teleport' | 'canSeeMany' | 'explain'> {
  /** Radians from +x toward +y, between -π and π. */
  readonly rotation: number;
  /**
   * The light on it now, from 0 to 1: the mean over its body points. Set it to use your own lighting, and to
   * `undefined` to hand that back.
   */
  get light(): number;
  set light(light: number | undefined);
  /** Moves it, and turns it if `rotation` is given. A `velocity` replaces the measured one until it is next placed. */
  place(position: Vector2D, rotation?: Heading, velocity?: Vector2D): void;
  /** Like `place`, but the jump does not count as speed. */
  teleport(position: Vector2D, rotation?: Heading, velocity?: Vector2D): void;
  /** Like `canSee`, for many points, each x, y. Writes 1 or 0 for each to `results`, and returns how many it can see. */
  canSeeMany: Agent['canSeeMany'];
  /** Why it has or has not noticed the state of a thing, from where they both are now. */
  explain(thing: Thing2D): Flat<ThingExplanation<Data>>;
  /** Why it does or does not see `other`, from where they both stand now. */
  explain(other: Agent2D<Data>): Flat<Explanation<Data>>;
}

/** What `lights.add` takes. */
export interface LampOptions2D extends FlatMembers<LampOptions, 'direction'> {
  /** Makes it a spotlight that points this way. */
  direction?: Heading | null;
}

/** A light at a point: a bulb, or with a `direction` a spotlight. */
export interface Lamp2D extends FlatMembers<Lamp, 'update'> {
  /** Moves it, switches it or changes any other option, at once. */
  update(changes: Partial<LampOptions2D>): void;
}

/** A world's light. It iterates over the lamps, in the order in which they were added. */
export interface Lights2D extends FlatMembers<Lights, 'add' | symbol>, Iterable<Lamp2D> {
  /** Adds a lamp, and returns it. */
  add(options: LampOptions2D): Lamp2D;
}

/** Something with a state, such as a body, a door or a lamp. Agents notice when that is not what they last knew. */
export interface Thing2D extends FlatMembers<Thing> {}

/** A world's things to notice. It iterates over them in the order in which they were added. */
export interface Things2D<Data = unknown> extends FlatMembers<Things<Data>, symbol>, Iterable<Thing2D> {}
