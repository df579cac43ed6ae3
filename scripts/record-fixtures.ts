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

/** Between them: both modes, every creature, terrain and closed edge, and both kinds of death. */
const FIXTURES: Record<string, { level: Level; seconds: number }> = {
  classic: { level: builtIn('small-world'), seconds: 60 },
  blocks: { level: { ...builtIn('high-table'), enemies: 5, enemyCreature: 'random' }, seconds: 25 },
  heights: {
    level: { ...builtIn('menagerie'), enemies: 5, size: 50, terrain: 'heights', map: 'r*2+0 5 5' },
    seconds: 15,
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
