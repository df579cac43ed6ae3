// Builds both packages from nothing, so that no file outlives its source.
// With --if-stale, only if a source has changed. With --core, only @packhunt/core.
import { execSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const CORE = 'packages/core';
const COMMAND = 'dist/cli/main.js';
const PRODUCTS = [COMMAND, 'dist/app/index.html', `${CORE}/dist/index.js`];
const SOURCE_FOLDERS = [`${CORE}/src`, 'src', 'app'];
const SETTINGS = ['package-lock.json', 'tsconfig.json', 'tsconfig.build.json', 'vite.config.ts'];

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// Folders count too, since a deleted file shows only in its folder's time.
const treeOf = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((path) => join(folder, path))];

function isStale() {
  const builtAt = Math.min(...PRODUCTS.map(changedAt));
  return [...SETTINGS, ...SOURCE_FOLDERS.flatMap(treeOf)].some((path) => changedAt(path) >= builtAt);
}

function build(command, folders) {
  const clear = () => {
    for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  };
  console.error('Building Packhunt...');
  clear();
  try {
    // Standard output is left to what follows, such as `npm pack --json`.
    execSync(command, { stdio: ['ignore', 2, 2] });
  } catch {
    // The compiler has said why. It writes its files even so, and they must not pass for a good build.
    clear();
    process.exit(1);
  }
}

if (process.argv.includes('--core')) {
  build('npm run -s build:core', [`${CORE}/dist`]);
} else if (!process.argv.includes('--if-stale') || isStale()) {
  build('npm run -s build:lib && npm run -s build:app -- --logLevel warn', ['dist', `${CORE}/dist`]);
  chmodSync(COMMAND, 0o755);
}
