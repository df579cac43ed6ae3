// Programs that "Your level" gives, each with lines that it must print. `test/install/` runs them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect } from 'vitest';
import { buildLevel } from '../../../../app/your-level/import/build-level.js';
import { DEFAULT_SETTINGS, MAP_SETTINGS } from '../../../../app/your-level/import/protocol.js';
import { programArchive } from '../../../../app/your-level/program/archive.js';
import { Heist } from '../../../../app/your-level/sim/heist.js';
import { DEFAULT_RULES } from '../../../../app/your-level/sim/setup.js';
import { CLOISTER, glbOf, tmxOf, yard } from './files.js';

const levelOf = (file, settings = DEFAULT_SETTINGS) => buildLevel({ file, settings }, () => {});

/** Plays the app's own game with the program's thief. */
function heistIn(level, rules = DEFAULT_RULES) {
  const heist = new Heist(level, rules);
  const lines = [];
  const say = (line) => lines.push(`${heist.world.time.toFixed(1)} s  ${line}`);
  heist.world.on('spotted', ({ agent }) => say(`${agent.data} saw the thief`));
  while (!heist.outcome && heist.world.time < 180) {
    heist.thief.goal = [...heist.gems][0] ?? level.start;
    heist.step();
  }
  say(`${heist.outcome?.captor} caught the thief`);
  return { archive: programArchive(level, rules), lines };
}

const firefightIn = (level) => ({
  archive: programArchive(level, { ...DEFAULT_RULES, mode: 'firefight', biters: 1 }),
  lines: [expect.stringMatching(/attacks$/), expect.stringMatching(/is down$/)],
});

// biome-ignore lint/suspicious/noTemplateCurlyInString: it must stay text
const AWKWARD_NAME = "'`${x}*/\\&quot;";
const objects = `<object id="1" type="guard" name="${AWKWARD_NAME}" x="136" y="136"><point/></object>
  <object id="2" type="player" x="24" y="24"><point/></object>`;

export const YOUR_LEVELS = {
  'the museum': async () => heistIn(await levelOf(undefined)),
  'a tile map': async () => heistIn(await levelOf(new File([tmxOf(CLOISTER, { objects })], 'a.tmx'), MAP_SETTINGS)),
  'a firefight': async () => firefightIn(await levelOf(new File([glbOf(yard())], 'a.glb'))),
  'a mesh': async () =>
    heistIn(await levelOf(new File([glbOf(yard())], 'a.glb')), { ...DEFAULT_RULES, guards: 3, thoroughness: 0.5 }),
};

/** Returns the folder. */
export function unzipInto(folder, archive) {
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(unzipSync(archive))) writeFileSync(join(folder, name), bytes);
  return folder;
}
