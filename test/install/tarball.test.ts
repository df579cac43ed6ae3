import { readFileSync } from 'node:fs';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import satisfies from 'semver/functions/satisfies.js';
import { describe, expect, it } from 'vitest';
import { brokenLinksOf } from '../broken-links.js';
import { core, coreManifest, entryPointsOf, manifest, packed, read, repository, tarball } from './support/user.js';

const BUNDLED_CORE = 'node_modules/@packhunt/core/';
const ALWAYS_PACKED = ['LICENSE', 'README.md', 'package.json'];

const CORE = 'packages/core';

const pagesOf = (packed) => packed.filter((path) => path.endsWith('.md') && !/^(dist|node_modules)\//.test(path));

/** What the last group of `pattern` finds in the pages that a tarball holds, as `[page, find]`. */
const findInPages = (home, packed, pattern) =>
  pagesOf(packed).flatMap((page) =>
    Array.from(read(repository, home, page).matchAll(pattern), (match) => [page, match.at(-1)]),
  );

describe.each([
  ['packhunt', manifest, { tarball, packed }, '.'],
  ['@packhunt/core', coreManifest, core, CORE],
])('the tarball of %s', (_, manifest, { tarball, packed }, home) => {
  it('leaves publint nothing to warn of', async () => {
    const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
    const { messages } = await publint({ pack, level: 'warning' });
    expect(messages.map((message) => formatMessage(message, manifest))).toEqual([]);
  });

  it('holds every page, heading and picture that its docs link to', () => {
    const pages = pagesOf(packed);
    expect(pages.filter((page) => page.endsWith('docs/reference/README.md'))).toHaveLength(1);
    const readPage = (page) => read(repository, home, page);
    expect(pages.flatMap((page) => brokenLinksOf(page, packed, readPage).map((link) => [page, link]))).toEqual([]);
  });

  it('holds nothing of an earlier build', () => {
    expect(packed.filter((path) => path.endsWith('left-over.js'))).toEqual([]);
  });

  it("runs no script on the user's machine", () => {
    expect(Object.keys(manifest.scripts).filter((name) => /^(pre|post)?install$/.test(name))).toEqual([]);
  });

  it('admits only the versions of Node that can `require` an ES module', () => {
    const versions = ['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0'];
    const admitted = versions.filter((version) => satisfies(version, manifest.engines.node));
    expect(admitted).toEqual(['20.19.0', '22.12.0', '24.0.0']);
  });
});

it('packs the build, the docs, the licences and the core, and nothing else', () => {
  const wanted = [
    'dist/app/licenses.md',
    'dist/app/licenses-mujoco.txt',
    'docs/commands.md',
    'schemas/level.schema.json',
  ];
  expect(packed).toEqual(expect.arrayContaining(wanted));
  const bundled = core.packed.map((path) => BUNDLED_CORE + path);
  const rest = packed.filter((path) => !/^(dist|docs|schemas|packages\/core\/docs)\//.test(path));
  const pages = ['CHANGELOG.md', `${CORE}/README.md`, `${CORE}/LICENSE`];
  expect(rest.sort()).toEqual([...ALWAYS_PACKED, ...pages, ...bundled].sort());
});

it("packs the core's build, docs and licence, and nothing else", () => {
  expect(core.packed).toEqual(expect.arrayContaining(['dist/index.js', 'dist/index.d.ts', 'docs/tutorial.md']));
  const signposts = entryPointsOf(coreManifest)
    .flatMap((name) => name.split('/').slice(2))
    .map((name) => `${name}/package.json`);
  expect(core.packed.filter((path) => !/^(dist|docs)\//.test(path)).sort()).toEqual(
    [...ALWAYS_PACKED, ...signposts].sort(),
  );
});

it("sends no reader of the core's docs to a file of the repository, such as an example", () => {
  const pointer = /(`(?:examples|app|src|packages|test|bench|scripts)\/[^`]*|npm run example.*)/g;
  expect(findInPages(CORE, core.packed, pointer)).toEqual([]);
});

// Windows runs scripts with cmd.exe, which shares only `&&` and plain words with a POSIX shell.
const PORTABLE_COMMAND = /^(node|npm|tsc|tsx|vite|vitest|playwright|biome)( [\w./:=-]+)*$/;

it('has no script that needs a POSIX shell', () => {
  const commands = [manifest, coreManifest]
    .flatMap(({ scripts }) => Object.values(scripts))
    .flatMap((script) => script.split(' && '));
  expect(commands.filter((command) => !PORTABLE_COMMAND.test(command))).toEqual([]);
});
