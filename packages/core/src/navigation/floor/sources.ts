// Every floor of fixed shape is given as triangles, which is also how it is baked.

import { ArgumentError, coordinate, FARTHEST, refuse } from '../../fields/checks.js';
import { cos } from '../../math/portable.js';
import { hypot, RADIANS_PER_DEGREE } from '../../math/scalar.js';
import type { Vector } from '../../math/vector.js';
import { Cells } from './cells.js';
import type { Doors } from './doors.js';
import type { Layout } from './groundwork.js';
import { mergeTriangles } from './merge.js';
import type { Patch } from './patches.js';
import { flatDistance, pointAt, sideOf } from './plane.js';
import { FloorShape } from './shape.js';
import type { LinkOptions } from './space.js';

const MOST_PLACES = 4_200_000;
const MOST_ACROSS = 32_000;
const MOST_TRIANGLES = 500_000;
const MOST_IN_A_SQUARE = 4000;
const MOST_TILES = 16_000_000;

export interface Mesh {
  positions: ArrayLike<number>;
  indices: ArrayLike<number> | undefined;
}

/** They all have an area seen from above, and are wound alike. */
export interface Triangles {
  positions: Float64Array;
  indices: Int32Array;
}

function tooLarge(spacing: number, what: string): never {
  throw new ArgumentError(
    'spacing',
    (quote) => `of ${quote.length(spacing)} is too fine for this floor: ${what}. Widen it, or check the scale`,
  );
}

/** Checks a mesh, drops triangles that have no area seen from above, and winds the rest alike. */
export function trianglesOf({ positions, indices }: Mesh, spacing: number): Triangles {
  const vertexCount = positions.length / 3;
  const cornerCount = indices?.length ?? vertexCount;
  const listField = indices ? 'indices' : 'positions';
  if (vertexCount % 1) refuse('positions.length', 'a multiple of 3', positions.length);
  if (cornerCount % 3) refuse(`${listField}.length`, `a multiple of ${indices ? 3 : 9}`, (indices ?? positions).length);
  if (cornerCount > 3 * MOST_TRIANGLES)
    throw new ArgumentError(listField, `can hold at most ${MOST_TRIANGLES} triangles, not ${cornerCount / 3}`);

  const used = new Float64Array(positions.length);
  const vertexAt = (corner: number): number => {
    const vertex = indices ? indices[corner] : corner;
    if (!Number.isInteger(vertex) || vertex < 0 || vertex >= vertexCount)
      refuse(`indices[${corner}]`, `a whole number below ${vertexCount}`, vertex);
    for (let i = 3 * vertex; i < 3 * vertex + 3; i++) {
      if (typeof positions[i] !== 'number' || !(Math.abs(positions[i]) <= FARTHEST))
        coordinate(positions[i], `positions[${i}]`);
      used[i] = positions[i];
    }
    return vertex;
  };
  const vertices: number[] = [];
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

  return { positions: used, indices: Int32Array.from(vertices) };
}

/** The least x and z of the triangles. It refuses those that lie too far apart or too thick. */
export function originOf({ positions, indices }: Triangles, spacing: number): { originX: number; originZ: number } {
  const extreme = (axis: number, pick: (a: number, b: number) => number): number =>
    indices.reduce((best, vertex) => pick(best, positions[3 * vertex + axis]), positions[3 * indices[0] + axis]);
  const [originX, originZ] = [extreme(0, Math.min), extreme(2, Math.min)];
  if (Math.max(extreme(0, Math.max) - originX, extreme(2, Math.max) - originZ) > MOST_ACROSS * spacing)
    tooLarge(spacing, `it would be over ${MOST_ACROSS} places across`);
  const squares = new Cells(originX, originZ, 4 * spacing);
  const counts = new Map<number, number>();
  const count = (column: number, row: number): void => {
    const key = column * MOST_ACROSS + row;
    const total = (counts.get(key) ?? 0) + 1;
    counts.set(key, total);
    if (total <= MOST_IN_A_SQUARE) return;
    throw new ArgumentError(
      'indices',
      (quote) =>
        `puts over ${MOST_IN_A_SQUARE} triangles in one square of ${quote.length(4 * spacing)}; give a navmesh, not the level's own mesh`,
    );
  };
  for (let at = 0; at < indices.length && indices.length > 3 * MOST_IN_A_SQUARE; at += 3) {
    const [a, b, c] = [3 * indices[at], 3 * indices[at + 1], 3 * indices[at + 2]];
    const outline = [positions[a], positions[a + 2], positions[b], positions[b + 2], positions[c], positions[c + 2]];
    squares.forEachCellOf(outline, 0, count);
  }
  return { originX, originZ };
}

