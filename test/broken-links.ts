import { posix } from 'node:path';

/** Code may look like a heading or a link. */
const withoutBlocks = (text) => text.replace(/^```.*?^```/gms, '');

/** As GitHub makes them from headings, numbering any that repeats. */
function anchorsOf(text) {
  const slugs = Array.from(withoutBlocks(text).matchAll(/^#+ (.*?)\r?$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, i) => {
    const repeats = slugs.slice(0, i).filter((other) => other === slug).length;
    return repeats > 0 ? `${slug}-${repeats}` : slug;
  });
}

/** The links of a Markdown page that lead to none of `files`, or to no heading there. */
export function brokenLinksOf(page, files, read) {
  const prose = withoutBlocks(read(page)).replace(/(`+).*?\1/gs, '');
  const links = Array.from(prose.matchAll(/(?:\]\(|^\[.+\]: | (?:src|href)=")([^\s)"]+)/gm), ([, link]) => link);
  const isSound = (link) => {
    const [path, anchor] = link.split('#');
    const file = path ? posix.join(page, '..', path) : page;
    return files.includes(file) && (!anchor || anchorsOf(read(file)).includes(anchor));
  };
  return links.filter((link) => !/^https?:/.test(link) && !isSound(link));
}
