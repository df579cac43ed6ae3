import { ArgumentError } from '../../../fields/checks.js';
import { type Json, jsonOf, parseJson, type ReadFile, readNeeded } from '../level/files.js';
import { listNames } from '../level/names.js';
import { jsonOfTmx } from './tmx.js';
import { parseXml } from './xml.js';

/** Files from before Tiled 1.0 do not say their kind, but each has one of these. */
const TELLTALES = {
  map: ['layers'],
  tileset: ['tilewidth', 'tilecount', 'tiles', 'tileproperties', 'image'],
  template: ['object'],
};

type FileKind = keyof typeof TELLTALES;

const parse = (text: string, file: string): unknown =>
  text.startsWith('<') ? jsonOfTmx(parseXml(text, file)) : parseJson(text, file, 'is neither XML nor sound JSON');

export function openFile(source: unknown, file: string, kind: FileKind): Json {
  const json = jsonOf(source, file, parse);
  const refuse = (reason: string): never => {
    throw new ArgumentError(file, `is not a Tiled ${kind}: ${reason}`);
  };
  if (json.type !== undefined && json.type !== kind) refuse(`its type is ${listNames([String(json.type)])}`);
  if (TELLTALES[kind].some((key) => key in json)) return json;
  // A game gives `{}` for a tileset of plain squares that it does not have.
  if (kind === 'tileset' && source === json && json.constructor === Object && Object.keys(json).length === 0)
    return json;
  return refuse('jsonVersion' in json ? 'read it with readLdtk' : `its fields are ${listNames(Object.keys(json))}`);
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
    const key = `${kind} ${path}`;
    const known = this.#opened.get(key);
    if (known) return known;
    const otherwise = `${kind === 'tileset' ? 'embed' : 'detach'} it in Tiled`;
    const json = openFile(await readNeeded(this.read, path, `a ${kind} that the map needs`, otherwise), path, kind);
    this.#opened.set(key, json);
    return json;
  }
}
