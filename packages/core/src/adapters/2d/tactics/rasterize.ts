import type { Vector2D } from '../units.js';

/** In cells. A solid that only touches a cell leaves it free, and a thin wall along its edge does not. */
const TOUCH = 1e-6;

/** A grid on which outlines are painted, a row at a time. Its coordinates are in cells. */
export class Raster {
  readonly cells: Uint8Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.cells = new Uint8Array(columns * rows);
  }

  /** Marks every cell that the line crosses and, if it ends on its first point, every cell inside. */
  paint(line: readonly Vector2D[]): void {
    const last = line[line.length - 1];
    const isClosed = line.length > 3 && line[0].x === last.x && line[0].y === last.y;
    const crossings = new Map<number, number[]>();
    for (let i = 1; i < line.length; i++) {
      const [top, bottom] = line[i - 1].y <= line[i].y ? [line[i - 1], line[i]] : [line[i], line[i - 1]];
      const xAt = (y: number): number => top.x + ((bottom.x - top.x) * (y - top.y)) / (bottom.y - top.y);
      const inset = isClosed ? TOUCH : -TOUCH;
      const lastRow = Math.min(this.rows - 1, Math.floor(bottom.y - inset));
      for (let row = Math.max(0, Math.floor(top.y + inset)); row <= lastRow; row++) {
        const enter = row + inset <= top.y ? top.x : xAt(row + inset);
        const leave = row + 1 - inset >= bottom.y ? bottom.x : xAt(row + 1 - inset);
        this.#fill(row, Math.min(enter, leave) + inset, Math.max(enter, leave) - inset);
        if (!isClosed || top.y > row + 0.5 || bottom.y <= row + 0.5) continue;
        if (!crossings.get(row)?.push(xAt(row + 0.5))) crossings.set(row, [xAt(row + 0.5)]);
      }
    }
    for (const [row, xs] of crossings) {
      xs.sort((a, b) => a - b);
      for (let i = 1; i < xs.length; i += 2) this.#fill(row, xs[i - 1] + TOUCH, xs[i] - TOUCH);
    }
  }

  #fill(row: number, left: number, right: number): void {
    const [first, end] = [Math.max(0, Math.floor(left)), Math.min(this.columns, Math.floor(right) + 1)];
    if (end > first) this.cells.fill(1, row * this.columns + first, row * this.columns + end);
  }
}
