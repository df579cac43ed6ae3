// State whose shape is the game's own affair, and which is saved and rolled back all the same.

import { ArgumentError, anything, object, pathTo } from './checks.js';
import type { Field } from './field.js';
import { converted } from './saving.js';

export type PlainData = Record<string, unknown>;

/** Deeper data is refused, and so is data that holds itself. */
const DEEPEST = 32;
/** What JSON has no way to write is saved as `{ $: word }`, and a key that starts with `$` gets another. */
const WORDS: Record<string, unknown> = { undefined, NaN: Number.NaN, Infinity, '-Infinity': -Infinity, '-0': -0 };

interface Rewriting {
  leaf(value: unknown): unknown;
  key(key: string): string;
}

const UNCHANGED: Rewriting = { leaf: (value) => value, key: (key) => key };
const SAVING: Rewriting = {
  leaf(value) {
    const word = Object.keys(WORDS).find((each) => Object.is(WORDS[each], value));
    return word ? { $: word } : value;
  },
  key: (key) => (key.startsWith('$') ? `$${key}` : key),
};
const LOADING: Rewriting = { leaf: (value) => value, key: (key) => (key.startsWith('$') ? key.slice(1) : key) };

function rewrite(value: unknown, how: Rewriting, path: string, depth = 0): unknown {
  const type = typeof value;
  if (value === null || type === 'number' || type === 'string' || type === 'boolean' || type === 'undefined')
    return how.leaf(value);
  if (depth >= DEEPEST) throw new ArgumentError(path, `is nested more than ${DEEPEST} deep, or holds itself`);
  if (Array.isArray(value)) return Array.from(value, (item, i) => rewrite(item, how, `${path}[${i}]`, depth + 1));
  const prototype = Object.getPrototypeOf(value);
  if (type !== 'object' || (prototype && Object.getPrototypeOf(prototype)))
    throw new ArgumentError(path, 'must be plain data, to be saved: numbers, strings, flags, arrays and plain objects');
  const data = value as PlainData;
  if (how === LOADING && typeof data.$ === 'string' && Object.hasOwn(WORDS, data.$)) return WORDS[data.$];
  return Object.fromEntries(
    Object.keys(data).map((key) => [how.key(key), rewrite(data[key], how, pathTo(path, key), depth + 1)]),
  );
}

/** Checks an object of plain data, and returns a deep copy. */
export const plainData: Field<PlainData> = (value, path) => rewrite(object(value, path), UNCHANGED, path) as PlainData;

/** For such an object in a store. It may be changed in place. `name` stands for it in a refusal. */
export const storedData = (name: string): Field<PlainData> =>
  converted<PlainData, unknown>(anything, {
    save: (value) => rewrite(value, SAVING, name),
    load: (saved, path) => object(rewrite(saved, LOADING, path), path),
    copy: (value) => plainData(value, name),
  });
