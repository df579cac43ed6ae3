import { clamp } from '@packhunt/core/math';
import type { Cell } from '../../src/framsbots/internal.js';
import { isRamp, type Relief } from './relief.js';

/** A row or a column. */
type Line = readonly Cell[];

/** What it costs to lose a cell of a ramp, where any other costs 1. Without its ramp, a platform is out of reach. */
const RAMP_COST = 1000;
/** What it costs to take a line from beside its place. It only breaks ties. */
const SHIFT_COST = 0.001;

/** The old line under the middle of a new one. The rim, a cell wide, is part of the world too. */
const nearestLine = (index: number, count: number, before: number): number =>
  clamp(Math.floor(((index + 1.5) / (count + 2)) * (before + 2)) - 1, 0, before - 1);

/** The cost of dropping the lines between two kept ones: that of each cell that neither of those repeats. */
function costOfDropping(lines: Line[], from: number, to: number): number {
  let cost = 0;
  for (const line of lines.slice(from + 1, to)) {
    for (const [at, cell] of line.entries()) {
      if (cell !== lines[from]?.[at] && cell !== lines[to]?.[at]) cost += isRamp(cell) ? RAMP_COST : 1;
    }
  }
  return cost;
}

interface Selection {
  kept: number[];
  cost: number;
}

/** Keeps `count` lines. Each is the nearest or one beside it, whichever loses the fewest ramps, walls and gaps in all. */
function thinned(lines: Line[], count: number): Line[] {
  const cheapestTo = (line: number, selections: Selection[]): Selection =>
    selections.reduce(
      (best, { kept, cost }) => {
        const last = kept.at(-1) ?? -1;
        const total = last < line ? cost + costOfDropping(lines, last, line) : Infinity;
        return total < best.cost ? { kept, cost: total } : best;
      },
      { kept: [], cost: Infinity },
    );
  let selections: Selection[] = [{ kept: [], cost: 0 }];
  for (let index = 0; index < count; index++) {
    const nearest = nearestLine(index, count, lines.length);
    selections = [nearest - 1, nearest, nearest + 1]
      .filter((line) => line >= 0 && line < lines.length)
      .map((line) => {
        const { kept, cost } = cheapestTo(line, selections);
        return { kept: [...kept, line], cost: cost + SHIFT_COST * Math.abs(line - nearest) };
      });
  }
  return cheapestTo(lines.length, selections).kept.map((line) => lines[line]);
}

function resized(lines: Line[], count: number): Line[] {
  if (count < lines.length) return thinned(lines, count);
  return Array.from({ length: count }, (_, index) => lines[nearestLine(index, count, lines.length)]);
}

const transposed = (lines: Line[]): Line[] => lines[0].map((_, at) => lines.map((line) => line[at]));

/** The same picture on another grid. */
export function resampled(relief: Relief, columns: number, rows: number): Relief {
  const oldRows = Array.from({ length: relief.rows }, (_, row) =>
    relief.cells.slice(row * relief.columns, (row + 1) * relief.columns),
  );
  const cells = transposed(resized(transposed(resized(oldRows, rows)), columns)).flat();
  return { ...relief, columns, rows, cells };
}

/** A block of like ramp cells is one ramp, counted at its top left corner. */
export const countRamps = ({ cells, columns }: Relief): number =>
  cells.filter(
    (cell, at) => isRamp(cell) && cells[at - columns] !== cell && (at % columns === 0 || cells[at - 1] !== cell),
  ).length;
