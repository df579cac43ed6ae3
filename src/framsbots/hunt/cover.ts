import type { Obstacles } from '@packhunt/core';
import type { Ground, Hills } from '../../creatures/ground.js';

/** The top and four sides of a ramp, whose corners are listed by x, then z, then from bottom to top. */
const RAMP_FACES = [
  [1, 3, 7, 5],
  [0, 1, 3, 2],
  [4, 5, 7, 6],
  [0, 1, 5, 4],
  [2, 3, 7, 6],
].flatMap(([a, b, c, d]) => [a, b, c, a, c, d]);

function meshOf({ size, columns, rows, heights }: Hills): { positions: number[]; indices: number[] } {
  const positions: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const at = row * columns + column;
      positions.push((column / (columns - 1) - 0.5) * size, heights[at], (row / (rows - 1) - 0.5) * size);
      // Each square is cut along the same diagonal as in the physics engine, so sight meets the ground that is
      // walked on.
      if (row > 0 && column > 0) indices.push(at - columns - 1, at - columns, at - 1, at - columns, at, at - 1);
    }
  }
  return { positions, indices };
}

/** Makes the ground block sight and muffle sound. */
export function addGround(obstacles: Obstacles, { blocks, ramps, hills }: Ground): void {
  for (const { center, size } of blocks) obstacles.addBox({ center, size });
  for (const corners of ramps) {
    obstacles.addMesh({ positions: corners.flatMap(({ x, y, z }) => [x, y, z]), indices: RAMP_FACES });
  }
  if (hills) obstacles.addMesh(meshOf(hills));
}
