// Writes packages/core/docs/reference/ from the built declarations: npm run reference. With --check, only compares.
// Either way it fails if a public name or option has no comment, or if an editor would not show it.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CORE, EXPORTS } from './exports.mjs';
import { problemsOfHovers } from './hovers.mjs';
import { PageWriter } from './markdown.mjs';
import { PAGES } from './pages.mjs';

const FOLDER = join(CORE, 'docs/reference');
const NOTICE = '<!-- Written by `npm run reference`, from the comments in the source. -->\n';

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

function indexPage() {
  const rows = PAGES.map((page) => {
    const { entry } = EXPORTS.find((item) => item.page === page);
    return `| [${page.title}](${page.name}.md) | ${page.about} | \`${entry}\` |`;
  });
  const table = ['| Page | Holds | Import from |', '|---|---|---|', ...rows].join('\n');
  return read(new URL('index.md', import.meta.url)).replace('PAGES', table);
}

/** A default that is typed into a comment would go stale. */
function typedDefaults() {
  const files = readdirSync(join(CORE, 'src'), { recursive: true }).filter((name) => name.endsWith('.ts'));
  return files.flatMap((name) =>
    Array.from(
      read(join(CORE, 'src', name)).matchAll(/\bDefaults?:?[\s*]+(-?\d|(true|false)\.).*/g),
      ([words]) => `${name} has a default typed into a comment. Leave it to the field, or use {@value}: ${words}`,
    ),
  );
}

const writers = PAGES.map((page) => new PageWriter(page));
const pages = new Map([
  ['README.md', indexPage()],
  ...writers.map((writer) => [`${writer.page.name}.md`, writer.write()]),
]);
const problems = [...writers.flatMap((writer) => writer.problems), ...typedDefaults(), ...problemsOfHovers()];

if (process.argv.includes('--check')) {
  const isStale = (name) => !existsSync(join(FOLDER, name)) || read(join(FOLDER, name)) !== NOTICE + pages.get(name);
  const stale = [...new Set([...pages.keys(), ...readdirSync(FOLDER)])].filter(isStale);
  if (stale.length > 0) problems.push(`Run "npm run reference", since the source has changed: ${stale.join(', ')}`);
} else {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  for (const [name, text] of pages) writeFileSync(join(FOLDER, name), NOTICE + text);
}

console.log(`The reference has ${EXPORTS.length} exports on ${PAGES.length} pages.`);
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
