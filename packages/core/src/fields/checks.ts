import type { Vector } from '../math/vector.js';
import {
  type Check,
  type Field,
  type Fields,
  type Limits,
  type OptionalField,
  type Traits,
  type ValueOf,
  type ValuesOf,
  withTraits,
} from './field.js';
import { IN_METRES, type Quoting } from './quoting.js';

export type { Check };

/** A call was given a bad value, and changed nothing. */
export class ArgumentError extends Error {
  /** Tells it from other errors. */
  override readonly name = 'ArgumentError';
  /** The path of the value at fault, such as `sight.range`. */
  readonly field: string;

  readonly #problem: string | ((quote: Quoting) => string);

  /** A problem that quotes lengths or points is a function, so that it can be worded in the caller's units. */
  constructor(field: string, problem: string | ((quote: Quoting) => string)) {
    super(`${field} ${typeof problem === 'string' ? problem : problem(IN_METRES)}`);
    this.field = field;
    this.#problem = problem;
  }

  /** @internal Any error, as a caller with these units should get it. */
  static reworded(error: unknown, quote: Quoting): unknown {
    if (!(error instanceof ArgumentError) || typeof error.#problem === 'string') return error;
    return new ArgumentError(error.field, error.#problem(quote));
  }
}

/** Metres. Past this, squares lose the precision that sight needs. */
export const FARTHEST = 1e9;

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

export function refuse(field: string, wanted: string | ((quote: Quoting) => string), value: unknown): never {
  throw new ArgumentError(
    field,
    (quote) => `must be ${typeof wanted === 'string' ? wanted : wanted(quote)}, not ${describe(value)}`,
  );
}

const when = <T>(
  wanted: string | (() => string),
  accepts: (value: unknown) => boolean,
  traits: Traits = {},
): Field<T> => withTraits((value, field) => (accepts(value) ? (value as T) : refuse(field, wanted, value)), traits);

function numberThat(words: string | Limits['wanted'], isWithin: (value: number) => boolean): Field<number> {
  const wanted = typeof words === 'string' ? () => words : words;
  const accepts = (value: unknown): boolean => typeof value === 'number' && isWithin(value);
  return when(() => wanted(Number), accepts, { shape: { kind: 'number' }, limits: { accepts, wanted } });
}

export const between = (low: number, high: number): Field<number> =>
  numberThat(
    (figure) => `a number from ${figure(low)} to ${figure(high)}`,
    (value) => value >= low && value <= high,
  );

export const finite = numberThat('a finite number', Number.isFinite);
export const coordinate = between(-FARTHEST, FARTHEST);
export const amount = between(0, FARTHEST);
export const positive = numberThat(
  (figure) => `a number above 0, up to ${figure(FARTHEST)}`,
  (value) => value > 0 && value <= FARTHEST,
);
export const fraction = between(0, 1);
export const amountOrInfinity = numberThat('a number, 0 or more', (value) => value >= 0);
export const whole = numberThat('a whole number, 0 or more', (value) => Number.isSafeInteger(value) && value >= 0);
export const wholeOrInfinity: Field<number> = withTraits(
  (value, field) => (value === Infinity ? value : whole(value, field)),
  { shape: whole.shape },
);
export const flag = when<boolean>('true or false', (value) => typeof value === 'boolean', { shape: { kind: 'flag' } });
export const text = when<string>('a string', (value) => typeof value === 'string');
export const anything: Field = (value) => value;
/** Anything of the game's own. */
export const data: OptionalField<unknown> = withTraits(
  (value) => value,
  { shape: { kind: 'data' } },
  { isOptional: true },
);
export const object = when<Record<string, unknown>>(
  'an object',
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

/** A function of the game's. What it takes and returns needs declaring only where that has a unit or holds a handle. */
export const callback = <T>(parameters: readonly Field[] = [], result?: Field): Field<T> =>
  when('a function', (value) => typeof value === 'function', { shape: { kind: 'function', parameters, result } });

/** A handle, such as an agent. It is saved as its id. Whoever takes one from a caller checks that it is of the same world. */
export const reference = <T extends object>(to: string): Field<T> =>
  withTraits((value) => value as T, { shape: { kind: 'reference', to } });

const bits = numberThat('a 32-bit mask', (value) => value === (value | 0) || value === value >>> 0);
export const mask: Field<number> = withTraits((value, field) => bits(value, field) | 0, bits);

export const oneOf = <T extends string>(...choices: T[]): Field<T> =>
  when(`one of ${choices.map(describe).join(', ')}`, (value) => choices.includes(value as T));

export const isAbsent = (value: unknown): value is undefined | null => value === undefined || value === null;

/** For a field with a default. Changes to a record that is there already are laid over that. */
export const or = <T>(check: Field<T>, fallback: T): OptionalField<T> =>
  withTraits(
    (value: unknown, field: string, base?: T) =>
      value === undefined || value === null ? fallback : (check as RecordCheck<T>)(value, field, base),
    check,
    { isOptional: true },
  );

export const optional = <T>(check: Field<T>): OptionalField<T | undefined> => or<T | undefined>(check, undefined);

/** Its type also takes `null`, which is how a change takes it away. */
export const removable = <T>(check: Field<T>): OptionalField<T | null | undefined> => optional(check);

export const orNull = <T>(check: Field<T>): OptionalField<T | null> => or<T | null>(check, null);

/** For a record that is always there, and whose fields all have defaults. */
export const orDefaults = <T>(check: Field<T>): OptionalField<T> => or(check, check({}, ''));

export const listOf = <T>(check: Field<T>, most = Infinity): Field<T[]> =>
  withTraits(
    (value, field) => {
      if (!Array.isArray(value)) refuse(field, 'an array', value);
      if (value.length > most) throw new ArgumentError(field, `can hold at most ${most} items, not ${value.length}`);
      return Array.from(value, (item, i) => check(item, `${field}[${i}]`));
    },
    { shape: { kind: 'list', item: check } },
  );

/** For a union, such as an agent or a point. `pick` says which field a value belongs to. */
export const either = <F extends Field>(pick: (value: unknown) => F): Field<ValueOf<F>> =>
  withTraits((value, field) => pick(value)(value, field) as ValueOf<F>, { pick });

/** Adds a rule that looks at the checked value as a whole, and may put it right. */
export const refined = <T>(
  check: Field<T>,
  refine: (checked: T, field: string, given: unknown, before: T | undefined) => T,
): RecordCheck<T> =>
  withTraits(
    (value: unknown, field: string, before?: T) =>
      refine((check as RecordCheck<T>)(value, field, before), field, value, before),
    check,
  );

export const pathTo = (field: string, key: string): string => (field ? `${field}.${key}` : key);

export function refuseKey(field: string, key: string, known: Iterable<string>): never {
  const name = JSON.stringify(key.slice(0, 40)).slice(1, -1);
  throw new ArgumentError(pathTo(field, name), `is not known; choose from ${[...known].join(', ')}`);
}

/** Checks an object field by field. Fields that it leaves out come from `base`, if given. */
export type RecordCheck<T> = ((value: unknown, field: string, base?: T) => T) & Traits;

export function record<F extends Fields>(fields: F): RecordCheck<ValuesOf<F>>;
export function record<T>(checks: { [K in keyof T]-?: Check<T[K]> }): RecordCheck<T>;
export function record<T>(checks: { [K in keyof T]-?: Check<T[K]> }): RecordCheck<T> {
  type Key = keyof T & string;
  const keys = Object.keys(checks) as Key[];
  const check = (value: unknown, field: string, base?: T): T => {
    const given = object(value, field || 'options');
    const givenKeys = Object.keys(given) as Key[];
    for (const key of givenKeys) if (!Object.hasOwn(checks, key)) refuseKey(field, key, keys);
    const result = { ...base } as T;
    // A change to one field costs one check. An instance of a class may have fields that `Object.keys` misses.
    for (const key of base && Object.getPrototypeOf(given) === Object.prototype ? givenKeys : keys) {
      if (base && given[key] === undefined) continue;
      result[key] = (checks[key] as RecordCheck<T[Key]>)(given[key], pathTo(field, key), base?.[key]);
    }
    return result;
  };
  return withTraits(check, { shape: { kind: 'record', fields: checks as Fields } });
}

export function numberList(value: unknown, field: string): ArrayLike<number> {
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
  return isList ? (value as ArrayLike<number>) : refuse(field, 'a flat array of numbers', value);
}

/** A flat array of coordinates in groups of `size`. The loop names a field only on failure, since such lists are long. */
export function coordinateList(value: unknown, field: string, size: number): ArrayLike<number> {
  const list = numberList(value, field);
  if (list.length % size) refuse(`${field}.length`, `a multiple of ${size}`, list.length);
  for (let i = 0; i < list.length; i++) if (!isCoordinate(list[i])) coordinate(list[i], `${field}[${i}]`);
  return list;
}

/** A list that answers are written to. */
export interface WritableArray {
  /** How many numbers it has room for. */
  readonly length: number;
  [index: number]: number;
}

export function output(value: unknown, field: string, length: number): WritableArray {
  const list = numberList(value, field);
  return list.length >= length ? list : refuse(`${field}.length`, `at least ${length}`, list.length);
}

/** Runs `load` on each item of a list, and puts the item's path in front of any complaint. */
export function eachOf<T, R>(items: readonly T[], field: string, load: (item: T) => R): R[] {
  return items.map((item, i) => {
    try {
      return load(item);
    } catch (error) {
      if (!(error instanceof ArgumentError)) throw error;
      throw new ArgumentError(`${field}[${i}].${error.field}`, error.message.slice(error.field.length + 1));
    }
  });
}

export const isCoordinate = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= FARTHEST;

const A_VECTOR = ({ axes }: Quoting): string => `a vector { ${axes} }`;

/** Checks without copying, for calls made on every agent in every step. */
export function assertVector(value: unknown, field: string): asserts value is Vector {
  if (typeof value !== 'object' || !value || Array.isArray(value)) refuse(field, A_VECTOR, value);
  const { x, y, z } = value as Vector;
  if (isCoordinate(x) && isCoordinate(y) && isCoordinate(z)) return;
  for (const axis of ['x', 'y', 'z'] as const) coordinate((value as Vector)[axis], `${field}.${axis}`);
}

export function assertDirection(value: unknown, field: string): asserts value is Vector {
  assertVector(value, field);
  if (value.x === 0 && value.y === 0 && value.z === 0) throw new ArgumentError(field, 'must not be zero');
}

/** A point. Adding zero turns -0 into 0, as JSON would. */
export const vector: Field<Vector> = withTraits(
  (value, field) => {
    assertVector(value, field);
    return { x: value.x + 0, y: value.y + 0, z: value.z + 0 };
  },
  { shape: { kind: 'vector' }, unit: 'point' },
);

export const direction: Field<Vector> = withTraits(
  (value, field) => {
    assertDirection(value, field);
    return vector(value, field);
  },
  { ...vector, unit: 'direction' },
);
