// Plays levels on many seeds, and checks that they are fair: npm run sweep -- --help
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { numberBetween } from '../src/cli/options.js';
import { print } from '../src/cli/terminal.js';
import { loadEngine } from '../src/creatures/engine.js';
import { dailyGame } from '../src/framsbots/daily.js';
import { BUILT_IN_LEVELS, Game, type Level, playOut, type Result, readLevel } from '../src/framsbots/index.js';
import { MODES } from '../src/framsbots/level.js';
import { PLAYERS } from '../src/framsbots/play-out.js';
import { playEscape, SEARCH } from './sweep/escape.js';

type Player = (typeof PLAYERS)[number];
type NamedLevel = Level & { id: string };

/** The hider plays only against a pack. */
const ALL_PLAYERS = [...PLAYERS, 'hider'] as const;
/** The longest that the hider may usually wait to be seen, s. */
const LONGEST_WAIT = 12;

const count = numberBetween(0, 1e6, { whole: true });
const command = new Command('sweep')
  .argument('[levels...]', 'ids, files, or dates of daily levels (default: all the built-in levels)')
  .addOption(new Option('--mode <mode>', 'only levels of this mode').choices(MODES))
  .addOption(new Option('--player <who>', 'only this player').choices(ALL_PLAYERS))
  .option('--seeds <n>', 'games for each level and player (default: 10, and 20 for the hider)', count)
  .option('--first-seed <n>', 'where the seeds begin', count, 1)
  .option('--log <file>', 'add each result to this file, and skip the games that are in it already')
  .parse();
const { mode, player: onlyPlayer, seeds, firstSeed, log } = command.opts();

function levelCalled(id: string): NamedLevel {
  if (/^\d{4}-\d\d-\d\d$/.test(id)) return { ...dailyGame(id).level, id };
  return BUILT_IN_LEVELS.find((level) => level.id === id) ?? { ...readLevel(readFileSync(id, 'utf8')), id };
}

const logged = log && existsSync(log) ? readFileSync(log, 'utf8').split('\n').filter(Boolean) : [];
const known = new Map<string, unknown>(logged.map((line) => JSON.parse(line)));
const engine = await loadEngine();

function resultsOf<Some>(level: NamedLevel, player: string, games: number, play: (game: Game) => Some): Some[] {
  return Array.from({ length: games }, (_, index) => {
    const seed = firstSeed + index;
    const key = `${level.id} ${player} ${seed}`;
    if (known.has(key)) return known.get(key) as Some;
    const game = new Game(engine, { level, seed, lives: 1 });
    const result = play(game);
    game.dispose();
    if (log) appendFileSync(log, `${JSON.stringify([key, result])}\n`);
    return result;
  });
}

function isFair(level: Level, player: Player, results: Result[]): boolean {
  const share = (wanted: Result['outcome']): number =>
    results.filter(({ outcome }) => outcome === wanted).length / results.length;
  // Where enemies must find the player first, one who hides may last for ever, but must never win.
  if (level.mode !== 'classic') return player === 'bot' ? share('won') >= 0.3 : share('won') === 0;
  if (share('timeout') > 0) return false;
  return player === 'bot' ? share('won') >= (level === BUILT_IN_LEVELS[0] ? 0.9 : 0.3) : share('lost') >= 0.9;
}

function judgeGames(level: NamedLevel, player: Player): { summary: string; fair: boolean } {
  const results = resultsOf(level, player, seeds ?? 10, (game) => playOut(game, { player }));
  const wins = results.filter(({ outcome }) => outcome === 'won').length;
  const games = results.map(({ outcome, seconds }) => `${outcome[0].toUpperCase()}${Math.round(seconds)}`.padEnd(4));
  const summary = `won ${String(wins).padStart(2)} of ${results.length}  ${games.join(' ')}`;
  return { summary, fair: isFair(level, player, results) };
}

function judgeEscapes(level: NamedLevel): { summary: string; fair: boolean } {
  const escapes = resultsOf(level, 'hider', seeds ?? 20, playEscape);
  const searches = escapes.filter(({ searched }) => searched >= SEARCH.seconds).length;
  const waits = escapes.map(({ seenAfter }) => Math.round(seenAfter)).sort((a, b) => a - b);
  const median = waits[Math.floor(waits.length / 2)];
  const summary = `searched for in ${searches} of ${escapes.length}; seen after ${median} s, and at worst ${waits.at(-1)} s`;
  return { summary, fair: 2 * searches >= escapes.length && median <= LONGEST_WAIT };
}

const levels = command.args.length > 0 ? command.args.map(levelCalled) : BUILT_IN_LEVELS;
for (const level of levels.filter((each) => !mode || each.mode === mode)) {
  for (const player of onlyPlayer ? [onlyPlayer] : ALL_PLAYERS) {
    if (player === 'hider' && !level.hunt?.pack) continue;
    const { summary, fair } = player === 'hider' ? judgeEscapes(level) : judgeGames(level, player);
    if (!fair) process.exitCode = 1;
    print(`${level.id.padEnd(16)} ${player.padEnd(5)} ${summary} ${fair ? '' : 'UNFAIR'}`);
  }
}
