import { clamp, hypot } from '@packhunt/core/math';
import type { Ground, Spot } from '../../creatures/ground.js';
import { HIGHEST_STEP } from '../terrain/level-ground.js';

/** Side of a cell, m, unless the world is too large for that. */
const CELL_SIZE = 2;
const MAX_COLUMNS = 80;
/** A metre over a wall counts as this many, so that a place walled off still has a distance. */
const WALL_COST = 20;
const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => ({ x, z }))).filter(({ x, z }) => x || z);

/** A coarse grid over a world, which gives walking distances to a set of goals. */
export class DistanceField {
  private readonly columns: number;
  private readonly cellSize: number;
  private readonly heights: Float64Array;

  constructor(ground: Ground, size: number) {
    const columns = Math.min(MAX_COLUMNS, Math.ceil(size / CELL_SIZE));
    const centerOf = (index: number): number => ((index + 0.5) / columns - 0.5) * size;
    this.columns = columns;
    this.cellSize = size / columns;
    this.heights = Float64Array.from({ length: columns * columns }, (_, at) =>
      ground.heightAt(centerOf(at % columns), centerOf(Math.floor(at / columns))),
    );
  }

  /** Gives a function for the walk from any spot to the nearest of some goals, round the walls, m. */
  distancesTo(goals: readonly Spot[]): (from: Spot) => number {
    const { columns, cellSize, heights } = this;
    const distances = new Float64Array(heights.length).fill(goals.length > 0 ? Infinity : 0);
    const open = new Set(goals.map((goal) => this.cellAt(goal)));
    for (const at of open) distances[at] = 0;
    // A set is iterated in order of insertion, so it serves as a queue that holds each cell at most once. A cell
    // that is reached again by a shorter way rejoins it.
    for (const at of open) {
      open.delete(at);
      for (const { x, z } of NEIGHBOURS) {
        const column = (at % columns) + x;
        const next = at + z * columns + x;
        if (column < 0 || column >= columns || next < 0 || next >= heights.length) continue;
        const metres = cellSize * hypot(x, z);
        const isWall = Math.abs(heights[next] - heights[at]) > HIGHEST_STEP * metres;
        const distance = distances[at] + metres * (isWall ? WALL_COST : 1);
        if (distance >= distances[next]) continue;
        distances[next] = distance;
        open.add(next);
      }
    }
    const outside = (value: number): number => Math.max(0, Math.abs(value) - (columns * cellSize) / 2);
    return (from) => distances[this.cellAt(from)] + hypot(outside(from.x), outside(from.z));
  }

  private cellAt({ x, z }: Spot): number {
    const { columns, cellSize } = this;
    const indexOf = (value: number): number => clamp(Math.floor(value / cellSize + columns / 2), 0, columns - 1);
    return indexOf(z) * columns + indexOf(x);
  }
}
