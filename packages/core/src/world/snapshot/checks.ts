// Checks that the saved fields of several features share.

import { between, type Check, finite, object, record, text, vector, whole } from '../../fields/checks.js';
import type { Memory } from '../../knowledge/memory/memories.js';
import type { Vector } from '../../math/vector.js';

/** JSON has no infinity, so it is saved as a word. */
export const INFINITY = 'Infinity';

export const savedTime = between(0, Number.MAX_VALUE);
/**
 * Not a `record`: once any `{ x, y, z }` has held something other than numbers, V8 boxes the coordinates of every such
 * object in the program, and each write to one allocates.
 */
export const savedVelocity: Check<Vector> = (value, field) => {
  const { x, y, z } = object(value, field);
  return { x: finite(x, `${field}.x`), y: finite(y, `${field}.y`), z: finite(z, `${field}.z`) };
};
export const savedId: Check<number> = (value, field) => between(1, 2 ** 52)(whole(value, field), field);

export const savedMemory = record<Memory>({
  position: vector,
  velocity: savedVelocity,
  time: savedTime,
  source: text,
  hops: (value, field) => between(0, 2 ** 31 - 2)(whole(value, field), field),
});

/** Lists of what an agent holds about others are saved in the order of those others' ids. */
export const bySubject = (a: { of: number }, b: { of: number }): number => a.of - b.of;

export const orInfinity =
  (check: Check<number>): Check<number> =>
  (value, field) =>
    check(value === INFINITY ? Infinity : value, field);
