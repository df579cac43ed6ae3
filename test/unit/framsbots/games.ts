import { onTestFinished } from 'vitest';
import { loadEngine } from '../../../src/creatures/engine.js';
import { Game } from '../../../src/framsbots/game.js';

export const engine = await loadEngine();

export const FIELD = {
  name: 'Field',
  mode: 'classic',
  size: 80,
  edge: 'fence',
  terrain: 'flat',
  enemies: 3,
  dead: 'freeze',
};

/** A game on `FIELD` with some changes, disposed of when the test ends. */
export function newGame(level = {}, options = {}) {
  const game = new Game(engine, { level: { ...FIELD, ...level }, ...options });
  onTestFinished(() => game.dispose());
  return game;
}

/** A game that has begun, with the player told to stay put. */
export function begunGame(level?, options?) {
  const game = newGame(level, options);
  game.order(game.player.walker.position);
  return game;
}

/** Steps for some seconds, or until `isDone`, and gives the events. */
export function run(game, seconds, isDone = (_events) => false) {
  const events = [];
  for (let tick = 0; tick < Math.round(100 * seconds) && !isDone(events); tick++) {
    game.step();
    events.push(...game.events);
  }
  return events;
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

export const until = (type) => (events) => ofType(events, type).length > 0;

export function moveTo({ walker }, x, z) {
  walker.teleport({ x: x - walker.position.x, y: 0, z: z - walker.position.z });
}
