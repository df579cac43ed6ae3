// `npm test` on a fresh clone is the first step of .ci/run.
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { attempt, run, start } from './support/programs.js';
import { manifest, repository, scratch } from './support/user.js';

const clone = join(scratch, 'fresh clone');
const inClone = (path) => join(clone, path);
const VERSION = ['start', '--silent', '--', '--version'];

beforeAll(async () => {
  await run(scratch, 'git', 'clone', repository, clone);
  writeFileSync(inClone('src/short-lived.ts'), 'export {};');
});

it('`npm start` alone installs, builds and serves, and passes its flags on', async ({ onTestFinished }) => {
  const server = start(clone, 'npm', 'start', '--', '--no-open', '--port', '0');
  onTestFinished(server.pressCtrlC);
  const [address, port] = await server.printed(/http:\/\/127\.0\.0\.1:(\d+)\//);
  expect(port).not.toBe('7707');
  expect(await (await fetch(address)).text()).toBe(readFileSync(inClone('dist/app/index.html'), 'utf8'));
});

it('neither installs nor builds again while nothing changes', async () => {
  const times = () =>
    ['node_modules/.package-lock.json', 'dist/index.js', 'packages/core/dist/index.js'].map(
      (path) => statSync(inClone(path)).mtimeMs,
    );
  const before = times();
  await run(clone, 'npm', ...VERSION);
  expect(times()).toEqual(before);
});

it('builds again when a source is deleted, and leaves standard output to the command', async () => {
  expect(existsSync(inClone('dist/short-lived.js'))).toBe(true);
  rmSync(inClone('src/short-lived.ts'));
  expect(await run(clone, 'npm', ...VERSION)).toBe(`${manifest.version}\n`);
  expect(existsSync(inClone('dist/short-lived.js'))).toBe(false);
});

it('shows why an edit does not build, and does not start', async () => {
  writeFileSync(inClone('src/index.ts'), 'export const broken: number = "text";');
  const { exitCode, stdout, stderr } = await attempt(clone, 'npm', ...VERSION);
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: '' });
  expect(stderr).toContain('src/index.ts');
  expect(existsSync(inClone('dist'))).toBe(false);
});
