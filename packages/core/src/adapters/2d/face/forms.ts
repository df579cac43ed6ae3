// The 2D form of a field follows from its unit and its shape. The core does the checking, so what a form does not
// know it hands on as it is.

import { ArgumentError, isAbsent, pathTo } from '../../../fields/checks.js';
import { type Field, type Fields, marked, type Traits, type Unit } from '../../../fields/field.js';
import type { Vector } from '../../../math/vector.js';
import { deepFreeze } from '../../../state/intern.js';
import { Label } from '../label.js';
import { forwardOf, type Units } from '../units.js';
import { coreOf, faceOf } from './face.js';

/** Neither way is asked about `undefined` or `null`. */
export interface Form {
  /** From a caller's value to the core's. */
  lift(value: unknown, units: Units, path: string): unknown;
  /** From the core's value to a copy for the caller. */
  flatten(value: unknown, units: Units): unknown;
}

type Callback = (...values: unknown[]) => unknown;

const same = (value: unknown): unknown => value;
const PLAIN: Form = { lift: same, flatten: same };

export const lift = <T>(form: Form, value: unknown, units: Units, path: string): T =>
  (isAbsent(value) ? value : form.lift(value, units, path)) as T;

export const flatten = <T>(form: Form, value: unknown, units: Units): T =>
  (isAbsent(value) ? value : form.flatten(value, units)) as T;

const flattenPoint = (point: Vector, units: Units): unknown => units.flatten(point);
const LEVEL: Form = { lift: (value, units, path) => units.level(value, path), flatten: flattenPoint };

const UNIT_FORMS: Record<Exclude<Unit, 'length'>, Form> = {
  'per-length': {
    lift: (value, { perMetre }) => (typeof value === 'number' && value > 0 ? value * perMetre : value),
    flatten: (value: number, { perMetre }) => Number((value / perMetre).toPrecision(15)),
  },
  point: { lift: (value, units, path) => units.point(value, path), flatten: flattenPoint },
  'floor-point': LEVEL,
  displacement: LEVEL,
  offset: {
    lift: (value, units, path) => units.offset(value, path),
    flatten: (offset: Vector, units) => units.flattenOffset(offset),
  },
  direction: { lift: (value, _, path) => forwardOf(value, path), flatten: ({ x, z }: Vector) => ({ x, y: z }) },
  vertical: {
    lift(_value, _units, path) {
      throw new ArgumentError(path, 'has no meaning in 2D');
    },
    flatten: () => undefined,
  },
};

const lengthForm = (field: Field): Form => ({
  lift(value, { perMetre }, path) {
    if (typeof value !== 'number') return field(value, path);
    const metres = value / perMetre;
    // The division must not carry a length that is right on a limit past it.
    return field.limits?.accepts(metres) === false ? field(Number(metres.toPrecision(14)), path) : metres;
  },
  flatten: (metres: number, units) => units.fromMetres(metres),
});

function recordForm(fields: Fields): Form {
  const parts = Object.entries(fields)
    .map(([key, field]) => ({ key, name: field.nameIn2D ?? key, form: formOf(field), field }))
    .filter(({ form }) => form !== PLAIN);
  if (parts.length === 0) return PLAIN;
  const byKey = new Map(parts.map((part) => [part.key, part]));
  return {
    lift(given: Record<string, unknown>, units, path) {
      if (typeof given !== 'object' || Array.isArray(given)) return given;
      const result = { ...given };
      for (const { key, name, form, field } of parts) {
        const value = given[name];
        if (name !== key) {
          if (key in given) throw new ArgumentError(pathTo(path, key), `is not known in 2D; give ${name}`);
          delete result[name];
        }
        if (!isAbsent(value)) result[key] = form.lift(value, units, pathTo(path, name));
        else if (field.onPlane !== undefined) result[key] = field.onPlane;
      }
      return result;
    },
    flatten(value: Record<string, unknown>, units) {
      const result: Record<string, unknown> = {};
      for (const key in value) {
        const part = byKey.get(key);
        if (!part) result[key] = value[key];
        else if (part.field.unit !== 'vertical') result[part.name] = flatten(part.form, value[key], units);
      }
      return result;
    },
  };
}

