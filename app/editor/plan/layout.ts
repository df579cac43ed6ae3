import type { Spot } from '../../../src/creatures/internal.js';
import type { Level } from '../../../src/framsbots/internal.js';
import type { Place } from '../paint.js';
import type { Relief } from '../relief.js';

/** How a map lies on a world. Blocks fill it with the map and its rim; hills put the rim's middle on its edge. */
export function layoutOf({ size, terrain }: Pick<Level, 'size' | 'terrain'>, { columns, rows }: Relief) {
  const spare = terrain === 'heights' ? 1 : 2;
  const cell = { width: size / (columns + spare), depth: size / (rows + spare) };
  const middle = { column: (columns - 1) / 2, row: (rows - 1) / 2 };
  return {
    /** m */
    cell,
    spotOf: ({ column, row }: Place): Spot => ({
      x: (column - middle.column) * cell.width,
      z: (row - middle.row) * cell.depth,
    }),
    /** Whole at the middle of a cell. */
    placeOf: ({ x, z }: Spot): Place => ({ column: x / cell.width + middle.column, row: z / cell.depth + middle.row }),
  };
}

export type Layout = ReturnType<typeof layoutOf>;
