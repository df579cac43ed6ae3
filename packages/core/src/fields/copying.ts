import { copy } from '../math/directions.js';
import type { Vector } from '../math/vector.js';
import { isAbsent } from './checks.js';
import type { Field, Shape } from './field.js';

type Copier = (value: unknown) => unknown;

const copiers = new WeakMap<Shape, Copier | undefined>();

function build(shape: Shape): Copier | undefined {
  if (shape.kind === 'vector') return (value) => copy(value as Vector);
  if (shape.kind === 'converted') return shape.copy;
  if (shape.kind === 'list') {
    const copyItem = copierOf(shape.item);
    return copyItem ? (list) => (list as unknown[]).map(copyItem) : (list) => (list as unknown[]).slice();
  }
  if (shape.kind !== 'record') return undefined;
  const nested = Object.entries(shape.fields).flatMap(([key, field]) => {
    const copyField = copierOf(field);
    return copyField ? { key, copyField } : [];
  });
  return (value) => {
    const result = { ...(value as Record<string, unknown>) };
    for (const { key, copyField } of nested) if (result[key]) result[key] = copyField(result[key]);
    return result;
  };
}

/** Copies all of a value that may change in place. There is none for a field whose values never do. */
export function copierOf({ shape, isShared }: Field): Copier | undefined {
  if (!shape || isShared) return undefined;
  if (!copiers.has(shape)) {
    const copier = build(shape);
    copiers.set(shape, copier && ((value) => (isAbsent(value) ? value : copier(value))));
  }
  return copiers.get(shape);
}

export const copyOf = <T>(field: Field<T>, value: T): T => (copierOf(field)?.(value) ?? value) as T;
