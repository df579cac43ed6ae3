import type { Spot } from '../../creatures/ground.js';
import { cos, sin } from '../../math/portable.js';
import type { Game } from '../game.js';
import { groundDistance, offsetBetween } from '../spots.js';
import { type Runner, runnerOf, stride } from './forecast.js';

const BEARINGS = 12;
const STRIDES = 16;
const HEEDED_ENEMIES = 14;
/** How far ahead an order is placed, m. */
const ORDER_DISTANCE = 8;

const directionOf = (bearing: number): Spot => ({
  x: cos((2 * Math.PI * bearing) / BEARINGS),
  z: sin((2 * Math.PI * bearing) / BEARINGS),
});

function dangerOf(direction: Spot, start: Runner, chasers: Runner[], game: Game): number {
  const player = { ...start };
  const pack = chasers.map((chaser) => ({ ...chaser }));
  let danger = 0;
  for (let step = 0; step < STRIDES; step++) {
    if (!stride(player, direction.x, direction.z, game.ground, game.level)) danger += 1;
    for (const chaser of pack) {
      if (chaser.speed > 0) stride(chaser, player.x - chaser.x, player.z - chaser.z, game.ground, game.level);
      const gap = Math.max(0, groundDistance(player, chaser) - player.radius - chaser.radius);
      danger += (chaser.speed > 0 ? 3 : 1) / (1 + gap * gap);
    }
  }
  return danger;
}

/** Imagines the next few seconds for each way it could run, and takes the safest. */
export const classicBot = (game: Game) => (): void => {
  const { position } = game.player.walker;
  const player = runnerOf(game.player, { x: 0, z: -1 });
  const chasers = game.enemies
    .filter(({ walker }) => walker.state !== 'gone')
    .map((enemy) => {
      const runner = runnerOf(enemy, offsetBetween(enemy.walker.position, position));
      return enemy.walker.state === 'alive' ? runner : { ...runner, speed: 0 };
    })
    .sort((a, b) => groundDistance(a, position) - groundDistance(b, position))
    .slice(0, HEEDED_ENEMIES);
  const dangers = Array.from({ length: BEARINGS }, (_, at) => dangerOf(directionOf(at), player, chasers, game));
  const way = directionOf(dangers.indexOf(Math.min(...dangers)));
  game.order({ x: position.x + ORDER_DISTANCE * way.x, z: position.z + ORDER_DISTANCE * way.z });
};
