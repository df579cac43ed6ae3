import stringWidth from 'string-width';
import { harmless } from '../input/text.js';

// Whatever a user wrote passes through here, so that it cannot steer the terminal.

export const print = (line: string): void => void process.stdout.write(`${harmless(line)}\n`);

/** Progress and warnings, which stay out of a program's way. */
export const note = (line: string): void => void process.stderr.write(`${harmless(line)}\n`);

export const warn = (file: string, message: string): void => note(`warning: ${file}: ${message}`);

/** The command goes on, but ends with status 1. */
export function reportError(message: string): void {
  note(`error: ${message}`);
  process.exitCode = 1;
}

export function printJson(value: unknown): void {
  // JSON itself escapes only the controls below a space.
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(`${JSON.stringify(value).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped)}\n`);
}

/** A cell that is longer pushes its own row out, and leaves the others alone. */
const WIDEST_COLUMN = 40;

/** Measuring takes time as the square of the length, and a cell with this many characters is too wide anyway. */
const MOST_MEASURED = 500;

const widthOf = (cell: string): number => stringWidth(cell.slice(0, MOST_MEASURED));

export function printTable(headings: string[], rows: (string | number)[][]): void {
  const lines = [headings, ...rows].map((row) => row.map((cell) => harmless(String(cell))));
  const widths = headings.map((_, column) =>
    lines.reduce(
      (widest, line) =>
        column < line.length - 1 ? Math.max(widest, Math.min(widthOf(line[column]), WIDEST_COLUMN)) : widest,
      0,
    ),
  );
  for (const line of lines)
    print(
      line
        .map((cell, column) => cell + ' '.repeat(Math.max(0, widths[column] - widthOf(cell))))
        .join('  ')
        .trimEnd(),
    );
}
