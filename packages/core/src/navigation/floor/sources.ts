// Every kind of floor becomes triangles first, so that one sampler and one path finder serve them all.

import { ArgumentError, coordinate, FARTHEST, refuse } from '../../fields/checks.js';
import { cos } from '../../math/portable.js';
import { hypot, RADIANS_PER_DEGREE } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import { MOST_CELLS } from './lattice.js';
import { flatDistance, pointAt, sideOf } from './plane.js';
import type { SurfaceData } from './surface.js';

export const MOST_PLACES = 1_000_000;
const MOST_TRIANGLES = 500_000;
const MOST_TILES = 16_000_000;

export interface Mesh {
  positions: ArrayLike<number>;
  indices: ArrayLike<number> | undefined;
}

type Layout = Pick<SurfaceData, 'spacing' | 'stepHeight' | 'margin'> & { origin?: { x: number; z: number } };

function tooLarge(spacing: number, what: string): never {
  throw new ArgumentError(
    'spacing',
    `of ${spacing} m is too fine for this floor: ${what}. Widen it, or check the scale`,
  );
}

/** Checks a mesh, drops triangles that have no area seen from above, and winds the rest alike. */
export function surfaceOf({ positions, indices }: Mesh, { origin, ...layout }: Layout): SurfaceData {
  const vertexCount = positions.length / 3;
  const cornerCount = indices?.length ?? vertexCount;
  const listField = indices ? 'indices' : 'positions';
  if (vertexCount % 1) refuse('positions.length', 'a multiple of 3', positions.length);
  if (cornerCount % 3) refuse(`${listField}.length`, `a multiple of ${indices ? 3 : 9}`, (indices ?? positions).length);
  if (cornerCount > 3 * MOST_TRIANGLES)
    throw new ArgumentError(listField, `can hold at most ${MOST_TRIANGLES} triangles, not ${cornerCount / 3}`);

  const vertexAt = (corner: number): number => {
    const vertex = indices ? indices[corner] : corner;
    if (!Number.isInteger(vertex) || vertex < 0 || vertex >= vertexCount)
      refuse(`indices[${corner}]`, `a whole number below ${vertexCount}`, vertex);
    for (let i = 3 * vertex; i < 3 * vertex + 3; i++) {
      if (typeof positions[i] !== 'number' || !(Math.abs(positions[i]) <= FARTHEST))
        coordinate(positions[i], `positions[${i}]`);
    }
    return vertex;
  };
  const vertices: number[] = [];
  const { spacing } = layout;
  let cells = 0;
  let outline = 0;
  for (let corner = 0; corner < cornerCount; corner += 3) {
    const [i, j, k] = [vertexAt(corner), vertexAt(corner + 1), vertexAt(corner + 2)];
    const [a, b, c] = [pointAt(positions, i), pointAt(positions, j), pointAt(positions, k)];
    const area = sideOf(a, b, c) / 2;
    const perimeter = flatDistance(a, b) + flatDistance(b, c) + flatDistance(c, a);
    if (Math.abs(area) <= 1e-6 * perimeter) continue;
    vertices.push(i, area > 0 ? j : k, area > 0 ? k : j);
    cells += Math.abs(area) / (spacing * spacing);
    outline += perimeter / spacing;
  }
  if (vertices.length === 0) throw new ArgumentError(listField, 'has no triangle to walk on (y is up)');
  if (cells > MOST_PLACES + 1 || outline > 10 * MOST_PLACES)
    tooLarge(spacing, `it would have over ${MOST_PLACES} places`);

  const corners = new Float64Array(3 * vertices.length);
  for (let i = 0; i < corners.length; i++) corners[i] = positions[3 * vertices[Math.floor(i / 3)] + (i % 3)];
  const extreme = (axis: number, pick: (a: number, b: number) => number): number =>
    corners.reduce((best, value, i) => (i % 3 === axis ? pick(best, value) : best), corners[axis]);
  const originX = origin?.x ?? extreme(0, Math.min);
  const originZ = origin?.z ?? extreme(2, Math.min);
  if (Math.max(extreme(0, Math.max) - originX, extreme(2, Math.max) - originZ) > MOST_CELLS * spacing) {
    tooLarge(spacing, `it would be over ${MOST_CELLS} places across`);
  }
  return { corners, vertices: Int32Array.from(vertices), originX, originZ, ...layout };
}

