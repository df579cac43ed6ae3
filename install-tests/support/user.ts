import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { run } from './programs.js';

export const { scratch, repository, tarball, packed } = inject('package');

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
export const manifest = readJson(repository, 'package.json');

/** A user's new project, with a space in its folder's name and the package installed from `source`. */
export async function projectWith(source) {
  const folder = mkdtempSync(join(scratch, 'my game '));
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(folder, 'npm', 'install', source);
  return folder;
}
