import { Bot } from './bot/bot.js';
import type { Game } from './game.js';

export const PLAYERS = ['bot', 'still'] as const;
/** s */
export const USUAL_TIME_LIMIT = 300;

/** How a game stands when its run is over. */
export interface Result {
  outcome: 'won' | 'lost' | 'timeout';
  /** Simulated. */
  seconds: number;
  enemiesLeft: number;
  hash: string;
}

export function resultOf(game: Game): Result {
  const { status, seconds, enemiesLeft } = game;
  return {
    outcome: status === 'won' || status === 'lost' ? status : 'timeout',
    seconds,
    enemiesLeft,
    hash: game.hash(),
  };
}

export interface PlayOutOptions {
  /** `still` gives one order, to where its creature stands. */
  player?: (typeof PLAYERS)[number];
  /** The time limit, in simulated seconds. */
  seconds?: number;
}

/** `playOut` in pieces. It yields the game's time at each whole second. */
export function* playBySeconds(game: Game, options: PlayOutOptions): Generator<number> {
  const { player = 'bot', seconds = USUAL_TIME_LIMIT } = options;
  if (!PLAYERS.includes(player)) throw new RangeError(`the player is "bot" or "still", not "${player}"`);
  const bot = player === 'bot' ? new Bot(game) : undefined;
  if (bot) bot.play();
  else game.order(game.player.walker.position);
  while (game.status === 'playing' && game.seconds < seconds) {
    if (Number.isInteger(game.seconds)) yield game.seconds;
    bot?.play();
    game.step();
  }
}

/** Runs a game to its end, or to the time limit, as fast as it can. */
export function playOut(game: Game, options: PlayOutOptions = {}): Result {
  Array.from(playBySeconds(game, options));
  return resultOf(game);
}
