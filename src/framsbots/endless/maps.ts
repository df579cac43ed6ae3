import type { Random } from '@packhunt/core/math';

/** Side of a cell of blocks, m. */
const CELL = 5;
/** One wall at most stands in each plot of this many cells a side, which leaves lanes of two cells between them. */
const PLOT = 4;
/** No wall comes nearer the middle than this many cells. */
const CLEARING = 1.5;
/** Between the vertices of hills, m. */
const HILL_SPACING = 11;
/** The cells of a wall, within its plot. None makes a corner to be caught in. */
const WALLS = [
  [[0, 0]],
  [[1, 1]],
  [
    [0, 1],
    [1, 1],
  ],
  [
    [1, 0],
    [1, 1],
  ],
];

/** Stones and short walls in a `fraction` of the plots, with every place in reach of every other. */
export function blocksMap(size: number, fraction: number, random: Random): string {
  const side = Math.round(size / CELL) - 2;
  const rows = Array.from({ length: side }, () => new Array<string>(side).fill('5'));
  const plots = Math.floor(side / PLOT);
  const margin = Math.floor((side - plots * PLOT) / 2) + 1;
  const isClear = (cell: number): boolean => Math.abs(cell - (side - 1) / 2) > CLEARING;
  for (let plot = 0; plot < plots * plots; plot++) {
    // The first plot always has a wall, so that no map is bare.
    if (plot > 0 && random.next() >= fraction) continue;
    const height = random.next() < 0.5 ? '7' : '8';
    for (const [across, down] of WALLS[random.index(WALLS.length)]) {
      const column = margin + (plot % plots) * PLOT + across;
      const row = margin + Math.floor(plot / plots) * PLOT + down;
      if (isClear(column) || isClear(row)) rows[row][column] = height;
    }
  }
  return [`m ${side} ${side}`, ...rows.map((row) => row.join(''))].join('\n');
}

/** Rolling ground that rises and falls by `relief` metres in all. */
export function hillsMap(size: number, relief: number, random: Random): string {
  const side = Math.round(size / HILL_SPACING) - 1;
  return `r*${relief.toFixed(1)}+0 ${side} ${side} ${random.index(1e6)}`;
}