const listForm = (item: Form): Form =>
  item === PLAIN
    ? PLAIN
    : {
        lift: (list, units, path) =>
          Array.isArray(list) ? list.map((value, i) => lift(item, value, units, `${path}[${i}]`)) : list,
        flatten: (list: unknown[], units) => list.map((value) => flatten(item, value, units)),
      };

/** Makes each value once, for each units. */
function once<Key extends object, Value>(): (key: Key, units: Units, make: () => Value) => Value {
  const made = new WeakMap<Units, WeakMap<Key, Value>>();
  return (key, units, make) => {
    const values = made.get(units) ?? new WeakMap<Key, Value>();
    if (!values.has(key)) made.set(units, values.set(key, make()));
    return values.get(key) as Value;
  };
}

/** A function is wrapped once, so `off` finds a listener, and agents that are given the same one share settings. */
function functionForm(parameters: Form[], result: Form): Form {
  if ([...parameters, result].every((form) => form === PLAIN)) return PLAIN;
  const [lifted, flattened] = [once<Callback, Callback>(), once<Callback, Callback>()];
  return {
    lift(given: Callback, units, path) {
      if (typeof given !== 'function') return given;
      const wrapper: Callback = lifted(given, units, () => {
        const resultPath = `${path} result`;
        return function (this: unknown, ...values) {
          const flat = values.map((value, i) => flatten(parameters[i] ?? PLAIN, value, units));
          return lift(result, given.apply(this, flat), units, resultPath);
        };
      });
      flattened(wrapper, units, () => given);
      return wrapper;
    },
    flatten(own: Callback, units) {
      const wrapper: Callback = flattened(own, units, () => (...values) => {
        const run = (): unknown =>
          own(...values.map((value, i) => lift(parameters[i] ?? PLAIN, value, units, `arguments[${i}]`)));
        return flatten(result, quoting(units, run), units);
      });
      lifted(wrapper, units, () => own);
      return wrapper;
    },
  };
}

function deriveForm(field: Field & { form?: Form }): Form {
  const { form, unit, pick, shape } = field;
  if (form) return form;
  if (unit) return unit === 'length' ? lengthForm(field) : UNIT_FORMS[unit];
  if (pick) {
    return {
      lift: (value, units, path) => formOf(pick(value)).lift(value, units, path),
      flatten: (value, units) => formOf(pick(value)).flatten(value, units),
    };
  }
  switch (shape?.kind) {
    case 'record':
      return recordForm(shape.fields);
    case 'list':
      return listForm(formOf(shape.item));
    case 'function':
      return functionForm(shape.parameters.map(formOf), formOf(shape.result));
    case 'reference':
      return { lift: coreOf, flatten: (core: object, units) => faceOf(shape.to, core, units) };
    case 'data':
      return { lift: same, flatten: (data) => (data instanceof Label ? data.options.data : data) };
    default:
      return PLAIN;
  }
}

const FORMS = new WeakMap<Field, Form>();

export function formOf(field: Field | undefined): Form {
  if (!field) return PLAIN;
  if (!FORMS.has(field)) FORMS.set(field, deriveForm(field));
  return FORMS.get(field) as Form;
}

/** For the rare value whose 2D form does not follow from its declaration. */
export const withForm = <F extends Field>(field: F, form: Partial<Form>): F =>
  marked(field, { form: { ...formOf(field), ...form } } as Traits);

/** For an answer that the core freezes and shares. So is its 2D form. */
export function frozen<F extends Field>(field: F): F {
  const copyOf = once<object, unknown>();
  const form = formOf(field);
  return withForm(field, {
    flatten: (value: object, units) => copyOf(value, units, () => deepFreeze(form.flatten(value, units))),
  });
}

/** Runs a call of the core, and words its refusal in the game's units. */
export function quoting<T>(units: Units, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw ArgumentError.reworded(error, units.quoting);
  }
}
