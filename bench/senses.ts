// Times the senses library against its peers. See docs/performance.md.
import { parseArgs } from 'node:util';
import { buildTimes, bytesPerAgent, garbagePerStep, richTimes, soak } from './senses/footprint.js';
import { NAMES, race } from './senses/race.js';
import { footprintText, publish, speedTable } from './senses/report.js';
import { SCENES } from './senses/scenes.js';

const USAGE = `npm run bench -- [options]
  --scene IDS    from ${Object.keys(SCENES).join(', ')} (default: all)
  --agents NS    default: 1000,10000, and 100000 on four scenes
  --only NAMES   from ${NAMES.join(', ')} (default: all)
  --rounds N     turns of five steps for each contender (default: 9)
  --write        run everything, and rewrite the figures and chart of docs/performance.md
Lists are separated by commas. With none of the first three, it also measures memory and building.`;

const LARGE_SCENES = ['city', 'tilted', 'hills', 'moving'];

function fail(problem: string): never {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(1);
}

function readFlags() {
  const [list, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  try {
    return parseArgs({ options: { scene: list, agents: list, only: list, rounds: list, write: flag, help: flag } })
      .values;
  } catch (error) {
    return fail((error as Error).message);
  }
}

const pick = (list: string | undefined, choices: string[]): string[] =>
  list
    ?.split(',')
    .map((word) => choices.find((choice) => choice.toLowerCase() === word.toLowerCase()) ?? fail(`Unknown: ${word}`)) ??
  choices;

const count = (word: string): number => (/^[1-9]\d*$/.test(word) ? Number(word) : fail(`Not a count: ${word}`));

const flags = readFlags();
if (flags.help) {
  console.log(USAGE);
  process.exit(0);
}
const isWhole = !flags.scene && !flags.agents && !flags.only;
if (flags.write && !isWhole) fail('--write needs the whole benchmark');
const names = pick(flags.only, NAMES);
const sizes = flags.agents?.split(',').map(count);
const rounds = count(flags.rounds ?? '9');

const results = pick(flags.scene, Object.keys(SCENES)).flatMap((id) => {
  console.error(`${SCENES[id].title}...`);
  return race(id, sizes ?? (LARGE_SCENES.includes(id) ? [1000, 10_000, 100_000] : [1000, 10_000]), names, rounds);
});
console.log(speedTable(results));

if (isWhole) {
  console.error('Memory and building...');
  const footprint = {
    build: buildTimes(5),
    garbage: garbagePerStep(1000),
    sight: richTimes(10_000, 21),
    soak: soak(100_000),
    bytes: bytesPerAgent(100_000),
  };
  console.log(`\n${footprintText(footprint)}`);
  if (flags.write) publish(results, footprint);
}
