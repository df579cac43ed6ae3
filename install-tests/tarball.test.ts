import { readFileSync } from 'node:fs';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { expect, it } from 'vitest';
import { manifest, packed, tarball } from './support/user.js';

it('leaves publint nothing to warn of', async () => {
  const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
  const { messages } = await publint({ pack, level: 'warning' });
  expect(messages.map((message) => formatMessage(message, manifest))).toEqual([]);
});

it('holds the build, the docs and the licences, and nothing else', () => {
  const wanted = [
    'LICENSE',
    'README.md',
    'dist/app/licenses.md',
    'dist/app/licenses-mujoco.txt',
    'docs/commands.md',
    'schemas/level.schema.json',
  ];
  expect(packed).toEqual(expect.arrayContaining(wanted));
  expect(packed.filter((path) => !/^(dist|docs|schemas)\//.test(path)).sort()).toEqual([
    'LICENSE',
    'README.md',
    'package.json',
  ]);
});

it('holds nothing of an earlier build', () => {
  expect(packed).not.toContain('dist/left-over.js');
});

it("runs no script on the user's machine", () => {
  expect(Object.keys(manifest.scripts).filter((name) => /^(pre|post)?install$/.test(name))).toEqual([]);
});

// Windows runs scripts with cmd.exe, which shares only `&&` and plain words with a POSIX shell.
const PORTABLE_COMMAND = /^(node|npm|tsc|tsx|vite|vitest|playwright|biome)( [\w./:=-]+)*$/;

it('has no script that needs a POSIX shell', () => {
  const commands = Object.values(manifest.scripts).flatMap((script) => script.split(' && '));
  expect(commands.filter((command) => !PORTABLE_COMMAND.test(command))).toEqual([]);
});
