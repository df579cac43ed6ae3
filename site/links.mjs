import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

/** The links of these pages that lead to no file or anchor in the folder, and what they would load from another host. */
export function brokenLinksOf(folder, pages) {
  const texts = new Map(pages.map((page) => [page, readFileSync(join(folder, page), 'utf8')]));
  const isSound = (page, attribute, link) => {
    if (/^[a-z]+:/.test(link)) return attribute === 'href';
    const [path, anchor] = link.split('#').map(decodeURIComponent);
    const file = path ? posix.join(page, '..', path) : page;
    if (path.startsWith('/') || file.startsWith('..') || !existsSync(join(folder, file))) return false;
    return !anchor || !!texts.get(file)?.includes(` id="${anchor}"`);
  };
  return [...texts].flatMap(([page, text]) =>
    Array.from(text.matchAll(/ (href|src)="(.*?)"/g))
      .filter(([, attribute, link]) => !isSound(page, attribute, link))
      .map(([, , link]) => `${page}: ${link}`),
  );
}
