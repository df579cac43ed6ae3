// Copies the working tree into a repository of its own and packs that, so the project's dist/ is left alone.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { run } from './programs.js';

const PROJECT = join(import.meta.dirname, '../../..');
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

/** Borrows the project's packages, all but the workspace: its link would lead back to the project's own core. */
function linkPackages(repository) {
  const [theirs, ours] = [PROJECT, repository].map((folder) => join(folder, 'node_modules'));
  mkdirSync(join(ours, '@packhunt'), { recursive: true });
  symlinkSync(join(repository, 'packages/core'), join(ours, '@packhunt/core'), 'junction');
  for (const entry of readdirSync(theirs, { withFileTypes: true })) {
    if (entry.isFile() || entry.name === '@packhunt') continue;
    symlinkSync(join(theirs, entry.name), join(ours, entry.name), 'junction');
  }
}

/** What looks like a fresh build, with the remains of a deleted source file. */
function feignBuild(folder, paths) {
  for (const path of [...paths, 'left-over.js'].map((name) => join(folder, 'dist', name))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '');
  }
}

async function pack(repository, ...flags) {
  feignBuild(join(repository, 'packages/core'), ['index.js']);
  const [{ filename, files }] = JSON.parse(await run(repository, 'npm', 'pack', '--json', ...flags));
  return { tarball: join(repository, filename), packed: files.map(({ path }) => path) };
}

export default async function setUp({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'packhunt-install-'));
  const tidy = () => rm(scratch, { recursive: true, force: true });
  try {
    const repository = join(scratch, 'repository');
    await copyProject(repository);
    linkPackages(repository);
    const core = await pack(repository, '--workspace', '@packhunt/core');
    feignBuild(repository, ['cli/main.js', 'app/index.html']);
    provide('package', { scratch, repository, core, ...(await pack(repository)) });
  } catch (error) {
    await tidy();
    throw error;
  }
  return tidy;
}
