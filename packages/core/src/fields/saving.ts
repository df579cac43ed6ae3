// From declared values to plain data that survives JSON, and back.

import type { Vector } from '../math/vector.js';
import { isAbsent, listOf, pathTo, record, refuse } from './checks.js';
import { type Field, type Fields, type ValuesOf, withTraits } from './field.js';

/** For each kind of reference, finds what a saved id names. `undefined` refuses the id, and `null` empties the field. */
export type LookUp = Readonly<Record<string, (id: number) => unknown>>;

/** What a value is saved as if it needs something that has been removed. */
const GONE = Symbol();

/** Stands in for a function that a loaded value cannot do without, until the game gives that again. */
export const AWAITED = (): undefined => undefined;

function saveRecord(fields: Fields, value: Record<string, unknown>): unknown {
  const result: Record<string, unknown> = {};
  for (const key in fields) {
    const saved = fields[key].lifetime ? undefined : save(fields[key], value[key]);
    if (saved === GONE) return GONE;
    if (saved !== undefined) result[key] = saved;
  }
  return result;
}

function saveShape({ shape }: Field, value: unknown): unknown {
  switch (shape?.kind) {
    case 'data':
    case 'function':
      return undefined;
    // JSON has no infinity, so that is saved as a word. Adding zero turns -0 into 0, as JSON would.
    case 'number':
      return Math.abs(value as number) === Infinity ? String(value) : (value as number) + 0;
    case 'vector':
      return { x: (value as Vector).x + 0, y: (value as Vector).y + 0, z: (value as Vector).z + 0 };
    case 'reference':
      return (value as { removed?: boolean }).removed ? GONE : (value as { id: number }).id;
    case 'record':
      return saveRecord(shape.fields, value as Record<string, unknown>);
    case 'list':
      return (value as unknown[]).map((item) => save(shape.item, item)).filter((item) => item !== GONE);
    case 'converted':
      return save(shape.saved, shape.save(value));
    default:
      return typeof value === 'object' ? JSON.parse(JSON.stringify(value)) : value;
  }
}

function save(field: Field, value: unknown): unknown {
  const saved = isAbsent(value) ? value : saveShape(field, value);
  return saved === GONE && field.isOptional ? undefined : saved;
}

/** Whatever needs something that has been removed is left out: an optional field is emptied, a list loses the item. */
export function saveValue<T>(field: Field<T>, value: T): unknown {
  const saved = save(field, value);
  return saved === GONE ? undefined : saved;
}

/** Undoes what `save` did. What is of the wrong type is left as it is, for the field's check to refuse. */
function revive({ shape, isOptional }: Field, saved: unknown, path: string, lookUp: LookUp): unknown {
  if (shape?.kind === 'function' && !isOptional) return AWAITED;
  if (isAbsent(saved) && (isOptional || shape?.kind !== 'reference')) return saved;
  switch (shape?.kind) {
    case 'number':
      return saved === 'Infinity' || saved === '-Infinity' ? Number(saved) : saved;
    case 'reference': {
      const found = lookUp[shape.to](saved as number);
      return found === undefined ? refuse(path, `the id of a saved ${shape.to}`, saved) : found;
    }
    case 'record': {
      if (typeof saved !== 'object' || Array.isArray(saved)) return saved;
      const result: Record<string, unknown> = { ...saved };
      for (const key in shape.fields) result[key] = revive(shape.fields[key], result[key], pathTo(path, key), lookUp);
      return result;
    }
    case 'list':
      return Array.isArray(saved) ? saved.map((item, i) => revive(shape.item, item, `${path}[${i}]`, lookUp)) : saved;
    case 'converted':
      return revive(shape.saved, saved, path, lookUp);
    default:
      return saved;
  }
}

/** Checks what `saveValue` gave, and brings the value back. */
export const loadValue = <T>(field: Field<T>, saved: unknown, path: string, lookUp: LookUp = {}): T =>
  field(revive(field, saved, path, lookUp), path);

export interface Conversion<T, Saved> {
  save(value: T): Saved;
  load(saved: Saved, path: string): T;
  copy(value: T): T;
}

/** For state that is saved in another form than it is kept in. */
export const converted = <T, Saved>(saved: Field<Saved>, { save, load, copy }: Conversion<T, Saved>): Field<T> =>
  withTraits((value, path) => load(saved(value, path), path), { shape: { kind: 'converted', saved, save, copy } });

/** A `Map` of records that are replaced and never changed. Each is saved with its key, under the name `keyName`. */
export function mapOf<Key, F extends Fields>(
  keyName: string,
  key: Field<Key>,
  fields: F,
): Field<Map<Key, Readonly<ValuesOf<F>>>> {
  const entries = listOf(record<Record<string, unknown>>({ [keyName]: key, ...fields }));
  return converted<Map<Key, ValuesOf<F>>, Record<string, unknown>[]>(entries, {
    save: (map) => Array.from(map, ([name, value]) => ({ ...value, [keyName]: name })),
    load: (list) => new Map(list.map(({ [keyName]: name, ...value }) => [name as Key, value as ValuesOf<F>])),
    copy: (map) => new Map(map),
  });
}
