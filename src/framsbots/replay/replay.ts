import type { Creature } from '../../creatures/species.js';
import { candidatesFor } from '../cast.js';
import type { Game } from '../game.js';
import type { Order } from '../orders.js';
import type { PlayOutOptions } from '../play-out.js';
import type { Setup } from '../set-up.js';

/** All that is needed to run a game again, and to tell whether it is the same game. */
export interface Replay {
  /** @internal */
  setup: Setup;
  /** @internal */
  orders: readonly Order[];
  /** Its length. */
  ticks: number;
  /** @internal At each whole second, from second 0. A link may keep only the first digits of each. */
  hashes: readonly string[];
  /** After the last tick. */
  finalHash: string;
  /** @internal Who played, if `packhunt play` did. A person's game can never be had again. */
  player?: PlayOutOptions['player'];
}

/** In roster order, which `random` and the default creature depend on. */
function creaturesNamed({ level, roster }: Setup): Creature[] {
  const choices = [level.playerCreature, level.enemyCreature].flat();
  const named = new Set(choices.flatMap((choice) => candidatesFor(choice, roster)));
  return roster.filter((creature) => named.has(creature));
}

/** The game so far. It may be called at any time, also after `dispose`. */
export function recordReplay(game: Game): Replay {
  return {
    setup: { ...game.setup, roster: creaturesNamed(game.setup) },
    orders: [...game.orders],
    ticks: game.tick,
    hashes: [...game.hashes],
    finalHash: game.hash(),
  };
}
