// Every address on the site is relative to its page, so the folder works under any path.
import { posix } from 'node:path';
import { slug } from 'github-slugger';
import highlighter from 'highlight.js';
import MarkdownIt from 'markdown-it';
import anchors from 'markdown-it-anchor';
import { addressOf, FILES, read, sidebar } from './pages.mjs';

export const config = {
  dir: { input: 'theme', includes: '.', output: 'dist' },
  templateFormats: ['md'],
  markdownTemplateEngine: false,
};

const highlight = (code, language) =>
  highlighter.getLanguage(language) ? highlighter.highlight(code, { language }).value : '';

const markdown = new MarkdownIt({ html: true, highlight }).use(anchors, {
  // As GitHub makes them, so that one link serves in both places.
  slugify: slug,
  tabIndex: false,
  permalink: anchors.permalink.headerLink({ safariReaderFix: false }),
});
markdown.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => '</table></div>';

const between = (from, to) => posix.relative(posix.dirname(`/${from}`), `/${to}`);

/** Turns the links between the repository's files into links between their places on the site. */
const relinked = (html, file) =>
  html.replace(/ (href|src)="(?![a-z]+:|#)([^"#]+)/g, (_, attribute, path) => {
    return ` ${attribute}="${between(addressOf(file), addressOf(posix.join(file, '..', path)))}`;
  });

const headingsOf = (html, level) =>
  Array.from(html.matchAll(new RegExp(`<h${level} id="(.*?)"><a.*?>(.*?)</a>`, 'g')), ([, id, text]) => ({ id, text }));

export default function configure(eleventy) {
  const groups = sidebar();
  const order = groups.flatMap(({ pages }) => pages);
  eleventy.setLibrary('md', markdown);
  eleventy.addGlobalData('groups', groups);
  eleventy.addFilter('relinked', relinked);
  eleventy.addFilter('headings', headingsOf);
  eleventy.addFilter('from', (target, file) => between(addressOf(file), addressOf(target)));
  eleventy.addFilter('holds', ({ pages }, file) => pages.some((page) => page.file === file));
  eleventy.addPassthroughCopy({ 'theme/site.css': 'site.css', 'theme/site.js': 'site.js' });

  for (const file of FILES) {
    if (!file.endsWith('.md')) {
      eleventy.addPassthroughCopy({ [`../${file}`]: addressOf(file) });
      continue;
    }
    const at = order.findIndex((page) => page.file === file);
    const [previous, next] = at < 0 ? [] : [order[at - 1], order[at + 1]];
    eleventy.addTemplate(file, read(file), { layout: 'page.njk', permalink: addressOf(file), file, previous, next });
  }
}
