// Scores soldiers with the default settings. See packages/core/docs/quality.md.
import { readFileSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { World } from '@packhunt/core';
import { Floor } from '@packhunt/core/tactics';
import { Command, Option } from 'commander';
import { BUILDS, duel, muster, PLAYERS } from './firefight/duel.js';
import { openLevel } from './tactics/level.js';

const command = new Command('npm run firefight --')
  .requiredOption('--scene <file>', 'the firefight scene, as a module, with hide-and-seek.mjs beside it')
  .option('--maps <files...>', 'Moving AI .map files to play on, besides its yards', [])
  .option('--levels <files...>', '.json files of { mesh, navmesh }', [])
  .option('--yards <count>', 'how many of its yards', '10')
  .option('--seeds <count>', 'fights on each', '6')
  .addOption(new Option('--build <name>', 'how agents stand').choices(Object.keys(BUILDS)).default('plain'))
  .addOption(new Option('--only <parts...>').choices(['scene', 'players', 'low-walls', 'levels']))
  .showHelpAfterError()
  .parse();
const flags = command.opts();
const countTo = (count) =>
  /^\d+$/.test(count) ? Array.from({ length: +count }, (_, i) => i + 1) : command.error(`Not a count: ${count}`);
const wants = (part) => flags.only?.includes(part) ?? true;

const scene = await import(pathToFileURL(resolve(flags.scene)).href);
const { readMap } = await import(pathToFileURL(join(dirname(resolve(flags.scene)), 'hide-and-seek.mjs')).href);
const [seeds, build] = [countTo(flags.seeds), BUILDS[flags.build]];
const yards = countTo(flags.yards).map((seed) => scene.yard(seed));
const groups = [
  ...(yards.length > 0 ? [['yards', yards]] : []),
  ...flags.maps.map((file) => [parse(file).name, [readMap(readFileSync(file, 'utf8'))]]),
];

const tilesOf = ({ width, height, open }) => ({
  columns: width,
  rows: height,
  isSolid: (column, row) => !open[row * width + column],
});

/** A map as a level, with a box for each solid tile, so that the judge's rays are not the library's. */
function levelOf(map, wallHeight) {
  const tiles = tilesOf(map);
  const mesh = { positions: [], indices: [] };
  const faces = [0, 1, 3, 2, 4, 5, 7, 6, 0, 1, 5, 4, 2, 3, 7, 6, 0, 2, 6, 4, 1, 3, 7, 5];
  for (const [tile, isOpen] of map.open.entries()) {
    if (isOpen) continue;
    const first = mesh.positions.length / 3;
    for (let corner = 0; corner < 8; corner++)
      mesh.positions.push(
        (tile % map.width) + (corner & 1),
        corner & 2 ? wallHeight : -1,
        Math.floor(tile / map.width) + (corner >> 2),
      );
    for (let face = 0; face < 24; face += 4)
      mesh.indices.push(...[0, 1, 2, 0, 2, 3].map((i) => first + faces[face + i]));
  }
  const newWorld = () => {
    const world = new World();
    world.obstacles.addTiles({ ...tiles, height: wallHeight });
    return world;
  };
  return { ...openLevel({ mesh }, Floor.fromTiles(tiles)), newWorld };
}

/** Faults are summed, the most attackers is the most, and the rest are means. */
function summary(fights) {
  const sum = (key) => fights.reduce((total, fight) => total + fight[key], 0);
  const figure = (key) => {
    if (key === 'mostAttackers') return Math.max(...fights.map((fight) => fight[key]));
    return key === 'intoWalls' || key === 'pastFriends' ? sum(key) : +(sum(key) / fights.length).toFixed(3);
  };
  return Object.fromEntries(Object.keys(fights[0]).map((key) => [key, figure(key)]));
}

function show(title, rows) {
  if (rows.length === 0) return;
  console.log(`\n${title}`);
  console.table(Object.fromEntries(rows.map(([name, fights]) => [name, summary(fights)])));
  if (rows.some(([, fights]) => fights.some((one) => one.intoWalls + one.pastFriends > 0 || one.mostAttackers > 2)))
    process.exitCode = 1;
}

const againstAll = (name, levels, options) =>
  Object.entries(PLAYERS).map(([player, habit]) => [
    `${name}, ${player}`,
    levels.flatMap((level) => seeds.map((seed) => duel(level, habit, seed, options))),
  ]);

if (wants('scene')) {
  const rows = groups.map(([name, maps]) => [
    name,
    maps.flatMap((map) => {
      const { floor, newWorld } = levelOf(map, 3);
      const make = ({ starts, player }) => muster(newWorld(), floor, starts, player, build).step;
      return seeds.map((seed) => scene.playFight(map, make, seed));
    }),
  ]);
  show('The scene', [...rows, ['all', rows.flatMap(([, fights]) => fights)]]);
}
if (wants('players')) {
  const rows = groups.flatMap(([name, maps]) =>
    againstAll(
      name,
      maps.map((map) => levelOf(map, 3)),
      { build },
    ),
  );
  show('Players of our own', rows);
}
if (wants('low-walls') && yards.length > 0)
  show(
    'Walls of 1.1 m',
    againstAll(
      'yards',
      yards.map((map) => levelOf(map, 1.1)),
      { build: BUILDS.person },
    ),
  );
if (wants('levels')) {
  const levels = flags.levels.map((file) => [parse(file).name, openLevel(JSON.parse(readFileSync(file, 'utf8')))]);
  show(
    'Levels',
    levels.flatMap(([name, level]) => [
      ...againstAll(name, [level], { build }),
      ...againstAll(`${name} across storeys`, [level], { build, rise: 3 }),
    ]),
  );
}
