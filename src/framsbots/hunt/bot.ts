import type { Spot } from '../../creatures/ground.js';
import { classicBot } from '../bot/classic.js';
import { type Forecast, forecastOf } from '../bot/forecast.js';
import { runnerOf } from '../bot/runner.js';
import type { Game } from '../game.js';
import { groundDistance } from '../spots.js';
import { type HuntView, isHunting, type Watcher } from './view.js';
import { along, clearWay } from './ways.js';

const HUNTER_NEAR = 22;

function forecastOfHunt(game: Game): Forecast {
  const now = forecastOf(game);
  const { watchers } = game.hunt as HuntView;
  const runners = (wanted: boolean) =>
    watchers
      .filter(({ conduct }) => isHunting(conduct) === wanted)
      .map(({ actor, look }) => runnerOf(game.actors[actor], look));
  return { ...now, chasers: runners(true), frozen: [...now.frozen, ...runners(false)] };
}

export function huntBot(game: Game): () => void {
  const flee = classicBot(game, forecastOfHunt);
  return () => {
    const { watchers, settings } = game.hunt as HuntView;
    const me = runnerOf(game.player, { x: 0, z: -1 });
    const away = ({ eye }: Watcher): number => groundDistance(eye, me);
    if (watchers.some((each) => isHunting(each.conduct) && away(each) < HUNTER_NEAR)) return flee();
    const nearest = watchers.reduce((a, b) => (away(b) < away(a) ? b : a));
    const stage: Spot = along(nearest.eye, nearest.look, Math.min(away(nearest), settings.sightRange) / 2);
    const traveller = { ...me, heading: { x: me.headingX, z: me.headingZ }, lookAhead: 8 };
    const bodies = game.enemies
      .filter(({ walker }) => walker.state !== 'gone')
      .map(({ walker }) => ({ ...walker.position, radius: walker.body.radius + 1 }));
    game.order(along(me, clearWay({ ground: game.ground, size: game.level.size }, traveller, stage, bodies), 10));
  };
}
