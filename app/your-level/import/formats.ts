import { decodeText } from '../../../src/input/internal.js';
import { LIMITS } from './protocol.js';

/** A `companion` is a tileset, a template or an LDtk level, which a map may keep in a file of its own. */
export type Format = 'obj' | 'gltf' | 'map' | 'companion';

const FORMATS = new Map<string, Format>([
  ['.glb', 'gltf'],
  ['.gltf', 'gltf'],
  ['.obj', 'obj'],
  ['.tmx', 'map'],
  ['.tmj', 'map'],
  ['.json', 'map'],
  ['.ldtk', 'map'],
  ['.ldtkl', 'companion'],
  ['.tsx', 'companion'],
  ['.tsj', 'companion'],
  ['.tx', 'companion'],
  ['.tj', 'companion'],
]);

export const ENDINGS = [...FORMATS.keys()].join();

const endingOf = ({ name }: File): string => name.slice(name.lastIndexOf('.')).toLowerCase();

export const formatOf = (file: File | undefined): Format | undefined => file && FORMATS.get(endingOf(file));

/** What a `.json` or `.ldtk` file holds. It gives nothing for a damaged one, whose reader will say what is wrong. */
export async function peekJson(file: File): Promise<Record<string, unknown> | undefined> {
  if (!['.json', '.ldtk'].includes(endingOf(file)) || file.size > LIMITS.megabytes * 1e6) return undefined;
  try {
    return JSON.parse(decodeText(await file.arrayBuffer()));
  } catch {
    return undefined;
  }
}

/** Tiled saves maps and tilesets alike as `.json`, so such a file has to be looked into. */
export async function isCompanion(file: File): Promise<boolean> {
  if (endingOf(file) !== '.json') return formatOf(file) === 'companion';
  return ['tileset', 'template'].includes((await peekJson(file))?.type as string);
}
