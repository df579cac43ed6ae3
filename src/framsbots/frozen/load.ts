import { InputError } from '../../input/input-error.js';
import type { GameOptions } from '../game-options.js';
import type { HuntMode } from '../pursuit.js';
import { isFrozen, type Thaw } from './pursuits.js';

/** Fetches the frozen pursuit that a game needs, if it needs one. Bundlers make a chunk of each. */
export async function loadFrozen(game: GameOptions): Promise<HuntMode | undefined> {
  if (!isFrozen(game)) return undefined;
  const { thaw }: { thaw: Thaw } = await import(`./generated/pursuit-${game.pursuit}.js`);
  return thaw({ InputError });
}
