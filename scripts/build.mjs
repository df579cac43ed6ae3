// Builds dist/ from nothing, so that no file outlives its source. With --if-stale, only if a source has changed.
import { execSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

const COMMAND = 'dist/cli/main.js';
const PRODUCTS = [COMMAND, 'dist/app/index.html'];
const SOURCE_FOLDERS = ['src', 'app'];
const SETTINGS = ['package-lock.json', 'tsconfig.json', 'tsconfig.build.json', 'vite.config.ts'];

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// Folders count too, since a deleted file shows only in its folder's time.
const treeOf = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((path) => join(folder, path))];

function isStale() {
  const builtAt = Math.min(...PRODUCTS.map(changedAt));
  return [...SETTINGS, ...SOURCE_FOLDERS.flatMap(treeOf)].some((path) => changedAt(path) >= builtAt);
}

if (!process.argv.includes('--if-stale') || isStale()) {
  console.error('Building Packhunt...');
  rmSync('dist', { recursive: true, force: true });
  try {
    // Standard output is left to what follows, such as `npm pack --json`.
    execSync('npm run -s build:lib && npm run -s build:app -- --logLevel warn', { stdio: ['ignore', 2, 2] });
  } catch {
    // The compiler has said why. It writes its files even so, and they must not pass for a good build.
    rmSync('dist', { recursive: true, force: true });
    process.exit(1);
  }
  chmodSync(COMMAND, 0o755);
}
