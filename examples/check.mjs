// Runs the example scripts and the docs' snippets against the built package, and those of every release too.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { programsOf, read, withChecks } from './snippets.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

function run(name, code, cwd = root) {
  const options = { input: withChecks(code), cwd, encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module'], options);
  console.log(status === 0 ? `ok    ${name}` : `FAIL  ${name}\n${stderr}`);
  if (status !== 0) process.exitCode = 1;
}

for (const name of ['guards', 'squad', 'rapier', 'navcat', 'recast-navigation', 'behaviour-tree']) {
  run(`examples/${name}.mjs`, read(join(root, 'examples', `${name}.mjs`)), join(root, 'examples'));
}
const pagesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true }).flatMap((name) =>
    name.endsWith('.md') ? join(folder, name) : [],
  );
// `npm run test:engines` runs this one, where its engine is installed.
const BABYLON_PAGE = join('packages/core/docs', 'babylon.md');
for (const page of ['README.md', 'packages/core/README.md', ...['docs', 'packages/core/docs'].flatMap(pagesIn)]) {
  if (page === BABYLON_PAGE) continue;
  for (const code of programsOf(join(root, page))) run(page, code);
}
for (const page of pagesIn('test/fixtures/released-docs')) {
  for (const code of programsOf(join(root, page))) run(page, code);
}
