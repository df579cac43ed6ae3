// Times the senses library against its peers. See docs/performance.md.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CLIFFS, cliffRow } from './senses/cliffs.js';
import { buildRows, growthRow, lampRow, rayRows, rollbackRows } from './senses/duels.js';
import { garbageRows, memoryRows, soakRows, worldRows } from './senses/footprint.js';
import { LEVEL_IDS, levelScenes } from './senses/levels.js';
import { disagreements, NAMES, type Result, race } from './senses/race.js';
import { recorderRows } from './senses/recorder.js';
import { agreement, HEADS, lostMarkers, PUBLISHED, publish, speedRow, type TableName } from './senses/report.js';
import { SCENES } from './senses/scenes.js';
import { sizeRows } from './senses/sizes.js';
import { type Row, table } from './senses/text.js';

const USAGE = `npm run bench -- [options]
  --group NAMES    speed     a step, against the peers
                   growth    100,000 agents against 10,000
                   ray       one yes-or-no ray in the dungeon
                   lamps     real guards with a second zone and 200 lamps
                   rollback  a capture and a restore in the dungeon
                   recorder  what recording adds to a step, and holds
                   build     indexing a large mesh
                   memory    bytes for each agent
                   garbage   bytes allocated by a step in which nothing changes
                   soak      memory over a long run
                   worlds    memory as worlds are made and dropped
                   cliffs    awkward scenes, against plain twins
                   sizes     each entry point, bundled
  --scene IDS      for speed, growth and lamps: ${[...Object.keys(SCENES), ...LEVEL_IDS].join(', ')}
  --only NAMES     for speed: ${NAMES.join(', ')}
  --cliff IDS      ${Object.keys(CLIFFS).join(', ')}
  --agents NS      in place of each row's own count of agents (or of boxes, steps or worlds)
  --rounds N       turns for each contender (default: 5)
  --levels PATH    a folder with ${LEVEL_IDS.map((id) => `${id}.json`).join(' and ')}; without it, their rows are left out
  --write          run only what docs/performance.md shows, and rewrite its figures and chart
Lists are separated by commas. With no --group, --cliff runs cliffs, and --scene, --only or --agents runs speed.`;

function fail(problem: string): never {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(1);
}

function readFlags() {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const lists = { group: text, scene: text, only: text, cliff: text, agents: text };
  try {
    return parseArgs({ options: { ...lists, rounds: text, levels: text, write: flag, help: flag } }).values;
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
const { levels } = flags;
const inputs = levels ? LEVEL_IDS.map((id) => join(levels, `${id}.json`)) : [];
for (const file of inputs) if (!existsSync(file)) fail(`No such file: ${file}`);

const { guards, ...otherScenes } = SCENES;
const scenes: typeof SCENES = { guards, ...(levels ? levelScenes(levels) : {}), ...otherScenes };
if (!levels && LEVEL_IDS.some((id) => flags.scene?.includes(id))) fail('That scene needs --levels');
const kinds = pick(flags.scene, Object.keys(scenes)).map((id) => scenes[id]);
const names = pick(flags.only, NAMES);
const sizes = flags.agents?.split(',').map(count) ?? [undefined];
const rounds = count(flags.rounds ?? '5');
const results: Result[] = [];
const problems: string[] = [];

function raceRows(kind: (typeof kinds)[number], agents = kind.agents): Row[] {
  const own = race(kind, agents, names, rounds);
  results.push(...own);
  problems.push(...disagreements(own));
  return own.length > 0 ? [speedRow(own)] : [];
}

interface Group {
  table: TableName;
  /** The flag without which it cannot run. */
  needs?: 'levels';
  /** Each is run at each size. */
  measures: ((size: number | undefined) => Row[] | Promise<Row[]>)[];
}

const GROUPS: Record<string, Group> = {
  speed: {
    table: 'speed',
    measures: [
      ...kinds.map((kind) => (size?: number) => raceRows(kind, size)),
      // Few enough for Yuka.
      ...(flags.scene || flags.agents ? [] : [() => raceRows(scenes['city-mesh'], 1000)]),
    ],
  },
  growth: {
    table: 'growth',
    measures: kinds.filter(({ grows }) => grows).map((kind) => (size) => [growthRow(kind, rounds, size)]),
  },
  ray: { table: 'footprint', needs: 'levels', measures: [() => rayRows(scenes.dungeon, rounds)] },
  rollback: { table: 'footprint', needs: 'levels', measures: [(size) => rollbackRows(scenes.dungeon, rounds, size)] },
  memory: { table: 'footprint', measures: [memoryRows] },
  lamps: {
    table: 'details',
    measures: kinds
      .filter((kind) => kind === guards || kind === scenes.dungeon)
      .map((kind) => (size) => [lampRow(kind, rounds, size)]),
  },
  recorder: {
    table: 'details',
    measures: [scenes.dungeon ?? guards, scenes.city].map((kind) => (size) => recorderRows(kind, rounds, size)),
  },
  build: { table: 'details', measures: [() => buildRows(Math.min(rounds, 3))] },
  garbage: { table: 'details', measures: [garbageRows] },
  soak: { table: 'details', measures: [soakRows] },
  worlds: { table: 'details', measures: [worldRows] },
  cliffs: {
    table: 'cliffs',
    measures: pick(flags.cliff, Object.keys(CLIFFS)).map((id) => (size) => [cliffRow(CLIFFS[id], rounds, size)]),
  },
  sizes: { table: 'sizes', measures: [sizeRows] },
};

const chosen =
  flags.group ?? (flags.cliff ? 'cliffs' : flags.scene || flags.only || flags.agents ? 'speed' : undefined);
if (flags.write && chosen) fail('--write chooses its own groups and scenes');
if (flags.write && !levels) fail('--write needs --levels');
if (flags.write && lostMarkers().length > 0)
  fail(`docs/performance.md has lost its markers for: ${lostMarkers().join(', ')}`);

const tables = new Map<TableName, Row[]>();
for (const group of pick(chosen, Object.keys(GROUPS))) {
  const { table: name, needs, measures } = GROUPS[group];
  if (flags.write && !PUBLISHED.includes(name)) continue;
  if (needs && !flags[needs]) {
    if (chosen) fail(`The group ${group} needs --${needs}`);
    continue;
  }
  if (!tables.has(name)) console.log(`\n${table(HEADS[name], [])}`);
  const rows = tables.get(name) ?? [];
  tables.set(name, rows);
  for (const measure of measures) {
    for (const size of sizes) {
      // Or one row would pay for collecting the worlds of the last.
      globalThis.gc?.();
      try {
        for (const row of await measure(size)) {
          rows.push(row);
          console.log(`| ${row.join(' | ')} |`);
        }
      } catch (error) {
        problems.push(`${group}: ${(error as Error).stack}`);
      }
    }
  }
  if (group === 'speed') console.log(`\n${agreement(results)}`);
}

const { user, system } = process.cpuUsage();
console.error(`\nThis took ${Math.round((user + system) / 1e6)} s of CPU time.`);
if (problems.length > 0) {
  console.error(`\n${problems.join('\n')}${flags.write ? '\nNothing was written.' : ''}`);
  process.exitCode = 1;
} else if (flags.write) publish(tables, results);
