// Finds a project's levels, says where each lies, and opens those that are saved apart.
import { ArgumentError, amount, coordinate, isAbsent, listOf, object, or, text } from '../../../fields/checks.js';
import { type Json, jsonOf, parseJson, type ReadFile, readNeeded, textOrNone } from '../level/files.js';
import { listNames, plainName } from '../level/names.js';
import type { Bounds } from '../shapes.js';

export interface PlacedLevel {
  json: Json;
  field: string;
  id: string;
  name: string;
  bounds: Bounds;
}

const MOST_LEVELS = 4096;

export const objects = (most?: number) => or(listOf(object, most), []);

/** The path of an item in a list, by its name. */
export const pathOf = (list: string, name: string): string => `${list}[${listNames([name])}]`;

export function openProject(source: unknown, file: string): Json {
  const json = jsonOf(source, file, (text) => (text.startsWith('<') ? { orientation: '' } : parseJson(text, file)));
  const refuse = (problem: string): never => {
    throw new ArgumentError(file, problem);
  };
  if ('layerInstances' in json) refuse('is one level of an LDtk project: give the .ldtk file, with readFile and level');
  if ('orientation' in json) refuse('is not an LDtk project: if it is a Tiled map, read it with readTiled');
  if (!json.defs || !(json.levels || json.worlds)) {
    refuse(`is not an LDtk project: its fields are ${listNames(Object.keys(json))}`);
  }
  const version = textOrNone(json.jsonVersion, `${file}.jsonVersion`);
  if (version.startsWith('0.')) refuse(`is from LDtk ${version.slice(0, 20)}: save it again with 1.0 or later`);
  return json;
}

function pick<T extends { id: string; name: string }>(all: T[], wanted: string, option: string): T {
  const found =
    all.find(({ id, name }) => id === wanted || name === wanted) ??
    all.find(({ name }) => plainName(name) === plainName(wanted));
  if (found) return found;
  const names = listNames(all.map(({ name }) => name));
  throw new ArgumentError(option, `${listNames([wanted])} is not in the project, which has ${names}`);
}

function named(json: Json, list: string, i: number): Omit<PlacedLevel, 'bounds'> {
  const name = text(json.identifier, `${list}[${i}].identifier`);
  const field = pathOf(list, name);
  return { json, field, name, id: textOrNone(json.iid, `${field}.iid`) };
}

function worldOf(project: Json, file: string, wanted: string | undefined): { json: Json; field: string } {
  const worlds = objects(MOST_LEVELS)(project.worlds, `${file}.worlds`).map((json, i) =>
    named(json, `${file}.worlds`, i),
  );
  if (wanted !== undefined) return pick(worlds, wanted, 'world');
  if (worlds.length <= 1) return worlds[0] ?? { json: project, field: file };
  throw new ArgumentError(file, `has several worlds: give world, from ${listNames(worlds.map(({ name }) => name))}`);
}

/** A linear layout saves no places, so its levels are laid end to end. */
function levelsOf({ worldLayout, levels }: Json, field: string): PlacedLevel[] {
  const next = { x: 0, y: 0 };
  return objects(MOST_LEVELS)(levels, `${field}.levels`).map((json, i) => {
    const level = named(json, `${field}.levels`, i);
    const [width, height] = ['pxWid', 'pxHei'].map((key) => amount(json[key], `${level.field}.${key}`));
    const isLinear = worldLayout === 'LinearHorizontal' || worldLayout === 'LinearVertical';
    const [x, y] = isLinear
      ? [next.x, next.y]
      : ['worldX', 'worldY'].map((key) => coordinate(json[key], `${level.field}.${key}`));
    if (worldLayout === 'LinearHorizontal') next.x += width;
    else next.y += height;
    return { ...level, bounds: { x, y, width, height } };
  });
}

const overlap = (a: Bounds, b: Bounds): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export function chooseLevels(
  project: Json,
  file: string,
  options: { world?: string; level?: string | string[] },
): PlacedLevel[] {
  const world = worldOf(project, file, options.world);
  const all = levelsOf(world.json, world.field);
  if (typeof options.level === 'string') {
    const level = pick(all, options.level, 'level');
    return [{ ...level, bounds: { ...level.bounds, x: 0, y: 0 } }];
  }
  if (options.level) return [...new Set(options.level.map((name) => pick(all, name, 'level')))];
  // The walls of one storey would stand in the rooms of another.
  for (const [i, level] of all.entries()) {
    const other = all.find(({ bounds }, j) => j < i && overlap(bounds, level.bounds));
    if (!other) continue;
    const pair = listNames([other.name, level.name]);
    throw new ArgumentError(file, `has levels that overlap, ${pair}: give level, with one or a list`);
  }
  return all;
}

export async function openLevel(level: PlacedLevel, readFile: ReadFile | undefined): Promise<PlacedLevel> {
  if (!isAbsent(level.json.layerInstances)) return level;
  const path = text(level.json.externalRelPath, `${level.field}.externalRelPath`);
  const otherwise = 'turn off "Save levels to separate files" in LDtk';
  const json = jsonOf(await readNeeded(readFile, path, 'a level that the project needs', otherwise), path, parseJson);
  if (!Array.isArray(json.layerInstances)) {
    throw new ArgumentError(path, `is not an LDtk level: its fields are ${listNames(Object.keys(json))}`);
  }
  if (json.iid !== level.json.iid) throw new ArgumentError(path, `holds another level than ${listNames([level.name])}`);
  return { ...level, json, field: path };
}
