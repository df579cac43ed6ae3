// Copies the working tree into a repository of its own and packs that, so the project's dist/ is left alone.
import { cpSync, existsSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './programs.js';

const PROJECT = join(import.meta.dirname, '../..');
/** The machine may have no author set, or may want every commit signed. */
const ANY_AUTHOR = ['-c', 'user.name=test', '-c', 'user.email=', '-c', 'commit.gpgsign=false'];

async function copyProject(repository) {
  const listing = await run(PROJECT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  const paths = listing.split('\0').filter((path) => path && existsSync(join(PROJECT, path)));
  for (const path of paths) cpSync(join(PROJECT, path), join(repository, path));
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...ANY_AUTHOR, 'commit', '--message', 'The working tree');
}

async function pack(repository) {
  symlinkSync(join(PROJECT, 'node_modules'), join(repository, 'node_modules'), 'junction');
  // What looks like a fresh build, with the remains of a deleted source file.
  for (const folder of ['cli', 'app']) mkdirSync(join(repository, 'dist', folder), { recursive: true });
  for (const path of ['cli/main.js', 'app/index.html', 'left-over.js'])
    writeFileSync(join(repository, 'dist', path), '');
  const [{ filename, files }] = JSON.parse(await run(repository, 'npm', 'pack', '--json'));
  return { tarball: join(repository, filename), packed: files.map(({ path }) => path) };
}

export default async function setUp({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'packhunt-install-'));
  const tidy = () => rm(scratch, { recursive: true, force: true });
  try {
    const repository = join(scratch, 'repository');
    await copyProject(repository);
    provide('package', { scratch, repository, ...(await pack(repository)) });
  } catch (error) {
    await tidy();
    throw error;
  }
  return tidy;
}
