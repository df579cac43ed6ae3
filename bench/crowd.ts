// Scores and times Crowd. See packages/core/docs/quality.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command, Option } from 'commander';
import { detour, ours } from './crowd/contenders.js';
import { chaseCost } from './crowd/horde.js';
import { walkRoutes } from './crowd/levels.js';

const command = new Command('npm run bench:crowd --')
  .requiredOption('--scene <file>', 'the crowd scenes, as a module, with hide-and-seek.mjs beside it')
  .requiredOption('--maps <folder>', 'the Moving AI maps room-64-64-8, den312d, maze-32-32-4 and ht_chantry')
  .option('--levels <folder>', '.json files of { navmesh, routes }')
  .option('--seeds <count>', 'rounds of each scene', '10')
  .option('--frames <count>', "updates in each of the scenes' steps", '1')
  .addOption(new Option('--only <parts...>').choices(['scenes', 'cost', 'horde', 'levels']))
  .showHelpAfterError()
  .parse();
const flags = command.opts();
for (const count of [flags.seeds, flags.frames]) if (!/^[1-9]\d*$/.test(count)) command.error(`Not a count: ${count}`);
const wants = (part) => flags.only?.includes(part) ?? true;

const sceneUrl = pathToFileURL(resolve(flags.scene));
const { BODY, STEP, circle, errands, play, swapRooms } = await import(sceneUrl.href);
const { readMap } = await import(new URL('hide-and-seek.mjs', sceneUrl).href);
const mapOf = (name) => readMap(readFileSync(join(flags.maps, `${name}.map`), 'utf8'));

const SCENES = {
  '40 against 40, door of 2 m': (seed) => swapRooms({ each: 40, gap: 2, thickness: 1, seed }),
  '10 against 10, door of 1 m': (seed) => swapRooms({ each: 10, gap: 1, thickness: 1, seed }),
  '6 against 6, corridor': (seed) => swapRooms({ each: 6, gap: 1, thickness: 8, seed }),
  '60 or more across a circle': (seed) => circle({ count: 59 + seed }),
  '200 errands, room-64-64-8': (seed) => errands({ map: mapOf('room-64-64-8'), count: 200, seed }),
  '300 errands, den312d': (seed) => errands({ map: mapOf('den312d'), count: 300, seed }),
  '100 errands, maze-32-32-4': (seed) => errands({ map: mapOf('maze-32-32-4'), count: 100, seed }),
};

const rounded = (value) => Number(value.toPrecision(3));

function worstOf(rounds) {
  const most = (key) => Math.max(...rounds.map((round) => round[key]));
  return {
    'arrived, %': rounded(100 * Math.min(...rounds.map(({ arrived }) => arrived))),
    seconds: Math.round(most('seconds')),
    'overlapping, %': rounded(100 * most('overlapping')),
    'jerks a minute': rounded(most('jerks')),
    'in walls': most('inWalls'),
    'too fast': most('tooFast'),
  };
}

function show(title, rows) {
  console.log(`\n${title}`);
  console.table(Object.fromEntries(rows));
}

if (wants('scenes')) {
  const seeds = Array.from({ length: Number(flags.seeds) }, (_, i) => i + 1);
  const contender = ours(BODY, Number(flags.frames));
  show(
    `The worst of ${flags.seeds} seeds`,
    Object.entries(SCENES).map(([name, make]) => [name, worstOf(seeds.map((seed) => play(make(seed), contender)))]),
  );
}

if (wants('cost')) {
  const scene = SCENES['300 errands, den312d'];
  const contenders = { Crowd: ours(BODY), DetourCrowd: await detour(BODY) };
  for (const contender of Object.values(contenders)) play({ ...scene(2), seconds: 10 }, contender);
  const rounds = Object.entries(contenders).map(([name, contender]) => [name, play(scene(1), contender)]);
  const peer = rounds[1][1].msPerStep;
  show(
    '300 errands in den312d, path finding included',
    rounds.map(([name, round]) => [
      name,
      { ...worstOf([round]), 'ms a step': rounded(round.msPerStep), share: rounded(round.msPerStep / peer) },
    ]),
  );
}

if (wants('horde')) {
  const rows = ['ht_chantry', 'room-64-64-8'].map((name) => {
    const [, few, many] = [300, 300, 3000].map((count) => chaseCost(mapOf(name), count, BODY, STEP));
    return [name, { '300, ms': rounded(few), '3,000, ms': rounded(many), ratio: rounded(many / few) }];
  });
  show('A step of those who chase one player', rows);
}

if (flags.levels && wants('levels')) {
  const names = readdirSync(flags.levels).filter((name) => name.endsWith('.json'));
  const rows = names.flatMap((name) => {
    const level = JSON.parse(readFileSync(join(flags.levels, name), 'utf8'));
    return [30, 60, 144].map((rate) => [`${name}, ${rate} a second`, walkRoutes(level, BODY, 1 / rate)]);
  });
  show("Each level's routes, walked all at once", rows);
}
