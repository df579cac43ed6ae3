// A class or a function gets its 2D form from a statement of what it takes and gives, in fields.

import { ArgumentError, callback, reference } from '../../../fields/checks.js';
import type { Field, Fields } from '../../../fields/field.js';
import type { Units } from '../units.js';
import { CORE, FACE_CLASSES, type Face, FILL, UNITS } from './face.js';
import { flatten, formOf, lift, quoting } from './forms.js';

type Callback = (...values: unknown[]) => unknown;
type Members = Record<PropertyKey, unknown>;

/** Makes the 2D form of the method with some name. */
interface Method<Result extends Field | undefined = Field | undefined> {
  readonly result?: Result;
  make(name: PropertyKey): (this: Face<Members>, ...values: unknown[]) => unknown;
}

/** For a member that the face's class writes out, because its 2D form is another, or is called for every agent in every frame. */
export const byHand = 'by hand';
export const only3D = 'only 3D';

/** For a property that never changes. The face holds a copy, which shows when it is printed or compared. */
export const fixed = (field: Field): { fixed: Field } => ({ fixed: field });

type Member<T> = [T] extends [(...values: never) => infer Result]
  ? [Extract<Result, object>] extends [(...values: never) => void]
    ? Method
    : Method<Field>
  : Field | { fixed: Field };

/** It must name every member of the core's type, and give the result of each method that returns an object. */
export type Statement<Core> = { [K in keyof Core]-?: Member<Core[K]> | typeof byHand | typeof only3D };

/** Lifts a call's arguments in place. Refusals name a parameter, or just the field within one that is called `options`. */
function lifterOf(parameters: Fields): (units: Units, values: unknown[]) => unknown[] {
  const forms = Object.values(parameters).map(formOf);
  const paths = Object.keys(parameters).map((name) => (name === 'options' ? '' : name));
  return (units, values) => {
    for (let i = 0; i < forms.length && i < values.length; i++) values[i] = lift(forms[i], values[i], units, paths[i]);
    return values;
  };
}

/** Calls a function of the core with 2D values. */
export function caller<T>(
  parameters: Fields,
  result?: Field,
): (units: Units, run: (...values: never) => unknown, values: unknown[], self?: object) => T {
  const [liftAll, form] = [lifterOf(parameters), formOf(result)];
  return (units, run, values, self) => {
    try {
      return flatten(form, (run as Callback).apply(self, liftAll(units, values)), units);
    } catch (error) {
      throw ArgumentError.reworded(error, units.quoting);
    }
  };
}

/** The parameters are in order. Those at the end that hold no length, point or handle may be left out. */
export function method(parameters?: Fields): Method<undefined>;
export function method(parameters: Fields, result: Field): Method<Field>;
export function method(parameters: Fields = {}, result?: Field): Method {
  const call = caller(parameters, result);
  return {
    make: (name) =>
      function (...values) {
        const core = this[CORE];
        return call(this[UNITS], core[name] as Callback, values, core);
      },
  };
}

/** `on` and `off`, which must share the functions that stand in for listeners. */
export function listening(events: Fields): Method {
  const forms = new Map(Object.entries(events).map(([name, event]) => [name, formOf(callback([event]))]));
  return {
    make: (name) =>
      function (event, listener) {
        const form = forms.get(event as string) ?? formOf(undefined);
        return (this[CORE][name] as Callback)(event, lift(form, listener, this[UNITS], 'listener'));
      },
  };
}

export function iterating(item: Field): Method<Field> {
  const form = formOf(item);
  return {
    make: () =>
      function* () {
        for (const value of this[CORE] as unknown as Iterable<unknown>) yield flatten(form, value, this[UNITS]);
      },
  };
}

/** What a face's constructor gives to `super`. */
export function construct<Core>(
  units: Units,
  Class: new (...values: never) => Core,
  parameters: Fields,
  values: unknown[],
): [Units, Core] {
  return [units, quoting(units, () => Reflect.construct(Class, lifterOf(parameters)(units, values)))];
}

function property(name: string, field: Field): PropertyDescriptor & ThisType<Face<Members>> {
  const form = formOf(field);
  return {
    get() {
      return flatten(form, this[CORE][name], this[UNITS]);
    },
    set(value) {
      quoting(this[UNITS], () => {
        this[CORE][name] = lift(form, value, this[UNITS], name);
      });
    },
  };
}

/** Gives a class the members of its core. It is then the 2D form of every `reference(kind)`, one of which this returns. */
export function defineFace<Core extends object>(
  Class: { prototype: Face<Core> },
  kind: string,
  statement: Statement<NoInfer<Core>>,
): Field {
  const { prototype } = Class;
  const copied: [string, Field][] = [];
  for (const name of Reflect.ownKeys(statement) as string[]) {
    const member = (statement as Record<string, Method | Field | { fixed: Field } | string>)[name];
    const define = (how: PropertyDescriptor): unknown =>
      Object.defineProperty(prototype, name, { ...how, configurable: true });
    if (typeof member === 'function') define(property(name, member));
    else if (typeof member === 'string') {
      if (member === byHand && !Object.hasOwn(prototype, name)) throw new Error(`The 2D ${kind} lacks ${name}`);
    } else if ('fixed' in member) copied.push([name, member.fixed]);
    else define({ value: member.make(name), writable: true });
  }
  Object.defineProperty(prototype, FILL, {
    value(this: Face<Members> & Members) {
      for (const [name, field] of copied) this[name] = flatten(formOf(field), this[CORE][name], this[UNITS]);
    },
  });
  FACE_CLASSES.set(kind, Class);
  return reference(kind);
}
