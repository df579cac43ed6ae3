import { ArgumentError, isAbsent, object, or, text } from '../../../fields/checks.js';

export type Json = Record<string, unknown>;
export type ReadFile = (path: string) => unknown;

const MOST_LENGTH = 64 * 2 ** 20;

export const textOrNone = or(text, '');

function decode(source: string | ArrayBuffer | ArrayBufferView, file: string): string {
  const isText = typeof source === 'string';
  if ((isText ? source.length : source.byteLength) > MOST_LENGTH) throw new ArgumentError(file, 'is over 64 MB');
  try {
    const decoded = isText ? source : new TextDecoder('utf-8', { fatal: true }).decode(source);
    if (!decoded.slice(0, 8).includes('\0')) return decoded;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw new ArgumentError(file, 'is in UTF-16 or another encoding: save it as UTF-8');
}

export function parseJson(source: string, file: string, problem = 'is not sound JSON'): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    throw new ArgumentError(file, `${problem}: ${(error as Error).message}`);
  }
}

/** Takes text, bytes or parsed JSON. */
export function jsonOf(source: unknown, file: string, parse: (text: string, file: string) => unknown): Json {
  if (typeof source === 'string' || source instanceof ArrayBuffer || ArrayBuffer.isView(source)) {
    // Trimming drops a byte order mark too.
    return object(parse(decode(source, file).trim(), file), file);
  }
  const json = object(source, file);
  if (typeof json.text === 'function') throw new ArgumentError(file, 'is a response or a blob: give its text()');
  if ('default' in json) throw new ArgumentError(file, 'is a module: give its default export');
  return json;
}

/** What `readFile` gives for a path. `need` says what the file is, and `otherwise` how to do without it. */
export async function readNeeded(read: ReadFile | undefined, path: string, need: string, otherwise: string) {
  const source = await read?.(path);
  if (!isAbsent(source)) return source;
  throw new ArgumentError(path, `is ${need}: ${read ? 'it was not given' : `give readFile, or ${otherwise}`}`);
}
