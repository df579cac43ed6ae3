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

/** A maze's lanes and walls are made of cells of this side, m. A lane and a wall take so many of them together. */
const MAZE = { cell: 2.5, pitch: 5 };
/** The chance that a wall is left out besides those that must be, which makes loops to be cut off in. */
const LOOP_CHANCE = 0.35;

/** A walled maze about `size` metres across, with every room in reach of the middle one. */
export function mazeOf(size: number, random: Random): { size: number; map: string } {
  const { cell, pitch } = MAZE;
  const rooms = 2 * Math.max(2, Math.floor(size / (2 * pitch * cell))) + 1;
  const side = rooms * pitch + 1;
  const rows = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => (row % pitch && column % pitch ? '5' : '7')),
  );
  // Kruskal's way: the walls between rooms come down in random order, each if it joins two groups of rooms.
  const groups = Array.from({ length: rooms * rooms }, (_, room) => room);
  const walls = groups
    .flatMap((room) => [
      ...(room % rooms > 0 ? [[room, room - 1]] : []),
      ...(room >= rooms ? [[room, room - rooms]] : []),
    ])
    .map(([room, other]) => ({ room, other, order: random.next() }))
    .sort((a, b) => a.order - b.order);
  for (const { room, other } of walls) {
    const [kept, merged] = [groups[room], groups[other]];
    if (kept === merged && random.next() >= LOOP_CHANCE) continue;
    for (const [at, group] of groups.entries()) if (group === merged) groups[at] = kept;
    const [left, top] = [(room % rooms) * pitch, Math.floor(room / rooms) * pitch];
    for (let along = 1; along < pitch; along++) {
      if (other === room - 1) rows[top + along][left] = '5';
      else rows[top][left + along] = '5';
    }
  }
  return { size: (side + 2) * cell, map: [`m ${side} ${side}`, ...rows.map((row) => row.join(''))].join('\n') };
}

/** Rolling ground that rises and falls by `relief` metres in all. */
export function hillsMap(size: number, relief: number, random: Random): string {
  const side = Math.round(size / HILL_SPACING) - 1;
  return `r*${relief.toFixed(1)}+0 ${side} ${side} ${random.index(1e6)}`;
}
