// Plays levels on many seeds, and checks that they are fair: npm run sweep -- --help
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { numberBetween } from '../src/cli/options.js';
import { print } from '../src/cli/terminal.js';
import { loadEngine } from '../src/creatures/engine.js';
import { BUILT_IN_LEVELS, Game, type Level, playOut, type Result, readLevel } from '../src/framsbots/index.js';
import { MODES } from '../src/framsbots/level.js';
import { PLAYERS } from '../src/framsbots/play-out.js';

type Player = (typeof PLAYERS)[number];

const count = numberBetween(0, 1e6, { whole: true });
const command = new Command('sweep')
  .argument('[levels...]', 'ids or files (default: all the built-in levels)')
  .addOption(new Option('--mode <mode>', 'only levels of this mode').choices(MODES))
  .addOption(new Option('--player <who>', 'only this player').choices(PLAYERS))
  .option('--seeds <n>', 'games for each level and player', count, 10)
  .option('--first-seed <n>', 'where the seeds begin', count, 1)
  .option('--log <file>', 'add each result to this file, and skip the games that are in it already')
  .parse();
const { mode, player: onlyPlayer, seeds, firstSeed, log } = command.opts();

const levelCalled = (name: string): Level & { id: string } =>
  BUILT_IN_LEVELS.find(({ id }) => id === name) ?? { ...readLevel(readFileSync(name, 'utf8')), id: name };

const logged = log && existsSync(log) ? readFileSync(log, 'utf8').split('\n').filter(Boolean) : [];
const known = new Map<string, Result>(logged.map((line) => JSON.parse(line)));
const engine = await loadEngine();

function resultOf(level: Level & { id: string }, player: Player, seed: number): Result {
  const key = `${level.id} ${player} ${seed}`;
  const earlier = known.get(key);
  if (earlier) return earlier;
  const game = new Game(engine, { level, seed, lives: 1 });
  const result = playOut(game, { player });
  game.dispose();
  if (log) appendFileSync(log, `${JSON.stringify([key, result])}\n`);
  return result;
}

function isFair(level: Level, player: Player, results: Result[]): boolean {
  const share = (wanted: Result['outcome']): number =>
    results.filter(({ outcome }) => outcome === wanted).length / seeds;
  // Where enemies must find the player first, one who hides may last for ever, but must never win.
  if (level.mode !== 'classic') return player === 'bot' ? share('won') >= 0.3 : share('won') === 0;
  if (share('timeout') > 0) return false;
  return player === 'bot' ? share('won') >= (level === BUILT_IN_LEVELS[0] ? 0.9 : 0.3) : share('lost') >= 0.9;
}

const levels = command.args.length > 0 ? command.args.map(levelCalled) : BUILT_IN_LEVELS;
for (const level of levels.filter((each) => !mode || each.mode === mode)) {
  for (const player of onlyPlayer ? [onlyPlayer] : PLAYERS) {
    const results = Array.from({ length: seeds }, (_, index) => resultOf(level, player, firstSeed + index));
    const wins = results.filter(({ outcome }) => outcome === 'won').length;
    const games = results.map(({ outcome, seconds }) => `${outcome[0].toUpperCase()}${Math.round(seconds)}`.padEnd(4));
    const fair = isFair(level, player, results);
    if (!fair) process.exitCode = 1;
    print(
      `${level.id.padEnd(16)} ${player.padEnd(5)} won ${String(wins).padStart(2)} of ${seeds}  ${games.join(' ')} ${fair ? '' : 'UNFAIR'}`,
    );
  }
}
