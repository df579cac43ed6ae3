import { dailyGame } from '../../src/framsbots/internal.js';
import { InputError } from '../../src/input/internal.js';
import type { SessionState } from '../game/session.js';
import { type Attempt, type Outcome, outcomeOfOneGame, type Run } from '../play/run.js';
import { noteDailyWin, noteTry } from './daily-record.js';
import { formatDate, today } from './dates.js';

/** Any number of tries at the level of one date, each from the same start. */
export class DailyRun implements Run {
  /** Whether the latest attempt began on the level's own date. If so it counts, even if it ends after midnight. */
  counts = false;
  /** Which try the latest attempt is, once it has been counted. */
  private try: number | undefined;
  private readonly game: ReturnType<typeof dailyGame>;

  /** Throws an `InputError` if that is no date, or is still to come. */
  constructor(readonly date: string) {
    this.game = dailyGame(date);
    if (date > today()) throw new InputError(`the level of ${date} opens on that day`);
  }

  attempt(): Attempt {
    const { game, date } = this;
    this.try = undefined;
    this.counts = date === today();
    const caption = `${this.counts ? 'Daily' : 'Practice'} · ${formatDate(date, { day: 'numeric', month: 'long' })}`;
    return {
      source: { game: { ...game, lives: 1 }, player: 'user' },
      level: game.level,
      caption,
      needsAim: true,
      scoreBefore: 0,
    };
  }

  /** A try counts from its first order, so that a restart, a reload or leaving cannot hide it. */
  setOff(): void {
    if (this.counts) this.try ??= noteTry(this.date);
  }

  finish(state: SessionState): Outcome {
    const outcome = outcomeOfOneGame(state);
    const { seconds, score } = outcome;
    this.setOff();
    if (this.try && state.status === 'won') noteDailyWin(this.date, { seconds, score, try: this.try });
    return outcome;
  }
}
