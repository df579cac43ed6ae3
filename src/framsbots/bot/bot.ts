import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Game } from '../game.js';
import type { Level } from '../level.js';
import { classicBot } from './classic.js';
import { huntBot } from './hunt.js';

const TICKS_PER_DECISION = TICKS_PER_SECOND / 2;

/** By mode: makes a function that looks at the game, and may give it an order. */
const STRATEGIES: Record<Level['mode'], (game: Game) => () => void> = { classic: classicBot, hunt: huntBot };

/** Plays as a person does: it sees what the screen shows, and gives at most two orders a second. */
export class Bot {
  private readonly decide: () => void;
  private nextLook = 0;

  constructor(private readonly game: Game) {
    this.decide = STRATEGIES[game.level.mode](game);
  }

  /** Call before each step of the game. */
  play(): void {
    if (this.game.tick < this.nextLook) return;
    this.nextLook = this.game.tick + TICKS_PER_DECISION;
    this.decide();
  }
}
