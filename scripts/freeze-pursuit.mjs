// Keeps a release's pursuit for the replays that ran under it: npm run freeze-pursuit -- COMMIT. See docs/replays.md.
// With no commit, writes the frozen modules again. With --check, fails if they are not what their commits give.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { frozenModuleOf, git, huntFiguresOf } from './frozen-pursuits/bundle.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const FOLDER = 'src/framsbots/frozen';
const LIST = `${FOLDER}/releases.json`;
const HEADING = '// Written by `npm run freeze-pursuit`';

function fail(problem) {
  console.error(problem);
  process.exit(1);
}

function commitNamed(name) {
  try {
    return git('rev-parse', '--verify', `${name}^{commit}`).trim();
  } catch {
    return undefined;
  }
}

/** Replays name a pursuit by its place in the list, so the commit's own must be the one that is next. */
function nextCommit(name, frozenCount) {
  const commit = commitNamed(name) ?? fail(`There is no commit ${name} in this clone`);
  const frozenThen = git('ls-tree', commit, LIST) ? JSON.parse(git('show', `${commit}:${LIST}`)).length : 0;
  if (frozenThen !== frozenCount) fail(`${name} has pursuit ${frozenThen + 1}, but ${frozenCount + 1} is next`);
  return commit;
}

async function filesFor(commits) {
  const files = new Map();
  const releases = [];
  for (const commit of commits) {
    releases.push({ commit, figures: await huntFiguresOf(commit) });
    const text = `${HEADING}, from commit ${commit}.\n${await frozenModuleOf(commit)}`;
    files.set(`generated/pursuit-${releases.length}.js`, text);
  }
  const names = commits.map((_, index) => `thaw${index + 1}`);
  const imports = names.map((name, index) => `import { thaw as ${name} } from './pursuit-${index + 1}.js';\n`);
  const types = "import type { Thaw } from '../pursuits.js';\nexport const THAWS: readonly Thaw[];\n";
  return files
    .set('generated/all.js', `${HEADING}.\n${imports.join('')}export const THAWS = [${names.join(', ')}];\n`)
    .set('generated/all.d.ts', `${HEADING}.\n${types}`)
    .set('releases.json', `${JSON.stringify(releases, null, 2)}\n`);
}

const { values, positionals } = parseArgs({ options: { check: { type: 'boolean' } }, allowPositionals: true });
const commits = JSON.parse(readFileSync(LIST, 'utf8')).map(({ commit }) => commit);
const missing = commits.find((commit) => !commitNamed(commit));
if (missing) {
  const problem = `This clone lacks commit ${missing}`;
  if (!values.check) fail(`${problem}; fetch its whole history`);
  console.log(`${problem}, so the frozen pursuits were not compared with their commits`);
  process.exit(0);
}
for (const name of positionals) commits.push(nextCommit(name, commits.length));

for (const [name, text] of await filesFor(commits)) {
  const path = `${FOLDER}/${name}`;
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  if (values.check) fail(`${path} is not what its commit gives: npm run freeze-pursuit`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  console.log(`Wrote ${path}`);
}
console.log(`Today's pursuit is ${commits.length + 1}`);
