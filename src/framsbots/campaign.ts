import { BALANCE } from './balance.js';
import type { Game } from './game.js';
import type { Level } from './level.js';

export interface CampaignOptions {
  /** Index of the level to begin with. */
  start?: number;
  lives?: number;
  seed?: number;
}

/** A run through a list of levels on one store of lives. */
export class Campaign {
  /** `won` after the last level, `over` with no lives left. */
  status: 'playing' | 'won' | 'over' = 'playing';
  /** Of the level to play next; after the end, of the last one played. */
  index: number;
  lives: number;
  private seed: number;

  constructor(
    readonly levels: readonly Level[],
    { start = 0, lives = BALANCE.lives, seed = 1 }: CampaignOptions = {},
  ) {
    if (!levels[start]) throw new RangeError(`there is no level at index ${start}`);
    this.index = start;
    this.lives = lives;
    this.seed = seed;
  }

  /** The options of the next game. Each attempt has a new seed, so an unlucky start does not come back. */
  get next(): { level: Level; lives: number; seed: number } {
    return { level: this.levels[this.index], lives: this.lives, seed: this.seed };
  }

  /** Takes in a game that has ended: a win moves on, and a loss plays the level again while there are lives. */
  finish({ status, lives }: Pick<Game, 'status' | 'lives'>): void {
    if (this.status !== 'playing' || (status !== 'won' && status !== 'lost')) return;
    this.lives = lives;
    this.seed++;
    if (status === 'lost') this.status = lives > 0 ? 'playing' : 'over';
    else if (this.index + 1 < this.levels.length) this.index++;
    else this.status = 'won';
  }
}
