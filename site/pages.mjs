// Which of the repository's files are on the site, where they go there, and the sidebar that the index pages give.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import MarkdownIt from 'markdown-it';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const LIBRARY = 'packages/core';
const MANUAL = `${LIBRARY}/docs/README.md`;
const REFERENCE = `${LIBRARY}/docs/reference/README.md`;

export const read = (file) => readFileSync(join(ROOT, file), 'utf8');

const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((name) => posix.join(folder, name.replaceAll('\\', '/')))
    .filter((file) => posix.extname(file));

/** What the tarballs hold of the docs. */
export const FILES = [
  ...['README.md', 'CHANGELOG.md', 'LICENSE', `${LIBRARY}/README.md`, `${LIBRARY}/LICENSE`],
  ...['docs', 'schemas', `${LIBRARY}/docs`].flatMap(filesIn),
];

/** From the site's root. Hosts serve a file with no extension as a download. */
export const addressOf = (file) =>
  file
    .replace(`${LIBRARY}/docs/`, 'manual/')
    .replace(`${LIBRARY}/`, 'library/')
    .replace('README.md', 'index.md')
    .replace('CHANGELOG.md', 'changelog.md')
    .replace(/LICENSE$/, 'license.txt')
    .replace(/\.md$/, '.html');

const parser = new MarkdownIt();
const textOf = (tokens) => tokens.map(({ content }) => content).join('');

/** Each run of text on a page, with the tag of the block that holds it, its column if in a table, and its links. */
function runsOf(file) {
  const tokens = parser.parse(read(file), {});
  return tokens.flatMap(({ children }, i) => {
    if (!children) return [];
    const links = children.flatMap((token, start) => {
      const href = token.attrGet('href');
      if (!href?.endsWith('.md')) return [];
      const end = children.findIndex(({ type }, at) => at > start && type === 'link_close');
      return { title: textOf(children.slice(start, end)), file: posix.join(file, '..', href) };
    });
    const isFirstInItem = /^(tr|list_item)_open$/.test(tokens[i - 2]?.type);
    return { tag: tokens[i - 1].tag, isFirstInItem, text: textOf(children), links };
  });
}

/** Each run that `isHeading` picks starts a group, of the links that `linksOf` finds in the runs after it. */
function groupsOf(runs, isHeading, linksOf) {
  const groups = [];
  for (const run of runs) {
    if (isHeading(run)) groups.push({ title: run.text, pages: [] });
    else groups.at(-1)?.pages.push(...linksOf(run));
  }
  return groups;
}

export function sidebar() {
  const listed = ({ isFirstInItem, links }) => (isFirstInItem ? links.slice(0, 1) : []);
  const manual = groupsOf(runsOf(MANUAL), ({ tag }) => tag === 'h2', listed);
  const reference = [{ title: 'Overview', file: REFERENCE }, ...runsOf(REFERENCE).flatMap(listed)];

  const readme = runsOf('README.md');
  const afterHeading = readme.slice(readme.findIndex(({ tag, text }) => tag === 'h2' && text === 'Docs'));
  const end = afterHeading.findIndex(({ tag }, i) => i > 0 && tag === 'h2');
  const cells = afterHeading.slice(0, end < 0 ? undefined : end).filter(({ tag }) => tag === 'td');
  const project = groupsOf(
    cells,
    ({ isFirstInItem }) => isFirstInItem,
    ({ links }) => links,
  );

  // A page that several indexes list stands where it is listed first. The header leads to the two indexes themselves.
  const placed = new Set([MANUAL, REFERENCE]);
  const unplaced = (groups) =>
    groups
      .map(({ title, pages }) => ({ title, pages: pages.filter(({ file }) => !placed.has(file) && placed.add(file)) }))
      .filter(({ pages }) => pages.length > 0);
  const groups = [...unplaced(manual), { title: 'Reference', pages: reference }, ...unplaced(project)];

  const inSidebar = new Set(groups.flatMap(({ pages }) => pages.map(({ file }) => file)));
  const unlisted = FILES.filter((file) => /docs\/.*\.md$/.test(file) && file !== MANUAL && !inSidebar.has(file));
  if (unlisted.length > 0) throw new Error(`List these in ${MANUAL}, or in the README's table: ${unlisted.join(', ')}`);
  return groups;
}
