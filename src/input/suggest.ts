import { distance } from 'fastest-levenshtein';
import { quote } from './text.js';

/** Ends a message about an unknown word: with the choice it is probably a slip for, or else with all of them. */
export function suggest(word: string, choices: readonly string[]): string {
  const typed = word.slice(0, 100).toLowerCase();
  const slips = choices.map((choice) => distance(typed, choice.toLowerCase()));
  const fewest = Math.min(...slips);
  if (fewest <= Math.max(2, typed.length / 3)) return `did you mean ${quote(choices[slips.indexOf(fewest)])}?`;
  return `choose from ${choices.map(quote).join(', ')}`;
}
