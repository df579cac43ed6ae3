import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { layoutOf } from '../../../../app/editor/plan/layout.js';
import { blankRelief, needsRounding, readRelief, writeRelief } from '../../../../app/editor/relief.js';
import { countRamps, resampled } from '../../../../app/editor/resample.js';
import { BUILT_IN_LEVELS } from '../../../../src/framsbots/levels/built-in.js';
import { groundOf } from '../../../../src/framsbots/terrain/ground-of.js';
import { readMap } from '../../../../src/framsbots/terrain/map.js';

const nearly = (cells) => cells.map((cell) => (typeof cell === 'number' ? expect.closeTo(cell, 6) : cell));

function expectToSurvive(text) {
  const { cells, ...sides } = readMap(text);
  expect(readMap(writeRelief(readRelief(text)))).toEqual({ ...sides, cells: nearly(cells) });
}

describe('a map that is read and written again is the same map', () => {
  test('those of the built-in levels', () => {
    for (const { map } of BUILT_IN_LEVELS) if (map) expectToSurvive(map);
  });

  test.each(['M 2 1 -1.25 17', 'M*0.1-3 2 1 1e2 .5', 'r*2+1 3 2 7', ' \n m*0+2 3 1 0-9', 'm*1e-1-1e+1 2 1 09'])(
    '%j',
    expectToSurvive,
  );

  test('any of digits and ramps', () => {
    const tenths = fc.integer({ min: 1, max: 50 }).map((count) => count / 10);
    const cells = fc.string({ unit: fc.constantFrom(...'0123456789-|'), minLength: 6, maxLength: 6 });
    const sign = fc.constantFrom('', '-');
    fc.assert(
      fc.property(sign, tenths, sign, tenths, cells, (flip, step, sink, base, body) =>
        expectToSurvive(`m*${flip}${step}${sink || '+'}${base} 3 2 ${body}`),
      ),
    );
  });
});

test('digits are written where they will do, and numbers otherwise', () => {
  expect(writeRelief({ ...blankRelief(2), cells: [0, 4, '-', -5], step: 0.5 })).toBe('m*0.5+0 2 2\n59\n-0');
  expect(writeRelief({ ...blankRelief(2), cells: [0, 0.25, 7, 0] })).toBe('M 2 2\n0 0.25\n7 0');
});

test('a ramp among free heights rounds them, and keeps the highest', () => {
  const relief = { ...blankRelief(4, 1), cells: [0, '-', 8, 2.9] };
  expect(needsRounding(relief)).toBe(true);
  expect(readMap(writeRelief(relief)).cells).toEqual([0, '-', 8, 2]);
});

test('rounding never passes the limit of height', () => {
  const relief = { ...blankRelief(2, 1), cells: ['-', 3.6], step: 270 };
  expect(readMap(writeRelief(relief)).cells).toEqual(['-', 810]);
});

test('a finer grid keeps things where they stand in the world', () => {
  const coarse = readRelief('m 2 2 95 55');
  const heightAt = (relief) =>
    groundOf({ size: 40, edge: 'open', terrain: 'blocks', map: writeRelief(relief) }).heightAt;
  const fine = resampled(coarse, 6, 6);
  for (const spot of [
    [-5, -5],
    [-1, -9],
    [1, -5],
    [-5, 1],
    [5, 5],
  ]) {
    expect(heightAt(fine)(...spot)).toBe(heightAt(coarse)(...spot));
  }
  expect(resampled(fine, 2, 2)).toEqual(coarse);
});

test.each(['-', '9', '0'])('a coarser grid keeps a lone %s wherever it stands, and near its place', (mark) => {
  for (let at = 0; at < 15; at++) {
    const fine = readRelief(`m 15 1 ${'5'.repeat(at)}${mark}${'5'.repeat(14 - at)}`);
    for (let columns = 14; columns >= 7; columns--) {
      const found = resampled(fine, columns, 1).cells.indexOf(fine.cells[at]);
      expect(found).toBeGreaterThanOrEqual(0);
      expect(Math.abs(((found + 1.5) / (columns + 2)) * 17 - (at + 1.5))).toBeLessThan(2);
    }
  }
});

test('the built-in maps keep their ramps on grids down to two thirds', () => {
  const ramped = BUILT_IN_LEVELS.flatMap(({ map }) => (map ? [readRelief(map)] : [])).filter(countRamps);
  expect(ramped.length).toBeGreaterThan(0);
  for (const relief of ramped) {
    for (let fewer = 1; fewer <= Math.min(relief.columns, relief.rows) / 3; fewer++) {
      expect(countRamps(resampled(relief, relief.columns - fewer, relief.rows - fewer))).toBe(countRamps(relief));
    }
  }
});

test('any grid can be made from any other', () => {
  const side = fc.integer({ min: 1, max: 24 });
  fc.assert(
    fc.property(side, side, side, side, (columns, rows, toColumns, toRows) => {
      const { cells } = resampled(readRelief(`r ${columns} ${rows} 1`), toColumns, toRows);
      expect(cells.filter(Number.isFinite)).toHaveLength(toColumns * toRows);
    }),
  );
});

test.each(['blocks', 'heights'])('the plan puts a cell of %s where the game does', (terrain) => {
  const level = { size: 60, edge: 'open', terrain, map: 'm 4 2 5555 5595' };
  const { spotOf, placeOf } = layoutOf(level, readRelief(level.map));
  const spot = spotOf({ column: 2, row: 1 });
  expect(groundOf(level).heightAt(spot.x, spot.z)).toBeCloseTo(4);
  expect(placeOf(spot)).toEqual({ column: 2, row: 1 });
});
