import { clamp } from '@packhunt/core/math';
import { Color } from 'three';
import { type Cell, tilesOf } from '../../../src/framsbots/internal.js';
import type { Place } from '../paint.js';
import { HIGHEST, isRamp, LOWEST, metresOf, type Relief, RUNGS } from '../relief.js';

/** By rung, as on a contour map: blue below the ground, green on it, and on through sand to brown. */
const TINTS = [0x3a5a9c, 0x4579b4, 0x569bc4, 0x6fb9c6, 0x88cfb0, 0xb4e08a, 0xe9e48e, 0xf0c470, 0xd99454, 0x9c5c3e].map(
  (tint) => new Color(tint),
);
export const INK = '#2b2144';
export const PAPER = '#fff9ec';
/** Smaller cells get no lines and no figures, px. */
const LEAST = { lines: 7, figures: 12 };

export function tintOf(height: number): string {
  const along = clamp(height, LOWEST, HIGHEST) - LOWEST;
  const below = Math.min(Math.floor(along), RUNGS.length - 2);
  return new Color().lerpColors(TINTS[below], TINTS[below + 1], along - below).getStyle();
}

/** What can be read on `tintOf(height)`. */
export const inkOn = (height: number): string => (height < -3.5 || height > 3.5 ? PAPER : INK);

export const formatHeight = (metres: number): string => String(Number(metres.toFixed(2))).replace('-', '−');

export function describeCell(relief: Relief, cell: Cell): string {
  if (isRamp(cell)) return cell === '-' ? 'ramp, left to right' : 'ramp, top to bottom';
  return `${formatHeight(metresOf(relief, cell))} m`;
}

/** Clears the canvas. Returns how large a cell is shown and where, px. */
export function prepare(pen: CanvasRenderingContext2D, { columns, rows }: Relief, side: number) {
  const pixels = Math.round(side * devicePixelRatio);
  Object.assign(pen.canvas, { width: pixels, height: pixels });
  pen.scale(devicePixelRatio, devicePixelRatio);
  const [width, depth] = [side / (columns + 2), side / (rows + 2)];
  const middleOf = ({ column, row }: Place): [number, number] => [(column + 1.5) * width, (row + 1.5) * depth];
  return { width, depth, least: Math.min(width, depth), middleOf };
}

/** Draws the cells in their rim, on a canvas `side` px wide. A height is also written, and a ramp points uphill. */
export function drawCells(pen: CanvasRenderingContext2D, relief: Relief, side: number): void {
  const { columns, rows, cells, base, step } = relief;
  const { width, depth, least, middleOf } = prepare(pen, relief, side);
  const inMetres = cells.map((cell) => (isRamp(cell) ? cell : base + step * cell));
  const { tiles } = tilesOf({ columns, rows, cells: inMetres });
  const tints = new Map<number, string>();
  const gap = least < LEAST.lines ? -0.5 : 0.5;
  pen.fillStyle = '#94bf70';
  pen.fillRect(0, 0, side, side);
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineCap: 'round', lineJoin: 'round' });
  pen.font = `500 ${Math.min(15, 0.46 * least)}px "Fredoka Variable", sans-serif`;

  cells.forEach((cell, at) => {
    const place = { column: at % columns, row: Math.floor(at / columns) };
    const [x, y] = middleOf(place);
    const { start, end } = tiles[(place.row + 1) * (columns + 2) + place.column + 1];
    const height = isRamp(cell) ? ((start + end) / 2 - base) / step : cell;
    if (!tints.has(height)) tints.set(height, tintOf(height));
    pen.fillStyle = tints.get(height) as string;
    pen.fillRect(x - width / 2 + gap, y - depth / 2 + gap, width - 2 * gap, depth - 2 * gap);
    pen.fillStyle = pen.strokeStyle = inkOn(height);
    if (isRamp(cell)) {
      // A ramp with nothing to climb is a plain dash.
      const [long, wide] = [0.2 * least * (end < start ? -1 : 1), start === end ? 0 : 0.26 * least];
      pen.lineWidth = Math.max(1, least / 12);
      pen.beginPath();
      for (const [along, across] of [
        [-long, -wide],
        [long, 0],
        [-long, wide],
      ]) {
        pen.lineTo(x + (cell === '-' ? along : across), y + (cell === '-' ? across : along));
      }
      pen.stroke();
    } else if (least >= LEAST.figures && cell !== 0) {
      const metres = metresOf(relief, cell);
      pen.fillText(formatHeight(Number(metres.toFixed(1))), x, y, width - 3);
    }
  });
}
