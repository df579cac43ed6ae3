import type { Spot } from '../../creatures/ground.js';
import type { Game } from '../game.js';
import { type HuntView, isHunting } from '../hunt/view.js';
import { along, wayBetween } from '../hunt/ways.js';
import { groundDistance } from '../spots.js';
import { classicBot } from './classic.js';
import { imagineHunt } from './hunt-forecast.js';

/** It throws no noise nearer to itself than this, m. */
const NEAREST_THROW = 9;
/** It counts on a noise being heard within this share of its range. */
const EARSHOT = 0.85;
/** Calm enemies this near a spot need no calling there, m. */
const GATHERED = 8;
/** Only the nearest count. */
const HEEDED = 10;

/** A spot between two enemies who cannot see the player, where a noise would draw the most. Hunters count double. */
function bestThrow({ watchers, settings }: HuntView, me: Spot): Spot | undefined {
  const listeners = watchers
    .filter(({ conduct, awareness }) => (isHunting(conduct) ? conduct !== 'chase' : awareness === 0))
    .sort((a, b) => groundDistance(a.eye, me) - groundDistance(b.eye, me))
    .slice(0, HEEDED);
  const midpoints = listeners.flatMap((a, index) =>
    listeners.slice(0, index).map((b) => along(a.eye, wayBetween(a.eye, b.eye), groundDistance(a.eye, b.eye) / 2)),
  );
  let best: Spot | undefined;
  let most = 0;
  for (const spot of midpoints) {
    const away = groundDistance(spot, me);
    const drawn = listeners.filter(({ eye }) => groundDistance(eye, spot) <= EARSHOT * settings.noiseRange);
    const isNews = drawn.some(({ eye, conduct }) => isHunting(conduct) || groundDistance(eye, spot) > GATHERED);
    if (away < NEAREST_THROW || away > settings.throwRange || drawn.length < 2 || !isNews) continue;
    const worth = drawn.length + drawn.filter(({ conduct }) => isHunting(conduct)).length;
    if (worth > most) [best, most] = [spot, worth];
  }
  return best;
}

/** Throws a noise when it would bring enemies together. Otherwise it runs to be seen, and to make them crash. */
export function huntBot(game: Game): () => void {
  const run = classicBot(game, imagineHunt(game));
  return () => {
    const view = game.hunt as HuntView;
    const spot = view.cooldown === 0 && bestThrow(view, game.player.walker.position);
    if (spot) game.order(spot, 'throw');
    else run();
  };
}
