// How the fields of a table's rows lie in flat arrays.

import { type NumberArray, readVector, writeVector } from '../math/arrays.js';
import type { Vector } from '../math/vector.js';
import type { Cell } from './cells.js';
import type { Field, Fields } from './field.js';

/** Read `values` afresh after anything that may add a row or, for an agent's column, use the kernel. */
export interface Column<Values> {
  values: Values;
}

export type ArrayType<T extends NumberArray> = (new (
  buffer: ArrayBuffer,
  byteOffset: number,
  length: number,
) => T) & { BYTES_PER_ELEMENT: number };

/** One array of numbers, with `width` of them for each row. */
export interface Layout<T extends NumberArray = NumberArray> {
  readonly type: ArrayType<T>;
  readonly width: number;
  /** The handle by which the kernel knows it, if it does. */
  readonly handle?: number;
  readonly isRolledBack: boolean;
  /** What a row is filled with when it is opened. */
  readonly fill?: number;
  cellsOf(column: Column<T>): [name: string, cell: Cell][];
}

const isKept = (fields: Fields): boolean => Object.values(fields).some(({ lifetime }) => lifetime !== 'derived');
const widthOf = ({ shape }: Field): number => (shape?.kind === 'vector' ? 3 : 1);

function numberCell(field: Field, column: Column<Float64Array>, width: number, start: number): Cell {
  const isVector = widthOf(field) === 3;
  return {
    field,
    get(row) {
      const at = width * row + start;
      if (Number.isNaN(column.values[at])) return undefined;
      return isVector ? readVector(column.values, at) : column.values[at];
    },
    set(row, value) {
      const at = width * row + start;
      if (isVector && value) writeVector(column.values, at, value as Vector);
      else column.values[at] = (value as number | undefined) ?? Number.NaN;
    },
  };
}

/** Numbers and vectors that are read together, side by side in the order given. An absent one is NaN. */
export function packed(fields: Fields): Layout<Float64Array> {
  const entries = Object.entries(fields);
  const startOf = (index: number): number =>
    entries.slice(0, index).reduce((sum, [, field]) => sum + widthOf(field), 0);
  const width = startOf(entries.length);
  return {
    type: Float64Array,
    width,
    isRolledBack: isKept(fields),
    cellsOf: (column) => entries.map(([name, field], i) => [name, numberCell(field, column, width, startOf(i))]),
  };
}

/** Up to eight flags in a byte. The first is the bit 1, the next 2, and so on. */
export const bits = (fields: Readonly<Record<string, Field<boolean>>>): Layout<Uint8Array> => ({
  type: Uint8Array,
  width: 1,
  isRolledBack: isKept(fields),
  cellsOf: (column) =>
    Object.entries(fields).map(([name, field], i) => [
      name,
      {
        field,
        get: (row) => (column.values[row] & (1 << i)) !== 0,
        set(row, isSet) {
          column.values[row] = isSet ? column.values[row] | (1 << i) : column.values[row] & ~(1 << i);
        },
      },
    ]),
});

/** Numbers that mean something only to their owner, such as links between rows. They roll back, and are not saved. */
export const raw = <T extends NumberArray>(type: ArrayType<T>, width = 1, fill?: number): Layout<T> => ({
  type,
  width,
  fill,
  isRolledBack: true,
  cellsOf: () => [],
});

/** The same, for what is worked out again when it is needed. It does not roll back. */
export const scratch = <T extends NumberArray>(type: ArrayType<T>, width = 1): Layout<T> => ({
  ...raw(type, width),
  isRolledBack: false,
});

/** For a column that the kernel reads. `kernel/layout/` describes the same row. */
export const inKernel = <T extends NumberArray>(handle: number | undefined, layout: Layout<T>): Layout<T> => ({
  ...layout,
  handle,
});
