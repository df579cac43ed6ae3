import type { Vector } from '@packhunt/core/math';
import type { Ground } from '../../creatures/ground.js';
import { type Area, blockOn, ROOT_DEPTH, surroundings } from './solids.js';
import type { Tile, Tiles } from './tiles.js';

/** A rectangle of tiles that one solid can stand for. */
interface Patch {
  tile: Tile;
  column: number;
  row: number;
  width: number;
  depth: number;
}

const isLevel = ({ start, end }: Tile): boolean => start === end;

const isSame = (a: Tile, b: Tile): boolean =>
  a.start === b.start && a.end === b.end && (isLevel(a) || a.along === b.along);

/** Fewer solids cost less, and have fewer seams to catch a foot. A ramp grows only across its slope. */
function mergeTiles({ columns, rows, tiles }: Tiles): Patch[] {
  const taken = new Uint8Array(tiles.length);
  const patches: Patch[] = [];
  tiles.forEach((tile, first) => {
    if (taken[first]) return;
    const column = first % columns;
    const row = Math.floor(first / columns);
    const joins = (at: number): boolean => !taken[at] && isSame(tiles[at], tile);
    const growsAlong = (axis: Tile['along']): boolean => isLevel(tile) || tile.along !== axis;
    let width = 1;
    while (growsAlong('x') && column + width < columns && joins(first + width)) width++;
    const rowJoins = (start: number): boolean => Array.from({ length: width }, (_, i) => start + i).every(joins);
    let depth = 1;
    while (growsAlong('z') && row + depth < rows && rowJoins(first + depth * columns)) depth++;
    for (let i = 0; i < depth; i++) taken.fill(1, first + i * columns, first + i * columns + width);
    patches.push({ tile, column, row, width, depth });
  });
  return patches;
}

function rampOn({ left, right, back, front }: Area, floor: number, { along, start, end }: Tile): Vector[] {
  return [left, right].flatMap((x) =>
    [back, front].flatMap((z) => [
      { x, y: floor - ROOT_DEPTH, z },
      { x, y: (along === 'x' ? x === left : z === back) ? start : end, z },
    ]),
  );
}

const areaOf = ({ column, row, width, depth }: Patch, { columns, rows }: Tiles, size: number): Area => ({
  left: (column / columns - 0.5) * size,
  right: ((column + width) / columns - 0.5) * size,
  back: (row / rows - 0.5) * size,
  front: ((row + depth) / rows - 0.5) * size,
});

/** The tops of the cells and ramps, as triangles. */
export function topsOf(map: Tiles, size: number): { positions: number[]; indices: number[] } {
  const patches = mergeTiles(map);
  // Every second corner of a ramp is a top one.
  const tops = patches.flatMap((patch) => rampOn(areaOf(patch, map, size), 0, patch.tile).filter((_, at) => at % 2));
  return {
    positions: tops.flatMap(({ x, y, z }) => [x, y, z]),
    indices: patches.flatMap((_, index) => [0, 1, 3, 0, 3, 2].map((corner) => 4 * index + corner)),
  };
}

/** Ground of flat-topped cells and ramps. */
export function blockGround(map: Tiles, size: number): Ground {
  const { columns, rows, tiles } = map;
  const floor = tiles.reduce((lowest, { start, end }) => Math.min(lowest, start, end), 0);
  const blocks: Ground['blocks'] = [];
  const ramps: Ground['ramps'] = [];
  for (const patch of mergeTiles(map)) {
    const { tile } = patch;
    const area = areaOf(patch, map, size);
    if (!isLevel(tile)) ramps.push(rampOn(area, floor, tile));
    else if (tile.start > floor) blocks.push(blockOn(area, floor, tile.start));
  }

  function heightAt(x: number, z: number): number {
    const u = (x / size + 0.5) * columns;
    const v = (z / size + 0.5) * rows;
    if (!(u >= 0 && u < columns && v >= 0 && v < rows)) return 0;
    const { along, start, end } = tiles[Math.floor(v) * columns + Math.floor(u)];
    return start === end ? start : start + (end - start) * ((along === 'x' ? u : v) % 1);
  }

  return { floor, blocks: [...blocks, ...surroundings(size, floor)], ramps, heightAt };
}
