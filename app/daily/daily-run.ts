import { dailyGame } from '../../src/framsbots/internal.js';
import { InputError } from '../../src/input/internal.js';
import type { SessionState } from '../game/session.js';
import { type Attempt, type Outcome, outcomeOfOneGame, type Run } from '../play/run.js';
import { noteTry } from './daily-record.js';
import { formatDate, today } from './dates.js';

/** Any number of tries at the level of one date, each from the same start. */
export class DailyRun implements Run {
  /** Whether the latest attempt began on the level's own date. If so it counts, even if it ends after midnight. */
  counts = false;
  private readonly game: ReturnType<typeof dailyGame>;

  /** Throws an `InputError` if that is no date, or is still to come. */
  constructor(readonly date: string) {
    this.game = dailyGame(date);
    if (date > today()) throw new InputError(`the level of ${date} opens on that day`);
  }

  attempt(): Attempt {
    const { game, date } = this;
    this.counts = date === today();
    const caption = `${this.counts ? 'Daily' : 'Practice'} · ${formatDate(date, { day: 'numeric', month: 'long' })}`;
    return { source: { game: { ...game, lives: 1 }, player: 'user' }, level: game.level, caption, scoreBefore: 0 };
  }

  finish(state: SessionState): Outcome {
    const outcome = outcomeOfOneGame(state);
    const { seconds, score } = outcome;
    if (this.counts) noteTry(this.date, state.status === 'won' ? { seconds, score } : undefined);
    return outcome;
  }
}
