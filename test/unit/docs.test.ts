import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { readCreature } from '../../src/creatures/index.js';
import { readLevel } from '../../src/framsbots/index.js';
import { brokenLinksOf } from '../broken-links.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const filesOf = (home) => [
  ...['README.md', 'LICENSE'].map((name) => join(home, name)),
  ...readdirSync(join(root, home, 'docs'), { recursive: true }).map((name) => join(home, 'docs', name)),
];
const examplePages = ['.', ...readdirSync(join(root, 'examples'))]
  .map((name) => join('examples', name, 'README.md'))
  .filter((name) => existsSync(join(root, name)));
const files = [...['.', 'packages/core'].flatMap(filesOf), ...examplePages, 'CHANGELOG.md'].map((path) =>
  path.replaceAll(sep, '/'),
);
const pages = files.filter((name) => name.endsWith('.md'));
const read = (page) => readFileSync(join(root, page), 'utf8');

describe('the docs', () => {
  it.each(pages)('link only to what exists, in %s', (page) => {
    expect(brokenLinksOf(page, files, read)).toEqual([]);
  });

  it('would be caught with a link to no page or no heading', () => {
    const text = '# Top\n[a](#top) [b](#end) [c](gone.md) `[d](code.md)`\n\n[e]: page.md#top-1\n';
    expect(brokenLinksOf('page.md', ['page.md'], () => text)).toEqual(['#end', 'gone.md', 'page.md#top-1']);
  });

  it.each([
    ['levels.md', readLevel, ['My field', 'The yard', 'Hills']],
    ['hunt.md', readLevel, ['Night watch']],
    ['creatures.md', readCreature, ['Twitch']],
  ])('show files that can be read, in %s', (page, readFile, names) => {
    const blocks = read(join('docs', page)).matchAll(/^```jsonc?$(.*?)^```$/gms);
    expect(Array.from(blocks, ([, text]) => readFile(text).name)).toEqual(names);
  });
});
