import type { Spot } from '../../src/creatures/internal.js';
import type { Apple, GameEvent, HuntView, Status } from '../../src/framsbots/internal.js';

export type TimedEvent = GameEvent & { tick: number };

/** Where each figure lies in an actor's record. Its pose follows them. */
export const FIELD = { x: 0, y: 1, z: 2, walkX: 3, walkZ: 4, energy: 5, state: 6, hurting: 7, tiring: 8, pose: 9 };

export const STATES = ['alive', 'frozen', 'gone'] as const;

/** A game at one tick, as it crosses from the worker. */
export interface Frame {
  tick: number;
  status: Status;
  /** No further tick will come. */
  finished: boolean;
  /** Of a replay: the second by which it had become another game than the recorded one. */
  divergedAt?: number;
  /** Of a finished game. */
  hash?: string;
  lives: number;
  enemiesLeft: number;
  goal: Spot | undefined;
  /** `energy` is a share of a fresh apple's. */
  apples: Pick<Apple, 'id' | 'position' | 'energy'>[];
  hunt: HuntView | undefined;
  /** Since the frame before. */
  events: TimedEvent[];
  /** A record for each actor, whose `energy` is a share of its full energy. It is transferred, not copied. */
  actors: Float32Array<ArrayBuffer>;
}
