import { ArgumentError, object } from '../../../fields/checks.js';
import { jsonOfTmx } from './tmx.js';
import { parseXml } from './xml.js';

export type Json = Record<string, unknown>;
export type FileKind = 'map' | 'tileset' | 'template';
export type ReadFile = (path: string) => unknown;

const MOST_LENGTH = 64 * 2 ** 20;

function parse(source: unknown, file: string): unknown {
  const isBytes = source instanceof ArrayBuffer || ArrayBuffer.isView(source);
  if (!isBytes && typeof source !== 'string') return source;
  if ((isBytes ? source.byteLength : source.length) > MOST_LENGTH) throw new ArgumentError(file, 'is over 64 MB');
  // Trimming drops a byte order mark too.
  const text = (isBytes ? new TextDecoder().decode(source) : source).trim();
  if (text.startsWith('<')) return jsonOfTmx(parseXml(text, file));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ArgumentError(file, `is neither XML nor sound JSON: ${(error as Error).message}`);
  }
}

/** Takes text, bytes or parsed JSON. Files from before Tiled 1.0 do not say their kind. */
export function openFile(source: unknown, file: string, kind: FileKind): Json {
  const json = object(parse(source, file), file);
  if (json.type === undefined || json.type === kind) return json;
  throw new ArgumentError(
    file,
    `is not a Tiled ${kind}: its type is ${JSON.stringify(String(json.type).slice(0, 40))}`,
  );
}

/** Where `path` leads from the folder of `file`. */
export function pathFrom(file: string, path: string): string {
  if (/^(\/|\w+:)/.test(path)) return path;
  const parts = file.split('/').slice(0, -1);
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** The tilesets and templates that a map names. Each is read once, when it is first needed. */
export class Files {
  readonly #opened = new Map<string, Json>();

  constructor(private readonly read: ReadFile | undefined) {}

  async open(path: string, kind: FileKind): Promise<Json> {
    const known = this.#opened.get(path);
    if (known) return known;
    const source = await this.read?.(path);
    if (source === undefined || source === null) {
      const remedy = this.read
        ? 'it was not given'
        : `give readFile, or ${kind === 'tileset' ? 'embed' : 'detach'} it in Tiled`;
      throw new ArgumentError(path, `is a ${kind} that the map needs: ${remedy}`);
    }
    const json = openFile(source, path, kind);
    this.#opened.set(path, json);
    return json;
  }
}
