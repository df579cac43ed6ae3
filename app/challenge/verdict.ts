import type { Feat } from '../store/progress.js';

export interface GameResult extends Feat {
  isWon: boolean;
}

/** In order of weight. Higher is better: a win is better for being short, and a loss for being long. */
const meritsOf = ({ isWon, score, seconds }: GameResult): number[] => [
  Number(isWon),
  score,
  isWon ? -seconds : seconds,
];

/** A win beats a loss. Then the score decides, and then the time. */
export function whoDidBetter(yours: GameResult, theirs: GameResult): 'you' | 'friend' | 'neither' {
  const theirMerits = meritsOf(theirs);
  const lead = meritsOf(yours)
    .map((merit, index) => merit - theirMerits[index])
    .find((difference) => difference !== 0);
  if (lead === undefined) return 'neither';
  return lead > 0 ? 'you' : 'friend';
}
