import type { Vector } from '@packhunt/core/math';

/** A place on the ground, seen from above. */
export interface Spot {
  x: number;
  z: number;
}

/** A square of rolling ground centred on the origin. */
export interface Hills {
  /** Side, m. */
  size: number;
  columns: number;
  rows: number;
  /** Height of each vertex, row by row, x rising along a row and z rising from row to row. */
  heights: ArrayLike<number>;
}

/** What creatures walk on. */
export interface Ground {
  /** Height of an endless level floor, at or below everything else. */
  floor: number;
  /** Solid boxes along the axes. */
  blocks: { center: Vector; size: Vector }[];
  /** Convex solids, each given by its corners. */
  ramps: Vector[][];
  hills?: Hills;
  /** Side of a square fence about the origin, m. It is smooth and cannot be climbed. */
  fence?: number;
  /** The height of the surface made by all of the above. */
  heightAt(x: number, z: number): number;
}

export const FLAT_GROUND: Ground = { floor: 0, blocks: [], ramps: [], heightAt: () => 0 };
