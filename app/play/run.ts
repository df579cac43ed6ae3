import { TICKS_PER_SECOND } from '../../src/creatures/internal.js';
import type { Level } from '../../src/framsbots/internal.js';
import type { Source } from '../game/protocol.js';
import type { SessionState } from '../game/session.js';
import type { Feat } from '../store/progress.js';
import type { Casting } from './casting.js';

/** One try at one level of a run. */
export interface Attempt {
  source: Source;
  level: Level;
  caption: string;
  /** Whether it may be someone's first game, with no hint that tells the aim. */
  needsAim: boolean;
  /** Of the levels won before it. */
  scoreBefore: number;
}

export interface Outcome extends Feat {
  /** `completed` after the last level, and `over` with no lives left. */
  kind: 'won' | 'completed' | 'lost' | 'over';
  /** Absent where every try stands alone. */
  lives?: number;
  levelsWon: number;
  total: number;
  best?: Partial<Feat>;
  beaten?: Record<keyof Feat, boolean>;
}

/** Decides which game is played next, and what its end means. */
export interface Run {
  /** Absent where everyone must play the same creatures. */
  casting?: Casting;
  /** The address of the game that is due. */
  readonly href?: string;
  /** Leads a friend to the same levels. */
  readonly invitation?: string;
  /** Plain data from which the run can be taken up again. */
  readonly saved?: object;
  attempt(): Attempt;
  /** Called when the player gives an attempt's first order. */
  setOff?(): void;
  finish(state: SessionState): Outcome;
}

/** For a run in which every try stands alone. */
export function outcomeOfOneGame({ status, tick, score }: SessionState): Outcome {
  const isWon = status === 'won';
  const seconds = tick / TICKS_PER_SECOND;
  return { kind: isWon ? 'completed' : 'lost', seconds, score, total: score, levelsWon: Number(isWon) };
}
