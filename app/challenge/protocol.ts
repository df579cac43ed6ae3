import type { Replay } from '../../src/framsbots/internal.js';
import type { GameResult } from './verdict.js';

/** Between two poses of the ghost. It is drawn blended between them. */
export const TICKS_PER_POSE = 4;

/** Each is answered with the next `Stretch`. */
export type Request = { type: 'open'; replay: Replay } | { type: 'more' };

/** Some more of a friend's game. */
export interface Stretch {
  /** The player's record, laid out as in a `Frame`, at every `TICKS_PER_POSE` ticks. */
  poses: Float32Array[];
  /** In the last stretch. */
  result?: GameResult;
}