export interface Tiles {
  columns: number;
  rows: number;
  /** Metres. Default 1. */
  tileSize?: number;
  isSolid(column: number, row: number): boolean;
  /** Moves the whole floor. */
  position?: Vector;
}

/** Merges open tiles into rectangles, so that a straight walk crosses few triangles. */
export function meshOfTiles({ columns, rows, tileSize, isSolid, position }: Required<Tiles>): Mesh {
  if (columns * rows > MOST_TILES) refuse('columns', `such that there are at most ${MOST_TILES} tiles`, columns);
  const isFree = new Uint8Array(columns * rows).map((_, tile) => +!isSolid(tile % columns, Math.floor(tile / columns)));
  const positions: number[] = [];
  const indices: number[] = [];
  for (let tile = isFree.indexOf(1); tile >= 0; tile = isFree.indexOf(1, tile)) {
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    let [width, depth] = [1, 0];
    while (column + width < columns && isFree[tile + width]) width++;
    for (let start = tile; row + depth < rows && !isFree.subarray(start, start + width).includes(0); start += columns) {
      isFree.fill(0, start, start + width);
      depth++;
    }
    const [left, right] = [column, column + width].map((tiles) => position.x + tiles * tileSize);
    const [near, far] = [row, row + depth].map((tiles) => position.z + tiles * tileSize);
    const { y } = position;
    const first = positions.length / 3;
    positions.push(left, y, near, right, y, near, right, y, far, left, y, far);
    indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
  }
  if (indices.length === 0) throw new ArgumentError('isSolid', 'leaves no tile to walk on');
  return { positions, indices };
}

export interface Heights {
  /** The ground's height, or `undefined` where nobody can stand. */
  heightAt(x: number, z: number): number | undefined;
  /** The corners of the ground to cover. */
  min: { x: number; z: number };
  max: { x: number; z: number };
  /** Degrees: the steepest ground that can be walked. Default 45. */
  maxSlope?: number;
}

/** A square of ground is kept if one can stand at its corners and its middle, and it is not too steep. */
export function meshOfHeights({ heightAt, min, max, maxSlope }: Required<Heights>, spacing: number): Mesh {
  const [columns, rows] = [max.x - min.x, max.z - min.z].map((metres) => Math.floor(metres / spacing + 1e-9));
  if (columns < 1 || rows < 1) throw new ArgumentError('max', `must be at least ${spacing} m past min, in x and in z`);
  if (2 * columns * rows > MOST_TRIANGLES) tooLarge(spacing, `it would have over ${MOST_TRIANGLES / 2} places`);
  const heightOf = (column: number, row: number): number => {
    const [x, z] = [min.x + column * spacing, min.z + row * spacing];
    const height = heightAt(x, z);
    return height === undefined || height === null ? Number.NaN : coordinate(height, `heightAt(${x}, ${z})`);
  };
  const positions: number[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++)
      positions.push(min.x + column * spacing, heightOf(column, row), min.z + row * spacing);
  }
  const leastLevel = cos(maxSlope * RADIANS_PER_DEGREE) - 1e-9;
  const isGentle = (corner: number, alongX: number, alongZ: number): boolean => {
    const y = positions[3 * corner + 1];
    return spacing / hypot(spacing, hypot(positions[3 * alongX + 1] - y, positions[3 * alongZ + 1] - y)) >= leastLevel;
  };
  const indices: number[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const a = row * (columns + 1) + column;
      const [b, c, d] = [a + 1, a + columns + 2, a + columns + 1];
      if (isGentle(b, a, c) && isGentle(d, c, a) && !Number.isNaN(heightOf(column + 0.5, row + 0.5)))
        indices.push(a, b, c, a, c, d);
    }
  }
  if (indices.length === 0) throw new ArgumentError('heightAt', 'leaves no ground to walk on');
  return { positions, indices };
}
