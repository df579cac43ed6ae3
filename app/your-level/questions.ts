import type { Bookmark, Game } from './sim/game.js';

/** What the recording is opened to answer, by the last word of its address. */
export const QUESTIONS = {
  found: { text: 'Why did they find me?', bookmarkIn: (game: Game): Bookmark | undefined => game.finding },
};
export type Question = keyof typeof QUESTIONS;

export const isQuestion = (word: string | undefined): word is Question => Object.hasOwn(QUESTIONS, word ?? '');
