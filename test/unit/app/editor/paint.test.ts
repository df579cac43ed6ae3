import { expect, test } from 'vitest';
import { painted } from '../../../../app/editor/paint.js';
import { readRelief, writeRelief } from '../../../../app/editor/relief.js';

const BRUSH = { tool: 'paint', shape: 'brush', width: 1, height: 3, mirrored: false, soft: false };
const EMPTY = 'm 4 3 5555 5555 5555';

const stroke = (map, brush, ...path) =>
  painted(
    readRelief(map),
    { ...BRUSH, ...brush },
    path.map(([column, row]) => ({ column, row })),
  );
const rowsAfter = (...args) =>
  writeRelief(stroke(...args))
    .split('\n')
    .slice(1)
    .join(' ');

test('a quick stroke leaves no gaps', () => {
  expect(rowsAfter(EMPTY, {}, [0, 0], [3, 0], [3, 2])).toBe('8888 5558 5558');
});

test('a line and a rectangle go by the two ends alone', () => {
  expect(rowsAfter(EMPTY, { shape: 'line' }, [0, 0], [3, 0], [2, 2])).toBe('8555 5855 5585');
  expect(rowsAfter(EMPTY, { shape: 'box' }, [2, 2], [0, 0], [1, 1])).toBe('5555 5885 5885');
});

test('a wide brush stops at the side, and does not wrap round', () => {
  expect(rowsAfter(EMPTY, { width: 3 }, [3, 0])).toBe('5588 5588 5555');
});

test('a fill does not leak through a corner', () => {
  expect(rowsAfter('m 4 3 5595 5955 9555', { shape: 'fill' }, [0, 0])).toBe('8895 8955 9555');
});

test('a mirrored stroke raises a middle cell only once', () => {
  expect(rowsAfter('m 3 3 555 555 555', { tool: 'raise', mirrored: true }, [0, 0], [1, 1])).toBe('656 565 656');
});

test('raising and lowering stop at the last digit, and leave ramps alone', () => {
  expect(rowsAfter('m 4 1 09-5', { tool: 'raise' }, [0, 0], [3, 0], [0, 0])).toBe('19-6');
  expect(rowsAfter('m 4 1 09-5', { tool: 'lower' }, [0, 0], [3, 0])).toBe('08-4');
  expect(rowsAfter('m 4 1 09-5', { tool: 'erase' }, [0, 0], [3, 0])).toBe('5555');
});

test('a soft brush makes a hill, and smoothing spreads a spike', () => {
  expect(stroke('m 5 1 55555', { tool: 'raise', soft: true, width: 5 }, [2, 0]).cells).toEqual([
    0.25, 0.75, 1, 0.75, 0.25,
  ]);
  expect(stroke('M 3 1 0 9 0', { tool: 'smooth', width: 3 }, [1, 0]).cells).toEqual([1, 1, 1]);
});

test('a ramp runs the way it is dragged, or else toward the step beside it', () => {
  expect(rowsAfter(EMPTY, { tool: 'ramp' }, [0, 0], [2, 0])).toBe('---5 5555 5555');
  expect(rowsAfter(EMPTY, { tool: 'ramp' }, [0, 0], [0, 1])).toBe('|555 |555 5555');
  expect(rowsAfter('m 2 3 65 |5 55', { tool: 'ramp' }, [0, 2])).toBe('65 |5 |5');
  expect(rowsAfter('m 2 3 65 55 55', { tool: 'ramp' }, [1, 0])).toBe('6- 55 55');
});

test('no stroke passes the limit of height', () => {
  expect(rowsAfter('m*300+0 2 1 78', { tool: 'raise' }, [0, 0], [1, 0])).toBe('88');
});
