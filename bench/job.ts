// Times the library as a game uses all of it: sound round corners, a thousand guards, and the start of a new level.
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { framesTable } from './job/frames.js';
import { floorsOf } from './job/hunt.js';
import { restartTable } from './job/restart.js';
import { soundTable } from './job/sound.js';

const command = new Command('npm run bench:job --')
  .requiredOption('--level <file>', 'a .json file of { mesh, navmesh, routes }')
  .addOption(new Option('--only <parts...>').choices(['restart', 'sound', 'guards']))
  .addOption(
    new Option('--floor <kind>', 'what the guards walk on').choices(['obstacles', 'navmesh']).default('obstacles'),
  )
  .option('--frames <count>', 'in each run of the guards', '540')
  .option('--runs <count>', 'of the guards', '4')
  .showHelpAfterError()
  .parse();
const flags = command.opts();
for (const count of [flags.frames, flags.runs]) if (!/^[1-9]\d*$/.test(count)) command.error(`Not a count: ${count}`);

const data = JSON.parse(readFileSync(flags.level, 'utf8'));
const floorOf = floorsOf(data)[flags.floor];

async function show(part: string, title: string, measure: () => object): Promise<void> {
  if (flags.only?.includes(part) === false) return;
  console.log(`\n${title}`);
  console.table(await measure());
}

// First, so that no world of another part is still alive.
await show('restart', 'A hunt in a new world', () => restartTable(data, floorOf));
await show('sound', 'A step with 80 listeners and 100 noises', () => soundTable(data));
await show('guards', 'A frame with 1,000 guards in squads of 8', () =>
  framesTable(data, floorOf, Number(flags.frames), Number(flags.runs)),
);
