import type { Figure } from './timing.js';

export const whole = (value: number): string => Math.round(value).toLocaleString('en');
export const milliseconds = (value: number): string => (value < 99.95 ? value.toPrecision(3) : whole(value));
export const timeOf = ({ median, spread }: Figure): string => `${milliseconds(median)} ±${Math.round(100 * spread)}%`;
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 2 ? 2 : 1)}×`;

export type Row = string[];

export const table = (head: Row, rows: Row[]): string =>
  [head, head.map((_, i) => (i ? '--:' : '---')), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
