import { clamp } from '@packhunt/core/math';
import { type Cell, LEVEL_LIMITS } from '../../src/framsbots/internal.js';
import { HIGHEST, isRamp, LOWEST, metresOf, type Relief } from './relief.js';

export interface Place {
  column: number;
  row: number;
}

export type Tool = 'paint' | 'raise' | 'lower' | 'smooth' | 'ramp' | 'erase';
export type Shape = 'brush' | 'line' | 'box' | 'fill';

export interface Brush {
  tool: Tool;
  shape: Shape;
  /** Of `brush` and `line`, in cells. It is odd. */
  width: number;
  /** What `paint` lays, in steps. */
  height: number;
  /** Also paints the other three quarters of the map. */
  mirrored: boolean;
  /** For hills: raising and lowering fade toward the brush's rim. */
  soft: boolean;
}

/** By cell index: how strongly a stroke works there, up to 1. */
type Cover = Map<number, number>;

const holds = ({ columns, rows }: Relief, { column, row }: Place): boolean =>
  column >= 0 && column < columns && row >= 0 && row < rows;

export const indexOf = ({ columns }: Relief, { column, row }: Place): number => row * columns + column;

const placeOf = ({ columns }: Relief, at: number): Place => ({ column: at % columns, row: Math.floor(at / columns) });

function lineBetween(from: Place, to: Place): Place[] {
  const length = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row), 1);
  return Array.from({ length: length + 1 }, (_, along) => ({
    column: Math.round(from.column + ((to.column - from.column) * along) / length),
    row: Math.round(from.row + ((to.row - from.row) * along) / length),
  }));
}

function boxBetween(from: Place, to: Place): Place[] {
  const span = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(b - a) + 1 }, (_, along) => Math.min(a, b) + along);
  return span(from.row, to.row).flatMap((row) => span(from.column, to.column).map((column) => ({ column, row })));
}

const around = ({ column, row }: Place, reach: number): Place[] =>
  boxBetween({ column: column - reach, row: row - reach }, { column: column + reach, row: row + reach });

/** The cells like the one at `start` that join it by their sides. */
function regionAt(relief: Relief, start: Place): number[] {
  const kind = relief.cells[indexOf(relief, start)];
  const region = new Set([indexOf(relief, start)]);
  for (const at of region) {
    const { column, row } = placeOf(relief, at);
    for (const next of [-1, 1].flatMap((way) => [
      { column: column + way, row },
      { column, row: row + way },
    ])) {
      if (holds(relief, next) && relief.cells[indexOf(relief, next)] === kind) region.add(indexOf(relief, next));
    }
  }
  return [...region];
}

/** The cells under a stroke along `path`, which lies within the map. */
export function coverOf(relief: Relief, { shape, width, mirrored }: Brush, path: readonly Place[]): Cover {
  const [first, last] = [path[0], path[path.length - 1]];
  const cover: Cover = new Map();
  const add = (place: Place, strength = 1): void => {
    if (!holds(relief, place)) return;
    for (const column of mirrored ? [place.column, relief.columns - 1 - place.column] : [place.column]) {
      for (const row of mirrored ? [place.row, relief.rows - 1 - place.row] : [place.row]) {
        const at = indexOf(relief, { column, row });
        cover.set(at, Math.max(strength, cover.get(at) ?? 0));
      }
    }
  };
  if (shape === 'box') for (const place of boxBetween(first, last)) add(place);
  else if (shape === 'fill') for (const at of regionAt(relief, last)) add(placeOf(relief, at));
  else {
    const corners = shape === 'line' ? [first, last] : path;
    for (const middle of corners.flatMap((corner, at) => lineBetween(corners[at - 1] ?? corner, corner))) {
      for (const place of around(middle, (width - 1) / 2)) {
        const away = Math.hypot(place.column - middle.column, place.row - middle.row);
        if (away <= width / 2) add(place, Math.cos((Math.PI * away) / (width + 1)) ** 2);
      }
    }
  }
  return cover;
}

/** A ramp runs the way it was dragged. After a single click it runs between the neighbours that differ most. */
function rampFor(relief: Relief, path: readonly Place[]): Cell {
  const [first, last] = [path[0], path[path.length - 1]];
  const heightAt = (across: number, down: number): number => {
    const place = { column: first.column + across, row: first.row + down };
    const cell = holds(relief, place) ? relief.cells[indexOf(relief, place)] : 0;
    return isRamp(cell) ? heightAt(across + Math.sign(across), down + Math.sign(down)) : cell;
  };
  const lead =
    Math.abs(last.row - first.row) - Math.abs(last.column - first.column) ||
    Math.abs(heightAt(0, 1) - heightAt(0, -1)) - Math.abs(heightAt(1, 0) - heightAt(-1, 0));
  return lead > 0 ? '|' : '-';
}

/** The relief after one stroke. A cell that it crosses twice changes once, and none passes the limit of height. */
export function painted(relief: Relief, brush: Brush, path: readonly Place[]): Relief {
  const round = (height: number): number => Math.round(100 * height) / 100 + 0;
  const lifted = (at: number, steps: number): Cell => {
    const cell = relief.cells[at];
    if (isRamp(cell)) return cell;
    const height = round(cell + Math.sign(relief.step) * (brush.soft ? steps : Math.sign(steps)));
    return clamp(height, Math.min(cell, LOWEST), Math.max(cell, HIGHEST));
  };
  const smoothed = (at: number): Cell => {
    const near = around(placeOf(relief, at), 1).map((place) =>
      holds(relief, place) ? relief.cells[indexOf(relief, place)] : -relief.base / relief.step,
    );
    const heights = near.filter((cell) => typeof cell === 'number');
    const mean = heights.reduce((sum, height) => sum + height, 0) / heights.length;
    return heights.length > 0 ? round(mean) : relief.cells[at];
  };
  const ramp = rampFor(relief, path);
  const tools: Record<Tool, (at: number, strength: number) => Cell> = {
    paint: () => brush.height,
    raise: lifted,
    lower: (at, strength) => lifted(at, -strength),
    smooth: smoothed,
    ramp: () => ramp,
    erase: () => 0,
  };
  const cells = [...relief.cells];
  for (const [at, strength] of coverOf(relief, brush, path)) {
    const cell = tools[brush.tool](at, strength);
    if (isRamp(cell) || Math.abs(metresOf(relief, cell)) <= LEVEL_LIMITS.height) cells[at] = cell;
  }
  return { ...relief, cells };
}
