import type { Spot } from '../../src/creatures/internal.js';
import { HIGHEST_STEP, type Level, readMap, type Tile, type Tiles, tilesOf } from '../../src/framsbots/internal.js';

const STEPS = [
  { x: -1, z: 0 },
  { x: 1, z: 0 },
  { x: 0, z: -1 },
  { x: 0, z: 1 },
];

/** At the middle of the side that a step leaves by. */
const heightAtSide = ({ along, start, end }: Tile, step: (typeof STEPS)[number]): number =>
  start + ((end - start) * (1 + step[along])) / 2;

/**
 * By tile, whether it is the top of a wall: raised, and out of reach on foot from the player's start and from the rim.
 * A terrace with a ramp up to it is ground like any other.
 */
export function solidTiles({ columns, rows, tiles }: Tiles): boolean[] {
  const start = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
  // A set is iterated in order of insertion, so it serves as the flood fill's queue. Tile 0 is on the rim.
  const reached = new Set([0, start]);
  for (const at of reached) {
    for (const step of STEPS) {
      const column = (at % columns) + step.x;
      const next = at + step.x + step.z * columns;
      if (column < 0 || column >= columns || !tiles[next]) continue;
      const rise = heightAtSide(tiles[next], { x: -step.x, z: -step.z }) - heightAtSide(tiles[at], step);
      if (rise <= HIGHEST_STEP) reached.add(next);
    }
  }
  const groundLevel = Math.min(0, tiles[start].start);
  return tiles.map((tile, at) => !reached.has(at) && Math.max(tile.start, tile.end) > groundLevel + HIGHEST_STEP);
}

/** Gives a function that tells whether a spot of a level is on top of a wall. */
export function wallTopsOf({ terrain, map, size }: Pick<Level, 'terrain' | 'map' | 'size'>): (spot: Spot) => boolean {
  if (terrain !== 'blocks' || !map) return () => false;
  const tiles = tilesOf(readMap(map));
  const isSolid = solidTiles(tiles);
  const indexOf = (metres: number, count: number): number => Math.floor((metres / size + 0.5) * count);
  return ({ x, z }) =>
    Math.max(Math.abs(x), Math.abs(z)) < size / 2 &&
    isSolid[indexOf(z, tiles.rows) * tiles.columns + indexOf(x, tiles.columns)];
}
