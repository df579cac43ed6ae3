// Fields with a unit. `vector`, which is a point, and `direction` are among the checks.

import type { Vector } from '../math/vector.js';
import {
  ArgumentError,
  amount,
  amountOrInfinity,
  between,
  finite,
  isAbsent,
  object,
  refuse,
  vector,
  whole,
} from './checks.js';
import { type Field, type Limits, marked, withTraits } from './field.js';

function refuseLength(path: string, { wanted }: Limits, value: unknown): never {
  if (typeof value !== 'number') refuse(path, ({ figure }) => wanted(figure), value);
  throw new ArgumentError(path, ({ figure }) => `must be ${wanted(figure)}, not ${figure(value)}`);
}

/** For any number of metres, or of metres per second. Its refusals give their figures in the caller's units. */
export function inMetres<F extends Field>(field: F): F {
  const { limits, isOptional } = field;
  const check = (value: unknown, path: string): unknown =>
    !limits || limits.accepts(value) || (isOptional && isAbsent(value))
      ? field(value, path)
      : refuseLength(path, limits, value);
  return withTraits(check, field, { unit: 'length' }) as unknown as F;
}

export const perMetre = <F extends Field>(field: F): F => marked(field, { unit: 'per-length' });
/** For a field that has no meaning on a plane. It has its default there, or else `onPlane`. */
export const vertical = <F extends Field>(field: F, onPlane?: unknown): F =>
  marked(field, { unit: 'vertical', onPlane });
/** For a field whose own name says metres. */
export const renamedIn2D = <F extends Field>(nameIn2D: string, field: F): F => marked(field, { nameIn2D });

export const metres = inMetres(amount);
export const metresOrInfinity = inMetres(amountOrInfinity);
export const floorPoint = marked(vector, { unit: 'floor-point' });
export const displacement = marked(vector, { unit: 'displacement' });
export const offset = marked(vector, { unit: 'offset' });

/**
 * One that was measured, and so may pass any limit. It is no `record`: once any `{ x, y, z }` has held something other
 * than numbers, V8 boxes the coordinates of every such object in the program, and each write to one allocates.
 */
export const velocity: Field<Vector> = withTraits((value, field) => {
  const { x, y, z } = object(value, field);
  return { x: finite(x, `${field}.x`), y: finite(y, `${field}.y`), z: finite(z, `${field}.z`) };
}, displacement);

export const seconds = amount;
export const secondsOrInfinity = amountOrInfinity;
/** A reading of the world's clock, in seconds. */
export const time = between(0, Number.MAX_VALUE);

export const wholeBetween = (low: number, high: number): Field<number> =>
  withTraits((value, field) => between(low, high)(whole(value, field), field), whole);

export const id = wholeBetween(1, 2 ** 52);
