// Turns the code on a page of the docs into programs that check what they print.
import { existsSync, readFileSync } from 'node:fs';

export const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
export const blocksOf = (path, language = 'js') =>
  Array.from(read(path).matchAll(/^```(\w*)\n(.*?)^```$/gms)).flatMap(([, tag, code]) =>
    tag === language ? code : [],
  );
const startsProgram = (code) =>
  /from '(packhunt|@packhunt\/core)(\/(genetics|creatures|framsbots|math|recorder|tactics|2d))?'/.test(code);

/** On a page, a block that imports the package starts a program, and the blocks after it carry on. */
export function programsOf(path) {
  const programs = [];
  for (const code of blocksOf(path)) {
    if (startsProgram(code)) programs.push(code);
    else programs.push(programs.pop() + code);
  }
  return programs;
}

/**
 * The reader's files at the end of each numbered step of a tutorial, as `{ name: text }`. The paragraph before a block
 * names the file that the block is added to.
 */
export function stepsOf(path) {
  const files = {};
  const [, ...steps] = read(path).split(/^## \d+\. /m);
  return steps.map((step) => {
    for (const [, paragraph, code] of step.matchAll(/^([^\n]*)\n\n```\w+\n(.*?)^```$/gms)) {
      const name = paragraph.match(/`\w+\.(js|html)`/)?.[0].slice(1, -1);
      if (!name) throw new Error(`${path}: no file is named for the code after "${paragraph}"`);
      files[name] = (files[name] ?? '') + code;
    }
    return { ...files };
  });
}

/**
 * The programs of a release's page, after the `edits` of any `PAGE.upgrade.json` beside it. Each edit is an old text
 * and a new one, and `changelog` has the words under which CHANGELOG.md tells users of them.
 */
export function releasedProgramsOf(path) {
  const upgrade = path.replace(/\.md$/, '.upgrade.json');
  if (!existsSync(upgrade)) return programsOf(path);
  const { changelog, edits } = JSON.parse(read(upgrade));
  if (!changelog || !read(new URL('../CHANGELOG.md', import.meta.url)).includes(changelog)) {
    throw new Error(`${upgrade}: CHANGELOG.md does not say "${changelog}"`);
  }
  return edits.reduce((programs, [before, after]) => {
    if (!programs.some((code) => code.includes(before))) throw new Error(`${upgrade}: its page has no "${before}"`);
    return programs.map((code) => code.replaceAll(before, () => after));
  }, programsOf(path));
}

const PRELUDE = `
import { strictEqual as assertSameText } from 'node:assert';
import { format as formatAsLogged } from 'node:util';
`;

/** A line that ends in `console.log(...); // → text` must print that text. */
export const withChecks = (code) =>
  PRELUDE +
  code.replace(
    /console\.log(\(.*\)); \/\/ → (.*)$/gm,
    (_, values, text) => `assertSameText(formatAsLogged${values}, ${JSON.stringify(text)});`,
  );
