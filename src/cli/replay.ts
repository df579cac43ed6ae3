import { Command } from 'commander';
import { loadEngine } from '../creatures/engine.js';
import { loadFrozen } from '../framsbots/frozen/load.js';
import { resultOf } from '../framsbots/play-out.js';
import { readReplay } from '../framsbots/replay/replay-file.js';
import { Replayer } from '../framsbots/replay/replayer.js';
import { blame } from '../input/blame.js';
import { InputError } from '../input/input-error.js';
import { readFileWith } from './files.js';
import { jsonOption } from './options.js';
import { printResult } from './result.js';

async function runReplay(path: string, { json }: { json?: boolean }): Promise<void> {
  const replay = await readFileWith(path, readReplay);
  const [engine, frozen] = await Promise.all([loadEngine(), loadFrozen(replay.setup)]);
  const playback = blame(path, () => new Replayer(engine, replay, frozen));
  blame(path, () => playback.seek(replay.ticks));
  if (playback.divergedAt !== undefined) {
    throw new InputError(
      `${path}: it diverges from the recorded game at second ${playback.divergedAt}; it was edited, or made by another simulation`,
    );
  }
  printResult(replay.setup.level.name, resultOf(playback.game), json);
}

export const replayCommand = (): Command =>
  new Command('replay')
    .description('Run a recorded game again, and check that it is the same game.')
    .argument('<file>', 'a replay, from "play --record" or the app')
    .addOption(jsonOption())
    .action(runReplay);
