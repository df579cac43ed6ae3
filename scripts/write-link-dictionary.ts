// Writes today's built-in levels, creatures and figures as the dictionary for a new version of replay links.
import { writeFileSync } from 'node:fs';
import { BUILT_IN_CREATURES } from '../src/creatures/built-in.js';
import { storedCreature } from '../src/creatures/creature-file.js';
import { setupOf } from '../src/framsbots/game-options.js';
import { storedLevel } from '../src/framsbots/level-file.js';
import { BUILT_IN_LEVELS } from '../src/framsbots/levels/built-in.js';

const version = process.argv[2] ?? '';
if (!/^[2-9]$/.test(version)) throw new Error('give the version, a digit from 2 to 9');

const setups = BUILT_IN_LEVELS.map((level) => setupOf({ level }));
const { pursuit, physics, balance } = setups[0];
// Deflate looks back only 32 kB, so what every link needs comes last.
const entries = [
  ...setups.map(({ level }) => storedLevel(level)),
  BUILT_IN_CREATURES.map(storedCreature),
  { seed: 1, lives: 1, pursuit, physics, balance, ticks: 0, finalHash: '' },
].map((entry) => JSON.stringify(entry));

// It never writes over one, which links may depend on.
writeFileSync(`src/framsbots/replay/link-dictionaries/${version}.json`, `${JSON.stringify(entries, null, 2)}\n`, {
  flag: 'wx',
});
