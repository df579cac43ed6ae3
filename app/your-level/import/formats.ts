import { decodeText } from '../../../src/input/internal.js';
import { LIMITS } from './protocol.js';

/** A `companion` is a tileset or a template, which a Tiled map may keep in a file of its own. */
export type Format = 'obj' | 'gltf' | 'tiled' | 'companion';

const FORMATS = new Map<string, Format>([
  ['.glb', 'gltf'],
  ['.gltf', 'gltf'],
  ['.obj', 'obj'],
  ['.tmx', 'tiled'],
  ['.tmj', 'tiled'],
  ['.json', 'tiled'],
  ['.tsx', 'companion'],
  ['.tsj', 'companion'],
  ['.tx', 'companion'],
  ['.tj', 'companion'],
]);

export const ENDINGS = [...FORMATS.keys()].join();

const endingOf = ({ name }: File): string => name.slice(name.lastIndexOf('.')).toLowerCase();

export const formatOf = (file: File | undefined): Format | undefined => file && FORMATS.get(endingOf(file));

/** Tiled saves maps and tilesets alike as `.json`, so such a file has to be looked into. */
export async function isCompanion(file: File): Promise<boolean> {
  if (endingOf(file) !== '.json' || file.size > LIMITS.megabytes * 1e6) return formatOf(file) === 'companion';
  try {
    return ['tileset', 'template'].includes(JSON.parse(decodeText(await file.arrayBuffer())).type);
  } catch {
    // It is then read as a map, which says what is wrong with it.
    return false;
  }
}
