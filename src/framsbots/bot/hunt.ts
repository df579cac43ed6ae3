import type { Spot } from '../../creatures/ground.js';
import type { Game } from '../game.js';
import { type HuntView, isHunting } from '../hunt/view.js';
import { direction, groundDistance, pointAlong } from '../spots.js';
import { classicBot } from './classic.js';
import { huntForecastModel } from './hunt-forecast.js';

/** It throws no noise nearer to itself than this, m. */
const MIN_THROW = 9;
/** It counts on a noise being heard within this fraction of its range. */
const HEARING_MARGIN = 0.85;
/** Calm enemies this near a spot need no calling there, m. */
const GATHERED_RADIUS = 8;
/** How many of the nearest enemies it pairs up, which bounds the cost of trying every pair. */
const NEAREST_CONSIDERED = 10;

/** A spot between two enemies who cannot see the player, where a noise would draw the most. Hunters count double. */
function bestThrow({ watchers, settings }: HuntView, player: Spot): Spot | undefined {
  const listeners = watchers
    .filter(({ conduct, awareness }) => (isHunting(conduct) ? conduct !== 'chase' : awareness === 0))
    .sort((a, b) => groundDistance(a.eye, player) - groundDistance(b.eye, player))
    .slice(0, NEAREST_CONSIDERED);
  const midpoints = listeners.flatMap((a, index) =>
    listeners.slice(0, index).map((b) => pointAlong(a.eye, direction(a.eye, b.eye), groundDistance(a.eye, b.eye) / 2)),
  );
  let best: Spot | undefined;
  let bestScore = 0;
  for (const spot of midpoints) {
    const distance = groundDistance(spot, player);
    const drawn = listeners.filter(({ eye }) => groundDistance(eye, spot) <= HEARING_MARGIN * settings.noiseRange);
    const wouldMoveSomeone = drawn.some(
      ({ eye, conduct }) => isHunting(conduct) || groundDistance(eye, spot) > GATHERED_RADIUS,
    );
    if (distance < MIN_THROW || distance > settings.throwRange || drawn.length < 2 || !wouldMoveSomeone) continue;
    const score = drawn.length + drawn.filter(({ conduct }) => isHunting(conduct)).length;
    if (score > bestScore) [best, bestScore] = [spot, score];
  }
  return best;
}

/** Throws a noise when it would bring enemies together. Otherwise it runs to be seen, and to make them crash. */
export function huntBot(game: Game): () => void {
  const run = classicBot(game, huntForecastModel(game));
  return () => {
    const view = game.hunt as HuntView;
    const spot = view.cooldown === 0 && bestThrow(view, game.player.walker.position);
    if (spot) game.order(spot, 'throw');
    else run();
  };
}
