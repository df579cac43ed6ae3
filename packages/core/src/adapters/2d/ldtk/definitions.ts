// What a project's definitions call the numbers in its layers.
import { listOf, object, text, whole } from '../../../fields/checks.js';
import { type Json, textOrNone } from '../level/files.js';
import { objects } from './project.js';

/** The name and tags of an IntGrid value or a tile. */
export interface Meaning {
  name: string;
  tags: string[];
}

export interface Definitions {
  /** By the uid of an IntGrid layer, and then by value. */
  values: Map<unknown, Map<number, Meaning>>;
  /** By uid. A tile's name is its first enum tag. */
  tilesets: Map<unknown, { name: string; tiles: Map<number, Meaning> }>;
}

function valuesOf(layer: Json, field: string): Map<number, Meaning> {
  const groups = new Map(
    objects()(layer.intGridValuesGroups, `${field}.intGridValuesGroups`).map(({ uid, identifier }, i) => [
      uid,
      textOrNone(identifier, `${field}.intGridValuesGroups[${i}].identifier`),
    ]),
  );
  return new Map(
    objects()(layer.intGridValues, `${field}.intGridValues`).map(({ value, identifier, groupUid }, i) => {
      const path = `${field}.intGridValues[${i}]`;
      const group = groups.get(groupUid);
      return [
        whole(value, `${path}.value`),
        { name: textOrNone(identifier, `${path}.identifier`), tags: group ? [group] : [] },
      ];
    }),
  );
}

function tilesOf(tileset: Json, field: string): Map<number, Meaning> {
  const tiles = new Map<number, Meaning>();
  for (const [i, { enumValueId, tileIds }] of objects()(tileset.enumTags, `${field}.enumTags`).entries()) {
    const name = text(enumValueId, `${field}.enumTags[${i}].enumValueId`);
    for (const id of listOf(whole)(tileIds, `${field}.enumTags[${i}].tileIds`)) {
      if (!tiles.has(id)) tiles.set(id, { name, tags: [] });
      tiles.get(id)?.tags.push(name);
    }
  }
  return tiles;
}

export function definitionsOf(project: Json, file: string): Definitions {
  const defs = object(project.defs, `${file}.defs`);
  const byUid = <T>(key: string, read: (json: Json, field: string) => T): Map<unknown, T> =>
    new Map(
      objects()(defs[key], `${file}.defs.${key}`).map((json, i) => [json.uid, read(json, `${file}.defs.${key}[${i}]`)]),
    );
  return {
    values: byUid('layers', valuesOf),
    tilesets: byUid('tilesets', (json, field) => ({
      name: textOrNone(json.identifier, `${field}.identifier`),
      tiles: tilesOf(json, field),
    })),
  };
}
