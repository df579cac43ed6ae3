// Draws the manual's pictures from runs of the library: npm run pictures.
import { writeFileSync } from 'node:fs';
import { hunt } from './pictures/hunt.js';
import * as senses from './pictures/senses.js';
import { crowd, fight, floor, lockers, melee, places, search } from './pictures/tactics.js';

for (const [name, draw] of Object.entries({ ...senses, floor, crowd, search, lockers, places, fight, melee, hunt })) {
  const text = `${draw()}`;
  writeFileSync(new URL(`../packages/core/docs/pictures/${name}.svg`, import.meta.url), text);
  console.log(`${name}.svg: ${(text.length / 1000).toFixed(1)} kB`);
}
