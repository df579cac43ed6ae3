import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { loadEngine } from '../creatures/engine.js';
import { Game } from '../framsbots/game.js';
import type { Level } from '../framsbots/level.js';
import { readLevel, unusedIn } from '../framsbots/level-file.js';
import { BUILT_IN_LEVELS } from '../framsbots/levels/built-in.js';
import {
  PLAYERS,
  type PlayOutOptions,
  playBySeconds,
  playOut,
  resultOf,
  USUAL_TIME_LIMIT,
} from '../framsbots/play-out.js';
import { recordReplay } from '../framsbots/replay/replay.js';
import { REPLAY_LIMITS, readReplay, writeReplay } from '../framsbots/replay/replay-file.js';
import { blame } from '../input/blame.js';
import { InputError } from '../input/input-error.js';
import { suggest } from '../input/suggest.js';
import { quote } from '../input/text.js';
import { chooseCreature } from './creatures.js';
import { isSameFile, overwritingInput, readFileWith } from './files.js';
import { jsonOption, numberBetween, seedOption } from './options.js';
import { prepareOutput, type Write } from './output.js';
import { printResult } from './result.js';
import { runStoppable } from './stop.js';
import { reportError, warn } from './terminal.js';

interface PlayOptions extends PlayOutOptions {
  seed: number;
  record?: string;
  force?: boolean;
  playerCreature?: string;
  enemyCreature?: string;
  json?: boolean;
}

async function findLevel(wanted: string): Promise<Level> {
  const lowerCase = wanted.toLowerCase();
  const builtIn = BUILT_IN_LEVELS.find(({ id, name }) => [id, name.toLowerCase()].includes(lowerCase));
  if (builtIn) return builtIn;
  if (existsSync(wanted) || /[./\\]/.test(wanted)) return readFileWith(wanted, readLevel);
  const ids = BUILT_IN_LEVELS.map(({ id }) => id);
  throw new InputError(`${quote(wanted)} is neither a file nor a built-in level; ${suggest(wanted, ids)}`);
}

/** Such a game can be played again, so replacing it loses nothing. */
const holdsABotsGame = (path: string): Promise<boolean> =>
  readFileWith(path, (text) => text === '' || Boolean(readReplay(text).player)).catch(() => false);

/** Refuses, before the game is played, a recording that could not be saved after it. */
async function prepareRecord(record: string, wanted: string, options: PlayOptions): Promise<Write> {
  const { seconds = 0, force, playerCreature, enemyCreature } = options;
  if (seconds > REPLAY_LIMITS.seconds) {
    throw new InputError(`--seconds: a replay holds at most ${REPLAY_LIMITS.seconds}, so with --record give no more`);
  }
  for (const input of [wanted, playerCreature, enemyCreature]) {
    if (input !== undefined && (await isSameFile(input, record))) throw overwritingInput(record);
  }
  return prepareOutput(record, { force, isStale: await holdsABotsGame(record) });
}

async function play(wanted: string, options: PlayOptions): Promise<void> {
  const { seed, record, playerCreature, enemyCreature } = options;
  const level = { ...(await findLevel(wanted)) };
  for (const unused of unusedIn(level)) warn(wanted, unused);
  if (playerCreature !== undefined) level.playerCreature = await chooseCreature(playerCreature);
  if (enemyCreature !== undefined) level.enemyCreature = await chooseCreature(enemyCreature);
  const write = record === undefined ? undefined : await prepareRecord(record, wanted, options);
  const engine = await loadEngine();
  const game = blame(wanted, () => new Game(engine, { level, seed, lives: 1 }));
  if (!write)
    return printResult(
      level.name,
      blame(wanted, () => playOut(game, options)),
      options.json,
    );
  await runStoppable('The game so far is saved', async (signal) => {
    const seconds = playBySeconds(game, options);
    // A signal is heard only between two turns of the event loop.
    while (!signal.aborted && !blame(wanted, () => seconds.next().done)) await setImmediate();
    if (!signal.aborted) printResult(level.name, resultOf(game), options.json);
    await write(writeReplay({ ...recordReplay(game), player: options.player }));
    if (signal.aborted) reportError(`stopped at second ${game.seconds}; ${record} holds the game so far`);
  });
}

export const playCommand = (): Command =>
  new Command('play')
    .description('Play one level with one life, with no window, as fast as possible.')
    .argument('<level>', 'a level file, or an id from "packhunt levels"')
    .addOption(new Option('--player <who>', 'the bot, or a player who stays put').choices(PLAYERS).default('bot'))
    .addOption(seedOption())
    .option('--seconds <n>', 'the limit on simulated time', numberBetween(0, 1e9), USUAL_TIME_LIMIT)
    .option('--player-creature <creature>', 'a creature file, a built-in name, or "random"')
    .option('--enemy-creature <creature>', 'the same, for the enemies')
    .option('--record <file>', 'save a replay')
    .option('--force', 'let --record replace a file that it did not write itself')
    .addOption(jsonOption())
    .action(play);
