import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { programsOf, read, releasedProgramsOf, withChecks } from '../../../examples/snippets.mjs';
import { EXAMPLES, ROOT } from '../installs.mjs';

it.each(['guards.mjs', 'rapier.mjs'])('examples/%s prints what it says it does', (name) => {
  const options = { input: withChecks(read(join(EXAMPLES, name))), cwd: EXAMPLES, encoding: 'utf8' };
  expect(execFileSync(process.execPath, ['--input-type=module'], options)).not.toBe('');
});

it.each([
  ['packages/core/docs/babylon.md', programsOf],
  ['test/fixtures/released-docs/e86a7b5/core-babylon.md', releasedProgramsOf],
])('%s prints what it says it does', (page, programsAt) => {
  const [program] = programsAt(join(ROOT, page));
  const options = { input: withChecks(program), cwd: EXAMPLES };
  expect(() => execFileSync(process.execPath, ['--input-type=module'], options)).not.toThrow();
});

it('every folder of examples/ has a README, and a test here', () => {
  const tested = readdirSync(join(ROOT, 'test/game-engines/examples')).map((name) =>
    name.replace(/\.(spec|test)\.ts$/, ''),
  );
  const folders = readdirSync(EXAMPLES).filter((name) => !name.includes('.') && name !== 'node_modules');
  expect(folders.filter((name) => !existsSync(join(EXAMPLES, name, 'README.md')))).toEqual([]);
  // The behaviours need no engine, so test/unit/squad/examples.test.ts plays them.
  expect(folders.filter((name) => !tested.includes(name))).toEqual(['behaviours']);
});
