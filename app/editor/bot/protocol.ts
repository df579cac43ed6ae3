import type { Level, PLAYERS, Replay, Result } from '../../../src/framsbots/internal.js';

/** One game to play out, as `packhunt play --player --seed` would. */
export interface Attempt {
  player: (typeof PLAYERS)[number];
  seed: number;
}

export interface Request {
  level: Level;
  attempts: readonly Attempt[];
}

/** How a game stands. Once it is over, it has the rest too. */
export type Standing = Pick<Result, 'seconds' | 'enemiesLeft'> & { outcome?: Result['outcome']; replay?: Replay };

export type Report = { index: number; standing: Standing } | { failure: string };
