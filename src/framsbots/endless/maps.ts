import { hypot, type Random } from '@packhunt/core/math';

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

const textOf = (rows: string[][]): string =>
  [`m ${rows.length} ${rows.length}`, ...rows.map((row) => row.join(''))].join('\n');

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
  return textOf(rows);
}

/** Seen from above, m. */
export interface Rectangle {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A hedge is one cell thick, and three to five long. It keeps `apart` from others and `clear` of a point, m. */
const HEDGES = { cell: 2.5, apart: 10, clear: 7, tries: 80 };

const gapBetween = (a: Rectangle, b: Rectangle): number =>
  hypot(Math.max(0, a.left - b.right, b.left - a.right), Math.max(0, a.top - b.bottom, b.top - a.bottom));

/** Thin walls to slip behind: the `first`, and as many more as fit with lanes between them and room round `points`. */
export function hedgesMap(size: number, first: Rectangle[], points: number[][], random: Random): string {
  const { cell, apart, clear, tries } = HEDGES;
  const side = size / cell - 2;
  const edgeOf = (index: number): number => (index - side / 2) * cell;
  const spots = points.map(([x, z]) => ({ left: x, right: x, top: z, bottom: z }));
  const hedges = [...first];
  // The outer two cells stay bare, and with the rim they make a lane along the edge.
  const spanOf = (cells: number): number[] => {
    const start = 2 + random.index(side - 3 - cells);
    return [edgeOf(start), edgeOf(start + cells)];
  };
  for (let i = 0; i < tries; i++) {
    const length = 3 + random.index(3);
    const [[left, right], [top, bottom]] = (random.next() < 0.5 ? [length, 1] : [1, length]).map(spanOf);
    const keeps = (gap: number) => (other: Rectangle) => gapBetween({ left, right, top, bottom }, other) >= gap;
    if (hedges.every(keeps(apart)) && spots.every(keeps(clear))) hedges.push({ left, right, top, bottom });
  }
  const middles = Array.from({ length: side }, (_, index) => edgeOf(index + 0.5));
  const isHedge = (x: number, z: number): boolean =>
    hedges.some(({ left, right, top, bottom }) => left < x && x < right && top < z && z < bottom);
  return textOf(middles.map((z) => middles.map((x) => (isHedge(x, z) ? '7' : '5'))));
}

/** A maze's lanes and walls are made of cells of this side, m. A lane and a wall take so many of them together. */
const MAZE = { cell: 2.5, pitch: 5 };
/** From one room to the next, m. */
export const MAZE_PITCH = MAZE.cell * MAZE.pitch;
/** The chance that a wall is left out besides those that must be, which makes loops to be cut off in. */
const LOOP_CHANCE = 0.35;

/**
 * A walled maze about `size` metres across, with every room in reach of the middle one. One that `isStaged` has no dead
 * end, and its middle room is open on every side, with a straight lane of two rooms ahead.
 */
export function mazeOf(size: number, random: Random, { isStaged = false } = {}): { size: number; map: string } {
  const { cell, pitch } = MAZE;
  const rooms = 2 * Math.max(2, Math.floor(size / (2 * pitch * cell))) + 1;
  const side = rooms * pitch + 1;
  const rows = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => (row % pitch && column % pitch ? '5' : '7')),
  );
  // Kruskal's way: the walls between rooms come down in random order, each if it joins two groups of rooms.
  const groups = Array.from({ length: rooms * rooms }, (_, room) => room);
  const middle = (rooms * rooms - 1) / 2;
  const isLane = (room: number, other: number): boolean =>
    isStaged && (other === room - 1 ? [middle, middle + 1] : [middle + rooms, middle, middle - rooms]).includes(room);
  const walls = groups
    .flatMap((room) => [
      ...(room % rooms > 0 ? [[room, room - 1]] : []),
      ...(room >= rooms ? [[room, room - rooms]] : []),
    ])
    .map(([room, other]) => ({ room, other, order: random.next() - Number(isLane(room, other)) }))
    .sort((a, b) => a.order - b.order);
  const exits = groups.map(() => new Set<number>());
  const open = (room: number, other: number): void => {
    exits[room].add(other);
    exits[other].add(room);
    const [left, top] = [(room % rooms) * pitch, Math.floor(room / rooms) * pitch];
    for (let along = 1; along < pitch; along++) {
      if (other === room - 1) rows[top + along][left] = '5';
      else rows[top][left + along] = '5';
    }
  };
  for (const { room, other } of walls) {
    const [kept, merged] = [groups[room], groups[other]];
    if (kept === merged && (isStaged || random.next() >= LOOP_CHANCE)) continue;
    for (const [at, group] of groups.entries()) if (group === merged) groups[at] = kept;
    open(room, other);
  }
  for (const { room, other } of isStaged ? walls : []) {
    if (Math.min(exits[room].size, exits[other].size) < 2) open(room, other);
  }
  return { size: (side + 2) * cell, map: textOf(rows) };
}

/** Rolling ground that rises and falls by `relief` metres in all. */
export function hillsMap(size: number, relief: number, random: Random): string {
  const side = Math.round(size / HILL_SPACING) - 1;
  return `r*${relief.toFixed(1)}+0 ${side} ${side} ${random.index(1e6)}`;
}
