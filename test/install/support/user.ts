import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { run } from './programs.js';

export const { scratch, repository, tarball, packed, core } = inject('package');

export const read = (...path) => readFileSync(join(...path), 'utf8');
export const readJson = (...path) => JSON.parse(read(...path));
export const manifest = readJson(repository, 'package.json');
export const coreManifest = readJson(repository, 'packages/core/package.json');

const locked = readJson(repository, 'package-lock.json').packages;
export const atLockedVersion = (name) => `${name}@${locked[`node_modules/${name}`].version}`;

export const entryPointsOf = ({ name, exports }) =>
  Object.keys(exports)
    .filter((path) => exports[path].types)
    .map((path) => name + path.slice(1));

/** A user's new project, with a space in its folder's name and the package installed from `source`. */
export async function projectWith(source, ...flags) {
  const folder = mkdtempSync(join(scratch, 'my game '));
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(folder, 'npm', 'install', source, ...flags);
  return folder;
}