/** The triangles of tiles are level rectangles, with four vertices each. */
const TILE_CORNERS = [0, 1, 2, 0, 2, 3];
const tileVertexAt = (corner: number): number => 4 * Math.floor(corner / 6) + TILE_CORNERS[corner % 6];

function* rectanglesOf(positions: Float64Array): Iterable<Patch> {
  const relief = { level: positions[1], slopeX: 0, slopeZ: 0, triangles: undefined };
  for (let at = 0; at < positions.length; at += 12) {
    const [left, near, right, far] = [positions[at], positions[at + 2], positions[at + 6], positions[at + 8]];
    yield { outline: [left, near, right, near, right, far, left, far], relief };
  }
}

export function shapeOf(source: Triangles, layout: Layout, doors: Doors, links: readonly LinkOptions[]): FloorShape {
  const { positions, indices } = source;
  const shape = new FloorShape(layout, doors, links);
  const isTiles = layout.margin > 0 && indices.every((vertex, corner) => vertex === tileVertexAt(corner));
  // A tile map's rectangles have about six sides each. Growing to that would take twice the memory for a while.
  if (isTiles) shape.mesh.reserve(Math.ceil(1.1 * indices.length));
  shape.rebuild([[0, isTiles ? rectanglesOf(positions) : mergeTriangles(positions, indices)]]);
  shape.mesh.reserve(shape.mesh.sideCount);
  return shape;
}

/** A grid, as `Floor.fromTiles` takes it. */
export interface Tiles {
  /** How many tiles there are along x. */
  columns: number;
  /** How many tiles there are along z. */
  rows: number;
  /** The side of a tile, in metres. Default: {@value TILES_OPTIONS.tileSize}. */
  tileSize?: number;
  /** Says whether a tile is a wall. It is asked once for each tile. */
  isSolid(column: number, row: number): boolean;
  /** Moves the whole floor. */
  position?: Vector;
}

/** Merges open tiles into rectangles, so that a search crosses few polygons. */
export function trianglesOfTiles(
  { columns, rows, tileSize, isSolid, position }: Required<Tiles>,
  spacing: number,
): Triangles {
  if (columns * rows > MOST_TILES) refuse('columns', `such that there are at most ${MOST_TILES} tiles`, columns);
  if (Math.max(columns, rows) > MOST_ACROSS)
    refuse(columns > rows ? 'columns' : 'rows', `at most ${MOST_ACROSS}`, Math.max(columns, rows));
  const isFree = new Uint8Array(columns * rows).map((_, tile) => +!isSolid(tile % columns, Math.floor(tile / columns)));
  const freeCount = isFree.reduce((sum, free) => sum + free, 0);
  if (freeCount === 0) throw new ArgumentError('isSolid', 'leaves no tile to walk on');
  if (freeCount > MOST_PLACES)
    throw new ArgumentError(
      'isSolid',
      `leaves over ${MOST_PLACES} tiles to walk on. Give larger tiles, or a part of the map`,
    );
  if ((freeCount * tileSize * tileSize) / (spacing * spacing) > MOST_PLACES + 1)
    tooLarge(spacing, `it would have over ${MOST_PLACES} places`);
  const bounds: number[] = [];
  for (let tile = isFree.indexOf(1); tile >= 0; tile = isFree.indexOf(1, tile)) {
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    let [width, depth] = [1, 0];
    while (column + width < columns && isFree[tile + width]) width++;
    for (let start = tile; row + depth < rows && !isFree.subarray(start, start + width).includes(0); start += columns) {
      isFree.fill(0, start, start + width);
      depth++;
    }
    bounds.push(column, row, column + width, row + depth);
  }
  const positions = new Float64Array(3 * bounds.length);
  for (let at = 0; at < bounds.length; at += 4) {
    const [left, right] = [position.x + bounds[at] * tileSize, position.x + bounds[at + 2] * tileSize];
    const [near, far] = [position.z + bounds[at + 1] * tileSize, position.z + bounds[at + 3] * tileSize];
    const { y } = position;
    positions.set([left, y, near, right, y, near, right, y, far, left, y, far], 3 * at);
  }
  return { positions, indices: new Int32Array(1.5 * bounds.length).map((_, corner) => tileVertexAt(corner)) };
}

/** Open ground, as `Floor.fromHeights` takes it. */
export interface Heights {
  /** The ground's height, or `undefined` where nobody can stand. It is asked at each square's corners and middle. */
  heightAt(x: number, z: number): number | undefined;
  /** The corner with the least x and z. */
  min: { x: number; z: number };
  /** The opposite corner. */
  max: { x: number; z: number };
  /** Degrees: the steepest ground that can be walked. Default: {@value checkHeights.maxSlope}. */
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
