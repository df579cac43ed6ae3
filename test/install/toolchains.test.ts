// The core in the tools that users' projects already have, each with its default settings.
import { cpSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { attempt, run } from './support/programs.js';
import { core, coreManifest, entryPointsOf, read, scratch, tarball } from './support/user.js';

const ENTRY_POINTS = entryPointsOf(coreManifest);
const WITHOUT_ENGINE = ENTRY_POINTS.filter((name) => !/\/(three|rapier|babylon|react)$/.test(name));
const PLAYED = ['spotted', 'recorded'];

const folder = mkdtempSync(join(scratch, 'old game '));
const write = (name, text) => writeFileSync(join(folder, name), text);
const importAll = (names) => names.map((name, index) => `export * as entry${index} from '${name}';\n`).join('');

beforeAll(async () => {
  cpSync(join(import.meta.dirname, 'toolchains'), folder, { recursive: true });
  await run(folder, 'npm', 'install', '--ignore-scripts', core.tarball);
});

describe('TypeScript 5.4, with neither skipLibCheck nor the DOM library', () => {
  const isMissingEngine = (line) =>
    Object.keys(coreManifest.peerDependencies).some((peer) => line.includes(`Cannot find module '${peer}`));

  it.each([
    ['node', 'commonjs', 'ts'],
    ['bundler', 'esnext', 'ts'],
    ['node16', 'node16', 'mts'],
    ['node16', 'node16', 'cts'],
  ])('has sound types under the resolution %s, as %s in .%s', async (moduleResolution, module, ending) => {
    const files = [`program.${ending}`];
    write(files[0], importAll(ENTRY_POINTS) + read(folder, 'game.ts'));
    const compilerOptions = { moduleResolution, module, strict: true, target: 'es2020', lib: ['es2020'], types: [] };
    write('types.json', JSON.stringify({ compilerOptions, files }));
    const { stdout, stderr } = await attempt(folder, 'tsc', '--noEmit', '--project', 'types.json');
    expect((stdout + stderr).split('\n').filter((line) => line && !isMissingEngine(line))).toEqual([]);
  });
});

it('is bundled by Parcel', async () => {
  write('index.html', '<script type="module" src="page.js"></script>');
  write(
    'page.js',
    `import { play } from './game'; import * as all from './all';
    console.log(JSON.stringify([play(), Object.values(all).map((entry) => Object.keys(entry).length > 0)]));`,
  );
  write('all.js', importAll(WITHOUT_ENGINE));
  await run(folder, 'parcel', 'build', 'index.html', '--no-autoinstall');
  const script = readdirSync(join(folder, 'dist')).find((name) => name.endsWith('.js'));
  expect(JSON.parse(await run(folder, 'node', join('dist', script)))).toEqual([PLAYED, WITHOUT_ENGINE.map(() => true)]);
});

it('runs under Jest', async () => {
  write('played.js', transformSync(read(folder, 'game.ts'), { loader: 'ts', format: 'cjs' }).code);
  write(
    'game.test.js',
    `test('plays', () => expect(require('./played').play()).toEqual(${JSON.stringify(PLAYED)}));
    test.each(${JSON.stringify(WITHOUT_ENGINE)})('loads %s', (name) => expect(Object.keys(require(name))).not.toEqual([]));`,
  );
  const { numPassedTests } = JSON.parse(await run(folder, 'jest', '--json'));
  expect(numPassedTests).toBe(1 + WITHOUT_ENGINE.length);
});

it('is one library in Node, whether imported or required', async () => {
  const code = `for (const name of process.argv.slice(1)) import(name).then((imported) =>
    console.log(Object.keys(imported).every((key) => imported[key] === require(name)[key])))`;
  expect(await run(folder, 'node', '--eval', code, ...WITHOUT_ENGINE)).toBe('true\n'.repeat(WITHOUT_ENGINE.length));
});

it.each([
  ['@packhunt/core', core.tarball, 'strict'],
  ['packhunt', tarball, 'esm-only'],
])('leaves "Are the types wrong?" nothing to report of %s', async (_, file, profile) => {
  // It exits with 0 for a package with no types at all, so the report must show some.
  expect(await run(folder, 'attw', file, '--profile', profile, '--no-definitely-typed', '--no-color')).toContain('🟢');
});
