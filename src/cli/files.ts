import { constants, createReadStream } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { blame } from '../input/blame.js';
import { InputError } from '../input/input-error.js';
import { FILE_LIMITS } from '../input/limits.js';
import { encodingFault } from '../input/text.js';
import { warn } from './terminal.js';

/** Past this many bytes any file has too many characters, so the rest need not be read to refuse it. */
const MOST_BYTES = 3 * FILE_LIMITS.characters + 8;

const failing =
  (path: string, what: string) =>
  (cause: NodeJS.ErrnoException): never => {
    const reason = cause.code === 'EISDIR' ? 'it is a folder' : getSystemErrorMap().get(cause.errno ?? 0)?.[1];
    throw new InputError(`${path}: cannot ${what} it: ${reason ?? cause.message}`, { cause });
  };

/** Reads a file with `read`, and names the file in any `InputError`. */
export async function readFileWith<T>(path: string, read: (text: string) => T): Promise<T> {
  const text = await readAll(createReadStream(path, { end: MOST_BYTES })).catch(failing(path, 'read'));
  const content = blame(path, () => read(text));
  const fault = encodingFault(text);
  if (fault) warn(path, fault);
  return content;
}

/** Call before long work, so that it is not lost. Throws an `InputError` if the file cannot or may not be written. */
export async function checkWritable(path: string, { force = false } = {}): Promise<void> {
  if (path.startsWith('-'))
    throw new InputError(`${path}: a file's name is missing here; if this is it, write ./${path}`);
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile()) throw new InputError(`${path}: cannot write it: it is not a plain file`);
  if (existing && !force)
    throw new InputError(`${path}: it already exists; choose another name, or add --force to replace it`);
  await access(dirname(path), constants.W_OK).catch(failing(path, 'write'));
}

/** Writes a file whole, or not at all. */
export const writeWhole = (path: string, text: string): Promise<void> =>
  writeFileAtomic(path, text).catch(failing(path, 'write'));
