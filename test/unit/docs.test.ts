import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { readCreature } from '../../src/creatures/index.js';
import { readLevel } from '../../src/framsbots/index.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const filesOf = (home) => [
  ...['README.md', 'LICENSE'].map((name) => join(home, name)),
  ...readdirSync(join(root, home, 'docs'), { recursive: true }).map((name) => join(home, 'docs', name)),
];
const examplePages = ['.', ...readdirSync(join(root, 'examples'))]
  .map((name) => join('examples', name, 'README.md'))
  .filter((name) => existsSync(join(root, name)));
const files = new Set([...['.', 'packages/core'].flatMap(filesOf), ...examplePages]);
const pages = [...files].filter((name) => name.endsWith('.md'));
const read = (page) => readFileSync(join(root, page), 'utf8');

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  Array.from(read(page).matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe('the docs', () => {
  it.each(pages)('link only to what exists, in %s', (page) => {
    const prose = read(page).replace(/(`+).*?\1/gs, '');
    const links = Array.from(prose.matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => link);
    const isSound = (link) => {
      const [path, anchor] = link.split('#');
      const file = path ? join(dirname(page), path) : page;
      return files.has(file) && (!anchor || anchorsOf(file).includes(anchor));
    };
    expect(links.filter((link) => !isSound(link))).toEqual([]);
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
