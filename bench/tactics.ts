// Scores and times @packhunt/core/tactics. See packages/core/docs/quality.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command, Option } from 'commander';
import { accuracyOf } from './tactics/accuracy.js';
import { costsOf } from './tactics/cost.js';
import { groundOf } from './tactics/ground.js';
import { foundTable } from './tactics/hide-and-seek.js';
import { openLevel } from './tactics/level.js';
import { ownMaps, ownThieves } from './tactics/maps.js';
import { pathsOf } from './tactics/paths.js';
import { storeysTable } from './tactics/storeys.js';

const command = new Command('npm run bench:tactics --')
  .option('--scene <file>', 'the hide-and-seek scene, as a module')
  .option('--maps <folder>', 'Moving AI .map files to play it on')
  .option('--levels <folder>', '.json files of { mesh, navmesh, routes }; the first by name is also searched and timed')
  .option('--seeds <count>', 'rounds for each map and thief', '40')
  .option('--thoroughness <fraction>', 'the difficulty, on tiles', '1')
  .addOption(
    new Option('--only <parts...>').choices(['maps', 'untuned', 'accuracy', 'paths', 'ground', 'storeys', 'cost']),
  )
  .showHelpAfterError()
  .parse();
const flags = command.opts();
if (!flags.scene && !flags.levels) command.error('Give --scene, --levels or both.');
if (flags.maps && !flags.scene) command.error('--maps needs --scene.');
if (!/^[1-9]\d*$/.test(flags.seeds)) command.error(`Not a count: ${flags.seeds}`);

const seeds = Array.from({ length: Number(flags.seeds) }, (_, i) => i + 1);
const tuning = { thoroughness: Number(flags.thoroughness) };
const wants = (part) => flags.only?.includes(part) ?? true;

function filesIn(folder, extension) {
  const names = readdirSync(folder).filter((name) => name.toLowerCase().endsWith(extension));
  if (names.length === 0) command.error(`${folder} has no ${extension} file.`);
  return names.sort().map((name) => ({ name: parse(name).name, text: readFileSync(join(folder, name), 'utf8') }));
}

function show(title, table) {
  console.log(`\n${title}`);
  console.table(table);
}

if (flags.scene) {
  const scene = await import(pathToFileURL(resolve(flags.scene)).href);
  if (flags.maps && wants('maps')) {
    const maps = filesIn(flags.maps, '.map').map(({ name, text }) => ({ name, map: scene.readMap(text) }));
    show('Thieves found, %', foundTable(scene, maps, scene.THIEVES, seeds, tuning));
  }
  if (wants('untuned'))
    show('Other maps and thieves, %', foundTable(scene, ownMaps(scene), ownThieves(scene), seeds, tuning));
}

if (flags.levels) {
  const levels = filesIn(flags.levels, '.json').map(({ name, text }) => ({ name, data: JSON.parse(text) }));
  const [first] = levels;
  if (wants('accuracy')) for (const { name, data } of levels) show(name, accuracyOf(openLevel(data), data.routes));
  if (wants('paths'))
    show('Paths, as ratios to navcat', Object.fromEntries(levels.map(({ name, data }) => [name, pathsOf(data)])));
  if (wants('ground'))
    show('Floors from obstacles', Object.fromEntries(levels.map(({ name, data }) => [name, groundOf(data)])));
  if (wants('storeys')) show(`Thieves found in ${first.name}, %`, storeysTable(openLevel(first.data), seeds));
  if (wants('cost')) {
    const { table, text } = costsOf(first.data);
    show(`CPU time in ${first.name}, in rays of three-mesh-bvh. ${text}`, table);
  }
}
