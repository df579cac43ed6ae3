import { type Cell, LEVEL_LIMITS, readMap } from '../../src/framsbots/internal.js';

/** A map as it is painted. A cell's height is in steps: it stands `base + step * cell` metres high. */
export interface Relief {
  columns: number;
  rows: number;
  cells: readonly Cell[];
  step: number;
  base: number;
}

/** The heights that the digits 0 to 9 stand for, in steps. */
export const RUNGS = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4];
export const LOWEST = RUNGS[0];
export const HIGHEST = RUNGS[RUNGS.length - 1];

export const isRamp = (cell: Cell): cell is '-' | '|' => typeof cell === 'string';

const isDigit = (cell: Cell): boolean => isRamp(cell) || RUNGS.includes(cell);

/** Takes off the dust that arithmetic leaves. */
const tidy = (value: number): number => Number(value.toFixed(9)) + 0;

export const metresOf = ({ step, base }: Relief, height: number): number => tidy(base + step * height);

export function blankRelief(columns: number, rows = columns): Relief {
  return { columns, rows, cells: new Array<Cell>(columns * rows).fill(0), step: 1, base: 0 };
}

/** Throws an `InputError` if the map is not valid. */
export function readRelief(text: string): Relief {
  const { columns, rows, cells } = readMap(text);
  const [, factor, offset = 0] = /^\s*\w\*(-?[\d.]+(?:e[-+]?\d+)?)(\S+)?/i.exec(text) ?? [];
  const [step, base] = [Number(factor) || 1, Number(offset)];
  return { columns, rows, step, base, cells: cells.map((cell) => (isRamp(cell) ? cell : tidy((cell - base) / step))) };
}

/** The nearest relief that digits can spell. Its steps grow if they must, to keep the highest and lowest ground. */
function onRungs(relief: Relief): Relief {
  const needed = relief.cells.reduce<number>(
    (most, cell) => (isRamp(cell) ? most : Math.max(most, cell / HIGHEST, cell / LOWEST)),
    1,
  );
  const step = tidy(relief.step * needed);
  const round = (height: number): number => {
    const nearest = Math.round(height);
    return Math.abs(relief.base + step * nearest) <= LEVEL_LIMITS.height ? nearest : Math.trunc(height);
  };
  const cells = relief.cells.map((cell) => (isRamp(cell) ? cell : round(cell / needed) + 0));
  return { ...relief, cells, step };
}

/** A map string has ramps only among digits, so this is a relief that `writeRelief` must round. */
export const needsRounding = ({ cells }: Relief): boolean => cells.some(isRamp) && !cells.every(isDigit);

/** A map string, a row to a line: digits where they will do, and numbers otherwise. */
export function writeRelief(relief: Relief): string {
  const { columns, rows, cells, step, base } = needsRounding(relief) ? onRungs(relief) : relief;
  const inDigits = cells.every(isDigit);
  const words = cells.map((cell) => (inDigits && !isRamp(cell) ? cell - LOWEST : cell));
  const scale = step === 1 && base === 0 ? '' : `*${step}${base < 0 ? '' : '+'}${base}`;
  const lines = Array.from({ length: rows }, (_, row) =>
    words.slice(row * columns, (row + 1) * columns).join(inDigits ? '' : ' '),
  );
  return [`${inDigits ? 'm' : 'M'}${scale} ${columns} ${rows}`, ...lines].join('\n');
}
