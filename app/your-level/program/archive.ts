import { strToU8, zipSync } from 'fflate';
import { type Level, leafOf } from '../level.js';
import { lampsOf, type Rules, recruitsOf } from '../sim/setup.js';
import { mainSource } from './main-source.js';

/** A line to each guard, lamp, gem and door, so that one can be found and moved. */
function levelJson(level: Level, rules: Rules): string {
  const lists = {
    guards: recruitsOf(level, rules),
    lamps: lampsOf(level),
    gems: level.gems,
    doors: level.doors.map(leafOf),
  };
  const lines = Object.entries(lists).map(
    ([key, items]) => `  "${key}": [${items.map((item) => `\n    ${JSON.stringify(item)}`).join()}\n  ]`,
  );
  return `{\n  "start": ${JSON.stringify(level.start)},\n${lines.join(',\n')}\n}\n`;
}

/** A zip file of a project that plays the level by these rules, and needs only `@packhunt/core`. */
export function programArchive(level: Level, rules: Rules): Uint8Array<ArrayBuffer> {
  const { positions, indices } = level.scenery;
  const files = {
    'main.js': strToU8(mainSource(level, rules)),
    'package.json': strToU8('{ "private": true, "type": "module" }\n'),
    'level.json': strToU8(levelJson(level, rules)),
    'walls.json': strToU8(`{"positions":[${positions}],"indices":[${indices}]}\n`),
    'floor.bin': level.floor,
  };
  return zipSync(files, { level: 1 }) as Uint8Array<ArrayBuffer>;
}
