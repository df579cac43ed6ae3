// Runs the example scripts and the docs' snippets against the built package. A line that ends in
// `console.log(...); // → text` must print that text.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
const blocksOf = (path) => Array.from(read(path).matchAll(/^```js\n(.*?)^```$/gms), ([, code]) => code);
const startsProgram = (code) => /from '(packhunt|@packhunt\/core)(\/(genetics|creatures|framsbots|math))?'/.test(code);

/** On a page, a block that imports the package starts a program, and the blocks after it carry on. */
function programsOf(path) {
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

function run(name, code) {
  const checked = code.replace(
    /console\.log(\(.*\)); \/\/ → (.*)$/gm,
    (_, values, text) => `assertSameText(formatAsLogged${values}, ${JSON.stringify(text)});`,
  );
  const options = { input: PRELUDE + checked, cwd: root, encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module'], options);
  console.log(status === 0 ? `ok    ${name}` : `FAIL  ${name}\n${stderr}`);
  if (status !== 0) process.exitCode = 1;
}

for (const path of ['examples/guards.mjs', 'examples/rapier.mjs']) run(path, read(path));
const pagesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true }).flatMap((name) =>
    name.endsWith('.md') ? join(folder, name) : [],
  );
for (const page of ['README.md', 'packages/core/README.md', ...['docs', 'packages/core/docs'].flatMap(pagesIn)]) {
  for (const code of programsOf(page)) run(page, code);
}
