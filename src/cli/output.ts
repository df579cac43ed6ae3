import { mkdtemp, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, extname, join, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../input/input-error.js';
import { failing, reasonFor } from './files.js';

/** Throws an `InputError` if the file cannot or may not be written. */
async function checkWritable(path: string, mayReplace: boolean): Promise<void> {
  if (path === '') throw new InputError('the name of the file to write is empty');
  if (path.endsWith('/') || path.endsWith(sep))
    throw new InputError(`${path}: cannot write it: it names a folder; add a file's name`);
  if (path.startsWith('-'))
    throw new InputError(`${path}: a file's name is missing here; if this is it, write ./${path}`);
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile()) throw new InputError(`${path}: cannot write it: it is not a plain file`);
  if (existing && !mayReplace)
    throw new InputError(`${path}: it already exists; choose another name, or add --force to replace it`);
  // Only writing shows all that can go wrong. An atomic write starts with such a file too, with up to ten digits added.
  const probe = `${existing ? await realpath(path) : path}.${String(process.pid).padStart(10, '0')}`;
  await writeFile(probe, '', { flag: 'wx' }).catch(failing(path, 'write'));
  await rm(probe);
}

/** Changes whenever the file is written or replaced. */
const stampOf = (path: string): Promise<string | undefined> =>
  stat(path, { bigint: true }).then(
    ({ ino, size, mtimeNs }) => `${ino} ${size} ${mtimeNs}`,
    () => undefined,
  );

/** Returns false, and touches nothing, if the name is taken. The system decides that, so two commands cannot both win. */
async function writeNew(path: string, text: string): Promise<boolean> {
  try {
    await writeFile(path, '', { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
  await writeFileAtomic(path, text).catch(async (error) => {
    await rm(path, { force: true });
    throw error;
  });
  return true;
}

/** Writes `name-2.json` for `name.json`, or the first such name that is free, and returns it. */
async function writeBeside(path: string, text: string): Promise<string> {
  const ending = extname(path);
  for (let number = 2; ; number++) {
    const spare = `${path.slice(0, path.length - ending.length)}-${number}${ending}`;
    if (await writeNew(spare, text)) return spare;
  }
}

async function writeToTemp(path: string, text: string): Promise<string> {
  const spare = join(await mkdtemp(join(tmpdir(), 'packhunt-')), basename(path));
  await writeFileAtomic(spare, text);
  return spare;
}

export type Write = (text: string) => Promise<void>;

interface Permission {
  /** Replace whatever is there, also later. */
  force?: boolean | undefined;
  /** Replace the file that is there now, so long as it stays as it is. */
  isStale?: boolean;
}

/**
 * Call before long work: throws an `InputError` if the file cannot or may not be written. Returns the function that
 * writes it whole. If that can no longer be done, it saves the text elsewhere and throws an `InputError` that says where.
 */
export async function prepareOutput(path: string, permission: Permission): Promise<Write> {
  const { force = false, isStale = false } = permission;
  const stamp = isStale ? await stampOf(path) : undefined;
  await checkWritable(path, force || isStale);
  return async (text) => {
    let spare: string;
    let reason = 'another file was put there meanwhile, and is left as it is';
    try {
      if (force || (stamp !== undefined && stamp === (await stampOf(path)))) return await writeFileAtomic(path, text);
      if (await writeNew(path, text)) return;
      spare = await writeBeside(path, text);
    } catch (cause) {
      const fault = cause as NodeJS.ErrnoException;
      reason = `cannot write it: ${reasonFor(fault)}`;
      spare = await writeToTemp(path, text).catch(() => failing(path, 'write')(fault));
    }
    throw new InputError(`${path}: ${reason}; the result is saved as ${spare}`);
  };
}
