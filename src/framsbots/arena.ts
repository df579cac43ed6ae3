import type { Random, Vector } from '@packhunt/core/math';
import type { Ground, Spot } from '../creatures/ground.js';
import type { Habitat } from '../creatures/habitat.js';
import type { Actor } from './actor.js';
import type { Balance } from './balance.js';
import type { GameEvent } from './events.js';
import type { Level } from './level.js';

export interface Apple {
  /** Unique in its game. */
  readonly id: number;
  readonly position: Vector;
  energy: number;
  /** @internal It is a scent to the creatures. */
  readonly population: number;
}

/** `waiting` is for the first order. */
export type Status = 'waiting' | 'playing' | 'won' | 'lost';

/** The state that the rules share. */
export interface Arena {
  readonly level: Level;
  readonly balance: Balance;
  readonly ground: Ground;
  readonly habitat: Habitat;
  /** The player and then the enemies, each at its walker's index. */
  readonly actors: readonly Actor[];
  readonly player: Actor;
  /** Living and dead. */
  readonly enemies: readonly Actor[];
  living: Actor[];
  apples: Apple[];
  /** For what the rules leave to chance. */
  readonly random: Random;
  /** Where the player was last sent. */
  goal: Spot | undefined;
  lives: number;
  status: Status;
  /** Ticks completed. */
  tick: number;
  /** Of the tick in progress. */
  events: GameEvent[];
}

/** One phase of a tick. A rule that must remember something is made by a function that takes the arena. */
export type Rule = (arena: Arena) => void;

/** The populations that noses tell apart. */
export const POPULATIONS = { creatures: 0, food: 1 };
