import { hrefOf } from '../shell/route.js';
import type { Bookmark } from './sim/game.js';
import type { AnyGame } from './sim/modes.js';
import type { Mode } from './sim/setup.js';

/** What the recording is opened to answer, by the last word of its address. */
export const QUESTIONS = {
  found: { text: 'Why did they find me?', bookmarkIn: (game: AnyGame): Bookmark | undefined => game.finding },
  flanked: {
    text: 'How did they flank me?',
    bookmarkIn: (game: AnyGame): Bookmark | undefined =>
      game.mode === 'firefight' ? game.flanks.all.findLast((flank) => game.isRecorded(flank)) : undefined,
  },
};
export type Question = keyof typeof QUESTIONS;

/** Those that a game's recording can answer now. */
export const questionsOf = (game: AnyGame): Question[] =>
  (Object.keys(QUESTIONS) as Question[]).filter((question) => QUESTIONS[question].bookmarkIn(game));

export const addressOf = (mode: Mode, question?: Question): string =>
  hrefOf(question ? `your-level/${question}` : 'your-level', mode === 'heist' ? {} : { game: mode });
