// Records the replays that pin the simulation: npm run record-fixtures [NAME...]. Read docs/replays.md first.
import { writeFileSync } from 'node:fs';
import { loadEngine } from '../src/creatures/engine.js';
import { BUILT_IN_LEVELS, Game, type Level, playOut, recordReplay, writeReplay } from '../src/framsbots/index.js';

const MOST_SEEDS = 100;

function builtIn(wanted: string): Level {
  const level = BUILT_IN_LEVELS.find(({ id }) => id === wanted);
  if (!level) throw new Error(`there is no level ${wanted}`);
  return level;
}

/** Between them: both modes, a pack at night, every terrain and closed edge, and both kinds of death. */
const FIXTURES: Record<string, { level: Level; seconds: number }> = {
  classic: { level: { ...builtIn('thin-air'), size: 170, enemies: 5 }, seconds: 60 },
  hunt: { level: builtIn('stones-throw'), seconds: 60 },
  night: { level: builtIn('lights-out'), seconds: 40 },
  blocks: {
    level: { ...builtIn('high-table'), enemies: 4, size: 80, enemyCreature: ['Scuttler', 'Skipper'] },
    seconds: 20,
  },
  heights: {
    level: { ...builtIn('the-downs'), enemies: 4, size: 30, edge: 'teleport', enemyCreature: 'random' },
    seconds: 12,
  },
};

const engine = await loadEngine();

/** The first game that lasts the whole time. */
function record(level: Level, seconds: number): string {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const game = new Game(engine, { level, seed });
    const { outcome } = playOut(game, { seconds });
    game.dispose();
    if (outcome === 'timeout') return writeReplay(recordReplay(game));
  }
  throw new Error(`no game of ${level.name} lasted ${seconds} s`);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(FIXTURES);
for (const name of names) {
  const { level, seconds } = FIXTURES[name];
  writeFileSync(new URL(`../test/fixtures/replays/${name}.replay`, import.meta.url), record(level, seconds));
}
