import { loadEngine } from '../../../src/creatures/engine.js';
import {
  Game,
  type GameOptions,
  playOut,
  type Replay,
  type Result,
  recordReplay,
} from '../../../src/framsbots/index.js';

const engine = loadEngine();

/** Has the bot play in Node, for `seconds` at most. */
export async function recordBot(options: GameOptions, seconds: number): Promise<Result & { replay: Replay }> {
  const game = new Game(await engine, options);
  const result = { ...playOut(game, { seconds }), replay: recordReplay(game) };
  game.dispose();
  return result;
}
