// Turns the code on a page of the docs into programs that check what they print.
import { readFileSync } from 'node:fs';

export const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const blocksOf = (path) => Array.from(read(path).matchAll(/^```js\n(.*?)^```$/gms), ([, code]) => code);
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
