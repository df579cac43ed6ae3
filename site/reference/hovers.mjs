// Asks TypeScript's language service what an editor shows over an option, in a program that imports the built package.
import { join } from 'node:path';
import { World } from '@packhunt/core';
import ts from 'typescript';
import { COMPILER_OPTIONS, CORE } from './exports.mjs';

const FILE = join(CORE, '../../game.mts').replaceAll('\\', '/');
const SENSES = ['body', 'sight', 'hearing', 'proximity', 'communicator', 'memory', 'targeting'];
const PRELUDE = `
import { World } from '@packhunt/core';
import { World2D } from '@packhunt/core/2d';
import { Floor, Squad } from '@packhunt/core/tactics';
const world = new World();
const position = { x: 0, y: 1, z: 0 };
`;

const agent = new World().add({
  team: 'guards',
  position: { x: 0, y: 1, z: 0 },
  ...Object.fromEntries(SENSES.map((sense) => [sense, {}])),
});
const range = new RegExp(`^How far it sees, in metres .* Default: ${agent.settings.sight.range}\\.$`, 's');

/** A line of a game, with ^ before the name to hover over, and what must show. Defaults are the running library's. */
const CASES = [
  ["world.add({ team: 'a', position, sight: { ^range: 1 } });", range],
  ["new World2D().add({ team: 'a', position, sight: { ^range: 1 } });", range],
  ['world.agents[0].configure({ sight: { ^range: 1 } });', range],
  ['new Squad(world, Floor.fromObstacles(world), { ^targetSpeed: 1 });', /^Metres per second .* Default: \d/s],
  ["world.on('heard', (event) => event.^volume);", /^How loud/],
  ...SENSES.flatMap((sense) =>
    Object.entries(agent.settings[sense])
      .filter(([, value]) => /number|boolean/.test(typeof value))
      .map(([name, value]) => [
        `world.add({ team: 'a', position, ${sense}: { ^${name}: ${value} } });`,
        new RegExp(`. Default: ${name === 'layers' && value === -1 ? 'all layers' : value}\\.$`),
      ]),
  ),
];

export function problemsOfHovers() {
  const marked = PRELUDE + CASES.map(([line]) => line).join('\n');
  const text = marked.replaceAll('^', ' ');
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => COMPILER_OPTIONS,
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => [FILE],
    getScriptVersion: () => '1',
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(path === FILE ? text : ts.sys.readFile(path)),
  });
  return Array.from(marked.matchAll(/\^/g)).flatMap(({ index }, i) => {
    const [line, wanted] = CASES[i];
    const shown = ts.displayPartsToString(service.getQuickInfoAtPosition(FILE, index + 1)?.documentation);
    return wanted.test(shown) ? [] : `In ${line} an editor shows "${shown}", which is not like ${wanted}`;
  });
}
