import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { programsOf, withChecks } from '../../examples/snippets.mjs';
import { unzipInto, YOUR_LEVELS } from '../unit/app/your-level/programs.js';
import { run } from './support/programs.js';
import { core, projectWith, readJson } from './support/user.js';

const MOST_BYTES = 2_500_000;

describe.each([
  ['plainly', []],
  ['with --ignore-scripts', ['--ignore-scripts']],
])('the core, installed %s', (_, flags) => {
  let folder: string;
  beforeAll(async () => {
    folder = await projectWith(core.tarball, ...flags);
  });

  it('is one package', () => {
    expect(Object.keys(readJson(folder, 'package-lock.json').packages)).toEqual(['', 'node_modules/@packhunt/core']);
  });

  it('takes at most 2.5 MB', () => {
    const modules = join(folder, 'node_modules');
    const sizes = readdirSync(modules, { recursive: true }).map((path) => statSync(join(modules, path)).size);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(MOST_BYTES);
  });

  // One install is enough for these.
  for (const [name, make] of Object.entries(flags.length === 0 ? YOUR_LEVELS : {})) {
    it(`runs the program that "Your level" gives for ${name}`, async () => {
      const { archive, lines } = await make();
      const output = await run(unzipInto(join(folder, name), archive), 'node', 'main.js');
      expect(output).toContain('saw the thief');
      expect(output.split('\n')).toEqual(expect.arrayContaining(lines));
    });
  }

  it('runs the game loop of the manual that comes with it', async () => {
    const programs = programsOf(join(folder, 'node_modules/@packhunt/core/docs/concepts.md'));
    let output = '';
    for (const code of programs) output += await run(folder, 'node', '--input-type=module', '--eval', withChecks(code));
    expect(output).toContain('spotted');
  });

  it('serves CommonJS', async () => {
    const code = "typeof require('@packhunt/core').World";
    expect(await run(folder, 'node', '--input-type=commonjs', '--print', code)).toBe('function\n');
  });
});
