// Runs the example scripts and the docs' snippets against the built package, and those of every release too.
// With an argument, only those whose path holds it.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { programsOf, read, releasedProgramsOf, withChecks } from './snippets.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

function run({ name, code, cwd = root }) {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, ['--input-type=module'], { cwd }, (error, _, stderr) => {
      console.log(error ? `FAIL  ${name}\n${stderr}` : `ok    ${name}`);
      if (error) process.exitCode = 1;
      resolve();
    });
    child.stdin.end(withChecks(code));
  });
}

const pagesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true }).flatMap((name) =>
    name.endsWith('.md') ? join(folder, name) : [],
  );
// `npm run test:engines` runs the pages on Babylon, where its engine is installed, and the tutorial, in a browser.
const programsIn = (pages, programsAt) =>
  pages
    .filter((name) => !/(babylon|tutorial)\.md$/.test(name))
    .flatMap((name) => programsAt(join(root, name)).map((code) => ({ name, code })));

const scripts = ['guards', 'squad', 'firefight', 'rapier', 'navcat', 'recast-navigation', 'behaviour-tree'].map(
  (name) => ({
    name: `examples/${name}.mjs`,
    code: read(join(root, 'examples', `${name}.mjs`)),
    cwd: join(root, 'examples'),
  }),
);
const docs = ['README.md', 'packages/core/README.md', ...['docs', 'packages/core/docs'].flatMap(pagesIn)];
const wanted = [
  ...scripts,
  ...programsIn(docs, programsOf),
  ...programsIn(pagesIn('test/fixtures/released-docs'), releasedProgramsOf),
].filter(({ name }) => name.includes(process.argv[2] ?? ''));

// Most of a release's programs are still today's, word for word, and run only once.
const queue = wanted.filter(({ code }, index) => wanted.findIndex((other) => other.code === code) === index);
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    while (queue.length > 0) await run(queue.shift());
  }),
);
