import type { Spot } from '../../src/creatures/internal.js';
import type { GameOptions, Level, OrderKind, Replay } from '../../src/framsbots/internal.js';
import type { Figure } from '../creatures/figure.js';
import type { Frame } from './frame.js';

/** What to run: a new game, played by the user or the bot, or a recording. */
export type Source = { game: GameOptions; player: 'user' | 'bot' } | { replay: Replay };

/** What does not change during a game. */
export interface Opening {
  level: Level;
  /** By actor. Those of one creature share one. */
  figures: Figure[];
  /** Of the balance that it runs under, m. */
  eyeHeight: number;
}

/** The page owns the clock. The worker steps only when it is asked to, and answers each request once. */
export type Request =
  | { type: 'open'; source: Source }
  | { type: 'order'; spot: Spot; kind: OrderKind }
  /** Toward a tick, for a short while. A tick in the past rewinds a replay. */
  | { type: 'advance'; tick: number }
  | { type: 'record' }
  | { type: 'close' };

export interface Answers {
  open: { opening: Opening; frame: Frame };
  order: Frame;
  advance: Frame;
  record: Replay;
  close: undefined;
}
