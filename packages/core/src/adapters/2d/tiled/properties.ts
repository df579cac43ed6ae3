import { ArgumentError, listOf, object, or } from '../../../fields/checks.js';
import { type Json, textOrNone } from '../level/files.js';
import type { LevelProperties } from '../level/level.js';

const MOST_NESTING = 100;

/** Each item of a list is saved with its type. Lists and classes may hold each other. */
function plainValue(value: unknown, field: string, depth = 0): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (depth > MOST_NESTING) throw new ArgumentError(field, `nest more than ${MOST_NESTING} deep`);
  const inner = (part: unknown): unknown => plainValue(part, field, depth + 1);
  if (Array.isArray(value)) return value.map((item) => inner(item?.value ?? item));
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, inner(member)]));
}

/** Before Tiled 1.2 they were an object already. */
export function propertiesOf({ properties }: Json, field: string): LevelProperties {
  const path = `${field}.properties`;
  if (!Array.isArray(properties)) return { ...or(object, {})(properties, path) };
  return Object.fromEntries(listOf(object)(properties, path).map(({ name, value }) => [name, plainValue(value, path)]));
}

/** Tiled 1.9 alone calls it `class` on objects and tiles. */
export const classOf = (json: Json, field: string): string => textOrNone(json.class ?? json.type, `${field}.type`);
