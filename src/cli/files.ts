import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer as readAll } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { blame } from '../input/blame.js';
import { decodeText } from '../input/decode.js';
import { InputError } from '../input/input-error.js';
import { FILE_LIMITS } from '../input/limits.js';
import { encodingFault } from '../input/text.js';
import { warn } from './terminal.js';

/** Past this many bytes any file has too many characters, so the rest need not be read to refuse it. */
const MOST_BYTES = 3 * FILE_LIMITS.characters + 8;

/** Why a call to the system failed, in plain words. */
export const reasonFor = ({ code, errno = 0, message }: NodeJS.ErrnoException): string =>
  code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno)?.[1] ?? message);

export const failing =
  (path: string, what: string) =>
  (cause: NodeJS.ErrnoException): never => {
    throw new InputError(`${path}: cannot ${what} it: ${reasonFor(cause)}`, { cause });
  };

/** Reads a file with `read`, and names the file in any `InputError`. */
export async function readFileWith<T>(path: string, read: (text: string) => T): Promise<T> {
  const text = decodeText(await readAll(createReadStream(path, { end: MOST_BYTES })).catch(failing(path, 'read')));
  const content = blame(path, () => read(text));
  const fault = encodingFault(text);
  if (fault) warn(path, fault);
  return content;
}

/** Whatever links or spellings lead to them. */
export async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(paths.map((path) => stat(path, { bigint: true }).catch(() => undefined)));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

export const overwritingInput = (path: string): InputError =>
  new InputError(`${path}: it is also an input, and part of what it holds would be lost; choose another name`);
