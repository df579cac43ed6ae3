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

/** Ground of flat-topped cells and ramps. */
export function blockGround(map: Tiles, size: number): Ground {
  const { columns, rows, tiles } = map;
  const floor = tiles.reduce((lowest, { start, end }) => Math.min(lowest, start, end), 0);
  const blocks: Ground['blocks'] = [];
  const ramps: Ground['ramps'] = [];
  for (const { tile, column, row, width, depth } of mergeTiles(map)) {
    const area = {
      left: (column / columns - 0.5) * size,
      right: ((column + width) / columns - 0.5) * size,
      back: (row / rows - 0.5) * size,
      front: ((row + depth) / rows - 0.5) * size,
    };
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
