import type { Engine } from '../../../src/creatures/internal.js';
import { Game, playBySeconds, recordReplay, resultOf } from '../../../src/framsbots/internal.js';
import { downloadEngine } from '../../creatures/download-engine.js';
import type { Report, Request } from './protocol.js';

const send = (report: Report): void => postMessage(report);

function playAll(engine: Engine, { level, attempts }: Request): void {
  attempts.forEach(({ player, seed }, index) => {
    const game = new Game(engine, { level, seed });
    for (const seconds of playBySeconds(game, { player }))
      send({ index, standing: { seconds, enemiesLeft: game.enemiesLeft } });
    send({ index, standing: { ...resultOf(game), replay: recordReplay(game) } });
    game.dispose();
  });
}

// It never listens again: the page stops it by ending the worker.
addEventListener('message', async ({ data }: MessageEvent<Request>) => {
  try {
    playAll(await downloadEngine(), data);
  } catch (error) {
    send({ failure: error instanceof Error ? error.message : String(error) });
  }
});
