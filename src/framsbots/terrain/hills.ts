import type { Ground } from '../../creatures/ground.js';
import { surroundings } from './solids.js';
import type { Tiles } from './tiles.js';

/** Rolling ground with a vertex for each tile. */
export function hillGround({ columns, rows, tiles }: Tiles, size: number): Ground {
  const heights = Float64Array.from(tiles, ({ start, end }) => (start + end) / 2);
  const floor = heights.reduce((lowest, height) => Math.min(lowest, height));

  function heightAt(x: number, z: number): number {
    const u = (x / size + 0.5) * (columns - 1);
    const v = (z / size + 0.5) * (rows - 1);
    if (!(u >= 0 && u < columns - 1 && v >= 0 && v < rows - 1)) return 0;
    const at = Math.floor(v) * columns + Math.floor(u);
    const across = u % 1;
    const down = v % 1;
    const right = heights[at + 1];
    const below = heights[at + columns];
    // As in the physics engine, a square is cut between those two corners.
    if (across + down <= 1) return heights[at] + across * (right - heights[at]) + down * (below - heights[at]);
    const far = heights[at + columns + 1];
    return far + (1 - across) * (below - far) + (1 - down) * (right - far);
  }

  return { floor, blocks: surroundings(size, floor), ramps: [], hills: { size, columns, rows, heights }, heightAt };
}
