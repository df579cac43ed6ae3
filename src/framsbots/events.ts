import type { Vector } from '@packhunt/core/math';
import type { HuntEvent } from './hunt/view.js';

/**
 * Something that happened in a tick, as plain data. `actor` and `other` are indexes into `Game.actors`; 0 is the
 * player.
 */
export type GameEvent =
  /** Two creatures came into touch. `actor` is the lower index. */
  | { type: 'hit'; actor: number; other: number; position: Vector }
  | { type: 'death' | 'tiring' | 'righted'; actor: number; position: Vector }
  | { type: 'teleport'; actor: number; from: Vector; position: Vector }
  | { type: 'apple-appeared' | 'apple-eaten' | 'apple-rotted'; apple: number; position: Vector }
  | { type: 'extra-life' | 'won' | 'lost' }
  | HuntEvent;
