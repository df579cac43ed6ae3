import { listOf, object, or, text } from '../../../fields/checks.js';
import type { Json } from './files.js';

/** Custom properties, by name. */
export type TiledProperties = Record<string, unknown>;

export const textOrNone = or(text, '');

/** Before Tiled 1.2 they were an object already. */
export function propertiesOf({ properties }: Json, field: string): TiledProperties {
  const path = `${field}.properties`;
  if (!Array.isArray(properties)) return { ...or(object, {})(properties, path) };
  return Object.fromEntries(listOf(object)(properties, path).map(({ name, value }) => [name, value]));
}

/** Tiled 1.9 alone calls it `class` on objects and tiles. */
export const classOf = (json: Json, field: string): string => textOrNone(json.class ?? json.type, `${field}.type`);
