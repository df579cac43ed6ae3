import { Random } from '@packhunt/core/math';
import { InputError } from '../../input/input-error.js';
import { quote } from '../../input/text.js';
import { LEVEL_LIMITS } from '../level.js';

/** A height in metres, or a ramp along a row (`-`) or a column (`|`). */
export type Cell = number | '-' | '|';

export interface WorldMap {
  columns: number;
  rows: number;
  /** Row by row. x rises along a row, and z from row to row. */
  cells: Cell[];
}

const GROUND_DIGIT = 5;
/** Random heights lie this far to either side of ground level before scaling, m. */
const RANDOM_AMPLITUDE = 0.5;
const DECIMAL = String.raw`(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?`;
const NUMBER = new RegExp(`^[-+]?${DECIMAL}$`);
const HEAD = new RegExp(String.raw`^\s*([rRmM])(?:\*(-?${DECIMAL})([-+]${DECIMAL})?)?\s+(\d+)\s+(\d+)(?=\s|$)`);

function readDigit(character: string, where: () => string): Cell {
  if (character === '-' || character === '|') return character;
  if (character >= '0' && character <= '9') return Number(character) - GROUND_DIGIT;
  throw new InputError(`${where()} is ${quote(character)}, but a cell is a digit, "-" or "|"`);
}

function readNumber(word: string, where: () => string): Cell {
  if (NUMBER.test(word)) return Number(word);
  throw new InputError(`${where()} is ${quote(word)}, but the cells of an "M" map are numbers, such as -1.5`);
}

function randomCells(body: string, count: number): Cell[] {
  if (!/^(?:-?\d{1,15})?$/.test(body)) {
    throw new InputError(`a random map ends in a whole number, its seed, or in nothing; found ${quote(body)}`);
  }
  const random = new Random(Number(body));
  return Array.from({ length: count }, () => random.between(-RANDOM_AMPLITUDE, RANDOM_AMPLITUDE));
}

/** Cells may wrap anywhere, but lines that look like rows and are not would silently make another map. */
function checkLines(lengths: number[], columns: number, rows: number): void {
  if (lengths.length < 2 || lengths.every((length) => length === columns)) return;
  if (lengths.length === columns && lengths.every((length) => length === rows)) {
    throw new InputError(
      `it is written as ${rows} columns by ${columns} rows, but its head says ${columns} by ${rows}`,
    );
  }
  const odd = lengths.findIndex((length) => length !== columns);
  if (lengths.length === rows) throw new InputError(`row ${odd + 1} has ${lengths[odd]} cells, not ${columns}`);
}

function writtenCells(kind: string, body: string, columns: number, rows: number): Cell[] {
  const wordsOf = (text: string): string[] => text.match(kind === 'm' ? /\S/gu : /\S+/g) ?? [];
  const words = wordsOf(body);
  const where = (at: number) => () => `row ${Math.floor(at / columns) + 1}, column ${(at % columns) + 1}`;
  const read = kind === 'm' ? readDigit : readNumber;
  const cells = words.slice(0, columns * rows).map((word, at) => read(word, where(at)));
  const lines = body.split(/[\r\n]+/).map((line) => wordsOf(line).length);
  checkLines(lines.filter(Boolean), columns, rows);
  if (words.length !== columns * rows) {
    const fault = words.length < columns * rows ? 'too few' : 'too many';
    throw new InputError(`${fault} cells: ${columns} by ${rows} needs ${columns * rows}, and it has ${words.length}`);
  }
  return cells;
}

/** Reads a Framsticks map string. Throws an `InputError` if it is not valid. */
export function readMap(text: string): WorldMap {
  const head = HEAD.exec(text);
  if (!head) {
    throw new InputError(
      `it must begin with m, M or r, an optional scale, columns and rows, as in "m 3 2 555 595" or "r*2+0 8 8"; found ${quote(text)}`,
    );
  }
  const [whole, kind, factor = '1', offset = '0'] = head;
  const [columns, rows] = head.slice(4).map(Number);
  if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > LEVEL_LIMITS.mapSide) {
    throw new InputError(`it is ${columns} by ${rows} cells, but each side must be from 1 to ${LEVEL_LIMITS.mapSide}`);
  }
  const body = text.slice(whole.length).trim();
  const written =
    kind.toLowerCase() === 'r' ? randomCells(body, columns * rows) : writtenCells(kind, body, columns, rows);
  const cells = written.map((cell) => (typeof cell === 'number' ? cell * Number(factor) + Number(offset) : cell));
  const wild = cells.find((cell) => typeof cell === 'number' && !(Math.abs(cell) <= LEVEL_LIMITS.height));
  if (wild !== undefined) {
    throw new InputError(`it has a height of ${wild} m, but the limit is ${LEVEL_LIMITS.height} m up or down`);
  }
  return { columns, rows, cells };
}
