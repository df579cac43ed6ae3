import type { Cell, WorldMap } from './map.js';

/** A cell's top: level, or sloping from `start` to `end` as x or z rises. Heights are in metres. */
export interface Tile {
  along: 'x' | 'z';
  start: number;
  end: number;
}

/** A map with its rim of ground level, and its ramps worked out. */
export interface Tiles {
  columns: number;
  rows: number;
  /** In the order of the map's cells. */
  tiles: Tile[];
}

export function tilesOf(map: WorldMap): Tiles {
  const columns = map.columns + 2;
  const rows = map.rows + 2;
  const cells = new Array<Cell>(columns * rows).fill(0);
  map.cells.forEach((cell, at) => {
    cells[(Math.floor(at / map.columns) + 1) * columns + (at % map.columns) + 1] = cell;
  });

  /** The first height met from a ramp, and how many cells away. The rim makes sure of one. */
  const landing = (from: number, stride: number): { height: number; away: number } => {
    for (let away = 1; ; away++) {
      const height = cells[from + away * stride];
      if (typeof height === 'number') return { height, away };
    }
  };

  const tiles = cells.map((cell, at): Tile => {
    if (typeof cell === 'number') return { along: 'x', start: cell, end: cell };
    const stride = cell === '-' ? 1 : columns;
    const before = landing(at, -stride);
    const after = landing(at, stride);
    // Ramps in a line make one even slope.
    const rise = (after.height - before.height) / (before.away + after.away - 1);
    const start = before.height + rise * (before.away - 1);
    return { along: cell === '-' ? 'x' : 'z', start, end: start + rise };
  });
  return { columns, rows, tiles };
}
